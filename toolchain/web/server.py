"""Listens on this machine's own addresses, and serves a page with its routes."""

import errno
import mimetypes
import socket
from collections.abc import Sequence
from contextlib import ExitStack

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from toolchain.render.text.fonts import noto_cjk
from toolchain.resources import TEMPLATES
from toolchain.web.exchange import refusal

LOOPBACK = "127.0.0.1"


def listen(ports: Sequence[int], also: Sequence[str] = ()) -> list[socket.socket]:
    """Sockets on loopback and on the `also` addresses, at the first port that is free on all."""
    for port in ports:
        try:
            with ExitStack() as opened:
                sockets = [opened.enter_context(socket.create_server((LOOPBACK, port)))]
                for address in also:
                    place = (address, sockets[0].getsockname()[1])
                    sockets.append(opened.enter_context(socket.create_server(place)))
                opened.pop_all()
                return sockets
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return []


def site(folder: str, routes: Sequence[Route]) -> Starlette:
    """The routes, and behind them the files of a folder of `templates/`."""
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it text/plain.
    page = Mount("/", StaticFiles(directory=TEMPLATES / folder, html=True))
    return Starlette(
        routes=[*routes, Route("/chinese.ttf", _font), page],
        exception_handlers={HTTPException: _declined},
    )


def quiet_config(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(app, lifespan="off", ws="none", log_level="error", proxy_headers=False)


def _declined(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal(request, error.detail, error.status_code)


def _font(request: Request) -> Response:
    """The cards' own Chinese font. A browser asks for it only if the system has none."""
    return FileResponse(noto_cjk("SC"), headers={"Cache-Control": "max-age=86400"})
