"""Reads and changes the colours of an SVG."""

import re
from collections.abc import Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_COLOR_FUNCTION = re.compile(
    r"(?<![-\w#.])(?:(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|rebeccapurple)", re.I
)
_PAINTS = ("fill", "stroke", "stop-color", "color")
_NO_COLOR = ("none", "inherit", "transparent", "currentcolor")
_BLACK = "#000000"


def declared(element: Element) -> dict[str, str]:
    """What its `style` declares."""
    parts = (part.partition(":") for part in element.get("style", "").split(";"))
    return {key.strip(): value.strip() for key, _, value in parts if key.strip()}


def properties(element: Element) -> dict[str, str]:
    """Its attributes, with what its `style` declares on top."""
    return {key: value for key, value in element.items() if key != "style"} | declared(element)


def set_style(element: Element, style: dict[str, str]) -> None:
    element.set("style", ";".join(f"{key}:{value}" for key, value in style.items()))


def _as_hex(color: str) -> str:
    """`#rrggbb`, or `#rrggbbaa` if it lets anything through. Raises `ValueError` if it is none."""
    from tinycss2.color4 import Color, parse_color

    parsed = parse_color(color)
    if not isinstance(parsed, Color) or parsed.space not in ("srgb", "hsl", "hwb"):
        raise ValueError(color)
    parts = (*parsed.to("srgb").coordinates, parsed.alpha)
    digits = bytes(round(255 * min(max(part or 0, 0), 1)) for part in parts).hex()
    return f"#{digits.removesuffix('ff')}"


def with_plain_colors(style: str) -> str:
    """With `hsl()` and the like in hexadecimal, because each converter knows only some forms."""
    style = style.replace("currentcolor", "currentColor")
    return _COLOR_FUNCTION.sub(lambda found: _as_hex(found[0]), style)


def _painted(element: Element) -> Iterator[Element]:
    """The element and all in it, but for masks and clips, whose colours are not seen."""
    if element.tag not in ("mask", "clipPath"):
        yield element
        for child in element:
            yield from _painted(child)


def _is_color(paint: str) -> bool:
    return paint.strip().lower() not in _NO_COLOR and "url(" not in paint


def only_color(root: Element) -> str | None:
    """`#rrggbb` if the picture has that colour alone. What names no colour is black."""
    paints = set()
    for element in _painted(root):
        if element.tag in ("image", "filter"):
            return None
        paints |= {value for key, value in properties(element).items() if key in _PAINTS}
    try:
        colors = {_as_hex(paint)[:7] for paint in paints if _is_color(paint)}
    except ValueError:
        return None
    if not colors or _has_default_fill(root):
        colors.add(_BLACK)
    return colors.pop() if len(colors) == 1 else None


def _has_default_fill(element: Element) -> bool:
    is_hidden = element.tag in ("mask", "clipPath", "defs", "line")
    if is_hidden or "fill" in properties(element):
        return False
    is_shape = element.tag in (*SHAPES, "text")
    return is_shape or any(_has_default_fill(child) for child in element)


def recolored(root: Element, color: str) -> Element:
    """A copy of a picture of one colour, in `color`, which is `#rrggbb`."""

    def changed(paint: str) -> str:
        try:
            return color + _as_hex(paint)[7:] if _is_color(paint) else paint
        except ValueError:  # It is overridden, or `only_color` would have met it.
            return paint

    root = deepcopy(root)
    for element in _painted(root):
        for key in element.attrib.keys() & _PAINTS:
            element.set(key, changed(element.attrib[key]))
        if style := declared(element):
            set_style(
                element, style | {key: changed(style[key]) for key in _PAINTS if key in style}
            )
    root.attrib = {"fill": color, "color": color, **root.attrib}
    return root
