"""`cards new`."""

from pathlib import Path

import click

from toolchain.authoring.own_copy import game_files
from toolchain.authoring.starter import (
    LANGUAGES,
    STARTER,
    STARTERS,
    expansion_files,
    start_game,
    starter_files,
)
from toolchain.cli.games import find_games, pick_language, sound_game
from toolchain.cli.outputs import refuse_installed
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.locales import printable
from toolchain.cli.terminal.quoting import quoted
from toolchain.cli.terminal.usage import Command, UsageError
from toolchain.diagnostics import closest
from toolchain.messages import Message
from toolchain.source.files.locate import (
    AmbiguousGameError,
    GameNotFoundError,
    absolute,
    locate_game,
)

_SERVE = Message("see and change its cards in your browser")
_NEXT = {
    "cards serve": _SERVE,
    "cards build": Message("print it"),
    "cards fill": Message("make a card of your own"),
    "cards play .": Message("play it against bots"),
}
_NEXT_IN_EXPANSION = {
    "cards serve": _SERVE,
    "cards add": Message("add a card"),
    "cards build": Message("print the new cards"),
    "cards play .": Message("play them with the base game"),
}


@click.command(cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "original",
    metavar="GAME",
    help="Copy this game instead, or start from tricks, deduction, deckbuilder, duel or poker.",
)
@click.option("--extends", "base", metavar="GAME", help="Start an expansion of this game instead.")
@click.option(
    "--lang",
    "languages",
    multiple=True,
    type=click.Choice(LANGUAGES),
    help="Its language. Default: en. Give both for a game in two.",
)
def new(folder: Path, original: str | None, base: str | None, languages: tuple[str, ...]) -> None:
    """Start a game in DIR: a small, whole one that prints and plays, for you to change."""
    if original and base:
        raise UsageError(Message("give --from to copy a game, or --extends to add to it, not both"))
    starter = _starter_named(original) if original else STARTER
    if starter is None and languages:
        raise UsageError(Message("a copy keeps its game's languages; leave out --lang"))
    refuse_installed(folder)
    if base:
        game = sound_game(base).game
        chosen = [pick_language(game, language) for language in dict.fromkeys(languages)]
        files = expansion_files(absolute(folder), game, chosen)
    elif starter:
        files = starter_files(list(dict.fromkeys(languages or LANGUAGES[:1])), starter)
    else:
        files = game_files(find_games([str(original)])[0])
    start_game(absolute(folder), files)
    say(Message("made {folder}. Next:", folder=folder))
    click.echo()
    if absolute(folder) != Path.cwd():
        click.echo(f"  cd {printable(quoted(str(folder)))}")
    for command, purpose in (_NEXT_IN_EXPANSION if base else _NEXT).items():
        click.echo(f"  {command:14}# {printable(purpose)}")


def _starter_named(name: str) -> Path | None:
    """None if `name` is a game: a designer's own wins over a starter of the same name."""
    try:
        locate_game(name)
    except AmbiguousGameError:
        return None
    except GameNotFoundError:
        if name not in STARTERS and (meant := closest(name, STARTERS)):
            message = Message(
                'no game or starter is called "{name}"; did you mean "{meant}"?',
                name=name,
                meant=meant,
            )
            raise UsageError(message) from None
        return STARTERS.get(name)
    return None
