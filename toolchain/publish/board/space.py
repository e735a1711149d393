"""Remembers which parts of the board are taken, so that a new thing can keep clear of them."""

import math
from collections.abc import Sequence
from functools import reduce
from operator import or_

from toolchain.publish.board.curves import walk
from toolchain.render.geometry import Box, Point, centred

_CELL = 0.5


def _cells(box: Box) -> tuple[int, int, int]:
    """Its first row, the row after its last, and its columns."""
    x, y, width, height = box
    first, last = max(0, int(x / _CELL)), max(0, int((x + width) / _CELL))
    top, end = max(0, int(y / _CELL)), max(0, int((y + height) / _CELL) + 1)
    return top, end, (1 << last + 1) - (1 << first)


class Space:
    """A row of cells is the bits of one integer, so a test costs the same however full it is."""

    def __init__(self) -> None:
        self._rows: list[int] = []

    def take(self, box: Box) -> None:
        top, end, columns = _cells(box)
        self._rows += [0] * (end - len(self._rows))
        self._rows[top:end] = [row | columns for row in self._rows[top:end]]

    def take_disc(self, centre: Point, radius: float) -> None:
        for step in range(1, 12):
            angle = step * math.pi / 24
            self.take(centred(centre, 2 * radius * math.cos(angle), 2 * radius * math.sin(angle)))

    def take_line(self, line: Sequence[Point], width: float) -> None:
        for point in walk(line, width):
            self.take(centred(point, width))

    def meets(self, box: Box, but: "Space | None" = None) -> bool:
        top, end, columns = _cells(box)
        rows = self._rows[top:end]
        for index, spared in enumerate(but._rows[top:end][: len(rows)]) if but else ():
            rows[index] &= ~spared
        return bool(reduce(or_, rows, 0) & columns)
