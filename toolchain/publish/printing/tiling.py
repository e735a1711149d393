"""Divides a board, or a piece that is larger than the paper, among sheets that overlap."""

import math
from typing import NamedTuple

from toolchain.publish.options import USUAL_MARGINS, Margins
from toolchain.publish.printing.marks import GREY, hairline
from toolchain.publish.printing.packing import LABEL_ROOM
from toolchain.render.colors import INK, WHITE
from toolchain.render.geometry import Box, Outline, Point, centred, line_path, shift

OVERLAP = 8.0
"""Each sheet repeats this much of the sheets to its right and below, which are glued onto it."""
_SHOWN = 2.0
"""Of the overlap, this much is left clear of hatching, so that a crooked cut shows none."""


class Tile(NamedTuple):
    row: int
    column: int
    window: Box
    """The part of the board that it shows, overlap included."""

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"


class Tiling(NamedTuple):
    paper: tuple[float, float]
    rows: int
    columns: int
    board: Box
    """As printed."""

    @property
    def step(self) -> tuple[float, float]:
        return (
            (self.board.width - OVERLAP) / self.columns,
            (self.board.height - OVERLAP) / self.rows,
        )

    @property
    def tiles(self) -> list[Tile]:
        across, down = self.step
        return [
            Tile(row, column, Box(column * across, row * down, across + OVERLAP, down + OVERLAP))
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def tile(
    width: float,
    height: float,
    paper: tuple[float, float],
    margins: Margins | None = None,
    largest_scale: float = 1,
) -> Tiling:
    """The fewest sheets that hold that size, which may be enlarged so far to fill them."""
    ends, sides = margins or USUAL_MARGINS
    short, long = paper[0] - 2 * sides, paper[1] - 2 * ends

    def on(sheet: tuple[float, float]) -> Tiling:
        printable = (short, long) if sheet == paper else (long, short)
        across, down = (side - 2 * LABEL_ROOM - OVERLAP for side in printable)
        columns = max(1, math.ceil((width - OVERLAP) / across - 1e-9))
        rows = max(1, math.ceil((height - OVERLAP) / down - 1e-9))
        room = ((columns * across + OVERLAP) / width, (rows * down + OVERLAP) / height)
        scale = min(*room, largest_scale)
        return Tiling(sheet, rows, columns, Box(0, 0, width * scale, height * scale))

    both_ways = (on(paper), on((paper[1], paper[0])))
    return min(both_ways, key=lambda way: (way.rows * way.columns, -way.board.width))


def tile_ops(ops: str, tiling: Tiling, sheet: Tile) -> str:
    """One sheet's part of `ops`, with its cut lines and joins, in the middle of `tiling.paper`."""
    window = sheet.window
    x, y, right, bottom = window.x, window.y, window.right - OVERLAP, window.bottom - OVERLAP
    strips, joins, cuts = [], [], ""
    down = [y + window.height * part for part in (0.15, 0.85)]
    across = [x + window.width * part for part in (0.15, 0.85)]
    if sheet.column:
        cuts += line_path([(x, y - 2.5), (x, window.bottom + 2.5)])
        joins += [(x, at) for at in down]
    if sheet.row:
        cuts += line_path([(x - 4, y), (window.right + 4, y)])
        joins += [(at, y) for at in across]
    if sheet.column < tiling.columns - 1:
        strips.append(window.inset(0, 0, 0, right - x + _SHOWN))
        joins += [(right, at) for at in down]
    if sheet.row < tiling.rows - 1:
        strips.append(window.inset(bottom - y + _SHOWN, 0, 0, 0))
        joins += [(at, bottom) for at in across]
    marks = "".join(map(_join_mark, joins)) + "".join(map(_hatching, strips))
    ops = f"q {Outline('rectangle', window).path()}W n\n{ops}{marks}Q\n"
    ops += f"q {INK.ops} RG 0.2 w [2 1.2] 0 d {cuts}S Q\n" * bool(cuts)
    (width, height), middle = tiling.paper, window.centre
    return shift(width / 2 - middle[0], height / 2 - middle[1]).wrap(ops)


def _join_mark(at: Point) -> str:
    x, y = at
    cross = line_path([(x - 2, y), (x + 2, y)]) + line_path([(x, y - 2), (x, y + 2)])
    return hairline(cross + Outline("circle", centred(at, 2.4)).path())


def _hatching(strip: Box) -> str:
    starts = range(-int(strip.height), int(strip.width), 3)
    lines = "".join(
        line_path([(strip.x + at, strip.y), (strip.x + at + strip.height, strip.bottom)])
        for at in starts
    )
    outline = Outline("rectangle", strip).path()
    return f"q {outline}W n {WHITE.ops} rg {outline}f {GREY.ops} RG 0.1 w {lines}S Q\n"
