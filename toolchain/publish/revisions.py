"""A game as it was at a git revision. The work tree and the index are left alone."""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.source.paths import settings_file


@contextmanager
def game_at(folder: Path, revision: str) -> Iterator[Game | None]:
    """With its generated text, and without any part that had a fault. None if it did not exist."""
    _git(folder, f"{folder.name} is in no git repository", "rev-parse", "--git-dir")
    unknown = f'git knows no revision "{revision}"'
    named = ("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    commit = _git(folder, unknown, *named).decode().strip()
    with TemporaryDirectory() as temporary:
        copy = Path(temporary) / folder.name
        if _git(folder, unknown, "ls-tree", commit):
            archive = _git(folder, unknown, "archive", "--format=tar", commit)
            with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
                tar.extractall(copy, filter=_if_harmless)
        game = load_game(copy, Report()) if settings_file(copy) else None
        yield compile_game(game, Report()).game if game else None


def _if_harmless(member: tarfile.TarInfo, folder: str) -> tarfile.TarInfo | None:
    """A link that leaves the game was never part of it."""
    try:
        return tarfile.data_filter(member, folder)
    except tarfile.FilterError:
        return None


def _git(folder: Path, message: str, *arguments: str) -> bytes:
    fix = "leave out --since to compare with the last print"
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except FileNotFoundError:
        raise ContentError(Diagnostic("no-revision", "git is not installed", None, fix)) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").partition("\n")[0]
        raise ContentError(Diagnostic("no-revision", message, None, fix, f"git said: {said}"))
    return done.stdout
