"""Puts a build's files in place: all at the end, each whole, and touching no one else's."""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from toolchain.messages import Message
from toolchain.source.files.names import safe_stem
from toolchain.source.files.paths import is_inside
from toolchain.source.files.writing import blaming, make_folder, refuse_read_only, uninterrupted

OWN_FOLDER = ".cards"
"""Holds the lock, the files being built, and the list of what earlier builds wrote."""


def output_folder(out: Path, game: str) -> Path:
    """Where in `out` the game with that id is built: `con_` for `con`, which Windows reserves."""
    return out / safe_stem(game)


def _digest(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


class OutputFolder:
    """One game's output folder. Nothing in it changes before `commit`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._staging = root / OWN_FOLDER / "staging"
        self._list = root / OWN_FOLDER / "outputs.json"
        self._added: dict[str, tuple[str, str]] = {}

    @contextmanager
    def building(self, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
        """Waits for any other build of this folder, and clears up after itself."""
        from filelock import FileLock, Timeout  # Only a command that builds waits for it to load.

        lock = FileLock(self._inside(f"{OWN_FOLDER}/lock"))
        make_folder(self.root)
        make_folder(self._inside(f"{OWN_FOLDER}/staging").parent)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            shutil.rmtree(self._staging, ignore_errors=True)  # What a killed build left.
            self._staging.mkdir()
            yield
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)
            lock.release()

    def add(self, name: str, content: bytes, group: str) -> None:
        """`name` is a path within the folder. `group` says which output made it."""
        if name in self._added:
            raise ValueError(f"two outputs are both called {name}")
        self._stage(content, self._inside(name))
        self._added[name] = (group, hashlib.sha256(content).hexdigest())

    def commit(self, is_replaced: Callable[[str], bool]) -> list[Path]:
        """Moves the files in, and removes those of each replaced group that were not made again."""
        earlier = {
            name: entry for name, entry in self._earlier().items() if name not in self._added
        }
        stale = {name: entry for name, entry in earlier.items() if is_replaced(entry[0])}
        kept = {name: entry for name, entry in earlier.items() if name not in stale}
        listing = json.dumps(kept | self._added, sort_keys=True).encode()
        moves = {staged: self.root / name for staged, name in enumerate(self._added)}
        self._stage(listing, self._list)
        for target in moves.values():
            _make_room(target)
        with uninterrupted():
            for staged, target in [*moves.items(), (len(moves), self._list)]:
                (self._staging / str(staged)).replace(target)
            for name, (_, digest) in stale.items():
                self._remove(name, digest)
        return list(moves.values())

    def is_as_built(self, file: Path) -> bool:
        """Whether a build wrote the file, and nobody has changed it since."""
        entry = self._earlier().get(file.relative_to(self.root).as_posix())
        return entry is not None and entry[1] == _digest(file)

    def _stage(self, content: bytes, target: Path) -> None:
        with blaming(target, Message("the earlier files are unchanged")):
            (self._staging / str(len(self._added))).write_bytes(content)

    def _inside(self, name: str) -> Path:
        path = self.root / name
        if self.root.is_symlink() or path.is_symlink() or not is_inside(self.root, path):
            reason = Message(
                "a link leads out of the output folder; remove it, or build with --out"
            )
            raise OSError(errno.EPERM, reason, str(path))
        return path

    def _earlier(self) -> dict[str, tuple[str, str]]:
        try:
            listed = json.loads(self._list.read_bytes())
            return {name: (str(group), str(digest)) for name, (group, digest) in listed.items()}
        except (OSError, ValueError, TypeError, AttributeError):
            return {}

    def _remove(self, name: str, digest: str) -> None:
        """Removes a built file and the folders that it leaves empty, unless it has been edited."""
        with suppress(OSError, ValueError):
            file = self._inside(name)
            if file.is_file() and _digest(file) == digest:
                file.unlink()
                for parent in file.relative_to(self.root).parents[:-1]:
                    (self.root / parent).rmdir()


def _make_room(target: Path) -> None:
    """Fails now, before any file is replaced, if this one could not be."""
    refuse_read_only(target)
    make_folder(target.parent)
    if target.exists():
        with blaming(target, Message("if it is open in a viewer, close it and build again")):
            os.close(os.open(target, os.O_RDWR))
