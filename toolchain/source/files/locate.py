"""Turns the GAME arguments of a command into game folders."""

import os
import re
import unicodedata
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, closest, suggest
from toolchain.messages import Message
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.files.paths import is_inside, settings_file
from toolchain.source.yaml.parser import parse_file

_BARE_NAME = re.compile(r"[^./\\:\0][^/\\:\0]*")


class GameNotFoundError(Exception):
    """No game has the name that was given. This is wrong usage, and no fault in any content."""


class AmbiguousGameError(Exception):
    """Several games have the name that was given."""


def locate_game(name: str) -> Path:
    """The game at a path, in a folder under ./content or shipped, or else with this `name`."""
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
        raise GameNotFoundError(Message('the folder "{name}" has no game.yaml', name=name))
    titles = {folder: _titles(folder) for folder in _games_nearby()}
    found = [folder for folder in titles if _folded(name) in map(_folded, titles[folder])]
    if found[1:]:
        folders = Message.joined(map(str, found), Message(", "))
        raise AmbiguousGameError(
            Message(
                'several games are called "{name}"; give the folder of one: {folders}',
                name=name,
                folders=folders,
            )
        )
    if found:
        return found[0]
    ids = [folder.name for folder in titles]
    title = None if closest(name, ids) else closest(name, chain(*titles.values()))
    fix = suggest(name, [title] if title else ids)
    raise GameNotFoundError(
        Message('no game or folder is called "{name}"; {fix}', name=name, fix=fix)
    )


def _games_nearby() -> list[Path]:
    """The designer's games, and the shipped ones of which the designer has no copy by that id."""
    here = [Path.cwd()] if settings_file(Path()) else []
    own = [*here, *_games_in(Path("content")), *_games_in(Path())]
    ids = {folder.name for folder in own}
    games = [*own, *(folder for folder in _games_in(SHIPPED_GAMES) if folder.name not in ids)]
    return list({os.path.realpath(folder): folder for folder in games}.values())


def _titles(folder: Path) -> list[str]:
    """The game's `name` in each of its languages. A game that cannot be read has none."""
    file = settings_file(folder)
    settings = parse_file(file, Report()) if file and is_inside(folder, file) else None
    name = settings.get("name") if isinstance(settings, dict) else None
    names = name.values() if isinstance(name, dict) else [name]
    return [str(each) for each in names if isinstance(each, str | int)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()


def locate_games(names: Sequence[str]) -> list[Path]:
    """With no names: the current folder's game, else all under ./content, else all shipped."""
    if names:
        return list(dict.fromkeys(map(locate_game, names)))
    if settings_file(Path()):
        return [Path.cwd()]
    if games := _games_in(Path("content")) or _games_in(SHIPPED_GAMES):
        return games
    raise GameNotFoundError(
        Message("there is no game here; give the path of a folder with a game.yaml")
    )


def locate_base(name: str, expansion: Path, span: Span | None = None) -> Path:
    """The game called `name` beside `expansion`, else under content/, else among the shipped.

    It takes no path, and follows no link out of those places, so that a downloaded expansion
    cannot make a command read whatever folder it likes.
    """
    if not _BARE_NAME.fullmatch(name):
        message = Message(
            '"extends" takes the name of a game\'s folder, and "{name}" is a path', name=name
        )
        fix = Message("put that game beside this one, and write its folder's name alone")
        raise ContentError(Diagnostic("outside-game", message, span, fix))
    around, here = expansion.parent, Path.cwd()
    places = {around: around, around / "content": around, here / "content": here}
    places[SHIPPED_GAMES] = SHIPPED_GAMES
    for place, limit in places.items():
        folder = place / name
        if settings_file(folder) and is_inside(limit, folder) and not _is_same(folder, expansion):
            return folder
    known = [game.name for place in places for game in _games_in(place) if game != expansion]
    message = Message(
        'no game called "{name}" is beside this one, under ./content or shipped', name=name
    )
    fix = Message("copy the game's folder beside this one, or {fix}", fix=suggest(name, known))
    raise ContentError(Diagnostic("unknown-game", message, span, fix))


def _is_same(folder: Path, other: Path) -> bool:
    return os.path.realpath(folder) == os.path.realpath(other)


def absolute(folder: Path) -> Path:
    """Without `..`, and with links left alone, so that a game keeps the name it was given by."""
    return Path(os.path.abspath(folder))  # noqa: PTH100


def _games_in(root: Path) -> list[Path]:
    return [absolute(folder) for folder in sorted(root.glob("[!.]*")) if settings_file(folder)]
