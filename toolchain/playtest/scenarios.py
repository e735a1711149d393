"""Runs a scenario on the engine."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from toolchain.diagnostics import Diagnostic, Span
from toolchain.engine import EngineError, IllegalChoice, Rules, State, Used
from toolchain.messages import Message
from toolchain.playtest.design_rules import GENERATED_PARTS
from toolchain.playtest.endless import check_not_endless
from toolchain.rules.parse.scenarios import Expectation, Hearing, Move, Scenario

MAX_UNLISTED_CHOICES = 5000
_RULES_SHOWN = 15


class _FailedError(Exception):
    def __init__(self, expected: str, happened: str, span: Span) -> None:
        self.expected, self.happened, self.span = expected, happened, span


@dataclass
class Result:
    scenario: Scenario
    state: State | None = None
    failure: Diagnostic | None = None

    @cached_property
    def used(self) -> list[Used]:
        """The rules that acted. Only a failure and the coverage ask for them."""
        events = self.state.take_events() if self.state else []
        return [event for event in events if isinstance(event, Used)]


Watcher = Callable[[State, str], None]
"""Is shown the state, and the key of the choice, just before the scenario makes a choice."""


def run_scenario(
    rules: Rules,
    scenario: Scenario,
    switched_off: str | None = None,
    watch: Watcher = lambda state, choice: None,
) -> Result:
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
        _follow(result.state, scenario, watch)
    except _FailedError as error:
        failed = error
    except EngineError as error:
        failed = _FailedError(Message("the scenario to run"), str(error), scenario.span)
    if failed:
        title = next(iter(scenario.name.values()))
        lines = [
            Message("expected: {expected}", expected=failed.expected),
            Message("happened: {happened}", happened=failed.happened),
            _fired(result.used),
        ]
        result.failure = Diagnostic(
            "scenario-failed", title, failed.span, Message.joined(lines, "\n")
        )
    return result


def _fired(used: Iterable[Used]) -> str:
    names = [
        f"{each.name} ({each.file}:{each.line})"
        for each in used
        if not each.name.endswith(GENERATED_PARTS)
    ]
    latest = list(dict.fromkeys(reversed(names)))[:_RULES_SHOWN][::-1]
    if not latest:
        return Message("rules that fired: none")
    return Message("rules that fired: {rules}", rules=", ".join(latest))


def _follow(state: State, scenario: Scenario, watch: Watcher) -> None:
    _pass_decoys(state)
    for entry in scenario.script:
        if isinstance(entry, Move):
            _take_defaults(state, scenario, entry, watch)
            _move(state, entry, watch)
            _pass_decoys(state)
        else:
            _check(state, entry)
    _take_defaults(state, scenario, None, watch)
    for check in scenario.then:
        _check(state, check)


def _pass_decoys(state: State) -> None:
    for passed in count():
        if not state.is_decoy:
            return
        check_not_endless(passed)
        state.apply(0)


def _take_defaults(state: State, scenario: Scenario, wanted: Move | None, watch: Watcher) -> None:
    for _ in range(MAX_UNLISTED_CHOICES):
        if (
            wanted
            and state.chooser == wanted.player
            and (wanted.refused or state.allows(wanted.key))
        ):
            return
        found = (index for key in scenario.otherwise if (index := state.find(key)) is not None)
        if (default := next(found, None)) is None:
            return
        watch(state, state.keys()[default])
        state.apply(default)
        _pass_decoys(state)
    raise _FailedError(
        Message("the scenario to end"),
        Message('"otherwise" was taken {count} times', count=MAX_UNLISTED_CHOICES),
        scenario.span,
    )


def _move(state: State, move: Move, watch: Watcher) -> None:
    if move.refused:
        expected = Message("p{seat} cannot choose {key}", seat=move.player, key=move.key)
    else:
        expected = Message("p{seat} can choose {key}", seat=move.player, key=move.key)
    if state.chooser is None:
        raise _FailedError(expected, Message("nobody is asked any more"), move.span)
    if state.chooser != move.player:
        asked = Message(
            "p{seat} is asked ({prompt}): {keys}",
            seat=state.chooser,
            prompt=state.prompt(),
            keys=", ".join(state.keys()),
        )
        raise _FailedError(expected, asked, move.span)
    if move.refused:
        if state.allows(move.key):
            raise _FailedError(expected, Message("it is on offer"), move.span)
        return
    watch(state, move.key)
    try:
        state.apply(move.key)
    except IllegalChoice as error:
        raise _FailedError(expected, str(error), move.span) from None


def _check(state: State, check: Expectation | Hearing) -> None:
    if isinstance(check, Hearing):
        _check_log(state, check)
    elif not state.evaluate(check.term):
        facts = [
            Message("{term} is {value}", term=text, value=_shown(state.evaluate(term)))
            for text, term in check.details
        ]
        if seat := state.chooser:
            keys = ", ".join(state.keys())
            facts.append(Message("p{seat} is still to choose from {keys}", seat=seat, keys=keys))
        happened = Message.joined(facts, "; ") or Message("it is false")
        raise _FailedError(check.text, happened, check.span)


def _check_log(state: State, check: Hearing) -> None:
    lines = state.log(check.player)
    if any(check.text in line for line in lines) == check.present:
        return
    if check.present:
        expected = Message('the log of p{seat} has "{text}"', seat=check.player, text=check.text)
    else:
        expected = Message('the log of p{seat} lacks "{text}"', seat=check.player, text=check.text)
    happened = " / ".join(lines[-_RULES_SHOWN:]) or Message("the log is empty")
    raise _FailedError(expected, happened, check.span)


def _shown(value: object) -> str:
    return f"[{', '.join(map(_shown, value))}]" if isinstance(value, list) else str(value).lower()
