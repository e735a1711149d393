"""Lets only a server's own page reach it."""

from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from toolchain.messages import Message
from toolchain.web.exchange import refusal

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    """Refuses other sites' requests, including those through a name that points at this machine."""

    def __init__(self, app: ASGIApp, port: int, largest: int, also: Iterable[str] = ()) -> None:
        """`largest` is in bytes. `also` has this machine's addresses besides loopback."""
        self._app, self._largest = app, largest
        names = ("127.0.0.1", "localhost", *also)
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(event)

        await (self._refusal(scope) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return refusal(
                Request(scope),
                Message("This server answers only at http://{host}/", host=min(self._hosts)),
                403,
            )
        is_reading = scope["method"] in ("GET", "HEAD")
        is_opening = scope["path"] == "/" and headers.get("sec-fetch-dest") == "document"
        is_own_site = headers.get("sec-fetch-site", "none") in ("same-origin", "none")
        origin = headers.get("origin")
        is_own_origin = origin == f"http://{host}" or (origin is None and is_reading)
        if not (is_own_origin and (is_own_site or (is_reading and is_opening))):
            return refusal(Request(scope), Message("This server answers only its own page."), 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > self._largest:
            return refusal(Request(scope), self._limit(), 413)
        return None

    def _limit(self) -> Message:
        if self._largest < 2**20:
            return Message("The limit is {size} kB.", size=self._largest >> 10)
        return Message("The limit is {size} MB.", size=self._largest >> 20)
