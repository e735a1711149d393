"""A game as it was at a git revision. The work tree and the index are left alone.

A downloaded game may bring its own `.git/config`, and `git archive` and `git checkout` run the
filters that it names. So only git's raw objects are read here.
"""

import hashlib
import io
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory, TemporaryFile

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.rules.compiler import compile_game
from toolchain.source import limits
from toolchain.source.files.paths import is_inside, resolve_file, settings_file
from toolchain.source.loader import load_game
from toolchain.source.model import Game

_GIT = ("git", "-c", "core.fsmonitor=false", "-c", "safe.bareRepository=explicit")
# A partial clone fetches what it lacks, from an address and by a program that its config names.
_OFFLINE = {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1"}
_ENTRY = re.compile(rb"(\d+) blob (\w+) +(\d+)\t([^\0]*)\0")
_LINK_MODE = b"120000"
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\noid sha256:(\w+)\n")
_FIX = Message("leave out --since to compare with the last print")


@contextmanager
def game_at(folder: Path, revision: str) -> Iterator[Game | None]:
    """The compiled game, less any part that had a fault. None if it did not exist then."""
    _git(
        folder,
        Message("{folder} is in no git repository", folder=folder.name),
        "rev-parse",
        "--git-dir",
    )
    unknown = Message('git knows no revision "{revision}"', revision=revision)
    named = ("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    commit = _git(folder, unknown, *named).decode().strip()
    with TemporaryDirectory() as temporary:
        copy = Path(temporary) / folder.name
        _write_files(folder, commit, copy)
        game = load_game(copy, Report(), original=folder) if settings_file(copy) else None
        yield compile_game(game, Report()).game if game else None


def _write_files(folder: Path, commit: str, copy: Path) -> None:
    unread = Message("git cannot read the files of {commit}", commit=commit[:12])
    listing = _git(folder, unread, "ls-tree", "-rlz", commit)
    entries = _ENTRY.findall(listing)
    if b" BAD\t" in listing:
        raise ContentError(
            Diagnostic("no-revision", unread, None, _FIX, Message("a file was not fetched"))
        )
    if (total := sum(int(size) for _, _, size, _ in entries)) > limits.REVISION_BYTES:
        raise _too_large(folder)
    names = b"".join(name + b"\n" for _, name, _, _ in entries)
    batch = _git(folder, unread, "cat-file", "--batch", given=names, most=total + len(listing))
    objects = io.BytesIO(batch)
    for mode, _, size, written in entries:
        objects.readline()
        content, name = objects.read(int(size) + 1)[:-1], PurePath(os.fsdecode(written))
        if not is_inside(copy, path := copy / name):
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        if mode == _LINK_MODE:
            with suppress(OSError, ValueError):  # Loading follows no link that leaves the copy.
                path.symlink_to(os.fsdecode(content))
        else:
            path.write_bytes(_unless_pointer(content, folder, name))


def _unless_pointer(content: bytes, folder: Path, name: PurePath) -> bytes:
    """Git LFS stores a picture's digest in its place. An unchanged one is still in the folder."""
    if pointer := _LFS_POINTER.match(content):
        now = resolve_file(folder, str(name), None, Report())
        if now and hashlib.sha256(data := now.read_bytes()).hexdigest().encode() == pointer[1]:
            return data
    return content


def _too_large(folder: Path) -> ContentError:
    message = Message(
        "the revision is larger than the limit of {files:,} MB of files,"
        " or {names} MB of their names",
        files=limits.REVISION_BYTES >> 20,
        names=limits.REVISION_LISTING_BYTES >> 20,
    )
    return ContentError(Diagnostic("limit", message, Span(folder), _FIX))


def _git(
    folder: Path,
    message: str,
    *arguments: str,
    given: bytes = b"",
    most: int = limits.REVISION_LISTING_BYTES,
) -> bytes:
    """Runs git and gives its output, of at most `most` bytes. `message` reports a failure."""
    with TemporaryFile() as source, TemporaryFile() as errors:
        source.write(given)
        source.seek(0)
        try:
            git = subprocess.Popen(
                [*_GIT, "-C", folder, *arguments],
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=os.environ | _OFFLINE,
            )
        except FileNotFoundError:
            fault = Diagnostic("no-revision", Message("git is not installed"), None, _FIX)
            raise ContentError(fault) from None
        with git:
            assert git.stdout is not None
            if len(output := git.stdout.read(most + 1)) > most:
                git.kill()
                raise _too_large(folder)
        if git.returncode:
            errors.seek(0)
            said = errors.readline().decode(errors="replace").strip()
            raise ContentError(
                Diagnostic(
                    "no-revision", message, None, _FIX, Message("git said: {said}", said=said)
                )
            )
    return output
