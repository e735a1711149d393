"""Replaces a designer's files whole or not at all, and never over an edit made meanwhile."""

import json
import os
import shutil
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.source.parser import decode, read_bytes
from toolchain.source.paths import is_inside


class File:
    """A file as it was when it was read, which may be absent, and what is to replace it."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path = path
        self.original = _current(path)
        self._content = content

    def content(self) -> bytes | None:
        return self._content

    def moved(self, path: Path) -> "File":
        """The same change to a copy of the file. Saving it fails if the copy differs."""
        file = File(path, self.content())
        file.original = self.original
        return file


class TextFile(File):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.text = decode(self.original or b"", path)

    def draft(self) -> str:
        return self.text

    def content(self) -> bytes | None:
        """The draft in the encoding that the file had. An empty new file is not made."""
        return self.draft().encode(json.detect_encoding(self.original or b"")) or self.original


def own_path(folder: Path, path: Path) -> Path:
    """`path`, which is to be read and saved again, unless a link takes it out of `folder`."""
    if not is_inside(folder, path):
        message = "nothing was saved: a link takes this file out of the game's folder"
        fix = "replace the link with a copy"
        raise ContentError(Diagnostic("outside-game", message, Span(path), fix))
    return path


def save(folder: Path, files: Iterable[File]) -> list[Path]:
    """Writes the changed files of the game in `folder`, and gives their paths.

    All are written beside their places before any is moved in, so a full disk changes nothing.
    """
    contents = {file: file.content() for file in files}
    changed = {f: data for f, data in contents.items() if data is not None and data != f.original}
    with ExitStack() as cleanup:
        moves = []
        for file, data in changed.items():
            target = own_path(folder, file.path).resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            temporary = target.with_name(f".{os.urandom(8).hex()}.tmp")
            cleanup.callback(temporary.unlink, missing_ok=True)
            _write(temporary, data, file.path)
            if target.exists():
                shutil.copymode(target, temporary)
            moves.append((temporary, target))
        for file in changed:
            if _current(file.path) != file.original:
                message = "nothing was saved: the file was changed meanwhile"
                raise ContentError(
                    Diagnostic("file-changed", message, Span(file.path), "try again")
                )
        for temporary, target in moves:
            temporary.replace(target)
    return [file.path for file in changed]


def _write(temporary: Path, data: bytes, shown: Path) -> None:
    try:
        with temporary.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
    except OSError as error:
        raise OSError(error.errno, f"{error.strerror}; nothing was saved", str(shown)) from None


def _current(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None
