"""Turns the GAME arguments of a command into game folders."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Span, suggest
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.files.paths import is_inside, settings_file

_BARE_NAME = re.compile(r"[^./\\:\0][^/\\:\0]*")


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


def locate_base(name: str, expansion: Path, span: Span | None = None) -> Path:
    """The game called `name` beside `expansion`, else under content/, else among the shipped.

    It takes no path, and follows no link out of those places, so that a downloaded expansion
    cannot make a command read whatever folder it likes.
    """
    if not _BARE_NAME.fullmatch(name):
        message = f'"extends" takes the name of a game\'s folder, and "{name}" is a path'
        fix = "put that game beside this one, and write its folder's name alone"
        raise ContentError(Diagnostic("outside-game", message, span, fix))
    around, here = expansion.parent, Path.cwd()
    places = {around: around, around / "content": around, here / "content": here}
    places[SHIPPED_GAMES] = SHIPPED_GAMES
    for place, limit in places.items():
        folder = place / name
        if settings_file(folder) and is_inside(limit, folder) and not _is_same(folder, expansion):
            return folder
    known = [game.name for place in places for game in _games_in(place) if game != expansion]
    message = f'no game called "{name}" is beside this one, under ./content or shipped'
    fix = f"copy the game's folder beside this one, or {suggest(name, known)}"
    raise ContentError(Diagnostic("unknown-game", message, span, fix))


def _is_same(folder: Path, other: Path) -> bool:
    return os.path.realpath(folder) == os.path.realpath(other)


def absolute(folder: Path) -> Path:
    """Without `..`, and with links left alone, so that a game keeps the name it was given by."""
    return Path(os.path.abspath(folder))  # noqa: PTH100


def _games_in(root: Path) -> list[Path]:
    return [absolute(folder) for folder in sorted(root.glob("[!.]*")) if settings_file(folder)]
