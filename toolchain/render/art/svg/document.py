"""Reads an SVG file into a tree that names nothing outside itself, and is within the limits."""

import base64
import re
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from toolchain.messages import Message
from toolchain.records import record
from toolchain.render.art.svg.faults import AS_PATHS, AS_PNG, AS_VALUE, too_deep, unsupported
from toolchain.render.art.svg.styles import properties, with_plain_colors
from toolchain.render.faults import DrawError
from toolchain.render.files import game_file, too_large

MAX_BYTES = 20_000_000
_MOST_LINKED = 100_000_000
_DEEPEST = 200
MAX_SHAPES = 200_000
"""Counting each copy, pattern and mask as what it draws."""
_SVG = "http://www.w3.org/2000/svg"
_KEPT_KEYS = {
    "{http://www.w3.org/1999/xlink}href": "href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
_NOT_DRAWN = ("metadata", "title", "desc", "script")
_REDRAWN = ("pattern", "marker", "mask", "clipPath")
_STYLING = re.compile(r"style|fill|stroke|mask|filter|clip-path|marker-\w+|(\w+-)?color")
_OUTSIDE_URL = re.compile(r"""url\(\s*+['"]?+\s*+(?!#|data:)([^)'"]{0,60})|@import""")
_UNUSUAL_CSS = re.compile(r"!|/\*|[A-Z]\w*+\s*+:|(?<!-)transform")
_PAINTED_HTML = re.compile(rb"background(?:-color|-image)?\s*:|blur\([0.]*[1-9]|<(?:\w+:)?img\b")
_LENGTH = re.compile(r"([\d.]+(?:e[+-]?\d+)?)(px|pt|pc|mm|cm|in|)")
PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


@record
class Svg:
    name: str
    root: Element
    """Its tags have no namespace, and every link is a plain `href`."""
    width: float
    height: float
    shapes: int

    def source(self) -> bytes:
        return bytes(tostring(self.root))

    def cannot_be_drawn(self, error: object) -> DrawError:
        message = Message("{name} cannot be drawn: {error}", name=self.name, error=error)
        return DrawError("bad-art", message, AS_PNG)


class _Parser(DefusedXMLParser):
    """Allows the plain entities that Illustrator declares, but none that could swell the file."""

    def __init__(self, data: bytes) -> None:
        super().__init__(target=TreeBuilder())
        self.parser.specified_attributes = True  # A declared default could swell it too.
        self._longest = MAX_BYTES // (data.count(b"&") + 1)

    def defused_entity_decl(
        self, name: str, is_parameter: bool, value: str | None, *_: object
    ) -> None:
        if is_parameter or value is None or "&" in value or len(value) > self._longest:
            raise DefusedXmlException


def read_svg(data: bytes, path: Path, folder: Path, is_inner: bool = False) -> Svg:
    """`folder` is the game's, from which linked pictures are read and put inside the tree."""
    name = path.name
    if len(data) > MAX_BYTES:
        raise too_large(name, MAX_BYTES, AS_PNG)
    try:
        parser = _Parser(data)
        parser.feed(data)
        root = parser.close()
        if root.tag not in ("svg", f"{{{_SVG}}}svg"):
            raise ParseError(Message("it does not start with <svg>"))
        if any(map(_has_css, root.iter())):
            from toolchain.render.art.svg.sheets import inline_styles

            inline_styles(root, name)
        _clean(root, name, 0)
        inner = _embed_pictures(root, path, folder, is_inner)
        shapes = _Counter(root, inner).shapes(root)
        width, height = _size(root)
    except DefusedXmlException:
        message = Message(
            "{name} declares XML entities that are too large or outside it", name=name
        )
        raise DrawError("bad-art", message, Message("save it as plain SVG")) from None
    except RecursionError:
        raise too_deep(name) from None
    except (ParseError, LookupError, ValueError) as error:
        reason = error.args[0] if isinstance(error, ParseError) else error
        message = Message("{name} is not an SVG picture: {reason}", name=name, reason=reason)
        raise DrawError("bad-art", message) from None
    if shapes > MAX_SHAPES:
        message = Message("{name} has over {most:,} shapes", name=name, most=MAX_SHAPES)
        raise DrawError("art-too-large", message, AS_PNG)
    if root.find(".//text") is not None:
        root.attrib.setdefault("font-size", "16")  # A browser's default. resvg's is 12.
    root.attrib.update(xmlns=_SVG, width=f"{width:f}", height=f"{height:f}")
    return Svg(name, root, width, height, shapes)


def inner_svg(image: Element, name: str) -> Svg | None:
    """The SVG that an `<image>` of the picture called `name` holds, if it holds one."""
    kind, _, content = image.get("href", "").partition(",")
    return read_svg(base64.b64decode(content), Path(name), Path(), True) if "svg" in kind else None


def _has_css(element: Element) -> bool:
    """Whether it is a style sheet, or has a `style` that only a CSS parser reads right."""
    return element.tag.endswith("style") or bool(_UNUSUAL_CSS.search(element.get("style", "")))


def _outside(name: str, link: str) -> DrawError:
    message = Message("{name} links to {link}", name=name, link=link[:60])
    return DrawError("unsupported-svg", message, Message("embed what it links to"))


def _clean(element: Element, name: str, depth: int) -> None:
    """Drops namespaces and editors' own data, and refuses what no converter draws."""
    if depth > _DEEPEST:
        raise RecursionError
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    kept = {_KEPT_KEYS[key]: value for key, value in element.items() if key in _KEPT_KEYS}
    element.attrib = kept | {key: value for key, value in element.items() if key[0] != "{"}
    for key, value in element.items():
        if _STYLING.fullmatch(key):
            element.set(key, _checked_style(value, name))
    if element.tag == "style":
        element.text = _checked_style("".join(element.itertext()), name)
    if element.tag == "a":
        element.attrib.pop("href", None)
    children = []
    for child in element:
        tag = child.tag.removeprefix(f"{{{_SVG}}}")
        if tag in ("foreignObject", "flowRoot"):
            if element.tag != "switch" and "".join(child.itertext()).strip():
                raise unsupported(name, f"<{tag}>", AS_PATHS)
            if element.tag != "switch" and _PAINTED_HTML.search(tostring(child)):
                what = Message("a <foreignObject> such as an angular gradient or a background blur")
                raise unsupported(name, what)
        elif tag[0] != "{" and (tag not in _NOT_DRAWN or (child.tail or "").strip()):
            _clean(child, name, depth + 1)
            children.append(child)
    element[:] = children


def _checked_style(style: str, name: str) -> str:
    if found := _OUTSIDE_URL.search(style):
        raise _outside(name, found[1] or found[0])
    if found := re.search(r"(var|color-mix|light-dark)\(", style):
        raise unsupported(name, f'"{found[1]}()"', AS_VALUE)
    try:
        return with_plain_colors(style)
    except ValueError as error:
        what = Message('the colour "{color}"', color=str(error)[:40])
        raise unsupported(name, what, Message("write it as #rrggbb or #rrggbbaa")) from None


def _embed_pictures(root: Element, path: Path, folder: Path, is_inner: bool) -> dict[Element, int]:
    """Replaces each link with what it names. Gives the shapes of each SVG that is put inside."""
    inner, total = {}, 0
    for element in root.iter():
        link = element.get("href")
        if link is None or (link.startswith("#") and element.tag != "image"):
            continue
        if element.tag not in ("image", "feImage") or re.match(r"(?!data:)\w\w+:|//", link):
            raise _outside(path.name, link)
        file = path
        if link.startswith("data:"):
            kind, _, content = link.partition(",")
            data = unquote_to_bytes(content)
            data = base64.b64decode(data) if kind.endswith(";base64") else data
            is_svg = "svg" in kind
        else:
            beside = path.parent.relative_to(folder.resolve())
            file = game_file(folder, str(beside / unquote(link)))
            with file.open("rb") as opened:
                data, is_svg = opened.read(_MOST_LINKED + 1), file.suffix.lower() == ".svg"
        total += len(data)
        if is_svg and is_inner:
            raise RecursionError
        if is_svg:
            from toolchain.render.art.svg.features import for_resvg

            svg = for_resvg(read_svg(data, file, folder, True))
            if svg.root.find(".//text") is not None:
                raise unsupported(file.name, "<text>", AS_PATHS)
            data, kind, inner[element] = svg.source(), "svg+xml", svg.shapes
            total += len(data)  # With the pictures that it links to in turn.
        else:
            from toolchain.render.art.bitmap import png_or_jpeg

            kind, data = png_or_jpeg(data, Message("a picture inside {name}", name=path.name))
        if total > _MOST_LINKED:
            raise too_large(path.name, _MOST_LINKED, AS_PNG)
        element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    return inner


class _Counter:
    """Counts shapes without drawing them. Raises `RecursionError` if something uses itself."""

    def __init__(self, root: Element, inner: dict[Element, int]) -> None:
        self._ids = {f"#{each.get('id')}": each for each in root.iter() if "id" in each.attrib}
        self._known = {element: 1 + shapes for element, shapes in inner.items()}

    def shapes(self, element: Element) -> int:
        if element not in self._known:
            count = 1 + sum(map(self.shapes, element))
            own = count
            for key, value in properties(element).items():
                link = re.search(r"#[^\s)'\"]+", value) if key == "href" or "(" in value else None
                used = self._ids.get(link[0]) if link else None
                if used is not None and (key == "href" or used.tag in _REDRAWN):
                    # A group's pattern or marker is drawn for each shape in the group.
                    count += self.shapes(used) * (own if used.tag in _REDRAWN[:2] else 1)
            self._known[element] = min(count, MAX_SHAPES + 1)
        return self._known[element]


def _size(root: Element) -> tuple[float, float]:
    """In CSS pixels. A side that is not given follows from the `viewBox`."""
    found = (_LENGTH.fullmatch(root.get(side, "").strip()) for side in ("width", "height"))
    width, height = (float(each[1]) * PIXELS[each[2]] if each else 0.0 for each in found)
    view = [float(part) for part in root.get("viewBox", "").replace(",", " ").split()]
    across, down = view[2:] if len(view) == 4 and min(view[2:]) > 0 else (0, 0)
    if across and not (width and height):
        width = width or (height * across / down) or across
        height = width * down / across
    width, height = width or 300, height or 150  # As in a browser.
    if not 1e-3 < min(width, height) <= max(width, height) < 1e7:
        raise ParseError(Message("its size is out of range"))
    return width, height
