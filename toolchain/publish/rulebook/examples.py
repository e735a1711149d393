"""Asks the engine: what happens in a scenario, and what set-up gives for each player count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from toolchain.diagnostics import ContentError, Report
from toolchain.engine import EngineError, Rules, State
from toolchain.engine.schema import RulesTable
from toolchain.engine.secrecy.view import Attributes, View, ZoneView
from toolchain.messages import Message
from toolchain.playtest.scenarios import Result, run_scenario
from toolchain.publish.rulebook.references import AlreadyReportedError, unknown
from toolchain.render.faults import DrawError
from toolchain.rules.compiler import Compiled
from toolchain.rules.parse.scenarios import Move, Scenario


@dataclass(frozen=True, eq=False)
class Stop:
    """A moment at which the game waits for a choice, or is over.

    What can be seen there is worked out when a book first asks, and serves every language.
    """

    state: State
    choice: str | None = None
    """The key of the choice that is then made."""

    @cached_property
    def public(self) -> View:
        return self.state.view(0)

    @cached_property
    def own_parts(self) -> list[tuple[Attributes, dict[str, ZoneView]]]:
        """The attributes and zones of each player in turn, as that player sees them."""
        return [self.state.own_part(seat) for seat in range(1, self.state.players + 1)]


class Example(NamedTuple):
    scenario: Scenario
    start: Stop
    """The position after its `given` steps."""
    stops: tuple[Stop, ...]
    """Where it waits for each choice, and then where it ends."""


class Examples:
    """Plays a game's examples. All its languages share one, so that each is played once."""

    def __init__(self, compiled: Compiled, report: Report) -> None:
        self._compiled, self._report = compiled, report
        self._played: dict[str, Example] = {}
        self._openings: dict[int, Attributes] = {}
        self._rules: Rules | None = None
        """The last that were linked. They set a game up alike, with its scenarios or without."""

    @property
    def table(self) -> RulesTable:
        return _table_of(self._compiled)

    def scenario(self, id: str) -> Scenario:
        _table_of(self._compiled)
        scenarios = self._scenarios[1]
        if id not in scenarios:
            raise unknown(Message("scenario"), id, scenarios)
        return scenarios[id]

    def play(self, id: str) -> Example:
        """Raises `ContentError` if the scenario's choices can no longer be made."""
        if id not in self._played:
            self._played[id] = self._play(self.scenario(id))
        return self._played[id]

    def headings(self, verbs: Sequence[str]) -> list[object]:
        """The first message that each of the verbs tells, as an example's log holds it."""
        procedures, messages = self._scenarios[0].table["procedures"], list[object]()
        for verb in verbs:
            if verb not in procedures:
                raise unknown(Message("verb"), verb, filter(str.isidentifier, procedures))
            told = [step[1] for step in procedures[verb]["code"] if step[0] == "tell"]
            if not told:
                message = Message('"{verb}" tells nothing that could head a group', verb=verb)
                raise DrawError("bad-directive", message, Message('start it with a "tell"'))
            messages.append(told[0])
        return messages

    def _play(self, scenario: Scenario) -> Example:
        def run(part: Scenario) -> tuple[Result, list[Stop]]:
            stops: list[Stop] = []
            result = run_scenario(
                self._scenarios[0],
                part,
                watch=lambda state, choice: stops.append(Stop(state.copy(), choice)),
            )
            return result, stops

        result, stops = run(scenario)
        if failure := result.failure:
            # The example is printed as it now goes, so a changed number need not stop a build.
            moves = tuple(entry for entry in scenario.script if isinstance(entry, Move))
            result, stops = run(replace(scenario, script=moves, then=()))
        end = _end_of(result)
        scene = replace(scenario, procedure=scenario.scene, script=(), otherwise=(), then=())
        example = Example(scenario, _end_of(run(scene)[0]), (*stops, end))
        if failure:
            message = Message('the example "{name}" now goes differently', name=failure.message)
            fix = Message(
                "{details}\nreread the words around it, then update the scenario",
                details=failure.help,
            )
            self._report.warn("changed-example", message, failure.span, fix)
        return example

    def opening(self, players: int) -> Attributes:
        """The game's public state when the first choice is asked."""
        try:
            if players not in self._openings:
                self._rules = self._rules or Rules(self.table)
                self._openings[players] = self._rules.start(players, 1, log=False).view(0)["game"]
            return self._openings[players]
        except EngineError as error:
            raise DrawError(
                "rule-fault",
                Message(
                    "set-up fails with {players} players: {error}", players=players, error=error
                ),
            ) from None

    @cached_property
    def _scenarios(self) -> tuple[Rules, dict[str, Scenario]]:
        """The scenarios that have an id, and rules that can run them."""
        compiled = self._compiled
        if compiled.with_examples:
            compiled = compiled.with_examples(self._report)
        self._rules = Rules(_table_of(compiled))
        return self._rules, {each.id: each for each in compiled.scenarios if each.id}


def _end_of(result: Result) -> Stop:
    if result.failure:
        raise ContentError(result.failure)
    assert result.state is not None
    return Stop(result.state)


def _table_of(compiled: Compiled) -> RulesTable:
    if compiled.table is not None:
        return compiled.table
    if compiled.game.sections("flow"):
        raise AlreadyReportedError
    fix = Message('give the game a "flow", or remove this')
    raise DrawError("no-rules", Message("this needs rules that the engine can run"), fix)
