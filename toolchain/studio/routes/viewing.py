"""The routes that show the game."""

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.authoring.draft import Draft
from toolchain.authoring.proof import one_page
from toolchain.diagnostics import Report, summarised
from toolchain.messages import Message
from toolchain.phrases import languages, phrases
from toolchain.publish.kit import make_kit
from toolchain.publish.options import Options, Selection
from toolchain.studio.routes.describe import describe_faults, describe_game
from toolchain.studio.routes.exchange import live_game, one_of, paper_of, snapshot_of
from toolchain.web.exchange import json_response, language_of, page_language
from toolchain.web.rulebook import rulebook_response
from toolchain.web.snapshot import SIDES, View

_PIXELS = {"small": 520, "large": 1100, "board": 3000}
_PATIENCE_SECONDS = 25


async def news(request: Request) -> Response:
    """Waits for news later than `after`. It sends the designs only if `edition` is old."""
    live, asked = live_game(request), request.query_params
    await live.news_since(asked.get("after", ""), _PATIENCE_SECONDS)
    snapshot, faults = live.snapshot, summarised(live.faults)
    errors = sum(fault.severity == "error" for fault in faults)
    state: dict[str, object] = {
        "tag": live.news_tag,
        "edition": live.snapshot_tag,
        "stale": live.is_stale and snapshot is not None,
        "checking": live.is_checking,
        "errors": errors,
        "warnings": len(faults) - errors,
    }

    def describe() -> Response:
        state["faults"] = describe_faults(live.folders, faults, page_language(request))
        if snapshot and asked.get("edition") != state["edition"]:
            game = describe_game(snapshot.game, language_of(request, snapshot.game.languages))
            state["game"] = game | {"changed": snapshot.changed, "sound": snapshot.is_sound}
        return json_response(state)

    return await run_in_threadpool(describe)


async def face(request: Request) -> Response:
    named = request.path_params
    side = one_of(request, "side", SIDES)
    language = language_of(request, snapshot_of(request).game.languages)
    view = View(language, named.get("id", ""), named.get("variant", 0), side)
    png = await live_game(request).picture(view, _PIXELS[one_of(request, "size", _PIXELS)])
    if png is None:
        raise HTTPException(404, Message("There is no such face."))
    return Response(png, media_type="image/png")


async def sheet(request: Request) -> Response:
    snapshot, id, paper = snapshot_of(request), request.path_params["id"], paper_of(request)
    game, language = snapshot.game, language_of(request, snapshot.game.languages)
    if id not in game.designs:
        raise HTTPException(404, Message("There is no such design."))

    def draw() -> bytes:
        report, options = Report(), Options(selection=Selection(ids=frozenset([id])))
        kits = {language: make_kit(game, report, language, options, snapshot.assets)}
        report.raise_errors()
        as_it_is = Draft(game.folder, (id,), None, (), {}, kits, (), {})
        return one_page(as_it_is, id, language, paper).pdf

    return Response(await live_game(request).drawing.run(draw), media_type="application/pdf")


async def rulebook(request: Request) -> Response:
    page = await live_game(request).rulebook(
        language_of(request, snapshot_of(request).game.languages)
    )
    return rulebook_response(page)


def words(request: Request) -> Response:
    language = page_language(request)
    said = dict(phrases("studio", language))
    return json_response({"language": language, "languages": languages(), "phrases": said})


ROUTES = [
    Route("/words.json", words),
    Route("/news", news),
    Route("/designs/{id}/{variant:int}.png", face),
    Route("/designs/{id}.pdf", sheet),
    Route("/map.png", face),
    Route("/rulebook.html", rulebook),
]
