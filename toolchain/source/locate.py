"""Turns the GAME arguments of a command into game folders."""

import os
from collections.abc import Sequence
from pathlib import Path

from toolchain.diagnostics import suggest
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.paths import settings_file


class GameNotFoundError(Exception):
    """Wrong usage, not a fault in any content."""


def locate_game(name: str) -> Path:
    """The folder of a name under ./content, of a shipped game's name, or of a path."""
    path = Path(name)
    is_bare = path.name == name and name != ".."
    named = [Path("content") / name, SHIPPED_GAMES / name] if is_bare else []
    here = [Path()] if name == Path.cwd().name else []
    # A designer's own folder wins over a shipped game of the same name, from inside it too.
    for folder in [*named[:1], path, *here, *named[1:]]:
        if settings_file(folder):
            return absolute(folder)
    if settings_file(path.parent) == path:
        return absolute(path.parent)
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name.
        raise GameNotFoundError(f'the folder "{name}" has no game.yaml')
    known = [game.name for root in (Path("content"), SHIPPED_GAMES) for game in _games_in(root)]
    raise GameNotFoundError(f'no game or folder is called "{name}"; {suggest(name, known)}')


def locate_games(names: Sequence[str]) -> list[Path]:
    """With no names: the current folder's game, else all under ./content, else all shipped."""
    if names:
        return list(dict.fromkeys(map(locate_game, names)))
    if settings_file(Path()):
        return [Path.cwd()]
    if games := _games_in(Path("content")) or _games_in(SHIPPED_GAMES):
        return games
    raise GameNotFoundError("there is no game here; give the path of a folder with a game.yaml")


def absolute(folder: Path) -> Path:
    """Without `..`, and with links left alone, so that a game keeps the name it was given by."""
    return Path(os.path.abspath(folder))  # noqa: PTH100


def _games_in(root: Path) -> list[Path]:
    return [absolute(folder) for folder in sorted(root.glob("[!.]*")) if settings_file(folder)]
