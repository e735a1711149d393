"""Remembers which parts of the board are taken, so that a new thing can keep clear of them."""

import math
from collections import defaultdict
from collections.abc import Sequence

from toolchain.publish.board.curves import walk
from toolchain.render.geometry import Box, Point, centred

_CELL = 0.5


def _cells(box: Box) -> tuple[range, int]:
    first, last = max(0, int(box.x / _CELL)), max(0, int(box.right / _CELL))
    rows = range(int(box.y / _CELL), int(box.bottom / _CELL) + 1)
    return rows, (1 << last + 1) - (1 << first)


class Space:
    """A row of cells is the bits of one integer, so a test costs the same however full it is."""

    def __init__(self) -> None:
        self._rows: dict[int, int] = defaultdict(int)

    def take(self, box: Box) -> None:
        rows, columns = _cells(box)
        for row in rows:
            self._rows[row] |= columns

    def take_disc(self, centre: Point, radius: float) -> None:
        for step in range(1, 12):
            angle = step * math.pi / 24
            self.take(centred(centre, 2 * radius * math.cos(angle), 2 * radius * math.sin(angle)))

    def take_line(self, line: Sequence[Point], width: float) -> None:
        for point in walk(line, width):
            self.take(centred(point, width))

    def meets(self, box: Box, but: "Space | None" = None) -> bool:
        rows, columns = _cells(box)
        if but:
            return any(self._rows[row] & ~but._rows[row] & columns for row in rows)
        return any(map(columns.__and__, map(self._rows.__getitem__, rows)))
