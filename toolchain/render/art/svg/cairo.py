"""Converts with CairoSVG, which ignores what it does not know, and so gets only plain pictures."""

import io
import re
from functools import cache

from toolchain.render.art.svg.document import Svg
from toolchain.render.art.svg.styles import SHAPES, properties

_NUMBERS = r"[-+\d.,\se]*"
_PAINT = r"none|black|white|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}"
_GEOMETRY = ("x", "y", "width", "height", "cx", "cy", "r", "x1", "y1", "x2", "y2", "points")
_DRAWN_RIGHT = {
    **dict.fromkeys((*_GEOMETRY, "viewBox", "stroke-width", "stroke-miterlimit"), _NUMBERS),
    **dict.fromkeys(("d", "id", "class", "version", "xmlns", "xml:space"), ".*"),
    **dict.fromkeys(("fill", "stroke", "color"), _PAINT),
    **dict.fromkeys(("fill-rule", "stroke-linecap", "stroke-linejoin"), "[a-z]+"),
    "transform": rf"(?:\s*(?:matrix|translate|scale)\({_NUMBERS}\))*\s*",
}
"""The values that each attribute may have. Anything else goes to resvg."""


def is_plain(svg: Svg) -> bool:
    """Whether it has only groups of shapes in flat colours, which CairoSVG draws right."""
    return "transform" not in properties(svg.root) and all(
        (element is svg.root or element.tag in ("g", *SHAPES))
        and all(
            key in _DRAWN_RIGHT and re.fullmatch(_DRAWN_RIGHT[key], value)
            for key, value in properties(element).items()
        )
        for element in svg.root.iter()
    )


@cache
def has_cairo() -> bool:
    try:
        import cairocffi  # noqa: F401
    except OSError:
        return False
    return True


def cairo_pdf(svg: Svg) -> bytes:
    """A PDF of one page."""
    from cairosvg.parser import Tree
    from cairosvg.surface import PDFSurface

    output = io.BytesIO()
    try:
        PDFSurface(Tree(bytestring=svg.source()), output, dpi=96).finish()
    except Exception as error:  # CairoSVG lets any kind through on a bad value.
        raise svg.cannot_be_drawn(error) from None
    return output.getvalue()
