"""What every command does first: find its games, load them and compile them."""

import gc
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import click

from toolchain.cli.display import counted, printable, show
from toolchain.diagnostics import Report
from toolchain.rules.compiler import Compiled, compile_game
from toolchain.source.loader import load_game, without_collector
from toolchain.source.locate import GameNotFoundError, absolute, locate_games
from toolchain.source.model import Design, Game
from toolchain.source.paths import is_inside


def find_games(names: Sequence[str]) -> list[Path]:
    try:
        return locate_games(names)
    except GameNotFoundError as error:
        raise click.UsageError(str(error)) from None


def compile_games(
    names: Sequence[str], report: Report, with_scenarios: bool = False, custom: bool = True
) -> list[Compiled]:
    """The games that can be read. Their faults are in `report`: add yours, then `settle` it."""
    games = (load_game(folder, report) for folder in find_games(names))
    if not custom:  # They are dropped before compiling, so that the rules table lacks them too.
        games = (_without_custom(game) for game in games if game)
    with without_collector():
        compiled = [compile_game(game, report, with_scenarios) for game in games if game]
        gc.freeze()  # The games last as long as the command, so later collections can skip them.
    return compiled


def _without_custom(game: Game) -> Game:
    return replace(game, designs={id: d for id, d in game.designs.items() if not d.custom})


def settle(report: Report) -> None:
    """Ends the command with status 1 if there are errors, and otherwise shows the warnings."""
    report.raise_errors()
    show(report.diagnostics)


def sound_games(names: Sequence[str], custom: bool = True) -> list[Compiled]:
    """The games, for a command that has no checks of its own."""
    report = Report()
    games = compile_games(names, report, custom=custom)
    settle(report)
    return games


def sound_game(name: str, custom: bool = True) -> Compiled:
    return sound_games([name], custom)[0]


def pick_language(game: Game, language: str | None) -> str:
    """The value of `--lang`, by default the game's first language."""
    if language is not None and language not in game.languages:
        message = f'{game.id} has no language "{language}"; it has {", ".join(game.languages)}'
        raise click.BadParameter(message, param_hint="--lang")
    return language or game.languages[0]


def check_output(game: Path, out: Path) -> None:
    """A game could bring its own `build`, as a link to somewhere else."""
    is_below = any(absolute(out).is_relative_to(folder) for folder in (game, game.resolve()))
    if is_below and not is_inside(game, out):
        message = f"{out} is a link that leaves the game's folder; remove it, or give --out"
        raise click.UsageError(printable(message))


def totals(designs: Collection[Design]) -> str:
    cards = sum(design.copies for design in designs)
    return f"{counted(len(designs), 'design')}, {counted(cards, 'card')}"
