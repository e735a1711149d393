"""Strips of a column. A page may break between two of them, and never within one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from toolchain.render.geometry import Box, Matrix, shift


class Slice(NamedTuple):
    """A strip of drawing, such as a line. It is measured in millimetres from its top left."""

    height: float
    ops: str = ""
    links: tuple[tuple[Box, str], ...] = ()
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

    def moved(self, x: float, y: float = 0) -> "Slice":
        links = tuple((box._replace(x=box.x + x, y=box.y + y), to) for box, to in self.links)
        return self._replace(ops=shift(x, y).wrap(self.ops), links=links)

    def mirrored(self, width: float) -> "Slice":
        """With left and right exchanged, within that width."""
        links = tuple((box._replace(x=width - box.right), to) for box, to in self.links)
        return self._replace(ops=Matrix(a=-1, x=width).wrap(self.ops), links=links)

    def padded(self, above: float, below: float = 0) -> "Slice":
        return self.moved(0, above)._replace(height=self.height + above + below)

    def on(self, ground: str) -> "Slice":
        return self._replace(ops=ground + self.ops)


def overlaid(parts: Sequence[Slice]) -> Slice:
    """The slices drawn over one another. The result has the first one's spacing and flags."""
    return parts[0]._replace(
        height=max(part.height for part in parts),
        ops="".join(part.ops for part in parts),
        links=tuple(link for part in parts for link in part.links),
        anchors=tuple(anchor for part in parts for anchor in part.anchors),
    )


def stacked(parts: Iterable[Slice]) -> Slice:
    placed: list[Slice] = []
    top = 0.0
    for part in parts:
        top += part.before if placed else 0
        placed.append(part.padded(top))
        top += part.height
    return overlaid(placed) if placed else Slice(0)


def height_of(slices: Iterable[Slice]) -> float:
    return sum(part.before + part.height for part in slices)


def spaced(slices: Sequence[Slice], before: float) -> list[Slice]:
    return [
        *(first._replace(before=max(before, first.before)) for first in slices[:1]),
        *slices[1:],
    ]


def kept(slices: Sequence[Slice], with_next: bool = False) -> list[Slice]:
    """The slices, marked so that no page or column breaks between them."""
    last = len(slices) - 1
    return [part._replace(keep=with_next or index < last) for index, part in enumerate(slices)]


def widened(slices: Iterable[Slice]) -> list[Slice]:
    return [part._replace(wide=True) for part in slices]
