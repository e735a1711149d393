"""The routes that move, resize and recolour the parts of a face. Each takes a list of changes."""

import base64

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from toolchain.authoring.layouts.adjustable import Change
from toolchain.authoring.layouts.editor import FaceName, LayoutEditor
from toolchain.messages import Message
from toolchain.render.geometry import Box
from toolchain.render.pdf.assets import Assets
from toolchain.render.raster import face_png
from toolchain.render.units import LARGEST
from toolchain.source.model import Game
from toolchain.studio.routes.describe import Json, describe_faults, title_of
from toolchain.studio.routes.describe_parts import describe_parts
from toolchain.studio.routes.exchange import live_game, one_of, snapshot_of
from toolchain.studio.routes.undoing import history_of
from toolchain.web.exchange import json_response, language_of, page_language

_MOST_CHANGES = 200
_PREVIEW_PIXELS = 1100


async def parts(request: Request) -> Response:
    """The face's parts as the changes would leave them, with its picture if there are any."""
    snapshot = snapshot_of(request)
    face, changes = face_named(request, snapshot.game), await _changes(request)

    def describe() -> Json:
        editor = _edited(request, snapshot.game, face, changes, snapshot.assets)
        renderer, drawn = editor.renderer, editor.draw() if changes else None
        errors = describe_faults(
            snapshot.game.folders, renderer.report.errors, page_language(request)
        )
        described: Json = {"parts": describe_parts(editor), "faults": errors}
        if drawn:
            png = face_png(renderer, drawn, _PREVIEW_PIXELS * 25.4 / max(drawn.outline.box[2:]))
            described["picture"] = base64.b64encode(png).decode()
        return described

    return json_response(await live_game(request).drawing.run(describe))


async def arrange(request: Request) -> Response:
    """Checks every face that the changes reach, and saves them as one step to undo."""
    game = snapshot_of(request).game
    face, changes = face_named(request, game), await _changes(request)
    name = title_of(game.designs[face.design], face.language)

    def save() -> None:
        files = _edited(request, game, face, changes).checked_files()
        history_of(request).save(files, Message("Changed the layout of {name}", name=name))

    await live_game(request).arranging.run(save)
    return Response(status_code=204)


def face_named(request: Request, game: Game) -> FaceName:
    id, variant = request.path_params["id"], request.path_params["variant"]
    if id not in game.designs or variant >= len(game.designs[id].variants):
        raise HTTPException(404, Message("There is no such face."))
    is_back = one_of(request, "side", ("front", "back")) == "back"
    return FaceName(language_of(request, game.languages), id, variant, is_back)


def _edited(
    request: Request,
    game: Game,
    face: FaceName,
    changes: list[Change],
    assets: Assets | None = None,
) -> LayoutEditor:
    live = live_game(request)
    if changes and (live.is_stale or not snapshot_of(request).is_sound):
        raise HTTPException(409, Message("The game's faults must be mended first."))
    editor = LayoutEditor(game, face, assets, live.parse_cache)
    for change in changes:
        editor.apply(change)
    return editor


async def _changes(request: Request) -> list[Change]:
    try:
        posted = await request.json()
        if len(posted) > _MOST_CHANGES:
            raise ValueError
        return [
            Change(
                tuple(map(int, each["path"])),
                tuple(map(int, each["turn"])),
                int(each["mark"]),
                (_box(each["box"][0]), _box(each["box"][1])) if "box" in each else None,
                {key: (str(a), str(b)) for key, (a, b) in dict(each.get("styles", {})).items()},
                each.get("alone") is True,
            )
            for each in posted
        ]
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        message = Message("This is not a list of up to {most} changes.", most=_MOST_CHANGES)
        raise HTTPException(400, message) from None


def _box(lengths: list[float]) -> Box:
    if not all(abs(length) <= LARGEST for length in lengths):
        raise ValueError
    return Box(*lengths)


ROUTES = [
    Route("/designs/{id}/{variant:int}/parts", parts, methods=["POST"]),
    Route("/designs/{id}/{variant:int}/arrange", arrange, methods=["POST"]),
]
