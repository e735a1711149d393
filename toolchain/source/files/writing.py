"""What every writer of files shares: temporary files that do not pile up, and plain refusals."""

import errno
import os
import re
import signal
import stat
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from toolchain.messages import Message, reason_of

if sys.platform != "win32":
    import fcntl

_TEMPORARY = re.compile(r"\.cards-[0-9a-f]{16}\.tmp")
_ABANDONED_SECONDS = 3600
"""Where folders cannot be locked, a temporary file of this age is taken to have no writer."""
_ANY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def temporary_beside(target: Path) -> Path:
    """A new name for the next content of `target`. Use it only within `writing_in`."""
    return target.with_name(f".cards-{os.urandom(8).hex()}.tmp")


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Removes the temporary files that killed commands left in `folder`, and guards new ones.

    Writers share a lock on the folder, which the system frees when a process dies. So whoever
    can lock it alone knows that no temporary file in it is in use.
    """
    if sys.platform == "win32":
        _sweep(folder, _ABANDONED_SECONDS)
        yield
        return

    handle = None
    try:
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                _sweep(folder, _ABANDONED_SECONDS)
            else:
                _sweep(folder, 0)
            _share_lock(handle)
        yield
    finally:
        if handle is not None:
            os.close(handle)


def _share_lock(handle: int) -> None:
    """Waits for another command's sweep, but not for a program that keeps the folder locked."""
    for _ in range(200):
        with suppress(BlockingIOError):
            fcntl.flock(handle, fcntl.LOCK_SH | fcntl.LOCK_NB)
            return
        time.sleep(0.01)


def _sweep(folder: Path, least_age: float) -> None:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if _TEMPORARY.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                with suppress(OSError):
                    if not least_age or time.time() - entry.stat().st_mtime > least_age:
                        Path(entry).unlink()


def make_folder(folder: Path) -> None:
    """Makes `folder` if need be. Raises `OSError` if files cannot be written in it."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if nearest.is_dir() and not os.access(nearest, os.W_OK | os.X_OK):
        reason = Message(
            "the folder is read-only, so nothing was saved; make it writable, or use another"
        )
        raise OSError(errno.EACCES, reason, str(nearest.absolute()))
    folder.mkdir(parents=True, exist_ok=True)


def refuse_read_only(file: Path) -> None:
    """Raises `OSError` if `file` is read-only. Renaming another over it would not."""
    if file.exists() and not (os.access(file, os.W_OK) and file.stat().st_mode & _ANY_WRITE):
        reason = Message(
            "the file is read-only, so nothing was saved; make it writable, and try again"
        )
        raise OSError(errno.EACCES, reason, str(file))


@contextmanager
def blaming(file: Path, advice: str) -> Iterator[None]:
    """Makes an `OSError` name the file that the user knows, in place of a temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(
            error.errno, Message.joined([reason_of(error), advice], Message("; ")), str(file)
        ) from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C, `kill` and a closed terminal until the block ends."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    usual = {
        each: signal.signal(each, lambda number, _: caught.append(number))
        for each in _ENDING_SIGNALS
    }
    try:
        yield
    finally:
        for each, handler in usual.items():
            signal.signal(each, signal.SIG_DFL if handler is None else handler)
        for number in dict.fromkeys(caught):
            signal.raise_signal(number)
