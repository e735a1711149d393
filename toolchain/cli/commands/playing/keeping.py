"""Writes saved games and reports under names that nothing else has."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, count
from pathlib import Path

from toolchain.cli.tables import file_stem
from toolchain.cli.terminal.display import shown_path
from toolchain.cli.terminal.quoting import quoted
from toolchain.cli.terminal.usage import BadParameter
from toolchain.diagnostics import ContentError
from toolchain.engine import SavedGame
from toolchain.messages import Message
from toolchain.source.files.saving import File, save


class SaveFile:
    """The file that a game is saved in. It never replaces a link, or another program's write."""

    def __init__(self, name: Path | None, is_own: bool = False) -> None:
        """`name` is the file that the user chose, if any. `is_own` says that it was resumed."""
        self.is_own = is_own
        self._folder = name.parent if name else Path()
        self._path = name.resolve() if name and is_own else name
        self._expected = File(self._path).original if self._path and is_own else None

    def store(self, saved: SavedGame) -> None:
        path, content = self._path, saved.to_bytes()
        file = File(path, content) if path and is_replaceable(path) else None
        if file and file.original in (self._expected, content, None):
            save(file.path.parent, [file])
        else:
            names = numbered(self._folder, file_stem(saved.rules), ".save.json")
            self._path = save_new(names, content)
        self._expected = content

    def command(self, name: str) -> str:
        return f"cards {name} {quoted(shown_path(self._path or Path()))}"


def save_file(resumed: str | None, file: Path | None) -> SaveFile:
    """For a game that goes on from the file `resumed`, if any. `file` is the value of `--save`."""
    if resumed and (not file or os.path.realpath(file) == os.path.realpath(resumed)):
        return SaveFile(Path(resumed), is_own=True)
    if file and os.path.lexists(file):
        message = Message(
            "{file} exists; give it as GAME to go on with it, or choose a new name",
            file=shown_path(file),
        )
        raise BadParameter(message, param_hint="--save")
    return SaveFile(file)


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
