"""Runs a scenario on the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from toolchain.diagnostics import Diagnostic, Span
from toolchain.engine import EngineError, IllegalChoice, Rules, State, Used
from toolchain.rules.parse.scenarios import Expectation, Hearing, Move, Scenario

MAX_UNLISTED_CHOICES = 5000
_RULES_SHOWN = 15
PLUMBING = (".playable", ".still_aimed", ".aim")
"""The parts of a design that the compiler makes to play it."""


class _FailedError(Exception):
    def __init__(self, expected: str, happened: str, span: Span) -> None:
        self.expected, self.happened, self.span = expected, happened, span


@dataclass
class Result:
    scenario: Scenario
    state: State | None = None
    used: list[Used] = field(default_factory=list)
    failure: Diagnostic | None = None


def run_scenario(rules: Rules, scenario: Scenario, switched_off: str | None = None) -> Result:
    result = Result(scenario)
    failed = None
    try:
        result.state = rules.start(
            scenario.players,
            scenario.seed,
            scenario.options,
            trace=True,
            procedure=scenario.procedure,
            rolls=scenario.rolls,
            switched_off=switched_off,
        )
        _follow(result.state, scenario)
    except _FailedError as error:
        failed = error
    except EngineError as error:
        failed = _FailedError("the scenario to run", str(error), scenario.span)
    events = result.state.take_events() if result.state else []
    result.used = [event for event in events if isinstance(event, Used)]
    if failed:
        title = next(iter(scenario.name.values()))
        lines = [
            f"expected: {failed.expected}",
            f"happened: {failed.happened}",
            _fired(result.used),
        ]
        result.failure = Diagnostic("scenario-failed", title, failed.span, "\n".join(lines))
    return result


def _fired(used: Iterable[Used]) -> str:

    names = [
        f"{each.name} ({each.file}:{each.line})"
        for each in used
        if not each.name.endswith(PLUMBING)
    ]
    latest = list(dict.fromkeys(reversed(names)))[:_RULES_SHOWN][::-1]
    return f"rules that fired: {', '.join(latest) or 'none'}"


def _follow(state: State, scenario: Scenario) -> None:
    for entry in scenario.script:
        if isinstance(entry, Move):
            _take_defaults(state, scenario, entry)
            _move(state, entry)
        else:
            _check(state, entry)
    _take_defaults(state, scenario, None)
    for check in scenario.then:
        _check(state, check)


def _take_defaults(state: State, scenario: Scenario, wanted: Move | None) -> None:
    for _ in range(MAX_UNLISTED_CHOICES):
        if (
            wanted
            and state.chooser == wanted.player
            and (wanted.refused or state.find(wanted.key) is not None)
        ):
            return
        found = (index for key in scenario.otherwise if (index := state.find(key)) is not None)
        if (default := next(found, None)) is None:
            return
        state.apply(default)
    raise _FailedError(
        "the scenario to end", f'"otherwise" was taken {MAX_UNLISTED_CHOICES} times', scenario.span
    )


def _move(state: State, move: Move) -> None:
    expected = f"p{move.player} {'cannot' if move.refused else 'can'} choose {move.key}"
    if state.chooser != move.player:
        asked = f"p{state.chooser} is asked ({state.prompt()}): {', '.join(state.keys())}"
        raise _FailedError(
            expected, asked if state.chooser else "nobody is asked any more", move.span
        )
    if move.refused:
        if state.find(move.key) is not None:
            raise _FailedError(expected, "it is on offer", move.span)
        return
    try:
        state.apply(move.key)
    except IllegalChoice as error:
        raise _FailedError(expected, str(error), move.span) from None


def _check(state: State, check: Expectation | Hearing) -> None:
    if isinstance(check, Hearing):
        lines = state.log(check.player)
        if any(check.text in line for line in lines) != check.present:
            expected = (
                f'the log of p{check.player} {"has" if check.present else "lacks"} "{check.text}"'
            )
            raise _FailedError(
                expected, " / ".join(lines[-_RULES_SHOWN:]) or "it is empty", check.span
            )
    elif not state.evaluate(check.term):
        values = [f"{text} is {_shown(state.evaluate(term))}" for text, term in check.details]
        asked = (
            [f"p{state.chooser} is still to choose from {', '.join(state.keys())}"]
            if state.chooser
            else []
        )
        raise _FailedError(check.text, "; ".join(values + asked) or "it is false", check.span)


def _shown(value: object) -> str:
    return f"[{', '.join(map(_shown, value))}]" if isinstance(value, list) else str(value).lower()
