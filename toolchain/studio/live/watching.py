"""Notices saves in a game's folder."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from watchfiles import Change, DefaultFilter, awatch

from toolchain.source.files.paths import is_foreign

_QUIET_MS = 10
"""An editor saves in several steps. They are taken together once they pause for this long."""
_LONGEST_MS = 300
_RETRY_SECONDS = 0.5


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
