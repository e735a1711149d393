"""Reads a request's language, and words an answer."""

import json
from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from toolchain.phrases import ENGLISH, nearest_language, translated


def page_language(request: Request) -> str:
    """The language of the page's own words, and of the faults that it shows."""
    return nearest_language(request.query_params.get("lang", "")) or ENGLISH


def refusal(request: Request, message: str, status: int) -> Response:
    return PlainTextResponse(translated(message, page_language(request)), status)


def language_of(request: Request, languages: Sequence[str]) -> str:
    """The language to draw the cards in: the page's if the game has it, else the game's first."""
    wanted = request.query_params.get("lang", "")
    near = (language for language in languages if language.split("-")[0] == wanted)
    return wanted if wanted in languages else next(near, languages[0])


def json_response(content: object, status: int = 200) -> Response:
    """Unlike Starlette's `JSONResponse`, it accepts a file name whose bytes are not text."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return Response(text.encode(errors="replace"), status, media_type="application/json")
