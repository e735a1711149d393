"""`cards schema`."""

import click

from toolchain.authoring.editor_support.settings import SCHEMA_FILE, set_up_editors
from toolchain.authoring.own_copy import is_installed
from toolchain.cli.games import find_games
from toolchain.cli.terminal.display import shown_path
from toolchain.cli.terminal.usage import Command, UsageError
from toolchain.diagnostics import ContentError, Report
from toolchain.messages import Message
from toolchain.source.loader import load_game


@click.command(cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
def schema(games: tuple[str, ...]) -> None:
    """Let an editor complete and check a game's YAML, with its own fields and vocabulary.

    It writes .cards/schema.json in the game's folder, and names it in a comment at the top of each
    file. `cards new` has done so already, and add, fill, import and build keep it up.
    """
    for folder in find_games(games):
        if is_installed(folder):
            fix = f"cards new DIR --from {folder.name}"
            raise UsageError(
                Message(
                    "{game} is installed; make your own copy with: {command}",
                    game=folder.name,
                    command=fix,
                )
            )
        report = Report()
        game = load_game(folder, report)
        # Any other fault is what the editor is to help with.
        if game is None or any(sieve.unread for sieve in report.sieves.values()):
            raise ContentError(*report.errors)
        set_up_editors(game)
        click.echo(shown_path(folder / SCHEMA_FILE))
