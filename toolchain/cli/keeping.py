"""Writes saved games and reports under names that nothing else has."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, count
from pathlib import Path

from toolchain.diagnostics import ContentError
from toolchain.source.files.saving import File, save


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """`stem-1`, `stem-2` and so on, for ever."""
    return (folder / f"{stem}-{number}{suffix}" for number in count(1))


def is_replaceable(path: Path) -> bool:
    """Whether it is absent or a plain file. Writing to a link would write somewhere else."""
    return not os.path.lexists(path) or (path.is_file() and not path.is_symlink())


def save_new(paths: Iterable[Path], content: bytes) -> Path:
    """Writes to the first of the paths at which there is nothing, not even a dangling link."""
    for path in paths:
        if os.path.lexists(path):
            continue
        file = File(path, content)
        file.original = None
        try:
            save(path.parent, [file])
        except ContentError:
            if not os.path.lexists(path):  # Otherwise another run took the name meanwhile.
                raise
        else:
            return path
    raise FileExistsError("every name is taken")


def keep(path: Path, content: bytes) -> Path:
    """Writes to `path`, or `path-2` and so on if it is taken. The same bytes are not kept twice."""
    later = numbered(path.parent, path.stem, path.suffix)
    next(later)
    while os.path.lexists(path):
        if is_replaceable(path) and _holds(path, content):
            return path
        path = next(later)
    return save_new(chain([path], later), content)


def _holds(file: Path, content: bytes) -> bool:
    return file.stat().st_size == len(content) and file.read_bytes() == content
