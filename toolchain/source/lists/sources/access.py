"""Decides whether the list that a game names may be read.

A game can come from anyone, so its word is not enough for a file outside its folder. Such a file is
not even opened unless this user has imported it into this game, which is recorded outside the game.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from click import get_app_dir

from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.source.files.paths import as_text
from toolchain.source.lists.icons import icon_names
from toolchain.source.lists.sources.last_read import content_digest, last_reads, settings_digest
from toolchain.source.lists.sources.settings import Source, sources_of
from toolchain.source.model import Game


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
        for permit in _permits(source, folder):
            permit.parent.mkdir(parents=True, exist_ok=True)
            permit.touch()


def within_reach(source: Source, folder: Path) -> Path | None:
    """The list's path, if it may be read."""
    path, home = path_of(source, folder), os.path.realpath(folder)
    is_inside = not PureWindowsPath(source.file).anchor and path.is_relative_to(home)
    # Hidden files, such as .git/config, are the user's own even in a game from elsewhere.
    if is_inside and not any(part.startswith(".") for part in path.relative_to(home).parts):
        return path
    return path if any(map(os.path.lexists, _permits(source, folder))) else None


def permitted(source: Source, game: Game) -> Path:
    """The list's path. Raises `ContentError` if it may not be read, or is missing."""
    path = within_reach(source, game.folder)
    if path is None:
        message = Message(
            '"{file}" is outside the game\'s folder, and you have not imported it here',
            file=source.file,
        )
        # The path is the game's own text, so it is kept out of the command that is to be pasted.
        fix = Message(
            "if this game's list is {path}, name it once: cards import FILE --into GAME",
            path=path_of(source, game.folder),
        )
        raise ContentError(Diagnostic("outside-game", message, source.span, fix))
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name.
        message = Message('there is no list "{file}"', file=source.file)
        fix = Message(
            'if it has moved, run "cards import" on it again; if it is gone, delete this source'
        )
        raise ContentError(Diagnostic("missing-file", message, source.span, fix))
    return path


def unread_sources(game: Game) -> list[Source]:
    """Those that are not known to be as they were last imported."""
    return [source for source, is_changed in _compared(game) if is_changed is not False]


def warn_of_changed_sources(game: Game, report: Report) -> None:
    for source in (source for source, is_changed in _compared(game) if is_changed):
        message = Message(
            '"{file}" is newer than the game: it, its settings or the icons that it names have '
            "changed",
            file=source.file,
        )
        fix = Message('to bring the changes in, run "cards import"')
        report.warn("newer-source", message, source.span, fix)


def _compared(game: Game) -> Iterator[tuple[Source, bool | None]]:
    """Whether each source's list, settings or icons have changed. None if it is not in reach."""
    sources = sources_of(game)
    reads = last_reads(game.folder) if sources else {}
    for source in sources:
        last, path, is_changed = reads.get(source.id), within_reach(source, game.folder), None
        with suppress(ContentError, OSError):
            if path:
                now = (content_digest(path), settings_digest(source))
                is_changed = not last or now != (last.content, last.settings)
                if last and last.missing_icons and icon_names(game) & {*last.missing_icons}:
                    is_changed = True
        yield source, is_changed


def _permits(source: Source, folder: Path) -> Iterator[Path]:
    """The empty files in the user's settings, any one of which lets the game read the list.

    The first is named after both their places. The second lets a game be moved together with a
    list near it: it is named after the way from one to the other, and what was last imported.
    """
    home, path = Path(os.path.realpath(folder)), path_of(source, folder)
    yield _permit(home, path)
    project = home.parent.parent if home.parent.name == "content" else home.parent
    is_near = not PureWindowsPath(source.file).anchor and path.is_relative_to(project)
    if is_near and (last := last_reads(folder).get(source.id)):
        yield _permit(ascii(last.content), os.path.relpath(path, home))


def _permit(game: Path | str, file: Path | str) -> Path:
    chosen = os.environ.get("XDG_CONFIG_HOME")  # Click follows it only on Linux.
    settings = Path(chosen, "cards") if chosen else Path(get_app_dir("cards"))
    return settings / "allowed-lists" / hashlib.sha256(os.fsencode(f"{game}\0{file}")).hexdigest()
