"""What every command does first: find its games, load them and compile them."""

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from toolchain.cli.terminal.display import say, show
from toolchain.cli.terminal.progress import working
from toolchain.cli.terminal.usage import BadParameter, UsageError
from toolchain.diagnostics import Report, suggest
from toolchain.messages import Message
from toolchain.resources import SHIPPED_GAMES
from toolchain.rules.compiler import Compiled, compile_game
from toolchain.source.files.locate import AmbiguousGameError, GameNotFoundError, locate_games
from toolchain.source.files.paths import settings_file
from toolchain.source.loader import load_game, without_collector
from toolchain.source.model import Design, Game


@contextmanager
def lasting_objects() -> Iterator[None]:
    """For work whose objects last as long as the command. No garbage collection looks at them."""
    with without_collector():
        yield
        gc.freeze()


def find_games(names: Sequence[str]) -> list[Path]:
    try:
        folders = locate_games(names)
    except (GameNotFoundError, AmbiguousGameError) as error:
        raise UsageError(str(error)) from None
    around = None if names else next(filter(settings_file, Path.cwd().parents), None)
    if around and folders[0].parent == SHIPPED_GAMES:
        note = Message(
            "note: these are the shipped games; for {game}, go up to {folder}",
            game=around.name,
            folder=around,
        )
        say(note, err=True)
    return folders


def find_game(name: str | None) -> Path:
    """The folder for a command that takes one game. The name may be left out if only one fits."""
    folders = find_games([name] if name else [])
    if len(folders) > 1:
        message = Message("which game? {fix}", fix=suggest("", (each.name for each in folders)))
        raise UsageError(message)
    return folders[0]


def compile_games(
    names: Sequence[str],
    report: Report,
    with_scenarios: bool = False,
    custom: bool = True,
    follow_flow: bool = True,
) -> list[Compiled]:
    """The games that can be read. Their faults are in `report`: add yours, then `settle` it."""
    games = (load_game(folder, report) for folder in find_games(names))
    if not custom:  # They are dropped before compiling, so that the rules table lacks them too.
        games = (_without_custom(game) for game in games if game)
    with lasting_objects(), working(Message("reading")):
        loaded = filter(None, games)
        return [compile_game(g, report, with_scenarios, follow_flow=follow_flow) for g in loaded]


def _without_custom(game: Game) -> Game:
    return replace(game, designs={id: d for id, d in game.designs.items() if not d.custom})


def settle(report: Report) -> None:
    """Ends the command with status 1 if there are errors, and otherwise shows the warnings."""
    report.raise_errors()
    show(report.diagnostics)


def sound_game(name: str | None, custom: bool = True, follow_flow: bool = True) -> Compiled:
    """Compiles one game and shows its warnings. An error ends the command."""
    report, names = Report(), [name or str(find_game(None))]
    games = compile_games(names, report, custom=custom, follow_flow=follow_flow)
    settle(report)
    return games[0]


def pick_language(game: Game, language: str | None) -> str:
    return language_among(game.languages, language, game.id)


def language_among(languages: Sequence[str], language: str | None, owner: str) -> str:
    """The value of `--lang`, by default the first of the owner's languages."""
    if language is not None and language not in languages:
        message = Message(
            '{game} has no language "{language}"; it has {languages}',
            game=owner,
            language=language,
            languages=", ".join(languages),
        )
        raise BadParameter(message, param_hint="--lang")
    return language or languages[0]


def totals(designs: Collection[Design]) -> str:
    """Such as "3 designs, 12 cards"."""
    kinds = Message.counted(len(designs), "{count:,} design", "{count:,} designs")
    cards = count_of_cards(sum(design.copies for design in designs))
    return Message("{designs}, {cards}", designs=kinds, cards=cards)


def count_of_cards(count: int) -> Message:
    return Message.counted(count, "{count:,} card", "{count:,} cards")
