"""Asks the engine: what happens in a scenario, and what set-up gives for each player count."""

from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from toolchain.diagnostics import ContentError, Report
from toolchain.engine import EngineError, Rules, State
from toolchain.engine.schema import RulesTable
from toolchain.messages import Message
from toolchain.playtest.scenarios import run_scenario
from toolchain.publish.rulebook.references import AlreadyReportedError, unknown
from toolchain.render.faults import DrawError
from toolchain.rules.compiler import Compiled
from toolchain.rules.parse.scenarios import Move, Scenario


class Example(NamedTuple):
    scenario: Scenario
    state: State
    scene_lines: int
    """How many lines of the log its `given` steps wrote."""

    def lines(self, lang: str) -> list[tuple[list[int], str]]:
        """Each line, with the seats that were told it. None are listed for a public line."""
        told = self.state.transcript(lang)[self.scene_lines :]
        lines = []
        for (private, text), same in groupby(told, lambda line: (bool(line[0]), line[1])):
            audiences = [list(seats or ()) for seats, _ in same]
            together = sorted({seat for seats in audiences for seat in seats})
            lines += [(seats, text) for seats in ([together] if private else audiences)]
        return lines


class Examples:
    """Plays a game's examples. All its languages share one, so that each is played once."""

    def __init__(self, compiled: Compiled, report: Report) -> None:
        self._compiled, self._report = compiled, report
        self._played: dict[str, Example] = {}

    @property
    def table(self) -> RulesTable:
        return _table_of(self._compiled)

    def play(self, id: str) -> Example:
        """Raises `ContentError` if the scenario's choices can no longer be made."""
        if id not in self._played:
            _table_of(self._compiled)
            rules, scenarios = self._scenarios
            if id not in scenarios:
                raise unknown(Message("scenario"), id, scenarios)
            whole = scenarios[id]
            scene = replace(whole, procedure=whole.scene, script=(), otherwise=(), then=())
            moves = tuple(entry for entry in whole.script if isinstance(entry, Move))
            state = _run(rules, replace(whole, script=moves, then=()))
            self._played[id] = Example(whole, state, len(_run(rules, scene).log(None)))
            # The example is printed as it now goes, so a changed number need not stop a build.
            if failure := run_scenario(rules, whole).failure:
                message = Message('the example "{name}" now goes differently', name=failure.message)
                fix = Message(
                    "{details}\nreread the words around it, then update the scenario",
                    details=failure.help,
                )
                self._report.warn("changed-example", message, failure.span, fix)
        return self._played[id]

    def opening(self, players: int) -> dict[str, object]:
        """The game's public state when the first choice is asked."""
        try:
            return dict(self._rules.start(players, 1, log=False).view(0)["game"])
        except EngineError as error:
            raise DrawError(
                "rule-fault",
                Message(
                    "set-up fails with {players} players: {error}", players=players, error=error
                ),
            ) from None

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self.table)

    @cached_property
    def _scenarios(self) -> tuple[Rules, dict[str, Scenario]]:
        """The scenarios that have an id, and rules that can run them."""
        compiled = self._compiled
        if compiled.with_examples:
            compiled = compiled.with_examples(self._report)
        rules = self._rules if compiled is self._compiled else Rules(_table_of(compiled))
        return rules, {each.id: each for each in compiled.scenarios if each.id}


def _run(rules: Rules, scenario: Scenario) -> State:
    result = run_scenario(rules, scenario)
    if result.failure:
        raise ContentError(result.failure)
    assert result.state is not None
    return result.state


def _table_of(compiled: Compiled) -> RulesTable:
    if compiled.table is not None:
        return compiled.table
    if compiled.game.sections("flow"):
        raise AlreadyReportedError
    fix = Message('give the game a "flow", or remove this')
    raise DrawError("no-rules", Message("this needs rules that the engine can run"), fix)
