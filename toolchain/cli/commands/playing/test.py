"""`cards test`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import click

from toolchain.cli.games import compile_games, lasting_objects, settle
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.locales import printable
from toolchain.cli.terminal.progress import progress, working
from toolchain.cli.terminal.usage import BadParameter, Command
from toolchain.diagnostics import Diagnostic, Report
from toolchain.engine import Rules
from toolchain.messages import Message
from toolchain.playtest.coverage import untested_rules
from toolchain.playtest.scenarios import Result, run_scenario
from toolchain.source.model import Game


@click.command("test", cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "-k", "--only", metavar="TEXT", help="Run the scenarios whose name or file has this text."
)
@click.option("--coverage", is_flag=True, help="Also name each rule that no scenario needs.")
def test(games: tuple[str, ...], only: str | None, coverage: bool) -> None:
    """Run the scenarios that are written beside the content."""
    report = Report()
    compiled_games = compile_games(games, report, with_scenarios=True)
    settle(report)
    report = Report()
    for compiled in compiled_games:
        name = printable(compiled.game.id)
        if compiled.table is None:
            say(Message('{game}: no rules to test, since it has no "flow"', game=name))
            continue
        rules, wanted = Rules(compiled.table), (only or "").lower()
        scenarios = progress(compiled.scenarios, len(compiled.scenarios), compiled.game.id)
        with lasting_objects():
            results = [
                run_scenario(rules, scenario)
                for scenario in scenarios
                if wanted in " ".join([*scenario.name.values(), scenario.span.file.name]).lower()
            ]
        if only and not results:
            message = Message('no scenario of {game} has "{text}"', game=name, text=only)
            raise BadParameter(message, param_hint="--only")
        passed = [result for result in results if result.failure is None]
        report.add(*_failures(compiled.game, results))
        if coverage:
            with working(Message("{game}: coverage", game=compiled.game.id)):
                report.add(*untested_rules(rules, passed, compiled.game.folders))
        say(
            Message.counted(
                len(results),
                "{game}: {passed} of {count:,} scenario passed",
                "{game}: {passed} of {count:,} scenarios passed",
                game=name,
                passed=len(passed),
            )
        )
    settle(report)


def _failures(game: Game, results: Iterable[Result]) -> Iterator[Diagnostic]:
    """An expansion may change its base on purpose, so the base's scenarios only warn."""
    for result in results:
        if result.failure and game.is_own(result.scenario.span):
            yield result.failure
        elif result.failure:
            message = Message(
                "the expansion changes a scenario of its base: {failure}",
                failure=result.failure.message,
            )
            yield replace(result.failure, message=message, severity="warning")
