"""Sets a table. A row breaks only if no page could hold it, and the header repeats."""

import math
from collections.abc import Sequence
from itertools import accumulate, zip_longest

from toolchain.publish.rulebook.model import Inline, Table
from toolchain.publish.rulebook.paper.lines import Style
from toolchain.publish.rulebook.paper.slices import Slice, height_of, kept, overlaid, stacked
from toolchain.publish.rulebook.paper.style import RULE, Paper
from toolchain.render.colors import WHITE
from toolchain.render.geometry import Box

_ACROSS, _DOWN = 1.6, 0.9
_WRITING_ROW = 15.0
_SHORT = 55.0
"""A table up to this height stays in one piece."""
_Place = tuple[float, float, Style]
"""The left, the width and the style of a column's text."""


def is_crowded(paper: Paper, table: Table) -> bool:
    """Whether, in one column, most rows would wrap or some would wrap many times."""
    extents = _extents(paper, table, paper.body(8.5))
    usual = sum(max(least, usual) for least, _, usual in extents)
    return usual > 1.15 * paper.column or sum(full for _, full, _ in extents) > 2.2 * paper.column


def _extents(paper: Paper, table: Table, style: Style) -> list[tuple[float, float, float]]:
    """For each column: the least width, the width that wraps nothing, and the usual width."""
    extents = []
    for title, *cells in zip(table.head, *table.rows, strict=True):
        found = [paper.lines.extent(title, style._replace(bold=True))]
        found += [paper.lines.extent(cell, style) for cell in cells if cell]
        words, lines = zip(*found, strict=True)
        padding = 2 * _ACROSS + 0.01
        extents.append(
            (max(words) + padding, max(lines) + padding, sum(lines) / (len(cells) + 1) + 1)
        )
    return extents


def _widths(extents: Sequence[tuple[float, float, float]], room: float) -> list[float]:
    """Narrow columns wrap nothing. The others share the rest by how much they hold."""
    least, full, usual = (list(each) for each in zip(*extents, strict=True))
    if sum(full) <= room:
        return [width * room / sum(full) for width in full]
    widths = [wide if wide <= room / len(full) * 0.95 else small for small, wide, _ in extents]
    widths = widths if sum(widths) < room else least
    if sum(widths) >= room:
        return [width * room / sum(widths) for width in widths]
    for _ in widths:
        growing = [index for index, width in enumerate(widths) if width < full[index]]
        share = (room - sum(widths)) / (sum(usual[index] for index in growing) or math.inf)
        for index in growing:
            widths[index] = min(full[index], widths[index] + share * usual[index])
    return widths


def table_slices(paper: Paper, table: Table, room: float, style: Style) -> list[Slice]:
    extents = _extents(paper, table, style)
    widths = _widths(extents, room)
    if table.is_form and table.rows:
        first = min(extents[0][1], room / 3)
        widths = [first, *_widths(extents[1:], room - first)]
    ground, ink = (paper.tint, paper.book.color) if paper.low_ink else (paper.book.color, WHITE)
    places = [
        (left + _ACROSS, width - 2 * _ACROSS, style._replace(align=align))
        for left, width, align in zip([0, *accumulate(widths)], widths, table.aligns, strict=False)
    ]
    titles = [(left, width, own._replace(bold=True, color=ink)) for left, width, own in places]
    head = stacked(_row(paper, table.head, titles))
    head = head.on(paper.fill(Box(0, 0, room, head.height), ground))._replace(keep=bool(table.rows))
    slices = [head] if any(table.head) else []
    repeated = head._replace(anchors=()) if slices and head.height < paper.area.height / 4 else None
    for number, cells in enumerate(table.rows):
        row = _row(paper, cells, places)
        if table.is_form:
            spare = max(0, _WRITING_ROW - height_of(row)) / 2
            row = [stacked(row).moved(0, spare, spare)]
            for x in [0, *accumulate(widths)]:
                row[0] = row[0].on(paper.fill(Box(x - 0.08, 0, 0.16, row[0].height), RULE))
        rule = paper.fill(Box(0, row[-1].height - 0.16, room, 0.16), RULE)
        slices += [line._replace(keep=True, header=repeated) for line in row[:-1]]
        is_held = number in (0, len(table.rows) - 2)  # No row is left by itself.
        slices.append(row[-1].on(rule)._replace(keep=is_held, header=repeated))
    slices = [*slices[:-1], *kept(slices[-1:])]
    return kept(slices) if height_of(slices) <= _SHORT else slices


def _row(paper: Paper, cells: Sequence[Inline], places: Sequence[_Place]) -> list[Slice]:
    columns = [
        paper.lines.set(cell, width, style, left) if cell else [Slice(style.em * style.leading)]
        for cell, (left, width, style) in zip(cells, places, strict=False)
    ]
    if max(map(height_of, columns)) < paper.area.height / 2:
        # Cell by cell, so that a reader who searches or copies gets whole sentences.
        return [overlaid(list(map(stacked, columns))).moved(0, _DOWN, _DOWN)]
    lines = [overlaid([part for part in level if part]) for level in zip_longest(*columns)]
    lines[0] = lines[0].moved(0, _DOWN)
    lines[-1] = lines[-1].moved(0, 0, _DOWN)
    return lines
