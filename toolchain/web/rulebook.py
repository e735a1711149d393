"""The rulebook as a page of its own."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.rulebook.book import make_book
from toolchain.publish.rulebook.examples import Examples
from toolchain.publish.rulebook.settings import read_settings
from toolchain.publish.rulebook.web import write_html
from toolchain.render.renderer import Renderer
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

_RULEBOOK_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
    "frame-ancestors 'self'"
)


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


def rulebook_response(page: bytes | None) -> Response:
    if page is None:
        raise HTTPException(
            409, Message("The rulebook cannot be made until its faults are mended.")
        )
    return HTMLResponse(page, headers={"Content-Security-Policy": _RULEBOOK_POLICY})
