"""`cards serve`."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import click

from toolchain.authoring.editor_support.settings import set_up_editors
from toolchain.authoring.own_copy import make_own_copy, own_folder
from toolchain.cli.games import find_game
from toolchain.cli.serving import listeners, open_browser, page_options
from toolchain.cli.terminal.display import say, shown_path
from toolchain.cli.terminal.usage import Command
from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.source.files.paths import settings_file
from toolchain.source.loader import load_game
from toolchain.studio.server import Studio
from toolchain.web.server import LOOPBACK


@click.command(cls=Command)
@click.argument("game", required=False)
@page_options
def serve(game: str | None, port: int | None, lang: str | None, opens: bool) -> None:
    """Open the studio: GAME's cards, map and rulebook, redrawn as you save its files, and a form
    for new cards.

    Only this machine can reach it. An installed game is first copied under ./content.
    """
    folder = find_game(game)
    [listener] = listeners(port)
    with listener:
        copy = _own_copy(folder)
        url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        url += f"?{urlencode({'lang': lang})}" if lang else ""
        click.echo(url)
        say(Message("watching {folder}; press Ctrl-C to stop", folder=shown_path(copy)), err=True)
        if opens:
            open_browser(url)
        with suppress(KeyboardInterrupt):
            Studio(copy, listener).run()


def _own_copy(folder: Path) -> Path:
    is_new = not settings_file(own_folder(folder))
    copy = make_own_copy(folder)
    if is_new:
        if game := load_game(copy, Report()):
            set_up_editors(game)
        say(
            Message(
                "copied {game} to {folder}, now your own", game=copy.name, folder=shown_path(copy)
            ),
            err=True,
        )
    return copy
