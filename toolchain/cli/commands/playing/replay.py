"""`cards replay`."""

from pathlib import Path

import click

from toolchain.cli import tables
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.usage import BadParameter, Command, UsageError
from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.engine import RuleFault, SavedGame
from toolchain.messages import Message
from toolchain.playtest.hotseat.replay import replay_lines
from toolchain.playtest.words import Words


@click.command(cls=Command)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seat", type=click.IntRange(1), help="Only what this seat was told and chose.")
@click.option("--all", "everything", is_flag=True, help="Every secret, even of an unfinished game.")
@tables.language_option
def replay(file: Path, seat: int | None, everything: bool, language: str | None) -> None:
    """Print a saved game as a log.

    A game that is over shows every choice and secret. One that can go on shows what is public.
    """
    saved = tables.load_saved(file)
    notes = tables.notes_of(saved, file)
    language = tables.table_language(saved.rules, language or notes.language)
    if seat and everything:
        raise UsageError(Message("give --seat or --all, not both"))
    if seat and seat > saved.players:
        message = Message("the game has {count} seats", count=saved.players)
        raise BadParameter(message, param_hint="--seat")
    with tables.engine_errors(file):
        if not seat and not everything and notes.fault is None and _can_go_on(saved):
            seat = 0
        for line in replay_lines(saved, seat, language):
            say(line)
        if seat == 0:
            click.echo(Words("play", saved.rules.table, language)("public_only"), err=True)
    if notes.fault:
        raise ContentError(Diagnostic("saved-fault", notes.fault, Span(file)))


def _can_go_on(saved: SavedGame) -> bool:
    try:
        return saved.resume().outcome is None
    except RuleFault:
        return False
