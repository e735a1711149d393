"""The slow work. It runs in another process, so that it never holds up a redraw."""

import signal
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from toolchain.authoring.editor_support.settings import refresh_schema
from toolchain.diagnostics import Diagnostic, Report
from toolchain.publish.check import check_print
from toolchain.publish.rulebook.book import make_book
from toolchain.publish.rulebook.examples import Examples
from toolchain.publish.rulebook.settings import read_settings
from toolchain.publish.rulebook.web import write_html
from toolchain.render.renderer import Renderer
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def uninterrupted(job: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Runs a job with Ctrl-C ignored. The studio handles that, and then ends this process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return job(*arguments)


def every_fault(folder: Path) -> list[Diagnostic]:
    """What `cards check` reports."""
    report = Report()
    if game := load_game(folder, report):
        compiled = compile_game(game, report, with_scenarios=True)
        if not report.errors:
            refresh_schema(compiled.game)
        check_print(compiled, report)
    return report.diagnostics


def rulebook_page(folder: Path, language: str) -> bytes | None:
    """The rulebook as a web page, or None if it or the game has an error."""
    report = Report()
    game = load_game(folder, report)
    compiled = game and compile_game(game, report, with_scenarios=True)
    if not compiled or report.errors or language not in compiled.game.languages:
        return None
    renderer = Renderer(compiled.game, report, language)
    book = make_book(renderer, read_settings(compiled.game, report), Examples(compiled, report))
    return None if report.errors else write_html(renderer, book)
