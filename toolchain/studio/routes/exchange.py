"""What the routes share in reading a request and wording an answer."""

import json
from collections.abc import Collection
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from toolchain.publish.options import PAPERS
from toolchain.source.model import Game
from toolchain.studio.live.game import LiveGame
from toolchain.studio.live.snapshot import Snapshot


def live_game(request: Request) -> LiveGame:
    live: LiveGame = request.app.state.live
    return live


def snapshot_of(request: Request) -> Snapshot:
    if (snapshot := live_game(request).snapshot) is None:
        raise HTTPException(409, "The game has not been read.")
    return snapshot


def language_of(request: Request, game: Game) -> str:
    """The page may be in a language that the game lacks."""
    wanted = request.query_params.get("lang", "")
    near = (language for language in game.languages if language.split("-")[0] == wanted)
    return wanted if wanted in game.languages else next(near, game.languages[0])


def one_of(request: Request, name: str, choices: Collection[str]) -> str:
    """A parameter, by default the first of its choices."""
    value = request.query_params.get(name, next(iter(choices)))
    if value not in choices:
        raise HTTPException(400, f"The {name} must be one of: {', '.join(choices)}.")
    return value


def paper_of(request: Request) -> str:
    return one_of(request, "paper", PAPERS)


def json_response(content: Any, status: int = 200) -> Response:
    """A file's name may hold bytes that are no text, which Starlette's own would raise on."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return Response(text.encode(errors="replace"), status, media_type="application/json")
