"""Notices saves of the lists that a game is imported from."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path

from toolchain.source.lists.sources.access import within_reach
from toolchain.source.lists.sources.settings import sources_of
from toolchain.source.model import Game

_POLL_SECONDS = 0.2
_State = list[tuple[Path, int, int]]


async def list_saves(current: Callable[[], Game | None]) -> AsyncIterator[None]:
    """Yields when one of the game's lists has changed and then stayed as it is for a moment.

    The few files are polled. A spreadsheet program saves by replacing its file, so to be told of
    that would mean watching the whole folder around it, which may be anyone's home.
    """
    handled: _State = []
    seen: _State = []
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        game = current()
        before, seen = seen, await asyncio.to_thread(_state, game) if game else []
        if seen == before != handled:
            handled = seen
            yield


def _state(game: Game) -> _State:
    state = []
    for source in sources_of(game):
        with suppress(OSError):
            if path := within_reach(source, game.folder):
                status = path.stat()
                state.append((path, status.st_mtime_ns, status.st_size))
    return state
