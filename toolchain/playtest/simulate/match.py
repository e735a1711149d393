"""Plays one game between bots, and keeps what a report needs of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from toolchain.engine import Outcome, RuleFault, Rules, State
from toolchain.messages import Message
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.bots.search import DEFAULT_BUDGET
from toolchain.playtest.endless import check_not_endless
from toolchain.playtest.simulate.usage import Usage, UsageCounter


@dataclass(frozen=True)
class Setup:
    bots: tuple[str, ...]
    """The name of the bot in each seat."""
    options: Mapping[str, int] = field(default_factory=dict)
    check: bool = False
    """Whether the invariants are tested at every choice."""
    budget: int = DEFAULT_BUDGET

    @property
    def players(self) -> int:
        return len(self.bots)


@dataclass(frozen=True)
class Fault:
    code: str
    message: str
    chain: tuple[tuple[str, str, int], ...] = ()
    """The name, file and line of each rule that was running, outermost first."""

    @classmethod
    def of(cls, error: RuleFault) -> "Fault":
        return cls("rule-fault", error.message, error.chain)


@dataclass(frozen=True)
class Match:
    seed: int
    choices: tuple[int, ...]
    decisions: int
    """The choices that had two or more options."""
    outcome: Outcome | None
    """None if the game faulted."""
    fault: Fault | None
    usage: Usage
    measures: Mapping[str, list[object]]
    """The value of each of the game's measures, by seat."""


def play_match(rules: Rules, setup: Setup, seed: int) -> Match:
    bots = [
        make_bot(name, rules, seat, seed, setup.budget) for seat, name in enumerate(setup.bots, 1)
    ]
    counter = UsageCounter(rules.table)
    choices: list[int] = []
    decisions, outcome, fault = 0, None, None
    measures: dict[str, list[object]] = {}
    try:
        state = rules.start(setup.players, seed, setup.options, log=False, trace=True)
        measures = _measures(rules, state.copy(), "start")
        while True:
            counter.add(state.take_events())
            if state.chooser is None or (
                setup.check and (fault := _broken_invariant(rules, state))
            ):
                break
            check_not_endless(len(choices))
            decisions += state.choice_count > 1
            choices.append(bots[state.chooser - 1].choose(state))
            state.apply(choices[-1])
        if not fault:
            measures |= _measures(rules, state, "end")
            outcome = state.outcome
    except RuleFault as error:
        fault = Fault.of(error)
    return Match(seed, tuple(choices), decisions, outcome, fault, counter.usage(), measures)


def _measures(rules: Rules, state: State, moment: str) -> dict[str, list[object]]:
    return {
        name: [state.evaluate(spec["term"], seat) for seat in range(1, state.players + 1)]
        for name, spec in rules.table["measures"].items()
        if spec["at"] == moment
    }


def _broken_invariant(rules: Rules, state: State) -> Fault | None:
    # On a copy, which is not traced: reading a rule for a check is not a use of it.
    if not (broken := state.copy().broken_invariants()):
        return None
    chain = tuple(
        (term, str(file), int(line))
        for term, text in rules.table["invariants"].items()
        if text == broken[0]
        for file, line in [rules.table["terms"][term]["source"]]
    )
    return Fault(
        "broken-invariant", Message('"{invariant}" does not hold', invariant=broken[0]), chain
    )


def keys_of(rules: Rules, setup: Setup, match: Match) -> list[str]:
    """The match's choices as a saved game holds them, up to any fault."""
    keys = []
    try:
        state = rules.start(setup.players, match.seed, setup.options, log=False)
        for index in match.choices:
            keys.append(state.keys()[index])
            state.apply(index)
    except RuleFault:
        pass  # The match has the fault already, and a replay will meet it again.
    return keys
