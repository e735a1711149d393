"""The studio's web server."""

import asyncio
import socket
from pathlib import Path

import uvicorn
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from toolchain.diagnostics import ContentError
from toolchain.messages import Message, reason_of
from toolchain.phrases import translated
from toolchain.studio.live.game import LiveGame
from toolchain.studio.routes import viewing
from toolchain.studio.routes.describe import describe_faults
from toolchain.studio.routes.drafter import Drafter
from toolchain.studio.routes.exchange import live_game
from toolchain.studio.routes.filling import FormRoutes
from toolchain.studio.trials import Trials
from toolchain.web.exchange import json_response, page_language
from toolchain.web.guard import Guard
from toolchain.web.server import quiet_config, site

LARGEST_REQUEST = 30 * 2**20


class Studio(uvicorn.Server):
    """`run()` serves until Ctrl-C, or until `should_exit` is set."""

    def __init__(self, folder: Path, listener: socket.socket) -> None:
        self._live, self._listener = LiveGame(folder), listener
        self._trials = Trials(folder)
        app = _app(self._live, self._trials, listener.getsockname()[1])
        super().__init__(quiet_config(app))

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        self._watching = asyncio.create_task(self._live.run())
        # A studio that no longer watches would go on showing old cards.
        self._watching.add_done_callback(lambda _: setattr(self, "should_exit", True))
        await super().serve([self._listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.close()  # The pages that wait for news would keep the server up.
        await super().shutdown(sockets)
        await self._trials.close()
        await self._watching


def _app(live: LiveGame, trials: Trials, port: int) -> ASGIApp:
    app = site(
        "studio", [*viewing.ROUTES, *trials.routes, *FormRoutes(Drafter(live.parse_cache)).routes]
    )
    app.add_exception_handler(ContentError, _refused)
    app.add_exception_handler(OSError, _failed)
    app.state.live = live
    return Guard(app, port, LARGEST_REQUEST)


def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, ContentError)
    folders, language = live_game(request).folders, page_language(request)
    return json_response(describe_faults(folders, error.diagnostics, language), 422)


def _failed(request: Request, error: Exception) -> Response:
    """Answers a request that met an error such as a full disk or a read-only folder."""
    assert isinstance(error, OSError)
    message = Message("nothing was saved: {reason}", reason=reason_of(error))
    return json_response(
        [{"severity": "error", "message": translated(message, page_language(request))}], 507
    )
