"""The open connections, down each of which a browser's feed flows."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from toolchain.table.room.feed import Feed
from toolchain.table.room.room import Room

_MOST_UNREAD = 500
"""A browser that falls this many messages behind is cut off, and starts afresh."""


@dataclass(eq=False)
class _Stream:
    feed: Feed
    device: str
    name: str
    """What its page calls it."""
    unread: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)


class Streams:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._open: set[_Stream] = set()

    def count_from(self, device: str) -> int:
        return sum(stream.device == device for stream in self._open)

    def has(self, name: str) -> bool:
        return any(stream.name == name for stream in self._open)

    def send_changes(self) -> None:
        for stream in list(self._open):
            if stream.unread.qsize() > _MOST_UNREAD:
                self._end(stream)
            elif message := stream.feed.next_message():
                stream.unread.put_nowait(message)

    def close(self) -> None:
        for stream in list(self._open):
            self._end(stream)

    async def follow(self, feed: Feed, device: str, name: str) -> AsyncIterator[bytes]:
        self._open.add(stream := _Stream(feed, device, name))
        self._room.seating.hear_from(feed.seat)
        self.send_changes()
        try:
            while message := await stream.unread.get():
                yield message
        finally:
            self._open.discard(stream)
            if all(other.feed.seat != feed.seat for other in self._open):
                self._room.seating.hear_from(feed.seat, is_leaving=True)

    def _end(self, stream: _Stream) -> None:
        self._open.discard(stream)
        stream.unread.put_nowait(None)
