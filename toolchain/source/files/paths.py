"""Keeps every path that a game names inside the game's folder."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from toolchain.diagnostics import Report, Span, closest
from toolchain.messages import Message, reason_of
from toolchain.source import limits
from toolchain.source.files.names import safe_stem, unportable_names

YAML_SUFFIXES = (".yaml", ".yml")


def settings_file(folder: Path) -> Path | None:
    """The `game.yaml` of `folder`, if it is a game."""
    files = (folder / f"game{suffix}" for suffix in YAML_SUFFIXES)
    return next((file for file in files if os.path.isfile(file)), None)  # noqa: PTH113


def as_text(path: Path | str) -> str:
    """A file's name as Unicode, even where the locale cannot decode it."""
    return os.fspath(path).encode(errors="surrogateescape").decode(errors="replace")


def game_id(folder: Path) -> str:
    """The folder's name, with `_` for each byte that the locale cannot decode."""
    return re.sub("[\udc80-\udcff]", "_", folder.name)


def is_inside(folder: Path, path: Path) -> bool:
    """Whether `path` is in `folder` once every symbolic link has been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def resolve_file(
    folder: Path, written: str, span: Span | None, report: Report, label: str = ""
) -> Path | None:
    """The existing file that a game names, or None after reporting why it cannot be used."""
    parsed = PureWindowsPath(written)  # Takes both kinds of slash.
    path = folder.joinpath(*parsed.parts)
    if not os.path.lexists(path):  # Git names files in UTF-8, whatever the locale's encoding is.
        path = folder.joinpath(*(os.fsdecode(p.encode(errors="replace")) for p in parsed.parts))
    if parsed.anchor or "\0" in written or not is_inside(folder, path):
        message = Message('"{written}" is outside the game\'s folder', written=written)
        fix = Message("copy the file into the game's folder, and give its path from there")
        report.error("outside-game", message, span, fix, label)
        return None
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name.
        message = Message('there is no file "{written}"', written=written)
        report.error("missing-file", message, span, _fix_for_missing(folder, path), label)
        return None
    return Path(os.path.realpath(path))


def _fix_for_missing(folder: Path, path: Path) -> str:
    siblings = next(os.walk(path.parent), ("", [], []))[2] if is_inside(folder, path.parent) else []
    if match := closest(path.name, siblings):
        name = path.with_name(match).relative_to(folder).as_posix()
        return Message('did you mean "{name}"?', name=name)
    return Message("paths start at the game's folder")


def yaml_files(folder: Path, report: Report) -> list[Path]:
    """Every YAML file of the game, in path order."""
    return list(_walk(folder, folder, {os.path.realpath(folder)}, report))


def _walk(game: Path, folder: Path, seen: set[str], report: Report) -> Iterator[Path]:
    if len(folder.parts) - len(game.parts) > limits.NESTING:
        message = Message(
            "folders are nested deeper than the limit of {limit} levels", limit=limits.NESTING
        )
        report.error("limit", message, Span(folder), Message("flatten them"))
        return
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        message = Message("cannot read the folder: {reason}", reason=reason_of(error))
        report.error("unreadable-file", message, Span(folder))
        return
    report.add(*unportable_names(folder, (e.name for e in entries if not e.name.startswith("."))))
    for entry in entries:
        is_yaml = entry.name.lower().endswith(YAML_SUFFIXES)
        is_folder = os.path.isdir(entry)  # noqa: PTH112 - a loop of links must not raise.
        if entry.name.startswith(".") or not (is_yaml or is_folder):
            continue
        path = folder / entry.name
        if is_folder and is_foreign(game, path):
            continue
        if entry.is_symlink() and not is_inside(game, path):
            (report.warn if is_folder else report.error)(
                "outside-game",
                Message(
                    '"{name}" is a link that leaves the game\'s folder, and is not read',
                    name=entry.name,
                ),
                Span(path),
                Message("replace the link with a copy"),
            )
        elif (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            yield from _walk(game, path, seen, report) if is_folder else [path]


def is_foreign(game: Path, folder: Path) -> bool:
    """Whether a folder holds another game, installed packages or this game's outputs."""
    return (
        settings_file(folder) is not None
        or folder.name in ("node_modules", "__MACOSX")
        or os.path.lexists(folder / "pyvenv.cfg")
        or (folder == game / "build" and os.path.lexists(folder / safe_stem(game_id(game))))
    )
