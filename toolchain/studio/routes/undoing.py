"""The routes that undo what the studio has saved."""

from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.phrases import translated
from toolchain.studio.history import History
from toolchain.studio.routes.exchange import live_game
from toolchain.web.exchange import json_response, page_language

_history_of_folder = cache(History)


def history_of(request: Request) -> History:
    """Save through this, and the page's Undo button undoes it."""
    return _history_of_folder(live_game(request).folder)


def latest(request: Request) -> Response:
    return json_response(translated(history_of(request).latest or "", page_language(request)))


def undo(request: Request) -> Response:
    return json_response(translated(history_of(request).undo() or "", page_language(request)))


ROUTES = [Route("/history", latest), Route("/undo", undo, methods=["POST"])]
