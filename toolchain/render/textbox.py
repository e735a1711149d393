"""The elements that are text: `text` and `paragraphs`."""

from dataclasses import replace

from toolchain.render.context import Area, BlankField, Context
from toolchain.render.facts import SLOT
from toolchain.render.fonts import BOLD, REGULAR
from toolchain.render.geometry import Box, Outline, line_path
from toolchain.render.paint import Paint
from toolchain.render.shapes import OUTLINES
from toolchain.render.typeset import ALIGN, FLOOR, VALIGN, Paragraph, TextFrame
from toolchain.render.units import POINT, length, number, points
from toolchain.render.values import Scope, Settings
from toolchain.render.words import Font

_WRITING_LINE = 6.0
"""Room for a line of handwriting, in millimetres."""


def read_frame(settings: Settings, scope: Scope, area: Area) -> TextFrame:
    flow = settings.word("flow", scope, "rect", "card", *OUTLINES)
    within = None
    if flow != "rect":
        outline = area.card if flow == "card" else Outline(OUTLINES[flow], area.box)
        within = outline.grown(-settings.get("margin", scope, length, 3.0 * (flow == "card")))
    vertical = settings.flag("vertical", scope)
    return TextFrame(
        area.box,
        settings.get("font_size", scope, points, 9.0),
        settings.get("min_font_size", scope, points, FLOOR),
        settings.word("valign", scope, *VALIGN),
        settings.get("line_height", scope, lambda v: number(v, 0.5, 5), 1.08 if vertical else 1.3),
        settings.get("gap", scope, lambda value: number(value, 0, 20), 0.35),
        settings.flag("wrap", scope, True),
        within,
    )


def read_style(
    settings: Settings, scope: Scope, area: Area, context: Context, base: Paragraph
) -> Paragraph:
    """A paragraph without its words: `base`, with the keys of `settings` on top."""
    bold = settings.get("bold", scope, lambda value: BOLD if value else REGULAR, base.font.weight)
    font = Font(
        settings.get("font", scope, str, base.font.family),
        settings.get("weight", scope, lambda value: int(number(value, 100, 900)), bold),
        settings.flag("italic", scope, base.font.italic),
        settings.get("spacing", scope, lambda value: number(value, -0.2, 5), base.font.spacing),
    )
    label_color = settings.get("label_color", scope, context.color, base.label_color)
    return Paragraph(
        "",
        font,
        context.ink(settings.get("color", scope, context.color, base.color), area),
        settings.word("align", scope, base.align, *ALIGN),
        settings.get("scale", scope, lambda value: number(value, 0.2, 10), 1.0),
        label_color=label_color and context.ink(label_color, area),
    )


def draw_blank(paragraphs: list[Paragraph], frame: TextFrame, area: Area, context: Context) -> str:
    """Gives each paragraph a row: its own words first, and then a place to write each value."""
    box, ops = _largest_box(frame), ""
    shares = [3 if f"{SLOT}text{SLOT}" in paragraph.markup else 1 for paragraph in paragraphs]
    top = box.y
    for paragraph, share in zip(paragraphs, shares, strict=True):
        row = Box(box.x, top, box.width, box.height * share / sum(shares))
        top = row.bottom
        pieces = f"{paragraph.label} {paragraph.markup}".split(SLOT)
        words, names = " ".join("".join(pieces[::2]).replace("****", "").split()), pieces[1::2]
        size = frame.size * paragraph.scale
        if words:
            caption = paragraph._replace(markup=words, label="", scale=1)
            place, row = _split_row(row, caption, size, context) if names else (row, row)
            caption = caption._replace(align="left") if names else caption
            own = replace(frame, box=place, size=size, floor=1, within=None)
            ops += context.typesetter.fit([caption], own).ops
        for index, name in enumerate(names):
            cell = Box(
                row.x + row.width * index / len(names), row.y, row.width / len(names), row.height
            )
            context.blanks.append(BlankField(name, cell, area.matrix, size, paragraph.align))
            ops += _writing_space(cell, paragraph, context)
    return ops


def _split_row(row: Box, caption: Paragraph, size: float, context: Context) -> tuple[Box, Box]:
    height = size * POINT * 1.2
    if row.height > height + _WRITING_LINE:
        return row._replace(height=height), row.inset(height, 0, 0, 0)
    width = min(context.typesetter.width(caption, size) + 1, row.width / 2)
    return row._replace(width=width), row.inset(0, 0, 0, width)


def _largest_box(frame: TextFrame) -> Box:
    box, within = frame.box, frame.within
    if within is None:
        return box
    heights = [box.y + box.height * step / 20 for step in range(21)]
    candidates = []
    for index, top in enumerate(heights):
        for bottom in heights[index + 1 :]:
            left, right = within.span(top, bottom)
            left, right = max(left, box.x), min(right, box.right)
            candidates.append(Box(left, top, max(0, right - left), bottom - top))
    return max(candidates, key=lambda found: found.width * found.height)


def _writing_space(box: Box, paragraph: Paragraph, context: Context) -> str:
    """Ruled lines, on a white panel where the printed text would be light on dark."""
    color = paragraph.color
    panel = Paint(context.color("white")).ops(
        Outline("rectangle", box).path([min(1.5, box.height / 2)]), box, context.assets
    )
    if box.width < 2 * _WRITING_LINE:
        return panel if color.lightness > 0.6 else ""
    rows = max(1, int(box.height / _WRITING_LINE))
    heights = [box.y + box.height * (row + 1) / rows - 0.6 for row in range(rows)]
    path = "".join(line_path([(box.x + 1, y), (box.right - 1, y)]) for y in heights)
    ruled = Paint(stroke=context.color("#999"), line_width=0.15, dash=(0.4, 0.5))
    return panel * (color.lightness > 0.6) + ruled.ops(path, box, context.assets)
