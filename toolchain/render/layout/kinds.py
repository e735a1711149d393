"""The kinds of element that a layout may have, and the keys that each takes.

To add one, write a `Draw` function and give it a line in `KINDS`. Its keys also belong in
schemas/layout.schema.json and in docs/layouts.md.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from toolchain.render.art.pictures import draw_art, load_art
from toolchain.render.layout.context import Area, Context
from toolchain.render.layout.drawing.shapes import draw_shape
from toolchain.render.layout.expressions import is_open, plain
from toolchain.render.layout.settings import Scope, Settings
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
    ops = draw_art(picture, area.box, fit)
    return context.assets.faded(ops, 0.35) if context.saves_ink(area) else ops


PLACING = (
    *("id", "before", "when", "repeat", "edge", "depth", "box", "at", "size", "inset", "bleed"),
    *("rotate", "flip", "clip", "radius", "opacity", "keep_ink"),
)
"""The keys that every element takes."""
_PAINT = ("fill", "stroke", "line_width", "dash", "cap", "join", "even_odd")
_TEXT = (
    *("font", "font_size", "min_font_size", "bold", "weight", "italic", "spacing", "color"),
    *("align", "valign", "line_height", "wrap", "vertical", "flow", "margin", "label_color"),
)
KINDS = {
    "shape": Kind((*_PAINT, "points", "inner"), partial(draw_shape, "shape")),
    "polygon": Kind((*_PAINT, "view"), partial(draw_shape, "polygon")),
    "line": Kind((*_PAINT, "view"), partial(draw_shape, "line")),
    "path": Kind((*_PAINT, "view"), partial(draw_shape, "path")),
    "icon": Kind(("color", "second"), _icon),
    "art": Kind(("fit",), _art),
    "text": Kind((*_TEXT, "label"), "text"),
    "paragraphs": Kind((*_TEXT, "gap"), "paragraphs"),
    "group": Kind(("with",), "group"),
    "use": Kind(("with",), "use"),
}
