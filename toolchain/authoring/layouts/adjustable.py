"""What can be changed by hand in a part of a face, and the values that a change comes to."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import field

from toolchain.authoring.layouts.values import (
    ExpressionError,
    in_language,
    is_expression,
    on_card,
    reboxed,
    replaced,
    rewritten,
    tidy,
)
from toolchain.diagnostics import ContentError, Diagnostic
from toolchain.messages import Message
from toolchain.records import record
from toolchain.render.colors import INK, parse_color
from toolchain.render.geometry import Box
from toolchain.render.layout.parts import PATH_KINDS, Part
from toolchain.render.layout.settings import Settings
from toolchain.render.units import number, points

BOX_KEYS = ("box", "at", "size", "inset")
_TEXT, _PAINT = ("font_size", "color"), ("fill", "stroke")
STYLE_KEYS = {
    "layout": ("background",),
    "text": _TEXT,
    "paragraphs": _TEXT,
    "icon": ("color", "second"),
    "shape": _PAINT,
    "polygon": _PAINT,
    "path": _PAINT,
    "line": ("stroke",),
}
_SAME_MILLIMETRES = 0.03
"""A box comes back from the page after each of its lengths has been rounded."""
_GROWTH = {
    "left": (-1, 0, 1, 0),
    "right": (1, 0, 1, 0),
    "top": (0, -1, 0, 1),
    "bottom": (0, 1, 0, 1),
    "width": (0, 0, 2, 0),
    "height": (0, 0, 0, 2),
}
"""For each way to resize, twice the shift of the centre, and the gain in width and height."""


@record
class Change:
    """New values for one part, each paired after the value that the designer saw."""

    path: tuple[int, ...]
    turn: tuple[int, ...]
    mark: int
    """`mark_of` the part, in case another element has since come to have its path."""
    box: tuple[Box, Box] | None = None
    styles: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    alone: bool = False
    """Whether it is for this card alone, and not for all that have the layout."""


def mark_of(part: Part) -> int:
    """The same for an element as long as only its box and its style are changed."""
    values = part.written.values
    content = None if part.kind in ("group", "layout") else values[part.kind]
    if isinstance(content, list) and part.kind == "paragraphs":
        content = [each.get("text") if isinstance(each, dict) else each for each in content]
    return zlib.crc32(json.dumps([part.kind, values.get("id"), content]).encode())


def style_keys(part: Part) -> list[str]:
    """Its font size and colours. `paragraphs.1` is the second paragraph's own colour."""
    own = [f"paragraphs.{index}" for index, each in enumerate(part.paragraphs) if "color" in each]
    if own and len(own) == len(part.paragraphs):  # The element's own colour would show nowhere.
        return ["font_size", *own]
    return [*STYLE_KEYS.get(part.kind, ()), *own]


def setting_of(part: Part, key: str) -> tuple[Settings, str]:
    """The compiled keys that have a value, and its name among them."""
    index = key.partition(".")[2]
    return (part.paragraphs[int(index)], "color") if index else (part.settings, key)


def written_value(part: Part, key: str) -> object:
    name, _, index = key.partition(".")
    value = part.written.values.get(name)
    return value[int(index)]["color"] if value and index else value


def card_of(part: Part) -> str:
    return str(part.scope["id"])


def language_of(part: Part) -> str:
    return str(part.scope["lang"])


def shown_value(part: Part, value: object) -> object:
    """Of a value that is written by card or by language, the entry that this face uses."""
    return in_language(on_card(value, card_of(part)), language_of(part))


def style_of(part: Part, key: str) -> str | None:
    """The value as it is written: empty if it is not, and None if it is an expression."""
    value = shown_value(part, written_value(part, key))
    return None if is_expression(value) else "" if value is None else str(value)


def is_placed(part: Part) -> bool:
    """False for the face itself, and for a shape that follows the card's outline or its edge."""
    return part.kind != "layout" and part.written.values.get("shape") not in ("card", "band")


def is_stretchy(part: Part) -> bool:
    """False for a path whose points are millimetres, whatever the size of its box."""
    if part.kind not in PATH_KINDS:
        return True
    return "view" in part.settings or "%" in str(part.written.values[part.kind])


def freedoms(part: Part) -> list[str]:
    """Which of `x`, `y` and the ways in `_GROWTH` would change no expression."""
    if not is_placed(part):
        return []
    box, turn = part.box, part.own_turn
    tries = {"x": box._replace(x=box.x + 1), "y": box._replace(y=box.y + 1)}
    if is_stretchy(part):
        for name, (across, down, wider, taller) in _GROWTH.items():
            x, y = turn.apply((across / 2, down / 2))
            x, y = box.x + x - wider / 2, box.y + y - taller / 2
            tries[name] = Box(x, y, box.width + wider, box.height + taller)
    return [name for name, new in tries.items() if _can_be(part, new)]


def _can_be(part: Part, box: Box) -> bool:
    try:
        _placed_at(part, box)
    except ExpressionError:
        return False
    return True


def _placed_at(part: Part, box: Box) -> dict[str, object]:
    values = {key: on_card(part.written.values.get(key), card_of(part)) for key in BOX_KEYS}
    written = {key: value for key, value in values.items() if value is not None}
    return reboxed(written, language_of(part), part.area.box, part.box, box)


def new_box(part: Part, change: Change) -> dict[str, object]:
    """The keys to write. Raises `ContentError` if the box is no longer as the designer saw it."""
    if change.box is None or _is_same(part.box, change.box[1]):
        return {}
    if not (is_placed(part) and _is_same(part.box, change.box[0])):
        raise changed_meanwhile()
    return {
        key: rewritten(part.written.values.get(key), card_of(part), new, change.alone)
        for key, new in _placed_at(part, change.box[1]).items()
    }


def new_style(
    part: Part, key: str, change: Change, palette: Mapping[str, str]
) -> dict[str, object]:
    """The key to write. Raises `ContentError` if it is no longer as the designer saw it."""
    seen, wanted = change.styles[key]
    if key not in style_keys(part) or (plain := style_of(part, key)) not in (seen, wanted, None):
        raise changed_meanwhile()
    if plain == wanted:
        return {}
    new = tidy(points(number(wanted))) if key == "font_size" else read_color(wanted, palette)
    if plain is None and not change.alone:
        raise ExpressionError
    if change.alone and key in _PAINT and part.written.values.keys().isdisjoint(_PAINT):
        # A shape with neither key is outlined in ink, and the other cards must keep that.
        outline = {"stroke": INK.hex}
        return outline | {key: restyled(part, outline.get(key), new, alone=True)}
    value = restyled(part, written_value(part, key), new, change.alone)
    name, _, index = key.partition(".")
    if not index:
        return {name: value}
    paragraphs = list(part.written.values[name])
    paragraphs[int(index)] = {**paragraphs[int(index)], "color": value}
    return {name: paragraphs}


def restyled(part: Part, written: object, new: object, alone: bool) -> object:
    """`written`, with `new` in place of the entry that this face uses."""
    id = card_of(part)
    return rewritten(written, id, replaced(on_card(written, id), language_of(part), new), alone)


def read_color(typed: str, palette: Mapping[str, str]) -> str:
    """Raises `ContentError` if it is no colour."""
    parse_color(typed, palette)
    return typed.strip() or "none"


def _is_same(one: Box, other: Box) -> bool:
    return all(abs(a - b) < _SAME_MILLIMETRES for a, b in zip(one, other, strict=True))


def changed_meanwhile() -> ContentError:
    message = Message("nothing was saved: this part of the layout was changed meanwhile")
    return ContentError(Diagnostic("file-changed", message, help=Message("try again")))
