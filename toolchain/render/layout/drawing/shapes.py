"""The elements that are paths: `shape`, `polygon`, `line` and `path`."""

from toolchain.messages import Message
from toolchain.render.art.paint import CAPS, JOINS, Gradient, Paint
from toolchain.render.art.paths import path_ops
from toolchain.render.colors import INK, Color
from toolchain.render.faults import DrawError
from toolchain.render.geometry import (
    HEIGHT_OF_TRIANGLE,
    MAX_BLEED,
    Box,
    Matrix,
    Outline,
    Point,
    line_path,
    polygon_path,
    ring,
    shift,
)
from toolchain.render.layout.context import Area, Context
from toolchain.render.layout.expressions import members
from toolchain.render.layout.settings import Record, Scope, Settings
from toolchain.render.units import length, number, pair, several

OUTLINES = {"rect": "rectangle", "ellipse": "circle", "triangle": "triangle", "hexagon": "hexagon"}
SHAPES = (*OUTLINES, "card", "diamond", "star", "band")
_HAIRLINE = 0.15


def card_outline(area: Area) -> Outline:
    """The card's outline, as far inside its edges as the area's box is inside the card's."""
    return area.card.grown(area.card.box.x - area.box.x)


def shape_path(shape: str, settings: Settings, scope: Scope, area: Area) -> str:
    box = area.box
    radii = settings.get(
        "radius", scope, lambda v: [length(r, min(box[2:])) for r in several(v, 4)], [0.0]
    )
    if shape == "card":
        return card_outline(area).path(radii)
    if shape in OUTLINES:
        return Outline(OUTLINES[shape], box).path(radii)
    if shape == "band":
        return polygon_path(_band(box, area.card))
    if shape == "diamond":
        return polygon_path(ring(box, [1] * 4), radii)
    count = int(settings.get("points", scope, lambda value: number(value, 2, 360), 5.0))
    inner = settings.get("inner", scope, lambda value: number(value, 0, 1), 0.5)
    return polygon_path(ring(box, ([1, inner] if inner < 1 else [1]) * count), radii)


def _band(box: Box, card: Outline) -> list[Point]:
    """An edge's strip, mitred to meet its neighbours, and reaching into the bleed."""
    mitre = {"triangle": 2 * HEIGHT_OF_TRIANGLE, "hexagon": 0.5 / HEIGHT_OF_TRIANGLE}.get(
        card.shape, 1
    )
    inner, outer = mitre * box.height, mitre * MAX_BLEED
    return [
        (box.x + inner, box.y),
        (box.right - inner, box.y),
        (box.right + outer, box.bottom + MAX_BLEED),
        (box.x - outer, box.bottom + MAX_BLEED),
    ]


def element_path(kind: str, settings: Settings, scope: Scope, area: Area) -> str:
    box = area.box
    if kind == "shape":
        return shape_path(settings.word("shape", scope, *SHAPES), settings, scope, area)
    view = settings.get("view", scope, lambda v: [number(n, 0.001) for n in several(v, 2)], None)
    matrix = Matrix(box.width / view[0], 0, 0, box.height / view[1]) if view else Matrix()
    matrix = matrix.then(shift(box.x, box.y))
    if kind == "path":
        return settings.get(kind, scope, lambda data: path_ops(str(data), matrix), "")

    def points(value: object) -> list[Point]:
        listed = members(value)
        if len(listed) < 2 or not all(isinstance(point, tuple) for point in listed):
            raise DrawError(
                "bad-value",
                Message("a {kind} is a list of points: [[0, 0], [10, 5], …]", kind=kind),
            )
        return [matrix.apply(pair(point, *(view or box[2:]))) for point in listed]

    if not (corners := settings.get(kind, scope, points, None)):
        return ""
    if kind == "line":
        return line_path(corners)
    return polygon_path(corners, [settings.get("radius", scope, length, 0.0)])


def read_fill(value: object, context: Context) -> Color | Gradient | None:
    if not isinstance(value, Record):
        return context.color(value)
    stops = members(value.get("gradient"))
    if len(stops) - stops.count("none") < 2:
        raise DrawError(
            "bad-color",
            Message("a gradient needs two colours"),
            Message("write {{gradient: [a, b]}}"),
        )
    colors = tuple(filter(None, map(context.color, stops)))
    if len(colors) < 2:  # The card leaves a colour out, as a blank one does.
        return colors[0] if colors else None
    return Gradient(colors, number(value.get("angle", 90)), bool(value.get("radial")))


def _in_low_ink(paint: Paint) -> Paint:
    """A fill is washed out, and a dark one keeps its shape as a hairline."""
    fill = paint.fill.colors[0] if isinstance(paint.fill, Gradient) else paint.fill
    if paint.stroke:
        stroke = paint.stroke if paint.stroke.lightness < 0.85 else None
        paint = paint._replace(stroke=stroke, line_width=min(paint.line_width, 0.4))
    if fill and not paint.stroke and fill.lightness < 0.75 and fill.alpha > 0.5:
        paint = paint._replace(stroke=fill, line_width=_HAIRLINE, dash=())
    return paint._replace(fill=fill and fill.washed())


def draw_shape(kind: str, settings: Settings, scope: Scope, area: Area, context: Context) -> str:
    plain = "fill" not in settings and "stroke" not in settings
    paint = Paint(
        settings.get("fill", scope, lambda value: read_fill(value, context), None),
        settings.get("stroke", scope, context.color, INK if plain else None),
        settings.get("line_width", scope, lambda value: number(length(value), 0), 0.25),
        settings.get("dash", scope, lambda v: tuple(abs(length(n)) for n in several(v, 4)), ()),
        settings.word("cap", scope, *CAPS),
        settings.word("join", scope, *JOINS),
        settings.flag("even_odd", scope),
    )
    if context.saves_ink(area):
        paint = _in_low_ink(paint)
    path = element_path(kind, settings, scope, area)
    return paint.ops(path, area.box, context.assets) if path else ""
