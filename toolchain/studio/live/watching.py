"""Notices saves in a game's folder, and in those of its base games."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from watchfiles import Change, DefaultFilter, awatch

from toolchain.diagnostics import ContentError, Report
from toolchain.source.files.folders import Folders
from toolchain.source.files.locate import locate_base
from toolchain.source.files.paths import is_foreign, is_inside, settings_file
from toolchain.source.yaml.parser import parse_file

_QUIET_MS = 10
"""An editor saves in several steps. They are taken together once they pause for this long."""
_LONGEST_MS = 300
_RETRY_SECONDS = 0.5


def folders_of(game: Path) -> Folders:
    """The game's folder and its bases', from `extends` alone, so that a faulty base is included."""
    paths = [game]
    while file := settings_file(paths[-1]):
        settings = parse_file(file, Report()) if is_inside(paths[-1], file) else None
        name = settings.get("extends") if isinstance(settings, dict) else None
        try:
            base = locate_base(str(name), paths[-1]) if name else None
        except ContentError:  # Reading the game reports it.
            break
        if base is None or base.resolve() in map(Path.resolve, paths):
            break
        paths.append(base)
    return Folders(tuple(paths))


async def saves(folder: Path, stop: asyncio.Event) -> AsyncIterator[set[Path]]:
    """The paths that each save changed. It outlasts the folder's being removed and put back."""
    is_no_backup = DefaultFilter(ignore_dirs=())
    real = folder.resolve()

    def matters(change: Change, name: str) -> bool:
        path = Path(name)
        inner = [each for each in (path, *path.parents) if real in each.parents]
        is_skipped = any(each.name[0] == "." or is_foreign(real, each) for each in inner)
        return not is_skipped and is_no_backup(change, name)

    while not stop.is_set():
        try:
            async for changes in awatch(
                real,
                watch_filter=matters,
                debounce=_LONGEST_MS,
                step=_QUIET_MS,
                stop_event=stop,
                ignore_permission_denied=True,
            ):
                paths = {folder / Path(name).relative_to(real) for _, name in changes}
                yield paths
                if folder in paths:
                    break
        except FileNotFoundError:
            pass
        while not (folder.is_dir() or stop.is_set()):
            await asyncio.sleep(_RETRY_SECONDS)
        yield {folder}
