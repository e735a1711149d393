"""Two pages that measure how far a printer's second side drifts from its first."""

from toolchain.publish.kit import Files, Kit
from toolchain.publish.printing.marks import hairline, phrase, small_text
from toolchain.render.geometry import Box, line_path
from toolchain.render.surface import Surface
from toolchain.render.typeset import Paragraph, TextFrame

_REACH = 6
"""Millimetres each way."""
_APART = 30


def calibration_pdf(kit: Kit) -> Files:
    """The cross is at the centre, so it serves either way of flipping. No offset is applied."""
    width, height = kit.options.page
    x, y = width / 2, height / 2
    title = phrase("calibration", kit.lang)
    surface = Surface(kit.renderer, (width, height), title)
    surface.prefer_sides("short" if kit.options.backs == "short" else "long")
    cross = line_path([(x - 60, y), (x + 60, y)]) + line_path([(x, y - 60), (x, y + 60)])
    surface.draw(f"q 0 G 0.25 w {cross}S Q\n")
    words = [Paragraph(f"**{title}**", scale=1.5), Paragraph(phrase("how", kit.lang))]
    surface.text(words, TextFrame(Box(25, 25, width - 50, 50), 11))
    surface.end_page()
    ops = []
    for half in range(-2 * _REACH, 2 * _REACH + 1):
        at, tick = half / 2, 2 if half % 2 else 4 if half % 4 else 6
        ops.append(hairline(line_path([(x + at, y - _APART), (x + at, y - _APART - tick)])))
        ops.append(hairline(line_path([(x + _APART, y + at), (x + _APART + tick, y + at)])))
        if half % 4 == 0:
            for box in (
                Box(x + at - 1, y - _APART - 9, 2, 2),
                Box(x + _APART + 7, y + at - 1, 2, 2),
            ):
                ops.append(small_text(kit.renderer, f"{at:g}", box.grown(-0.1), "center"))
    surface.draw("".join(ops))
    surface.text("**X** (mm)", TextFrame(Box(x + _REACH + 3, y - _APART - 5, 20, 5)))
    surface.text("**Y** (mm)", TextFrame(Box(x + _APART, y + _REACH + 3, 20, 5)))
    yield "calibration.pdf", surface.finish()
