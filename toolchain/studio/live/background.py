"""The slow work. It runs in another process, so that it never holds up a redraw."""

from pathlib import Path

from toolchain.authoring.advice import for_players
from toolchain.authoring.editor_support.settings import refresh_schema
from toolchain.diagnostics import Diagnostic, Report
from toolchain.publish.check import check_print
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game


def every_fault(folder: Path) -> list[Diagnostic]:
    """What `cards check` reports, with the form's advice where a custom card needs it."""
    report = Report()
    if game := load_game(folder, report):
        compiled = compile_game(game, report, with_scenarios=True)
        if not report.errors:
            refresh_schema(compiled.game)
        check_print(compiled, report)
        return for_players(compiled.game, report.diagnostics)
    return report.diagnostics
