"""Lists the elements of an SVG that show, so that what is hidden or unused is never a fault."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from toolchain.render.art.svg.document import MAX_SHAPES, Svg
from toolchain.render.art.svg.faults import too_deep
from toolchain.render.art.svg.measures import (
    Style,
    bounds,
    box_of,
    fit,
    numbers,
    transform_of,
    view_box,
)
from toolchain.render.art.svg.styles import SHAPES, declared, properties
from toolchain.render.geometry import IDENTITY, Box, Matrix, Point, shift

TEXTS = ("text", "tspan", "textPath")
_IN_PLACE = ("svg", "g", "a", "switch", "use", "image", *SHAPES, *TEXTS)
_INHERITED = re.compile(
    r"fill|stroke(-.*)?|marker(-.*)?|visibility|font(-.*)?|direction|white-space"
    r"|text-(transform|shadow|anchor)"
)
_ONLY_IN_CSS = ("text-transform", "text-shadow", "transform-box", "translate", "rotate", "scale")
_LINK = re.compile(r"""url\(\s*['"]?(#[^\s)'"]+)""")
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")


class Shown(NamedTuple):
    """One time that an element is drawn."""

    element: Element
    style: Style
    """With what it inherits."""
    matrix: Matrix | None
    """From its contents to the picture's own pixels. None if that cannot be worked out."""
    view: Point
    """What 100% means to it."""
    parent: "Shown | None"
    """What holds it, or what uses it as a copy, pattern, mask, clip or marker."""

    def and_parents(self) -> Iterator["Shown"]:
        each: Shown | None = self
        while each:
            yield each
            each = each.parent


def shown(svg: Svg) -> Iterator[Shown]:
    """In drawing order. An element that is drawn several times comes as often."""
    visits = _Walk(svg.root).visit(svg.root, {}, IDENTITY, (svg.width, svg.height), None)
    try:
        yield from islice(visits, 2 * MAX_SHAPES)
    except RecursionError:
        raise too_deep(svg.name) from None


def by_id(root: Element) -> dict[str, Element]:
    return {f"#{each.get('id')}": each for each in root.iter() if "id" in each.attrib}


def linked(paint: str, ids: dict[str, Element]) -> Element | None:
    """The element that a value names with `url()`."""
    return ids.get(found[1]) if (found := _LINK.search(paint)) else None


def is_repeated(pattern: Style) -> bool:
    """False for one tile that fills its shape, which is how Figma places a picture."""
    sides = [pattern.get(side, "0") for side in ("width", "height")]
    fills = all(numbers(side)[:1] >= [100 if "%" in side else 1] for side in sides)
    return pattern.get("patternUnits") == "userSpaceOnUse" or not fills


class _Walk:
    def __init__(self, root: Element) -> None:
        self._ids = by_id(root)
        self._open: set[Element] = set()

    def visit(
        self, element: Element, above: Style, to: Matrix | None, view: Point, parent: Shown | None
    ) -> Iterator[Shown]:
        style, children = self._style(element, above), list(element)
        is_hidden = style.get("display") == "none" or numbers(style.get("opacity", "")) == [0]
        if is_hidden or element in self._open:
            return
        inner_view = view
        if element.tag == "pattern":
            style, children = self._with_templates(element, style)
        try:
            own, inner_view = _placement(element.tag, style, view, parent)
            to = to and own.then(to)
        except (ValueError, ArithmeticError):
            to = None
        here = Shown(element, style, to, view, parent)
        is_painted = element.tag in (*SHAPES, *TEXTS, "image")
        is_visible = not is_painted or style.get("visibility") not in ("hidden", "collapse")
        if is_visible:
            yield here
        self._open.add(element)
        for key in ("mask", "mask-image", "clip-path", "fill", "stroke", *_MARKERS):
            used = linked(style.get(key, ""), self._ids)
            is_drawn = is_visible and (is_painted or key.startswith(("mask", "clip")))
            if is_drawn and used is not None:
                yield from self.visit(used, {}, to, view, here)
        children = [child for child in children if child.tag in _IN_PLACE]
        if element.tag == "switch":
            children = [each for each in children if "requiredExtensions" not in each.attrib][:1]
        if element.tag == "use" and (used := self._ids.get(style.get("href", ""))) is not None:
            children = [used]
        inherited = {key: value for key, value in style.items() if _INHERITED.fullmatch(key)}
        for child in children:
            yield from self.visit(child, inherited, to, inner_view, here)
        self._open.remove(element)

    def _style(self, element: Element, above: Style) -> Style:
        attributes = {k: v for k, v in element.items() if k not in _ONLY_IN_CSS and k != "style"}
        own = attributes | declared(element)
        return {**above, **{key: value for key, value in own.items() if value != "inherit"}}

    def _with_templates(self, pattern: Element, style: Style) -> tuple[Style, list[Element]]:
        """A pattern takes what it lacks from the one that it links to, as Inkscape's all do."""
        children, seen = list(pattern), {pattern}
        while (pattern := self._ids.get(pattern.get("href", ""), pattern)) not in seen:
            seen.add(pattern)
            style, children = {**properties(pattern), **style}, children or list(pattern)
        return style, children


def _placement(tag: str, style: Style, view: Point, parent: Shown | None) -> tuple[Matrix, Point]:
    """The transform from an element's contents to its parent's, and what 100% is inside it."""
    if tag in ("pattern", "mask", "clipPath") and parent:
        return _on_shape(tag, style, parent), view
    if tag == "marker":
        raise ValueError(tag)
    matrix = IDENTITY if tag in TEXTS[1:] else transform_of(tag, style, view)
    if tag == "use":
        return shift(*box_of(style, view)[:2]).then(matrix), view
    if tag not in ("svg", "symbol"):
        return matrix, view
    box = box_of(style, view, view) if parent else Box(0, 0, *view)
    if parent and parent.element.tag == "use":
        box = Box(*box[:2], *box_of(parent.style, view, box[2:])[2:])
    content = view_box(style) or Box(0, 0, *box[2:])
    return fit(content, box, style).then(matrix), content[2:]


def _on_shape(tag: str, style: Style, shape: Shown) -> Matrix:
    """The transform from the contents of a pattern, a mask or a clip to the shape that uses it."""

    def size() -> Point:
        return bounds(shape.element.tag, shape.style, shape.view)[2:]

    units = style.get("clipPathUnits" if tag == "clipPath" else f"{tag}ContentUnits")
    matrix = IDENTITY
    if tag == "pattern" and (content := view_box(style)):
        is_absolute = style.get("patternUnits") == "userSpaceOnUse"
        across, down = (1, 1) if is_absolute else size()
        tile = box_of(style, shape.view if is_absolute else (1, 1))
        matrix = fit(content, Box(0, 0, tile.width * across, tile.height * down), style)
    elif units == "objectBoundingBox":
        matrix = Matrix(a=size()[0], d=size()[1])
    written = style.get("patternTransform" if tag == "pattern" else "transform", "")
    return matrix.then(transform_of(tag, {"transform": written}, shape.view))
