"""One choice of the `search` bot.

It imagines a world that fits what its seat knows, and tries each option there together with the
choice of its own that follows. The best lines are tried again in new worlds while its steps last.
Experience of the same question says which options can be left out, and which lines need no retrial.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import repeat, starmap
from operator import attrgetter
from random import Random
from typing import NamedTuple

from toolchain.engine import State
from toolchain.playtest.bots.experience import Experience, action_of
from toolchain.playtest.bots.lookahead import Lookahead

_OVERDRAFT = 6
"""How many shares a choice may add to its own, to try each option once or when stakes are high."""
_IN_ACTION_SHARE = 3
"""A choice within an action, such as a stake in a battle, gets this many times fewer steps."""
_MOST_WORLDS = 8
_LOSSES_TO_PRUNE = 2
"""After so many losses in a row, an option's other branches are tried only if its first gains."""


class Plan(NamedTuple):
    """The options that the bot expects next, and the one that it has found best among them."""

    keys: list[str]
    key: str


@dataclass(slots=True, eq=False)
class _Line:
    first: int
    then: str | None
    """The key of the bot's own next choice."""
    name: str
    sort: str
    """Its action, and whether further choices were needed to play it out."""
    spread: float
    """How far another world could move its gain."""
    expected: float
    """What experience expects of it. This counts as one more world, until two worlds agree."""
    gains: list[float] = field(default_factory=list)
    """In each world so far."""
    is_confirmed: bool = False
    worth: float = 0

    @property
    def mean(self) -> float:
        return sum(self.gains) / len(self.gains)

    def add(self, gain: float) -> None:
        gains = self.gains
        gains.append(gain)
        self.is_confirmed = not self.spread or gains.count(gain) == len(gains) > 1
        if self.is_confirmed:
            self.worth = gains[0]
        else:
            self.worth = (sum(gains) + self.expected) / (len(gains) + 1)


_worth = attrgetter("worth")


@dataclass(slots=True)
class _Fork:
    """An option that leads straight to another choice of the bot's own, such as a target."""

    state: State
    keys: list[str]
    untried: list[int]


class Decision:
    """Between actions, a line's gain is what it adds to the score. Elsewhere every line plays out
    what is under way, so its gain is its lead over the first line tried."""

    def __init__(
        self, state: State, keys: list[str], look: Lookahead, random: Random, experience: Experience
    ) -> None:
        self._state, self._keys, self._look = state, keys, look
        self._random, self._experience = random, experience
        self._at_rest, self._in_action = state.at_rest, state.in_action
        self._lines: list[_Line] = []
        self._forks: dict[int, _Fork] = {}
        self._seed = 0
        self._baseline: int | None = None

    def make(self, share: int, high_stakes: float) -> tuple[int, Plan | None]:
        """Gives the choice, and the plan for the next one if all of its options were tried."""
        asking, overdraft = self._state.asking, _OVERDRAFT * share
        tried, resting = self._options()
        if len(tried) == 1 and not self._at_rest:
            return tried[0], None
        limit = self._look.steps + (share // _IN_ACTION_SHARE if self._in_action else share)
        # A menu within an action is answered often, so only a sample of its options is tried.
        cutoff = limit if self._in_action and asking == "offer" else limit + overdraft
        world = self._imagine()
        self._survey(world, tried, limit, cutoff)
        if self._at_rest and all(line.gains[0] <= 0 for line in self._lines):
            self._survey(world, resting, limit, cutoff)
            tried += resting
        lines = self._lines
        for _ in range(_MOST_WORLDS - 1):
            lines = _contenders(lines)
            if len(lines) == 1 or all(line.is_confirmed for line in lines):
                break
            if self._look.steps >= (cutoff if self.stakes() > high_stakes else limit):
                break
            self._retry([line for line in lines if line.spread])
        best = max(lines, key=_worth)
        self._learn(tried, best)
        fork = self._forks.get(best.first)
        if fork and best.then and not fork.untried:
            return best.first, Plan(fork.keys, best.then)
        return best.first, None

    def stakes(self) -> float:
        """How far apart the best and the worst of all its trials were."""
        gains = [gain for line in self._lines for gain in line.gains]
        return max(gains) - min(gains) if gains else 0

    def _options(self) -> tuple[list[int], list[int]]:
        """Those to try, in order, and those that rest. The earlier of two lines wins a tie."""
        state, experience = self._state, self._experience
        order, losses = self._shuffled(len(self._keys)), [*map(experience.losses, self._keys)]
        if self._in_action:
            order.sort(key=losses.__getitem__)
        if state.asking == "choose":
            return order, []
        due = [] if self._at_rest else [state.usual_choice()]
        resting: list[int] = []
        for index in [index for index in order if index not in due]:
            (due if experience.is_due(losses[index]) else resting).append(index)
        return due, resting

    def _imagine(self) -> State:
        self._seed = self._random.getrandbits(48)
        world = self._look.imagine(self._state, self._seed)
        self._baseline = self._look.standing(world) if self._at_rest else None
        return world

    def _survey(self, world: State, options: Iterable[int], limit: int, cutoff: int) -> None:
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
            if look.steps > cutoff and len(self._lines) > 1:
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
        gain: float = value - self._baseline
        name, sort = f"{key}/{then}" if then else key, action_of(key) + "+" * has_replies
        expected = gain
        if has_replies and self._at_rest:
            expected = experience.usual_gain(name)
        elif has_replies and self._in_action:
            # The usual answer is not given up for what another did in some other situation.
            expected = min(experience.usual_gain(name), 0)
        line = _Line(first, then, name, sort, experience.spread(sort), expected)
        line.add(gain)
        self._lines.append(line)
        return gain

    def _retry(self, lines: list[_Line]) -> None:
        world, look, values = self._imagine(), self._look, {}
        for line in lines:
            state = look.begin(world, line.first)
            if line.then and look.forks(state) and (index := state.find(line.then)) is not None:
                state = look.branch(state, index)
            values[line] = look.finish(state, self._seed)
        # Without a score to start from, the earliest of these lines is taken to gain as before.
        anchor = min(lines, key=self._lines.index)
        baseline = values[anchor] - anchor.mean if self._baseline is None else self._baseline
        for line, value in values.items():
            line.add(value - baseline)
            if self._at_rest:
                self._experience.note_retrial(line.sort, line.gains[-1] - line.gains[0])

    def _learn(self, tried: list[int], best: _Line) -> None:
        useful, means = {best.first}, [line.mean for line in self._lines]
        # Which option of a `choose` came first is chance, so each is measured against them all.
        par = sum(means) / len(means) if self._state.asking == "choose" else 0
        for line, mean in zip(self._lines, means, strict=True):
            self._experience.note_gain(line.name, mean - par)
            if self._at_rest and line.worth > 0:
                useful.add(line.first)
        for index in tried:
            self._experience.note_trial(self._keys[index], index in useful)

    def _shuffled(self, count: int) -> list[int]:
        draws = [*starmap(self._random.random, repeat((), count))]
        return sorted(range(count), key=draws.__getitem__)


def _contenders(lines: list[_Line]) -> list[_Line]:
    """Of the best third of the lines, those that another world could put first."""
    best, *rivals = sorted(lines, key=_worth, reverse=True)[: max(len(lines) // 3, 3)]
    floor = best.worth - best.spread
    return [best, *(line for line in rivals if line.worth + line.spread > floor)]
