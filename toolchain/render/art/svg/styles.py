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
_DECLARED = re.compile(rf"(?<![-\w.#])({'|'.join(_PAINTS)})\s*:([^;{{}}!]+)")
_NO_COLOR = ("none", "inherit", "transparent", "currentcolor")
_BLACK = "#000000"


def properties(element: Element) -> dict[str, str]:
    """Its attributes, with what its `style` declares on top."""
    declared = (part.partition(":") for part in element.get("style", "").split(";"))
    own = {key: value for key, value in element.items() if key != "style"}
    return own | {key.strip(): value.strip() for key, _, value in declared if key.strip()}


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
    return _COLOR_FUNCTION.sub(lambda found: _as_hex(found[0]), style)


def _painted(element: Element) -> Iterator[Element]:
    """The element and all in it, but for masks and clips, whose colours are not seen."""
    if element.tag not in ("mask", "clipPath"):
        yield element
        for child in element:
            yield from _painted(child)


def _style(element: Element) -> str:
    return (element.text or "") if element.tag == "style" else element.get("style", "")


def _is_color(paint: str) -> bool:
    return paint.strip().lower() not in _NO_COLOR and "url(" not in paint


def only_color(root: Element) -> str | None:
    """`#rrggbb` if the picture has that colour alone. What names no colour is black."""
    paints, filling = set(), set()
    for element in _painted(root):
        if element.tag in ("image", "filter"):
            return None
        paints |= {value for key, value in properties(element).items() if key in _PAINTS}
        for rule in _style(element).split("}") if element.tag == "style" else ():
            declared = dict(_DECLARED.findall(rule))
            paints |= set(declared.values())
            if "fill" in declared:
                filling |= set(re.findall(r"[.#]?[-\w]+", rule.partition("{")[0]))
    try:
        colors = {_as_hex(paint)[:7] for paint in paints if _is_color(paint)}
    except ValueError:
        return None
    if not colors or _has_default_fill(root, filling):
        colors.add(_BLACK)
    return colors.pop() if len(colors) == 1 else None


def _has_default_fill(element: Element, filling: set[str]) -> bool:
    """`filling` has the tags, `.classes` and `#ids` to which a style sheet gives a fill."""
    names = {element.tag, f"#{element.get('id')}"}
    names |= {f".{name}" for name in element.get("class", "").split()}
    is_hidden = element.tag in ("mask", "clipPath", "defs", "line")
    if is_hidden or "fill" in properties(element) or names & filling:
        return False
    is_shape = element.tag in (*SHAPES, "text")
    return is_shape or any(_has_default_fill(child, filling) for child in element)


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
        style = _DECLARED.sub(lambda found: f"{found[1]}:{changed(found[2])}", _style(element))
        if element.tag == "style":
            element.text = style
        elif style:
            element.set("style", style)
    root.attrib = {"fill": color, "color": color, **root.attrib}
    return root
