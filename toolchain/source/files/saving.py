"""Replaces a designer's files whole or not at all, and never over an edit made meanwhile."""

import json
import os
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.source.files.paths import is_inside
from toolchain.source.files.writing import (
    blaming,
    make_folder,
    refuse_read_only,
    temporary_beside,
    uninterrupted,
    writing_in,
)
from toolchain.source.yaml.parser import decode, read_bytes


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
        message = Message("nothing was saved: a link takes this file out of the game's folder")
        fix = Message("replace the link with a copy")
        raise ContentError(Diagnostic("outside-game", message, Span(path), fix))
    return path


def save(folder: Path, files: Iterable[File]) -> list[Path]:
    """Writes the changed files of the game in `folder`, and gives their paths.

    All are written beside their places before any is moved in, so a full disk, a read-only file
    or a read-only folder changes nothing.
    """
    contents = {file: file.content() for file in files}
    changed = {f: data for f, data in contents.items() if data is not None and data != f.original}
    targets = {file: own_path(folder, file.path).resolve() for file in changed}
    for target in targets.values():
        refuse_read_only(target)
    parents = dict.fromkeys(target.parent for target in targets.values())
    for parent in parents:
        make_folder(parent)
    with uninterrupted(), ExitStack() as cleanup:
        for parent in {folder.resolve(), *parents}:
            cleanup.enter_context(writing_in(parent))
        temporaries = {file: temporary_beside(target) for file, target in targets.items()}
        for file, temporary in temporaries.items():
            cleanup.callback(_discard, temporary)
            with blaming(file.path, Message("nothing was saved")):
                _write(temporary, changed[file], targets[file])
        for file in changed:
            if _current(file.path) != file.original:
                message = Message("nothing was saved: the file was changed meanwhile")
                raise ContentError(
                    Diagnostic("file-changed", message, Span(file.path), Message("try again"))
                )
        for file, temporary in temporaries.items():
            with blaming(
                file.path, Message("if it is open in another program, close it and try again")
            ):
                temporary.replace(targets[file])
    return [file.path for file in changed]


def _write(temporary: Path, data: bytes, target: Path) -> None:
    with temporary.open("xb") as stream:
        if target.exists():
            shutil.copymode(target, temporary)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _discard(temporary: Path) -> None:
    """Deletes a temporary file. A failure to do so must not hide the error being reported."""
    with suppress(OSError):
        temporary.unlink()


def _current(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None
