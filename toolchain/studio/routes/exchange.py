"""What the routes share in reading a request and wording an answer."""

import json
from collections.abc import Collection

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from toolchain.messages import Message
from toolchain.phrases import ENGLISH, nearest_language, translated
from toolchain.publish.options import PAPERS
from toolchain.source.model import Game
from toolchain.studio.live.game import LiveGame
from toolchain.studio.live.snapshot import Snapshot


def live_game(request: Request) -> LiveGame:
    live: LiveGame = request.app.state.live
    return live


def snapshot_of(request: Request) -> Snapshot:
    if (snapshot := live_game(request).snapshot) is None:
        raise HTTPException(409, Message("The game has not been read."))
    return snapshot


def page_language(request: Request) -> str:
    """The language of the page's own words, and of the faults that it shows."""
    return nearest_language(request.query_params.get("lang", "")) or ENGLISH


def refusal(request: Request, message: str, status: int) -> Response:
    return PlainTextResponse(translated(message, page_language(request)), status)


def language_of(request: Request, game: Game) -> str:
    """The language to draw the cards in: the page's if the game has it, else the game's first."""
    wanted = request.query_params.get("lang", "")
    near = (language for language in game.languages if language.split("-")[0] == wanted)
    return wanted if wanted in game.languages else next(near, game.languages[0])


def one_of(request: Request, name: str, choices: Collection[str]) -> str:
    """A parameter, by default the first of its choices."""
    value = request.query_params.get(name, next(iter(choices)))
    if value not in choices:
        raise HTTPException(
            400,
            Message("The {name} must be one of: {choices}.", name=name, choices=", ".join(choices)),
        )
    return value


def paper_of(request: Request) -> str:
    return one_of(request, "paper", PAPERS)


def json_response(content: object, status: int = 200) -> Response:
    """Unlike Starlette's `JSONResponse`, it accepts a file name whose bytes are not text."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return Response(text.encode(errors="replace"), status, media_type="application/json")
