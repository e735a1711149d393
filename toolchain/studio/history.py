"""Saves changes to a game's files so that each can be undone."""

import threading
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.source.files.saving import File, own_path, save

_KEPT = 100


class _Change(NamedTuple):
    path: Path
    before: bytes | None
    """None where there is no file."""
    after: bytes | None


class _Step(NamedTuple):
    label: Message
    changes: list[_Change]


class History:
    """The latest saves to the game in `folder`. They are remembered only in memory."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._steps: deque[_Step] = deque(maxlen=_KEPT)
        self._lock = threading.Lock()

    @property
    def latest(self) -> Message | None:
        """The label of what `undo` would undo."""
        with self._lock:
            return self._steps[-1].label if self._steps else None

    def save(self, files: Iterable[File], label: Message, removed: Iterable[File] = ()) -> None:
        """Saves `files` and deletes `removed`, as one step. `label` is such as "Deleted Fox"."""
        changes = [_Change(file.path, file.original, file.content()) for file in files]
        changes += [_Change(file.path, file.original, None) for file in removed]
        if changes := [change for change in changes if change.before != change.after]:
            with self._lock:
                self._apply(changes, Message("nothing was saved: the file was changed meanwhile"))
                self._steps.append(_Step(label, changes))

    def undo(self) -> Message | None:
        """Undoes the latest step, and gives its label.

        If one of its files has been edited since, the edit stays and the step is forgotten.
        """
        with self._lock:
            if not self._steps:
                return None
            label, changes = step = self._steps.pop()
            refusal = Message("this cannot be undone, because the file has been edited since")
            try:
                self._apply([_Change(c.path, c.after, c.before) for c in changes], refusal)
            except OSError:  # A full disk, say, which can be mended.
                self._steps.append(step)
                raise
            return label

    def _apply(self, changes: list[_Change], refusal: Message) -> None:
        files = [File(own_path(self._folder, change.path), change.after) for change in changes]
        for file, change in zip(files, changes, strict=True):
            if file.original != change.before:
                raise ContentError(Diagnostic("file-changed", refusal, Span(file.path)))
        save(self._folder, files)
        for change in changes:
            if change.after is None:
                change.path.unlink()
