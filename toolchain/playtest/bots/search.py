"""The `search` bot.

It imagines a world that fits what its seat knows, and tries each option there together with the
choice of its own that follows. The best lines are tried again in new worlds while its steps last.
Experience of the same question says which options can be left out, and which lines need no retrial.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from toolchain.engine import State
from toolchain.playtest.bots.experience import Experience, action_of
from toolchain.playtest.bots.lookahead import Lookahead

DEFAULT_BUDGET = 400
_OVERDRAFT = 6
"""How many choices' steps one choice may add to its own, to try each of its options once."""
_IN_ACTION_SHARE = 3
"""A choice within an action, such as a stake in a battle, gets this many times fewer steps."""
_MOST_WORLDS = 8
_RANDOM_CARD_CHANCE = 0.03
"""How often it uses a card at random, so that cards which the score misjudges get played."""
_LOSSES_TO_PRUNE = 2
"""After so many losses in a row, an option's other branches are tried only if its first gains."""

_Plan = tuple[list[str], str]
"""The options that the bot expects next, and the one that it has found best among them."""


class SearchBot:
    """Looks one action ahead. Each choice may take `budget` steps, divided by the players."""

    def __init__(self, seat: int, random: Random, budget: int, scored: bool) -> None:
        self._random, self._budget, self._scored = random, budget, scored
        self._look = Lookahead(seat, scored)
        self._experiences: dict[tuple[str, bool], Experience] = {}
        self._plan: _Plan | None = None

    def choose(self, state: State) -> int:
        if state.is_decoy:
            return 0
        plan, self._plan = self._plan, None
        if state.choice_count == 1:
            return 0
        keys = state.keys()
        if plan and plan[0] == keys:
            return keys.index(plan[1])
        if (
            state.at_rest
            and self._random.random() < _RANDOM_CARD_CHANCE
            and (cards := state.card_choices())
        ):
            return self._random.choice(cards)
        search = _Search(state, keys, self._look, self._random, self._experience_of(state))
        choice, self._plan = search.run(max(self._budget // state.players, 1))
        return choice

    def _experience_of(self, state: State) -> Experience:
        """What a `choose` offers means something new each time, and a playout is mostly luck."""
        experience = Experience(state.at_rest)
        if self._scored and state.asking != "choose":
            question = (state.menu or state.prompt(), state.at_rest)
            experience = self._experiences.setdefault(question, experience)
        experience.times_asked += 1
        return experience


@dataclass(slots=True, eq=False)
class _Line:
    first: int
    then: str | None
    """The key of the bot's own next choice."""
    name: str
    sort: str
    """Its action, and whether further choices were needed to play it out."""
    gains: list[float]
    """In each world so far."""
    is_steady: bool
    expected: float
    """What experience expects of it. This counts as one more world, until two worlds agree."""

    @property
    def mean(self) -> float:
        return sum(self.gains) / len(self.gains)

    @property
    def is_confirmed(self) -> bool:
        return self.is_steady or self.gains.count(self.gains[0]) == len(self.gains) > 1

    def worth(self) -> float:
        if self.is_confirmed:
            return self.gains[0]
        return (sum(self.gains) + self.expected) / (len(self.gains) + 1)


@dataclass(slots=True, eq=False)
class _Fork:
    """An option that leads straight to another choice of the bot's own, such as a target."""

    state: State
    keys: list[str]
    untried: list[int]


class _Search:
    """One choice. Between actions, a line's gain is what it adds to the score. Elsewhere every
    line plays out what is under way, so its gain is its lead over the first line tried."""

    def __init__(
        self, state: State, keys: list[str], look: Lookahead, random: Random, experience: Experience
    ) -> None:
        self._state, self._keys, self._look = state, keys, look
        self._random, self._experience = random, experience
        self._at_rest = state.at_rest
        self._lines: list[_Line] = []
        self._forks: dict[int, _Fork] = {}
        self._seed = 0
        self._baseline: int | None = None

    def run(self, share: int) -> tuple[int, _Plan | None]:
        """Gives the choice, and the plan for the next one if all of its options were tried."""
        state, keys, experience = self._state, self._keys, self._experience
        order = sorted(self._shuffled(len(keys)), key=lambda index: experience.losses(keys[index]))
        usual = None if self._at_rest or state.asking == "choose" else state.usual_choice()
        tried = [index for index in order if index != usual and experience.is_due(keys[index])]
        if usual is not None:
            if not tried:
                return usual, None
            tried.insert(0, usual)
        # A menu within an action is answered often, so only a sample of its options is tried.
        overdraft = 0 if state.in_action and state.asking == "offer" else _OVERDRAFT * share
        limit = self._look.steps + (share // _IN_ACTION_SHARE if state.in_action else share)
        world = self._imagine()
        self._survey(world, tried, limit, overdraft)
        if self._at_rest and all(line.gains[0] <= 0 for line in self._lines):
            self._survey(world, [index for index in order if index not in tried], limit, overdraft)
            tried = order
        best = self._narrow(limit)
        self._learn(tried, best)
        fork = self._forks.get(best.first)
        if fork and best.then and not fork.untried:
            return best.first, (fork.keys, best.then)
        return best.first, None

    def _imagine(self) -> State:
        self._seed = self._random.getrandbits(48)
        world = self._look.imagine(self._state, self._seed)
        self._baseline = self._look.standing(world) if self._at_rest else None
        return world

    def _survey(self, world: State, options: Iterable[int], limit: int, overdraft: int) -> None:
        """Tries each option once, and then the other branches of the promising ones."""
        look, promising = self._look, []
        for first in options:
            line = look.begin(world, first)
            if look.forks(line):
                self._forks[first] = _Fork(line, line.keys(), self._shuffled(line.choice_count))
                gain = self._try_branch(first)
                if gain > 0 or self._experience.losses(self._keys[first]) < _LOSSES_TO_PRUNE:
                    promising.append(first)
            else:
                self._add_line(first, None, line)
            if look.steps > limit + overdraft and len(self._lines) > 1:
                break
        while promising and look.steps < limit:
            for first in promising:
                self._try_branch(first)
            promising = [first for first in promising if self._forks[first].untried]

    def _try_branch(self, first: int) -> float:
        fork = self._forks[first]
        index = fork.untried.pop()
        return self._add_line(first, fork.keys[index], self._look.branch(fork.state, index))

    def _add_line(self, first: int, then: str | None, state: State) -> float:
        experience, key = self._experience, self._keys[first]
        has_replies = state.chooser is not None
        value = self._look.finish(state, self._seed)
        if self._baseline is None:
            self._baseline = value
        gain, name = value - self._baseline, f"{key}/{then}"
        sort = action_of(key) + "+" * has_replies
        expected = experience.expected_gain(name) if has_replies else gain
        is_steady = experience.is_steady(sort)
        self._lines.append(_Line(first, then, name, sort, [gain], is_steady, expected))
        return gain

    def _narrow(self, limit: int) -> _Line:
        """Tries the best third again in a new world, for as long as that could change the order."""
        lines = self._lines
        for _ in range(_MOST_WORLDS - 1):
            lines = sorted(lines, key=_Line.worth, reverse=True)[: max(len(lines) // 3, 3)]
            doubtful = [line for line in lines if not line.is_steady]
            lines = [line for line in lines if line.is_steady][:1] + doubtful
            is_settled = len(lines) == 1 or all(line.is_confirmed for line in lines)
            if is_settled or self._look.steps >= limit:
                break
            self._retry(doubtful)
        return max(lines, key=_Line.worth)

    def _retry(self, lines: list[_Line]) -> None:
        world, look, values = self._imagine(), self._look, []
        for line in lines:
            state = look.begin(world, line.first)
            if line.then and look.forks(state) and (index := state.find(line.then)) is not None:
                state = look.branch(state, index)
            values.append(look.finish(state, self._seed))
        # Without a score to start from, the earliest of these lines is taken to gain as before.
        anchor = min(range(len(lines)), key=lambda place: self._lines.index(lines[place]))
        baseline = values[anchor] - lines[anchor].mean if self._baseline is None else self._baseline
        for line, value in zip(lines, values, strict=True):
            line.gains.append(value - baseline)
            if self._at_rest:
                self._experience.note_retrial(line.sort, line.is_confirmed)

    def _learn(self, tried: list[int], best: _Line) -> None:
        useful = {best.first}
        for line in self._lines:
            self._experience.note_gain(line.name, line.mean)
            if self._at_rest and line.worth() > 0:
                useful.add(line.first)
        for index in tried:
            self._experience.note_trial(self._keys[index], index in useful)

    def _shuffled(self, count: int) -> list[int]:
        draw = self._random.random
        return sorted(range(count), key=lambda _: draw())
