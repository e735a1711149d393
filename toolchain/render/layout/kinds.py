"""The kinds of element that a layout may have, and the keys that each takes.

To add one, write a `Draw` function and give it a line in `KINDS`. Its keys also belong in
schemas/layout.schema.json and in docs/layouts.md.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from toolchain.messages import Message
from toolchain.render.art.pictures import CENTRE, draw_art, load_art
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Point
from toolchain.render.layout.context import Area, Context
from toolchain.render.layout.drawing.shapes import draw_shape
from toolchain.render.layout.expressions import is_open, plain
from toolchain.render.layout.settings import Scope, Settings
from toolchain.render.units import number
from toolchain.source.text.languages import as_typed

Draw = Callable[[Settings, Scope, Area, Context], str]
"""Gives the PDF operators that draw an element in `area.box`, or raises `DrawError`.

It reads the element's keys with `settings.get(key, scope, convert, default)`. The keys of
`PLACING` have been applied already.
"""


class Kind(NamedTuple):
    keys: tuple[str, ...]
    """What it takes besides `PLACING` and the key that is its own name."""
    draw: Draw | Literal["text", "paragraphs", "group", "use"]
    """A function, or the name of one of the four kinds that hold paragraphs or other elements."""


def _icon(settings: Settings, scope: Scope, area: Area, context: Context) -> str:
    name = settings.get("icon", scope, lambda v: "" if is_open(v) else as_typed(plain(v)), "")
    if not name:
        return ""
    context.icons.require(name)
    color = settings.get("color", scope, context.color, None) or context.icons.own_color(name)
    second = settings.get("second", scope, context.color, None)
    if second and context.saves_ink(area):
        second = second.washed()
    return context.icons.draw(name, area.box, context.ink(color, area), second)


def _art(settings: Settings, scope: Scope, area: Area, context: Context) -> str:
    name = settings.get("art", scope, lambda v: v if isinstance(v, Path) else str(v), "")
    if not name:
        return ""
    fit = settings.word("fit", scope, "contain", "cover", "stretch")
    picture = load_art(context.folders, name, settings.spans["art"], context.assets)
    if context.saves_ink(area):
        return ""
    focus = settings.get("focus", scope, _focus, CENTRE)
    return draw_art(picture, area.box, fit, context.assets, focus)


def _focus(value: object) -> Point:
    """For `[50%, 30%]`, `50% 30%` or `top left`."""
    written = " ".join(map(str, value)) if isinstance(value, tuple) else str(plain(value))
    words = [] if is_open(value) else written.lower().replace(",", " ").split()
    if len(words) == 2 and all(word.endswith("%") for word in words):
        x, y = (number(word[:-1], 0, 100) / 100 for word in words)
        return x, y
    if not {*words} <= {"left", "right", "top", "bottom", "center", "centre", "middle"}:
        raise DrawError(
            "bad-value",
            Message('{key} cannot be "{word}"', key="focus", word=written),
            Message('write how far across and down it is, as "50% 30%", or a side such as "top"'),
        )
    x = 0 if "left" in words else 1 if "right" in words else 0.5
    return x, 0 if "top" in words else 1 if "bottom" in words else 0.5


PLACING = (
    *("id", "before", "when", "repeat", "edge", "depth", "box", "at", "size", "inset", "bleed"),
    *("rotate", "flip", "clip", "radius", "opacity", "keep_ink"),
)
"""The keys that every element takes."""
_PAINT = ("fill", "stroke", "line_width", "dash", "cap", "join", "even_odd")
_TEXT = (
    *("font", "font_size", "min_font_size", "bold", "weight", "italic", "spacing", "color"),
    *("align", "valign", "line_height", "wrap", "vertical", "flow", "margin", "label_color"),
    *("outline", "outline_width", "shadow", "shadow_offset", "quotes"),
)
KINDS = {
    "shape": Kind((*_PAINT, "points", "inner"), partial(draw_shape, "shape")),
    "polygon": Kind((*_PAINT, "view"), partial(draw_shape, "polygon")),
    "line": Kind((*_PAINT, "view"), partial(draw_shape, "line")),
    "path": Kind((*_PAINT, "view"), partial(draw_shape, "path")),
    "icon": Kind(("color", "second"), _icon),
    "art": Kind(("fit", "focus"), _art),
    "text": Kind((*_TEXT, "label"), "text"),
    "paragraphs": Kind((*_TEXT, "gap"), "paragraphs"),
    "group": Kind(("with",), "group"),
    "use": Kind(("with",), "use"),
}
