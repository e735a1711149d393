"""Draws an SVG with CairoSVG, within a limit on its shapes.

Importing this loads libcairo, and raises `OSError` without it.
"""

import io
from copy import copy

import cairocffi
from cairosvg.parser import Node, Tree
from cairosvg.surface import PDFSurface

_FILLED = ("path", "rect", "circle", "ellipse", "polygon", "polyline")


class TooManyShapesError(Exception):
    """The picture's patterns, markers or copies draw more shapes than it is allowed."""


class _Allowance:
    def __init__(self, shapes: int) -> None:
        self._left = shapes

    def spend(self) -> None:
        self._left -= 1
        if self._left < 0:
            raise TooManyShapesError


class _Metered(dict[str, Node]):
    """Definitions by id. Each look-up spends as many shapes as drawing the definition takes."""

    def __init__(self, allowance: _Allowance) -> None:
        self._allowance = allowance

    def __getitem__(self, name: str) -> Node:
        self._spend(node := super().__getitem__(name))
        return node

    def get(self, name: str, default: Node = None) -> Node:
        return self[name] if name in self else default  # noqa: SIM401

    def _spend(self, node: Node) -> None:
        self._allowance.spend()
        if node.tag == "use":
            try:
                used = Tree(url=node.get_href() or "", url_fetcher=node.url_fetcher, parent=node)
            except TypeError:  # It names nothing, and so draws nothing.
                return
            self._spend(used)
        for child in node.children:
            self._spend(child)


class _Definitions:
    """What CairoSVG takes from a `parent_surface`, and hands on to the surfaces that it makes.

    It draws each pattern on a surface of its own, where `_Surface.draw` cannot count. So the
    shapes there are counted as their definitions are looked up, which is twice for a pattern.
    """

    def __init__(self, most_shapes: int) -> None:
        allowance = _Allowance(2 * most_shapes)
        self.patterns, self.markers, self.masks, self.paths = (
            _Metered(allowance) for _ in range(4)
        )
        self.gradients: dict[str, Node] = {}
        self.filters: dict[str, Node] = {}
        self.images: dict[str, Node] = {}


class _Surface(PDFSurface):  # type: ignore[misc]
    def __init__(self, tree: Tree, output: io.BytesIO, most_shapes: int) -> None:
        self._allowance = _Allowance(most_shapes)
        super().__init__(tree, output, dpi=96, parent_surface=_Definitions(most_shapes))

    @staticmethod
    def surface_class(output: io.BytesIO, width: float, height: float) -> cairocffi.PDFSurface:
        surface = cairocffi.PDFSurface(output, width, height)
        surface.restrict_to_version(cairocffi.PDF_VERSION_1_4)  # That of the PDFs it goes into.
        return surface

    def draw(self, node: Node) -> None:
        """CairoSVG knows no `paint-order`, and always draws a stroke over its fill."""
        self._allowance.spend()
        order = node.get("paint-order", "").split()
        is_under = "stroke" in order and "fill" not in order[: order.index("stroke")]
        super().draw(_stroke_then_fill(node) if is_under and node.tag in _FILLED else node)


def _stroke_then_fill(shape: Node) -> Node:
    """A group that takes the shape's place: its stroke alone, and then its fill alone."""
    group = copy(shape)
    group.tag, group.children = "g", []
    for left_out in ("fill", "stroke"):
        part = copy(shape)
        part.update({left_out: "none", "paint-order": "normal"})
        for key in ("transform", "opacity", "clip-path"):  # The group applies these, once.
            part.pop(key, None)
        group.children.append(part)
    return group


def svg_to_pdf(source: bytes, most_shapes: int) -> bytes:
    """A PDF of one page. Raises `TooManyShapesError`, or any other error on a bad value."""
    output = io.BytesIO()
    _Surface(Tree(bytestring=source), output, most_shapes).finish()
    return output.getvalue()
