"""Reads an SVG's lengths, boxes and transforms. Each raises `ValueError` where it cannot tell."""

import math
import re
from collections.abc import Mapping

from toolchain.render.art.svg.document import PIXELS
from toolchain.render.geometry import IDENTITY, Box, Matrix, Point, shift, turn

Style = Mapping[str, str]
"""An element's attributes, with its `style` on top."""

_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_AMOUNT = re.compile(rf"({_NUMBER})([a-z%]*)")
_FUNCTION = re.compile(r"(\w+)\s*\(([^()]*)\)")
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_RESETS = ("initial", "unset", "revert")
MOVES = ("translate", "rotate", "scale")
"""The properties that CSS applies before `transform`, in their order."""


def _amount(written: str, units: Mapping[str, float]) -> float:
    found = _AMOUNT.fullmatch(written.strip())
    if not found or found[2] not in units:
        raise ValueError(written)
    return float(found[1]) * units[found[2]]


def length(written: str, whole: float = 1) -> float:
    return _amount(written, {**PIXELS, "%": whole / 100})


def numbers(written: str) -> list[float]:
    return list(map(float, re.findall(_NUMBER, written)))


def view_box(style: Style) -> Box | None:
    view = numbers(style.get("viewBox", ""))
    return Box(*view) if len(view) == 4 and min(view[2:]) > 0 else None


def box_of(style: Style, view: Point, size: Point = (0, 0)) -> Box:
    """From `x`, `y`, `width` and `height`. `view` is 100%, and `size` has the default sides."""
    given = zip(("x", "y", "width", "height"), view * 2, (0, 0, *size), strict=True)
    return Box(
        *(
            usual if style.get(key, "auto") == "auto" else length(style[key], whole)
            for key, whole, usual in given
        )
    )


def fit(content: Box, box: Box, style: Style) -> Matrix:
    """Puts `content` in `box`, as `preserveAspectRatio` says."""
    how = style.get("preserveAspectRatio", "")
    across, down = box.width / content.width, box.height / content.height
    if "none" not in how:
        across = down = (max if "slice" in how else min)(across, down)
    x, y = (0 if f"{axis}Min" in how else 1 if f"{axis}Max" in how else 0.5 for axis in "xY")
    left = box.x + x * (box.width - across * content.width) - across * content.x
    top = box.y + y * (box.height - down * content.height) - down * content.y
    return Matrix(across, 0, 0, down, left, top)


def stretches(matrix: Matrix) -> Point:
    """How many times longer it makes a line along x, and one along y."""
    return math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)


def bounds(tag: str, style: Style, view: Point) -> Box:
    """The box around one shape, without its stroke."""
    if tag in ("rect", "image"):
        return box_of(style, view)
    if tag in ("circle", "ellipse"):
        x, y = length(style.get("cx", "0"), view[0]), length(style.get("cy", "0"), view[1])
        across, down = length(style.get("rx", "0"), view[0]), length(style.get("ry", "0"), view[1])
        if tag == "circle":
            across = down = length(style.get("r", "0"), math.hypot(*view) / math.sqrt(2))
        across, down = across or down, down or across
        return Box(x - across, y - down, 2 * across, 2 * down)
    if tag == "line":
        ends = ((style.get(f"x{end}", "0"), style.get(f"y{end}", "0")) for end in "12")
        return Box.around((length(x, view[0]), length(y, view[1])) for x, y in ends)
    if tag in ("polygon", "polyline"):
        points = numbers(style.get("points", ""))
        return Box.around(zip(points[::2], points[1::2], strict=False))
    if tag != "path":
        raise ValueError(tag)
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.svgLib.path import parse_path

    try:
        parse_path(style.get("d", ""), pen := BoundsPen(None))
        return Box.around([pen.bounds[:2], pen.bounds[2:]])
    except (IndexError, ArithmeticError, TypeError, AttributeError):
        raise ValueError(tag) from None


def transform_of(tag: str, style: Style, view: Point) -> Matrix:
    """Its own transform, whether it is written as SVG or as CSS writes one."""
    style = {**style, **{key: "none" for key in ("transform", *MOVES) if style.get(key) in _RESETS}}
    moves = [f"{key}({style[key]})" for key in MOVES if style.get(key, "none") != "none"]
    if re.search(r"\([xy]\s", "".join(moves)):  # A turn in depth.
        raise ValueError(moves)
    written = " ".join([*moves, style.get("transform", "").replace("none", "")]).lower()
    if _FUNCTION.sub("", written).replace(",", "").strip():
        raise ValueError(written)
    functions = _FUNCTION.findall(written)

    def within(box: Box) -> Matrix:
        matrix = IDENTITY
        for name, given in functions:
            matrix = _function(name, [*map("".join, _AMOUNT.findall(given))], box).then(matrix)
        return matrix

    matrix = within(box := Box(0, 0, *view))
    if "%" not in written and math.dist(matrix[:4], IDENTITY[:4]) < 1e-9:
        return matrix  # A plain shift needs neither an origin nor a box.
    if (kind := style.get("transform-box")) in ("stroke-box", "border-box"):
        raise ValueError(kind)
    if kind in ("fill-box", "content-box"):
        matrix = within(box := bounds(tag, style, view))
    words = style.get("transform-origin", "0 0").lower().split()
    x, y, *_ = *words, "center", "center"
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    across, down = length(_SIDES.get(x, x), box.width), length(_SIDES.get(y, y), box.height)
    return matrix.about((box.x + across, box.y + down))


def _function(name: str, given: list[str], box: Box) -> Matrix:
    def factor(written: str) -> float:
        return _amount(written, {"": 1, "%": 0.01})

    def slope(written: str) -> float:
        return math.tan(math.radians(_amount(written, _DEGREES)))

    match name, given:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*map(factor, given))
        case ("translate" | "translatex" | "translate3d", [x, *rest]):
            return shift(length(x, box.width), length(rest[0], box.height) if rest else 0)
        case "translatey", [y]:
            return shift(0, length(y, box.height))
        case "translatez", [_]:
            return IDENTITY
        case ("scale" | "scale3d", [x, *rest]):
            return Matrix(a=factor(x), d=factor(rest[0] if rest else x))
        case "scalex", [x]:
            return Matrix(a=factor(x))
        case "scaley", [y]:
            return Matrix(d=factor(y))
        case ("rotate" | "rotatez", [angle]):
            return turn(_amount(angle, _DEGREES))
        case "rotate", [angle, x, y]:
            return turn(factor(angle)).about((factor(x), factor(y)))
        case ("skew" | "skewx", [x, *rest]):
            return Matrix(b=slope(rest[0]) if rest else 0, c=slope(x))
        case "skewy", [y]:
            return Matrix(b=slope(y))
    raise ValueError(name)
