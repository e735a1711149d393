"""Draws a game's whole map once, for the board and for any page that shows it."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from toolchain.messages import Message
from toolchain.publish.board.curves import smooth
from toolchain.publish.board.legend import FRAME, WIDTH, frame_ops, legend, symbol_ops
from toolchain.publish.board.names import Names
from toolchain.publish.board.plan import Plan, plan_map
from toolchain.publish.board.space import Space
from toolchain.publish.board.style import Style
from toolchain.publish.board.terrain import Feature, border_ops, features
from toolchain.render.colors import WHITE
from toolchain.render.faults import reporting
from toolchain.render.geometry import (
    Box,
    Matrix,
    Outline,
    box_corners,
    centred,
    fitting,
    line_path,
    polygon_path,
    shift,
)
from toolchain.render.layout.library import Library
from toolchain.render.renderer import Face, Renderer
from toolchain.source.model import GameMap

_ONE_PAGE = (268, 185)
"""About how large the map is inside its frame when it is printed on one page."""
_LARGEST_UNIT = 2.2
"""Beyond this, a larger legend and frame would only cost sheets of paper."""
_GAP = 2.5


class MapDrawing(NamedTuple):
    """A drawn map, in millimetres at the smallest size where a token fits on a site."""

    ops: str
    width: float
    height: float
    sites: dict[str, Box]
    names: tuple[Box, ...]

    def matrix(self, box: Box) -> Matrix:
        return fitting(self.width, self.height, box)

    def within(self, box: Box) -> str:
        """Operators for `Surface.draw`: as large as fits, in the middle of `box`."""
        return self.matrix(box).wrap(self.ops)

    @property
    def face(self) -> Face:
        return Face(Outline("rectangle", Box(0, 0, self.width, self.height)), self.ops)


_drawn: WeakKeyDictionary[Renderer, MapDrawing | None] = WeakKeyDictionary()
_plans: WeakKeyDictionary[Library, Plan] = WeakKeyDictionary()
"""A plan has no words, so it serves all the languages that share a library."""


def draw_map(renderer: Renderer) -> MapDrawing | None:
    """None if the game has no map, or it cannot be drawn. Faults go to the renderer's report."""
    if renderer not in _drawn:
        _drawn[renderer] = None
        if game_map := renderer.game.map:
            with reporting(renderer.report, game_map.entry.span, Message("in the map")):
                _drawn[renderer] = _draw(game_map, Style(renderer))
    return _drawn[renderer]


def _draw(game_map: GameMap, style: Style) -> MapDrawing:
    if (library := style.renderer.library) not in _plans:
        _plans[library] = plan_map(game_map, style.renderer.report)
    plan, scenery = _plans[library], Space()
    terrain = features(game_map.entry.get("terrain", ()), style, plan)
    for feature in terrain:
        feature.reserve(scenery)
    land, border_line = "", ""
    if border := game_map.entry.get("border"):
        line = smooth(plan.points(border["points"]), closed=True)
        scenery.take_line(line, 2.5)
        land = style.fill(polygon_path(line), style.color("map_land"))
        border_line = border_ops(line, style.color("map_border", border), style)
    sides = sorted(plan.box[2:], reverse=True)
    unit = max(side / room for side, room in zip(sides, _ONE_PAGE, strict=True))
    unit = min(unit, _LARGEST_UNIT)
    panel, panel_height = legend(game_map, style)
    key, field = _legend_place(plan, scenery, WIDTH * unit, panel_height * unit, _GAP * unit)
    names = Names(style, plan, scenery)
    names.taken.take(key)
    _place_names(names, terrain)

    def is_free(box: Box) -> bool:
        return not names.taken.meets(box.grown(-min(box[2:]) / 5))

    whole = polygon_path(box_corners(field))
    gaps = "".join(polygon_path(box_corners(place.box), [1]) for place in names.placed)
    ops = [
        style.fill(whole, style.color("map_ground" if border else "map_land")),
        land,
        *(feature.draw(is_free) for feature in terrain if feature.shape != "river"),
        # Lines break off where a name has to cross them.
        f"q {whole}{gaps}W* n\n",
        *(feature.draw(is_free) for feature in terrain if feature.shape == "river"),
        border_line,
        _links(plan, style),
        "Q\n",
        _sites(game_map, plan, style),
        names.draw(),
        Matrix(unit, 0, 0, unit, key.x, key.y).wrap(panel),
    ]
    inside = shift(FRAME * unit, FRAME * unit)
    width, height = (side + 2 * inside.x for side in field[2:])
    frame = Matrix(unit, 0, 0, unit).wrap(frame_ops(width / unit, height / unit, style))

    def framed(box: Box) -> Box:
        return Box(*inside.apply((box.x, box.y)), box.width, box.height)

    return MapDrawing(
        style.renderer.assets.form(inside.wrap(f"q {whole}W n\n{''.join(ops)}Q\n") + frame),
        width,
        height,
        {name: framed(centred(spot.at, 2 * spot.radius)) for name, spot in plan.spots.items()},
        tuple(framed(place.box) for place in names.placed),
    )


def _legend_place(
    plan: Plan, scenery: Space, width: float, height: float, gap: float
) -> tuple[Box, Box]:
    """An empty corner of the map, or else a new column beside it; and the board with that."""
    board = plan.box
    if width + 2 * gap < board.width and height + 2 * gap < board.height:
        for y in (board.bottom - gap - height, gap):
            for x in (gap, board.right - gap - width):
                box = Box(x, y, width, height)
                with_names = box.grown(6)
                if not (
                    plan.sites.meets(with_names) or plan.roads.meets(box) or scenery.meets(box)
                ):
                    return box, board
    wider = Box(0, 0, board.width + width + gap, max(board.height, height + 2 * gap))
    return Box(board.right, gap, width, height), wider


def _place_names(names: Names, terrain: Sequence[Feature]) -> None:
    """Sites with a chosen side go first, and then those with the most links in their way."""
    spots = sorted(
        names.plan.spots.values(),
        key=lambda spot: ("label" not in spot.site.entry, -len(spot.site.links)),
    )
    report, label = names.style.renderer.report, Message("in the map")
    for spot in spots:
        with reporting(report, spot.site.entry.span_of("name"), label):
            names.name_site(spot)
    for feature in terrain:
        if names.style.name(feature.entry):
            with reporting(report, feature.entry.span_of("name"), label):
                names.name_scenery(feature.entry, *feature.caption())


def _links(plan: Plan, style: Style) -> str:
    path = "".join(map(line_path, plan.links))
    casing = style.wash(path, style.color("map_land"), 0.85, 2.6)
    return casing + style.line(path, style.color("map_road"), 1.1)


def _sites(game_map: GameMap, plan: Plan, style: Style) -> str:
    discs = "".join(
        Outline("circle", centred(spot.at, 2 * spot.radius)).path() for spot in plan.spots.values()
    )
    ops = [style.fill(discs, style.color("map_land").mixed(WHITE, 0.7))]
    ops.append(style.line(discs, style.color("map_road"), 0.35))
    for site, at, radius in plan.spots.values():
        box = centred(at, 1.55 * radius)
        ops.append(symbol_ops(game_map.kinds[site.kind], box, style, site.entry))
    return "".join(ops)
