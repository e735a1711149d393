"""The studio's web server."""

import asyncio
import errno
import mimetypes
import socket
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from toolchain.diagnostics import ContentError
from toolchain.messages import Message, reason_of
from toolchain.phrases import translated
from toolchain.resources import TEMPLATES
from toolchain.studio.guard import Guard
from toolchain.studio.live.game import LiveGame
from toolchain.studio.routes import viewing
from toolchain.studio.routes.describe import describe_faults
from toolchain.studio.routes.drafter import Drafter
from toolchain.studio.routes.exchange import json_response, live_game, page_language, refusal
from toolchain.studio.routes.filling import FormRoutes

LOOPBACK = "127.0.0.1"


def listen(ports: range) -> socket.socket | None:
    """A socket on the first of the ports that is free, if any is."""
    for port in ports:
        try:
            return socket.create_server((LOOPBACK, port))
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return None


class Studio(uvicorn.Server):
    """`run()` serves until Ctrl-C, or until `should_exit` is set."""

    def __init__(self, folder: Path, listener: socket.socket) -> None:
        self._live, self._listener = LiveGame(folder), listener
        app = _app(self._live, listener.getsockname()[1])
        super().__init__(
            uvicorn.Config(app, lifespan="off", ws="none", log_level="error", proxy_headers=False)
        )

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        self._watching = asyncio.create_task(self._live.run())
        # A studio that no longer watches would go on showing old cards.
        self._watching.add_done_callback(lambda _: setattr(self, "should_exit", True))
        await super().serve([self._listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.close()  # The pages that wait for news would keep the server up.
        await super().shutdown(sockets)
        await self._watching


def _app(live: LiveGame, port: int) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it text/plain.
    page = Mount("/", StaticFiles(directory=TEMPLATES / "studio", html=True))
    app = Starlette(
        routes=[*viewing.ROUTES, *FormRoutes(Drafter(live.parse_cache)).routes, page],
        exception_handlers={ContentError: _refused, HTTPException: _declined, OSError: _failed},
    )
    app.state.live = live
    return Guard(app, port)


def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, ContentError)
    folders, language = live_game(request).folders, page_language(request)
    return json_response(describe_faults(folders, error.diagnostics, language), 422)


def _declined(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal(request, error.detail, error.status_code)


def _failed(request: Request, error: Exception) -> Response:
    """Answers a request that met an error such as a full disk or a read-only folder."""
    assert isinstance(error, OSError)
    message = Message("nothing was saved: {reason}", reason=reason_of(error))
    return json_response(
        [{"severity": "error", "message": translated(message, page_language(request))}], 507
    )
