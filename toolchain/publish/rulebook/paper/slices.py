"""Strips of a column. A page may break between two of them, and never within one.

A slice knows its height at once. Its lines are drawn only if its page is written, so `cards check`
and the passes that settle the page numbers draw nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from toolchain.render.geometry import Box

Link = tuple[Box, str]
"""Where to click, and `#anchor` or an address."""
Ink = str | Callable[[], tuple[str, Sequence[Link]]]
"""PDF operators, or a function that gives operators and the links over them."""


class Slice(NamedTuple):
    """A strip of drawing, such as a line. It is measured in millimetres from its top left."""

    height: float
    marks: Sequence[tuple[float, float, Ink]] = ()
    """Each with how far right and down it is moved."""
    anchors: tuple[str, ...] = ()
    before: float = 0
    """Space above it, unless it starts a column."""
    keep: bool = False
    """Stays with the next."""
    wide: bool = False
    """Runs across both columns."""
    new_page: bool = False
    header: "Slice | None" = None
    """Is repeated above it when it starts a column."""

    @staticmethod
    def of(height: float, mark: Ink) -> "Slice":
        return Slice(height, [(0, 0, mark)])

    def moved(self, right: float, down: float = 0, below: float = 0) -> "Slice":
        """It grows by the room that is left above it, and by `below`."""
        marks = [(x + right, y + down, mark) for x, y, mark in self.marks]
        return Slice(self.height + down + below, marks, *self[2:])

    def on(self, ground: Ink) -> "Slice":
        return Slice(self.height, [(0, 0, ground), *self.marks], *self[2:])


def overlaid(parts: Sequence[Slice]) -> Slice:
    """The slices drawn over one another. The result has the first one's spacing and flags."""
    return Slice(
        max([part.height for part in parts]),
        [mark for part in parts for mark in part.marks],
        tuple([anchor for part in parts for anchor in part.anchors]),
        *parts[0][3:],
    )


def stacked(parts: Sequence[Slice]) -> Slice:
    placed, top = list(parts[:1]), 0.0
    for above, part in pairwise(parts):
        top += above.height + part.before
        placed.append(part.moved(0, top))
    return overlaid(placed) if len(parts) > 1 else parts[0] if parts else Slice(0)


def height_of(slices: Iterable[Slice]) -> float:
    return sum([part.before + part.height for part in slices])


def spaced(slices: list[Slice], before: float) -> list[Slice]:
    return [first._replace(before=max(before, first.before)) for first in slices[:1]] + slices[1:]


def kept(slices: Sequence[Slice], with_next: bool = False) -> list[Slice]:
    """The slices, marked so that no page or column breaks between them."""
    last = len(slices) - 1
    return [part._replace(keep=with_next or index < last) for index, part in enumerate(slices)]


def widened(slices: Iterable[Slice]) -> list[Slice]:
    return [part._replace(wide=True) for part in slices]
