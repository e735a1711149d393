"""What the routes share in reading a request and wording an answer."""

from collections.abc import Collection

from starlette.exceptions import HTTPException
from starlette.requests import Request

from toolchain.messages import Message
from toolchain.publish.options import PAPERS
from toolchain.studio.live.game import LiveGame
from toolchain.web.snapshot import Snapshot


def live_game(request: Request) -> LiveGame:
    live: LiveGame = request.app.state.live
    return live


def snapshot_of(request: Request) -> Snapshot:
    if (snapshot := live_game(request).snapshot) is None:
        raise HTTPException(409, Message("The game has not been read."))
    return snapshot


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
