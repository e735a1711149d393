"""The `search` bot.

It imagines a state that fits its view, tries each choice there together with the choice of its own
that follows, and then tries the best third again in a newly imagined state while its steps last.
When a turn brings the same menu back, the actions that did badly last time are tried only if
nothing else beats passing.
"""

from dataclasses import dataclass, field
from random import Random

from toolchain.engine import State
from toolchain.playtest.bots.lookahead import Lookahead

DEFAULT_BUDGET = 400
_OVERDRAFT = 6
"""How many choices' steps one choice may use, to try each of its options once."""
_IN_ACTION_SHARE = 3
"""A choice within an action, such as a stake in a battle, earns this many times fewer steps."""
_SAVED_SHARE = 2
"""Of the steps that easy choices leave, up to one in so many of a share are kept."""
_MOST_WORLDS = 8
_RETRIED_SHARE = 4
"""When a menu comes back, one in so many of its actions is tried again at once."""
_PASS = "pass"
_RANDOM_CARD_CHANCE = 0.03
"""How often it uses a card at random, so that cards which the score misjudges get played."""


@dataclass
class _Line:
    """A choice that is being weighed, and its value in each imagined state so far."""

    first: int
    then: str | None = None
    """The key of the bot's own next choice."""
    values: list[int] = field(default_factory=list)


@dataclass
class _Fork:
    """A choice that leads straight to another of the bot's own, such as a target."""

    first: int
    state: State
    keys: list[str]
    untried: list[int]


class SearchBot:
    """Looks one action ahead. Each choice may take `budget` steps, divided by the players."""

    def __init__(self, seat: int, random: Random, budget: int, scored: bool) -> None:
        self._seat, self._random, self._budget = seat, random, budget
        self._look = Lookahead(seat, scored)
        self._earned = 0
        self._plan: tuple[list[str], str] | None = None
        self._poor: tuple[str | None, set[str]] = (None, set())
        """The menu of the turn so far, and the keys of its actions that have done badly."""
        self._sure: set[tuple[str | None, ...]] = set()
        """Pairs of best and next best action whose difference no secret or chance has changed."""

    def choose(self, state: State) -> int:
        if state.is_decoy:
            return 0
        plan, self._plan = self._plan, None
        if state.choice_count == 1:
            return 0
        income = max(self._budget // state.players, 1)
        saved = min(max(self._earned - self._look.steps, 0), income // _SAVED_SHARE)
        self._earned = self._look.steps + (0 if state.in_action else saved)
        self._earned += income // _IN_ACTION_SHARE if state.in_action else income
        if plan and plan[0] == state.keys():
            return plan[0].index(plan[1])
        seed = self._random.getrandbits(48)
        world = self._look.imagine(state, seed)
        if (
            world.at_rest
            and self._random.random() < _RANDOM_CARD_CHANCE
            and (cards := world.card_choices())
        ):
            return self._random.choice(cards)
        overdraft = 0 if _has_usual_answer(world) else _OVERDRAFT * income
        keys = world.keys() if world.at_rest else []
        lines, forks = self._survey(world, keys, seed, self._earned + overdraft)
        if keys:
            self._note_poor(world.menu, keys, lines)
        best = self._narrow(state, keys, lines)
        if keys and keys[best.first] == _PASS:
            self._poor = (None, set())
        for fork in forks:
            if fork.first == best.first and best.then and not fork.untried:
                self._plan = (fork.keys, best.then)
        return best.first

    def _survey(
        self, world: State, keys: list[str], seed: int, limit: int
    ) -> tuple[list[_Line], list[_Fork]]:
        look = self._look
        lines: list[_Line] = []
        forks: list[_Fork] = []

        def try_next(fork: _Fork) -> None:
            index = fork.untried.pop()
            value = look.finish(look.branch(fork.state, index), seed)
            lines.append(_Line(fork.first, fork.keys[index], [value]))

        order = self._in_order_of_trial(world)
        poor = self._poor[1] if _PASS in keys and self._poor[0] == world.menu else set()
        later = [index for index in order if poor and keys[index] in poor]
        for first in [index for index in order if index not in later] + later:
            if later and first == later[0] and keys[min(lines, key=_best_first).first] != _PASS:
                break
            line = look.begin(world, first)
            if look.forks(line):
                forks.append(_Fork(first, line, line.keys(), self._shuffled(line.choice_count)))
                try_next(forks[-1])
            else:
                lines.append(_Line(first, None, [look.finish(line, seed)]))
            if look.steps > limit and len(lines) > 1:
                break
        while look.steps < self._earned and any(fork.untried for fork in forks):
            for fork in forks:
                if fork.untried:
                    try_next(fork)
        return lines, forks

    def _note_poor(self, menu: str | None, keys: list[str], lines: list[_Line]) -> None:
        ranked = [*dict.fromkeys(keys[line.first] for line in sorted(lines, key=_best_first))]
        good = ranked[: max(len(keys) // _RETRIED_SHARE, 2)]
        self._poor = (menu, set(keys) - {*good, _PASS})

    def _narrow(self, state: State, keys: list[str], lines: list[_Line]) -> _Line:
        lines.sort(key=_best_first)
        rivals = (state.menu, *(keys[line.first].split()[0] for line in lines[:2] if keys))
        if keys and rivals in self._sure:
            return lines[0]
        for _ in range(_MOST_WORLDS - 1):
            del lines[max(len(lines) // 3, 3) :]
            if self._look.steps >= self._earned or _is_settled(lines):
                break
            seed = self._random.getrandbits(48)
            world = self._look.imagine(state, seed)
            for line in lines:
                line.values.append(self._retry(world, line, seed))
            lines.sort(key=_best_first)
        if len(lines[0].values) == 2 and _is_settled(lines):
            self._sure.add(rivals)
        return lines[0]

    def _retry(self, world: State, line: _Line, seed: int) -> int:
        state = self._look.begin(world, line.first)
        if line.then and self._look.forks(state) and (index := state.find(line.then)) is not None:
            state = self._look.branch(state, index)
        return self._look.finish(state, seed)

    def _in_order_of_trial(self, world: State) -> list[int]:
        """The usual answer comes first: it wins ties, and is tried however few the steps."""
        order = self._shuffled(world.choice_count)
        if _has_usual_answer(world):
            usual = world.usual_choice()
            order.sort(key=lambda index: index != usual)
        return order

    def _shuffled(self, count: int) -> list[int]:
        return self._random.sample(range(count), count)


def _has_usual_answer(world: State) -> bool:
    """A menu within an action is answered often, so only a sample of its other options is tried."""
    return world.asking == "offer" and world.in_action


def _best_first(line: _Line) -> int:
    return -sum(line.values)


def _is_settled(lines: list[_Line]) -> bool:
    """Whether another imagined state is unlikely to change the order: so far, none has."""
    leads = {
        tuple(value - values[0] for value in values)
        for values in zip(*(line.values for line in lines), strict=True)
    }
    return len(lines) == 1 or (len(lines[0].values) > 1 and len(leads) == 1)
