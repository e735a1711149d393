"""Draws an SVG with CairoSVG, and lifts the page that Cairo writes out as a form.

Importing this loads libcairo, and raises `OSError` without it. Cairo's PDF 1.4 is plain enough to
split at its cross-reference table, which saves importing a PDF parser in every build with SVG art.
"""

import io
import re
from collections.abc import Iterator
from contextvars import ContextVar
from copy import copy
from itertools import pairwise
from typing import Any

from toolchain.render.art.libcairo import quick_import
from toolchain.render.pdf.assets import Indirect, PdfValue, Spliced, Stream

with quick_import():
    import cairocffi
    from cairosvg.parser import Tree
    from cairosvg.surface import PDFSurface, Surface

_REFERENCE = re.compile(rb"(\d+) 0 R")
_ENTRY = re.compile(rb"(\d{10}) \d{5} [nf]")
_PAGE = re.compile(
    rb"/Type /Page\b.*?/MediaBox \[ 0 0 (\S+) (\S+) \]"
    rb".*?/Contents (\d+) 0 R.*?/Resources (\d+) 0 R",
    re.DOTALL,
)
_FILLED = ("path", "rect", "circle", "ellipse", "polygon", "polyline")
_LENGTH = re.compile(rb"/Length (\d+)( 0 R)?")


_steps_left: ContextVar[Iterator[int]] = ContextVar("steps_left")
_draw = Surface.draw


def _draw_counted(surface: Any, node: Any) -> None:
    if (steps := _steps_left.get(None)) and next(steps, None) is None:
        raise ValueError("its patterns, markers or copies repeat past the limit of shapes")
    _draw(surface, node)


# A pattern is drawn on a surface of CairoSVG's own making, which a subclass would not count.
Surface.draw = _draw_counted


class _Surface(PDFSurface):  # type: ignore[misc]
    def _create_surface(self, width: float, height: float) -> Any:
        made = super()._create_surface(width, height)
        made[0].restrict_to_version(cairocffi.PDF_VERSION_1_4)
        return made

    def draw(self, node: Any) -> None:
        """CairoSVG knows no `paint-order`, and always draws a stroke over its fill."""
        order = node.get("paint-order", "").split()
        is_under = "stroke" in order and "fill" not in order[: order.index("stroke")]
        super().draw(_stroke_then_fill(node) if is_under and node.tag in _FILLED else node)


def _stroke_then_fill(shape: Any) -> Any:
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


def draw_svg(source: bytes, most_shapes: int) -> tuple[Stream, float, float]:
    """A form that fills the unit square, and the picture's width and height."""
    output = io.BytesIO()
    token = _steps_left.set(iter(range(most_shapes)))
    try:
        _Surface(Tree(bytestring=source), output, dpi=96).finish()
    finally:
        _steps_left.reset(token)
    objects = _Objects(output.getvalue())
    page = next(filter(None, map(_PAGE.search, objects.bodies.values())))
    width, height = float(page[1]), float(page[2])
    contents = objects.get(int(page[3]))
    entries = {
        **contents.entries,
        "Type": "/XObject",
        "Subtype": "/Form",
        "BBox": [0, 0, width, height],
        "Matrix": f"[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]",
        "Resources": objects.get(int(page[4])),
    }
    return Stream(entries, contents.data, contents.written), width, height


class _Objects:
    def __init__(self, pdf: bytes) -> None:
        table = int(pdf.rpartition(b"startxref")[2].split()[0])
        offsets = map(int, _ENTRY.findall(pdf, table))
        starts = sorted((offset, number) for number, offset in enumerate(offsets) if offset)
        self.bodies = {
            number: pdf[start:end].partition(b"obj")[2].rpartition(b"endobj")[0]
            for (start, number), (end, _) in pairwise([*starts, (table, 0)])
        }
        self._made: dict[int, PdfValue] = {}

    def get(self, number: int) -> PdfValue:
        if number not in self._made:
            head, is_stream, rest = self.bodies[number].partition(b"stream\n")
            if is_stream and (found := _LENGTH.search(head)):
                length = int(self.bodies[int(found[1])] if found[2] else found[1])
                entries = _LENGTH.sub(b"", head, 1).strip()[2:-2]
                self._made[number] = Stream({}, rest[:length], self._spliced(entries))
            else:
                self._made[number] = Indirect(self._spliced(head))
        return self._made[number]

    def _spliced(self, written: bytes) -> Spliced:
        parts = _REFERENCE.split(written)
        return Spliced(
            self.get(int(part)) if index % 2 else part for index, part in enumerate(parts)
        )
