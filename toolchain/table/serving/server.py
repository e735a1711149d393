"""Runs a table until it is stopped."""

import asyncio
import ipaddress
import socket
from collections.abc import Sequence
from pathlib import Path

import ifaddr
import uvicorn

from toolchain.table.hints import Hints
from toolchain.table.room.dealer import Dealer, Habits
from toolchain.table.room.room import Room
from toolchain.table.serving.faces import Faces
from toolchain.table.serving.limits import LARGEST_REQUEST, RateLimit
from toolchain.table.serving.routes import LookRoutes, PlayRoutes
from toolchain.table.serving.streams import Streams
from toolchain.web.guard import Guard
from toolchain.web.server import quiet_config, site

_HOME_NETWORKS = [
    ipaddress.IPv4Network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
"""Likeliest first: the last is mostly that of containers."""


def lan_addresses() -> list[str]:
    """This machine's addresses on private networks. The internet cannot reach them."""
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    found = dict.fromkeys(ipaddress.IPv4Address(each) for each in own if isinstance(each, str))
    return [str(each) for network in _HOME_NETWORKS for each in found if each in network]


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()
    return f"http://{address}:{port}/"


class Table(uvicorn.Server):
    """`run()` serves until Ctrl-C, or until `should_exit` is set."""

    def __init__(
        self,
        room: Room,
        habits: Habits,
        hints: Hints,
        faces: Faces | None,
        folder: Path | None,
        listeners: Sequence[socket.socket],
    ) -> None:
        """The first of the `listeners` is on loopback, and the others are for other devices."""
        self._listeners = listeners
        self._dealer, self._streams = Dealer(room, habits), Streams(room)
        self._look = LookRoutes(room, hints, faces, folder, [*map(url_of, listeners[1:])])
        room.changed = self._streams.send_changes
        routes = [*PlayRoutes(room, self._dealer, self._streams).routes, *self._look.routes]
        others = [listener.getsockname()[0] for listener in listeners[1:]]
        guarded = Guard(site("table", routes), habits.port, LARGEST_REQUEST, others)
        super().__init__(quiet_config(RateLimit(guarded)))

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        self._dealing = asyncio.create_task(self._dealer.run())
        # A table whose dealer has met a bug would wait for ever.
        self._dealing.add_done_callback(lambda _: setattr(self, "should_exit", True))
        self._chores = [asyncio.create_task(self._notice_absences())]
        if self._listeners[1:]:
            self._chores.append(asyncio.create_task(self._look.draw_ahead()))
        await super().serve(list(self._listeners))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.close()
        await super().shutdown(sockets)
        await self._dealer.save()
        if self._dealing.done():
            self._dealing.result()
        for task in (self._dealing, *self._chores):
            task.cancel()

    async def _notice_absences(self) -> None:
        while True:
            await asyncio.sleep(1)
            self._streams.send_changes()
