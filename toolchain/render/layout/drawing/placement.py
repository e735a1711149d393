"""Where an element goes: its box, its turn, its edge and its repeats."""

import math
from collections.abc import Sequence

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.geometry import (
    IDENTITY,
    MAX_BLEED,
    Box,
    Matrix,
    Outline,
    centred,
    shift,
    turn,
)
from toolchain.render.layout.context import Area
from toolchain.render.layout.expressions import members
from toolchain.render.layout.settings import Record, Scope, Settings
from toolchain.render.units import length, number, pair, several

MAX_DRAWN = 50_000
"""Elements on one face, counting every repeat."""
REPEAT_NAMES = ("i", "n", "item", "count", "row", "column", "angle")
PLACE_KEYS = ("edge", "depth", "box", "at", "size", "inset", "bleed", "rotate", "flip", "keep_ink")
"""The keys that `place` reads."""
Time = tuple[dict[str, object], Matrix]
"""One time that a `repeat` draws an element: the names that it gains, and how it is moved."""
_FLIPS = {"none": IDENTITY, "x": Matrix(a=-1), "y": Matrix(d=-1)}


def place(settings: Settings, scope: Scope, area: Area) -> tuple[Area, Matrix]:
    """The element's own area, and the transform that leads to it from `area`."""
    parent, matrix = parent_of(settings, scope, area)
    box = box_in(settings, scope, parent)
    if settings.flag("bleed", scope):
        gaps = (
            box.y - parent.y,
            parent.right - box.right,
            parent.bottom - box.bottom,
            box.x - parent.x,
        )
        box = box.inset(*(-MAX_BLEED if gap < 0.01 else 0 for gap in gaps))
    if "rotate" in settings or "flip" in settings:
        matrix = own_turn(settings, scope).about(box.centre).then(matrix)
    return Area(
        box, area.card, area.repeats, settings.flag("keep_ink", scope) or area.keep_ink
    ), matrix


def parent_of(settings: Settings, scope: Scope, area: Area) -> tuple[Box, Matrix]:
    """The box that the element is placed in, and the transform that leads to it from `area`."""
    edge = settings.get("edge", scope, number, None)
    if edge is None:
        return area.box, IDENTITY
    return _edge_strip(area.card, int(edge), settings.get("depth", scope, length, 10.0))


def box_in(settings: Settings, scope: Scope, parent: Box) -> Box:
    """The element's box, before it bleeds or is turned."""
    box = settings.get("box", scope, lambda value: _box(value, parent), parent)
    if "size" in settings or "at" in settings:
        width, height = settings.get("size", scope, lambda v: _size(v, parent), box[2:])
        centre = settings.get("at", scope, lambda v: _point(v, parent), box.centre)
        box = centred(centre, width, height)
    return settings.get("inset", scope, lambda value: _inset(value, box, parent), box)


def own_turn(settings: Settings, scope: Scope) -> Matrix:
    """The element's `flip` and `rotate`, about the origin."""
    flip = _FLIPS[settings.word("flip", scope, *_FLIPS)]
    return flip.then(turn(settings.get("rotate", scope, number, 0.0)))


def _point(value: object, parent: Box) -> tuple[float, float]:
    x, y = pair(value, parent.width, parent.height)
    return parent.x + x, parent.y + y


def _size(value: object, parent: Box) -> tuple[float, float]:
    if isinstance(value, tuple):
        return pair(value, parent.width, parent.height)
    side = length(value, min(parent.width, parent.height))
    return side, side


def _box(value: object, parent: Box) -> Box:
    if not isinstance(value, tuple) or len(value) != 4:
        raise DrawError("bad-value", Message("a box is [left, top, width, height]"))
    return Box(*_point(value[:2], parent), *pair(value[2:], parent.width, parent.height))


def _inset(value: object, box: Box, parent: Box) -> Box:
    wholes = (parent.height, parent.width) * 2
    return box.inset(*map(length, several(value, 4), wholes))


def _edge_strip(card: Outline, index: int, depth: float) -> tuple[Box, Matrix]:
    """A strip that has the card's edge along its bottom."""
    if card.shape == "circle":
        raise DrawError(
            "bad-value",
            Message("a circle has no edges"),
            Message("use repeat: {{count: 4, ring: true}}"),
        )
    right, left = card.edges[index % len(card.edges)]
    angle = math.degrees(math.atan2(right[1] - left[1], right[0] - left[0]))
    matrix = shift(0, -depth).then(turn(angle)).then(shift(*left))
    return Box(0, 0, math.dist(left, right), depth), matrix


def repeats(plan: Record, area: Area, weight: int) -> list[Time]:
    if "over" in plan:
        items: Sequence[object] = members(plan["over"])
    else:
        items = range(int(number(plan.get("count") or 0, 0)))
    count = len(items)
    if count * area.repeats * weight > MAX_DRAWN:
        raise DrawError(
            "too-many-elements", Message("a face may have {most:,} elements", most=MAX_DRAWN)
        )
    if not count:
        return []
    box, times = area.box, []
    columns = int(number(plan["columns"], 1)) if "columns" in plan else 0
    step_x, step_y = pair(plan.get("step", 0), box.width, box.height)
    degrees = 360 / count if plan.get("ring") else number(plan.get("turn", 0))
    centre = area.card.centre if box == area.card.box else box.centre
    centre = _point(plan["around"], box) if "around" in plan else centre
    back = {"center": 0.5, "end": 1}.get(str(plan.get("align")), 0)
    for i, item in enumerate(items):
        row, column = divmod(i, columns) if columns else (0, i)
        across = column - back * (min(columns or count, count - row * columns) - 1)
        down = row - back * ((count - 1) // columns) if columns else across
        matrix = shift(across * step_x, down * step_y)
        if degrees:
            matrix = matrix.then(turn(degrees * i).about(centre))
        values = (i, i + 1, item, count, row, column, round(degrees * i, 3))
        names = dict(zip(REPEAT_NAMES, values, strict=True))
        if "as" in plan:
            names[str(plan["as"])] = item
        times.append((names, matrix))
    return times
