"""Keeps one device from flooding the table."""

import time
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from toolchain.messages import Message
from toolchain.web.exchange import refusal

LARGEST_REQUEST = 4096
REQUESTS_A_SECOND = 100
BURST = 1000
"""Enough for a page to fetch every picture of a game at once."""
STREAMS_A_DEVICE = 40


class RateLimit:
    def __init__(self, app: ASGIApp, clock: Callable[[], float] = time.monotonic) -> None:
        self._app, self._clock = app, clock
        self._spent_until: dict[str, float] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        app = self._app if self.admits(device_of(request)) else too_many(request)
        await app(scope, receive, send)

    def admits(self, device: str) -> bool:
        now = self._clock()
        until = max(self._spent_until.get(device, now), now) + 1 / REQUESTS_A_SECOND
        if until - now > BURST / REQUESTS_A_SECOND:
            return False
        self._spent_until[device] = until
        return True


def device_of(request: Request) -> str:
    return request.client.host if request.client else ""


def too_many(request: Request) -> Response:
    return refusal(request, Message("This device has sent too many requests."), 429)
