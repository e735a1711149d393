"""The routes that show the game."""

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.authoring.draft import Draft
from toolchain.authoring.proof import design_pdf
from toolchain.diagnostics import Report, summarised
from toolchain.messages import Message
from toolchain.phrases import languages, phrases
from toolchain.publish.kit import make_kit
from toolchain.publish.options import Options, Selection
from toolchain.render.colors import INK
from toolchain.render.geometry import Box, Outline
from toolchain.render.raster import face_png
from toolchain.render.renderer import Face
from toolchain.source.model import Design
from toolchain.studio.routes import arranging
from toolchain.studio.routes.card_text import describe_text, searchable_words
from toolchain.studio.routes.describe import Json, describe_faults, describe_game
from toolchain.studio.routes.exchange import live_game, one_of, paper_of, snapshot_of
from toolchain.web.exchange import json_response, language_of, page_language
from toolchain.web.rulebook import rulebook_response
from toolchain.web.snapshot import SIDES, View

_PIXELS = {"small": 520, "large": 1100, "zoomed": 2600, "board": 3000}
_PATIENCE_SECONDS = 25
_ICON = Outline("rectangle", Box(0, 0, 25.4, 25.4))
_ICON_DPI = 96
_DESIGNS_AT_ONCE = 50
"""Pictures are drawn between these batches, so that a search holds none up."""


async def news(request: Request) -> Response:
    """Waits for news later than `after`. It sends the designs only if `edition` is old."""
    live, asked = live_game(request), request.query_params
    await live.news_since(asked.get("after", ""), _PATIENCE_SECONDS)
    snapshot, faults = live.snapshot, summarised(live.faults)
    language = snapshot and language_of(request, snapshot.game.languages)
    held_back = (view for view in live.held_back if view.language == language)
    errors = sum(fault.severity == "error" for fault in faults)
    state: dict[str, object] = {
        "tag": live.news_tag,
        "edition": live.snapshot_tag,
        "stale": live.is_stale and snapshot is not None,
        "heldBack": sorted({f"{v.design}/{v.variant}/{v.side}" for v in held_back}),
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


async def text(request: Request) -> Response:
    snapshot = snapshot_of(request)
    named = arranging.face_named(request, snapshot.game)
    design = snapshot.game.designs[named.design]

    def describe() -> Json:
        renderer = snapshot.renderer(named.language)
        return describe_text(renderer, design, design.variants[named.variant])

    return json_response(await live_game(request).drawing.run(describe))


async def printed_words(request: Request) -> Response:
    """Every word on each design, in all of the game's languages."""
    live, snapshot = live_game(request), snapshot_of(request)

    def gather(designs: list[Design]) -> dict[str, str]:
        renderers = list(map(snapshot.renderer, snapshot.game.languages))
        return {
            design.id: " ".join({w for each in renderers for w in searchable_words(each, design)})
            for design in designs
        }

    designs = snapshot.game.own_designs
    found: dict[str, str] = {}
    for start in range(0, len(designs), _DESIGNS_AT_ONCE):
        if live.snapshot is snapshot:  # Otherwise the page is about to ask again.
            found |= await live.drawing.run(gather, designs[start : start + _DESIGNS_AT_ONCE])
    return json_response(found)


async def icon(request: Request) -> Response:
    snapshot, name = snapshot_of(request), request.path_params["name"]

    def draw() -> bytes:
        renderer = snapshot.renderer(snapshot.game.languages[0])
        ops = renderer.icons.draw(name, _ICON.box, renderer.icons.own_color(name) or INK)
        return face_png(renderer, Face(_ICON, ops), _ICON_DPI)

    return Response(await live_game(request).drawing.run(draw), media_type="image/png")


async def sheet(request: Request) -> Response:
    snapshot, id, paper = snapshot_of(request), request.path_params["id"], paper_of(request)
    game, language = snapshot.game, language_of(request, snapshot.game.languages)
    if id not in game.designs:
        raise HTTPException(404, Message("There is no such design."))
    if live_game(request).is_stale:  # On paper, nothing would show that it is old.
        message = Message("This would print an old version. Mend the game's faults first.")
        raise HTTPException(409, message)

    def draw() -> bytes:
        report, options = Report(), Options(selection=Selection(ids=frozenset([id])))
        kits = {language: make_kit(game, report, language, options, snapshot.assets)}
        report.raise_errors()
        as_it_is = Draft(game.folder, (id,), None, (), {}, kits, (), {})
        return design_pdf(as_it_is, id, language, paper)

    return Response(await live_game(request).drawing.run(draw), media_type="application/pdf")


async def rulebook(request: Request) -> Response:
    live, language = live_game(request), language_of(request, snapshot_of(request).game.languages)
    page, is_old = await live.rulebook(language)
    response = rulebook_response(page)
    response.headers["X-Old"] = str(is_old).lower()
    return response


def words(request: Request) -> Response:
    language = page_language(request)
    said = {**phrases("studio", language), **phrases("viewer", language)}
    return json_response({"language": language, "languages": languages(), "phrases": said})


ROUTES = [
    Route("/words.json", words),
    Route("/news", news),
    Route("/designs/{id}/{variant:int}.png", face),
    Route("/designs/{id}/{variant:int}/text", text),
    *arranging.ROUTES,
    Route("/designs/{id}.pdf", sheet),
    Route("/printed-words", printed_words),
    Route("/icons/{name}.png", icon),
    Route("/map.png", face),
    Route("/rulebook.html", rulebook),
]
