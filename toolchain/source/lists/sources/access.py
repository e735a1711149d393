"""Decides whether a game may have the list that it names read.

A game can come from anyone, so its word is not enough for a file outside its folder. Either this
user has imported that file into this game before, which is recorded outside the game, or the file
lies near the game and the game shows that it has much of the file's contents already.
"""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from click import get_app_dir

from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.source.files.paths import as_text, is_inside
from toolchain.source.game.ids import slug
from toolchain.source.lists.read.formats import read_list
from toolchain.source.lists.read.table import Table
from toolchain.source.lists.sources.settings import Source, sources_of
from toolchain.source.lists.sources.stamps import content_digest, read_stamps, settings_digest
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed


def path_of(source: Source, folder: Path) -> Path:
    """An absolute path is left as it is: even to resolve it could reach for a network drive."""
    written = PureWindowsPath(source.file)  # Takes both kinds of slash.
    if written.anchor:
        return Path(source.file)
    return Path(os.path.realpath(Path(os.path.realpath(folder), *written.parts)))


def written_path(file: Path, folder: Path) -> str:
    """What the game in `folder` calls the list."""
    real = Path(os.path.realpath(file.parent), file.name)
    with suppress(ValueError):  # On another drive, it has no relative path.
        real = Path(os.path.relpath(real, os.path.realpath(folder)))
    return as_text(real.as_posix())


def allow(source: Source, folder: Path) -> None:
    """Records that this user lets the game read the list. Failing to is no reason to stop."""
    with suppress(OSError):
        mark = _mark(source, folder)
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()


def within_reach(source: Source, folder: Path) -> Path | None:
    """The list's path, if it may be looked at. Only `permitted` says that it may be imported."""
    path = path_of(source, folder)
    return path if _is_allowed(source, folder) or _is_near(source, folder) else None


def permitted(source: Source, game: Game) -> Path:
    """The list's path. Raises `ContentError`, which quotes nothing from the file, if it is not."""
    path = within_reach(source, game.folder)
    if path and not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name.
        message = f'there is no list "{source.file}"'
        fix = 'if it has moved, run "cards import" on it again; if it is gone, delete this source'
        raise ContentError(Diagnostic("missing-file", message, source.span, fix))
    if path and (_is_allowed(source, game.folder) or _is_recognised(path, source, game)):
        return path
    message = f'"{source.file}" is outside the game\'s folder, and you have not imported it here'
    command = f'cards import "{path_of(source, game.folder)}" --into "{game.folder}"'
    fix = f"if it is this game's list, name it once: {command}"
    raise ContentError(Diagnostic("outside-game", message, source.span, fix))


def unread_sources(game: Game) -> list[Source]:
    """Those that are not known to be as they were last imported."""
    return [source for source, is_changed in _compared(game) if is_changed is not False]


def _compared(game: Game) -> Iterator[tuple[Source, bool | None]]:
    """Whether each source's list or settings have changed, or None if the list cannot be seen."""
    sources = sources_of(game)
    stamps = read_stamps(game.folder) if sources else {}
    for source in sources:
        stamp, path, is_changed = stamps.get(source.id), within_reach(source, game.folder), None
        with suppress(ContentError, OSError):
            if path:
                now = (content_digest(path), settings_digest(source))
                is_changed = not stamp or now != (stamp.content, stamp.settings)
        yield source, is_changed


def warn_of_changed_sources(game: Game, report: Report) -> None:
    for source in (source for source, is_changed in _compared(game) if is_changed):
        message = f'"{source.file}" is newer than the game: it or its settings have changed'
        fix = f'to bring the changes in: cards import --into "{_from_here(game.folder)}"'
        report.warn("newer-source", message, source.span, fix)


def _from_here(folder: Path) -> Path:
    return folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder


def _mark(source: Source, folder: Path) -> Path:
    pair = os.fsencode(f"{os.path.realpath(folder)}\0{path_of(source, folder)}")
    return Path(get_app_dir("cards"), "allowed-lists", hashlib.sha256(pair).hexdigest())


def _is_allowed(source: Source, folder: Path) -> bool:
    is_own = not PureWindowsPath(source.file).anchor and is_inside(folder, path_of(source, folder))
    return is_own or os.path.lexists(_mark(source, folder))


def _is_near(source: Source, folder: Path) -> bool:
    """In the project that the game is part of: its repository, else the folder around it."""
    if PureWindowsPath(source.file).anchor:
        return False
    path, around = path_of(source, folder), Path(os.path.realpath(folder)).parents
    usual = around[1:2] if around and around[0].name == "content" else around[:1]
    repositories = [each for each in around if os.path.lexists(each / ".git")]
    return any(
        path.is_relative_to(root) and not any(p[0] == "." for p in path.relative_to(root).parts)
        for root in (*usual, *repositories[:1])
    )


def _is_recognised(path: Path, source: Source, game: Game) -> bool:
    """Whether it is the file last imported, or half of what it says is in the game."""
    try:
        stamp = read_stamps(game.folder).get(source.id)
        if stamp and stamp.content == content_digest(path):
            return True
        encoding = source.checked_encoding()
        tables = read_list(path, Report(), encoding, source.separator or None).tables
    except (ContentError, OSError):
        return False
    return _is_mostly_known(tables, {*map(slug, _words(game, source))})


def _is_mostly_known(tables: Sequence[Table], known: set[str]) -> bool:
    """Whether at least half the values are known, leaving out what anyone could guess.

    That is numbers and the first row. In YAML and JSON, where a program's settings put one secret
    among usual values, an entry counts only if all of it is known.
    """
    values: set[frozenset[str]] = set()
    for table in tables:
        for row in table.rows[1:]:
            words = {slug(cell) for cell in row.cells if any(map(str.isalpha, cell))}
            values |= {frozenset(words)} if table.has_keys else {frozenset([w]) for w in words}
    values.discard(frozenset())
    return bool(values) and 2 * sum(value <= known for value in values) >= len(values)


def _words(game: Game, source: Source) -> Iterator[str]:
    yield from source.columns
    yield from (name for type in game.types.values() for name in type.name.values())
    for design in game.designs.values():
        for value in (design.id, design.name, design.text, *design.fields.values()):
            yield from map(as_typed, value.values() if isinstance(value, dict) else [value])
