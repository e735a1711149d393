"""Divides a board among sheets of paper that overlap."""

import math
from typing import NamedTuple

from toolchain.render.geometry import Box

MARGIN = 10.0
OVERLAP = 8.0
"""Each sheet repeats this much of the sheets to its right and below, which are glued onto it."""
_LARGEST_SCALE = 1.4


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


def tile(width: float, height: float, paper: tuple[float, float]) -> Tiling:
    """The fewest sheets that hold a board of at least that size, enlarged to fill them."""

    def on(sheet: tuple[float, float]) -> Tiling:
        across, down = (side - 2 * MARGIN - OVERLAP for side in sheet)
        columns = max(1, math.ceil((width - OVERLAP) / across))
        rows = max(1, math.ceil((height - OVERLAP) / down))
        room = ((columns * across + OVERLAP) / width, (rows * down + OVERLAP) / height)
        scale = min(*room, _LARGEST_SCALE)
        return Tiling(sheet, rows, columns, Box(0, 0, width * scale, height * scale))

    both_ways = (on(paper), on((paper[1], paper[0])))
    return min(both_ways, key=lambda way: (way.rows * way.columns, -way.board.width))
