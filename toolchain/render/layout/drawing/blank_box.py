"""Draws a text element on a blank card: its own words, and a place to write each value."""

from dataclasses import replace

from toolchain.render.art.paint import Paint
from toolchain.render.geometry import IDENTITY, Box, Outline, line_path
from toolchain.render.layout.context import BlankField, Context
from toolchain.render.layout.expressions import SLOT
from toolchain.render.typeset import Paragraph, TextFrame, Typeset
from toolchain.render.units import POINT

_WRITING_LINE = 6.0
"""Room for a line of handwriting, in millimetres."""
_TEXT_SHARE = 3
_GAP = 1.0


def draw_blank(paragraphs: list[Paragraph], frame: TextFrame, context: Context) -> str:
    """Printed paragraphs take the height that they need, and those with values share the rest."""
    box = _largest_box(frame)
    rows = [row for paragraph in paragraphs for row in _rows(paragraph)]
    shares = [_TEXT_SHARE if f"{SLOT}text{SLOT}" in row.markup else 1 for row in rows]
    fair = box._replace(height=box.height / sum(shares))
    heights = {
        index: _printed(row, fair, frame, context).height + min(_GAP, fair.height / 4)
        for index, row in enumerate(rows)
        if SLOT not in row.markup
    }
    open_shares = sum(shares) - len(heights)
    unit = (box.height - sum(heights.values())) / open_shares
    ops, top = "", box.y
    for index, row in enumerate(rows):
        if index in heights:
            ops += _printed(row, fair._replace(y=top), frame, context).ops
            top += heights[index]
        else:
            place = box._replace(y=top, height=unit * shares[index])
            ops += _open_row(row, place, frame, context)
            top = place.bottom
    return ops


def _rows(paragraph: Paragraph) -> list[Paragraph]:
    markup = f"**{paragraph.label}** {paragraph.markup}" if paragraph.label else paragraph.markup
    lines = markup.splitlines() if SLOT in markup else [markup]
    return [paragraph._replace(markup=line, label="") for line in lines if line.strip()]


def _printed(
    paragraph: Paragraph, box: Box, frame: TextFrame, context: Context, valign: str = "top"
) -> Typeset:
    own = replace(frame, box=box, floor=1, within=None, valign=valign)
    return context.typesetter.fit([paragraph], own)


def _open_row(row: Paragraph, box: Box, frame: TextFrame, context: Context) -> str:
    """A cell for each value, captioned by the words before it. The last takes any after it."""
    pieces = row.markup.split(SLOT)
    names, captions = pieces[1::2], [*pieces[:-3:2], f"{pieces[-3]} {pieces[-1]}"]
    size, width, ops = frame.size * row.scale, box.width / len(names), ""
    for index, (name, written) in enumerate(zip(names, captions, strict=True)):
        cell = box._replace(x=box.x + index * width, width=width)
        if words := " ".join(written.replace("*", "").split()).strip("·|/, "):
            caption = row._replace(markup=words, align="left")
            place, cell = _split(cell, context.typesetter.width(caption, frame.size), size)
            ops += _printed(caption, place, frame, context, "middle").ops
        context.blanks.append(BlankField(name, cell, IDENTITY, size, row.align))
        ops += _writing_space(cell, row, context)
    return ops


def _split(cell: Box, caption_width: float, size: float) -> tuple[Box, Box]:
    """A caption stands above its value if there is room for both, and otherwise before it."""
    height = size * POINT * 1.2
    if cell.height > height + _WRITING_LINE:
        return cell._replace(height=height), cell.inset(height, 0, 0, 0)
    width = min(caption_width + _GAP, cell.width * 0.6)
    return cell._replace(width=width), cell.inset(0, 0, 0, width)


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
