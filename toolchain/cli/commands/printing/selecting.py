"""The options that choose cards, which `cards build` and `cards printed` share."""

from collections.abc import Iterable, Sequence

import click

from toolchain.cli.terminal.usage import BadParameter, F, UsageError
from toolchain.diagnostics import suggest
from toolchain.messages import Message
from toolchain.publish.options import Selection
from toolchain.source.files.names import safe_stem
from toolchain.source.model import Game

_LISTS = (
    ("--lang", "languages", "Only this language."),
    ("--deck", "decks", "Only the cards of this deck."),
    ("--id", "ids", "Only this design."),
    ("--tag", "tags", "Only the cards with this tag."),
)
_FLAGS = (
    ("--all", "with_base", "Take an expansion's base game with it."),
    ("--custom", "custom", "Only the cards in the game's custom/ folder."),
    ("--no-custom", "no_custom", "Leave out the cards in the game's custom/ folder."),
    ("--skip-overflow", "skip_overflow", "Leave out, and name, cards that overflow."),
)


def selection_options(command: F) -> F:
    """Gives a command `languages`, `decks`, `ids` and `tags` as sets, `players` and flags."""
    help = "Only the copies that this many players need."
    command = click.option("--players", type=int, metavar="N", help=help)(command)
    for flag, name, help in reversed(_FLAGS):
        command = click.option(flag, name, is_flag=True, help=help)(command)
    for option, name, help in reversed(_LISTS):
        command = click.option(option, name, multiple=True, callback=_listed, help=help)(command)
    return command


def _listed(_: click.Context, __: click.Parameter, values: Iterable[str]) -> frozenset[str]:
    return frozenset(name.strip() for value in values for name in value.split(","))


def languages_of(game: Game, wanted: frozenset[str]) -> list[str]:
    return [lang for lang in game.languages if lang in wanted or not wanted]


def check_players(games: Sequence[Game], players: int | None) -> None:
    for game in games if players is not None else ():
        if game.players is None:
            message = Message('{game} does not say "players" in its game.yaml', game=game.id)
        elif players not in range(game.players[0], game.players[1] + 1):
            message = Message(
                "{game} is for {fewest} to {most} players",
                game=game.id,
                fewest=game.players[0],
                most=game.players[1],
            )
        else:
            continue
        raise BadParameter(message, param_hint="--players")


def check_custom(custom: bool, no_custom: bool) -> None:
    if custom and no_custom:
        raise UsageError(Message("--custom and --no-custom cannot both be given"))


def check_names(games: Sequence[Game], languages: frozenset[str], chosen: Selection) -> None:
    """Each name given must be known to at least one of the games."""
    designs = [design for game in games for design in game.designs.values()]
    for option, names, known in (
        ("lang", languages, {lang for game in games for lang in game.languages}),
        ("deck", chosen.decks, {design.deck for design in designs}),
        ("id", chosen.ids, {design.id for design in designs}),
        ("tag", chosen.tags, {tag for design in designs for tag in design.tags}),
    ):
        for name in sorted(names - known):
            message = Message('there is no "{name}"; {fix}', name=name, fix=suggest(name, known))
            raise BadParameter(message, param_hint=f"--{option}")
    if len({safe_stem(game.id) for game in games}) < len({game.folder for game in games}):
        message = Message("two of the games' folders have one name; build them apart, with --out")
        raise UsageError(message)
