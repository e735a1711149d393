"""Pours slices into pages of two columns, which are levelled above whatever spans both."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from toolchain.publish.rulebook.paper.slices import Slice, height_of
from toolchain.publish.rulebook.paper.style import GUTTER
from toolchain.render.geometry import Box

_LEAST_GAP = 2.6
"""Between columns and what spans them."""
_FAIR_START = 30.0


class Placed(NamedTuple):
    x: float
    y: float
    slice: Slice


Page = list[Placed]


class _Chunk(NamedTuple):
    """Slices that stay together."""

    slices: Sequence[Slice]
    height: float
    first: Slice
    opening_height: float
    """With the header that is repeated above it if it starts a column."""


def _chunk(slices: Sequence[Slice]) -> _Chunk:
    first = slices[0]
    height = height_of(slices) - first.before if len(slices) > 1 else first.height
    return _Chunk(slices, height, first, height + (first.header.height if first.header else 0))


def _chunks(slices: Sequence[Slice], tallest: float) -> Iterator[_Chunk]:
    start = 0
    for end, part in enumerate(slices, 1):
        following = slices[end] if end < len(slices) else None
        if part.keep and following and following.wide == part.wide and not following.new_page:
            continue
        chunk = _chunk(slices[start:end])
        if chunk.opening_height <= tallest:
            yield chunk
        else:
            yield from (_chunk([one]) for one in chunk.slices)
        start = end


def paginate(slices: Sequence[Slice], area: Box) -> list[Page]:
    return _Pourer(list(_chunks(slices, area.height)), area).pour()


class _Pourer:
    def __init__(self, chunks: list[_Chunk], area: Box) -> None:
        self._chunks, self._area = chunks, area
        self._pages: list[Page] = [[]]
        self._y = area.y

    def pour(self) -> list[Page]:
        at = 0
        while at < len(self._chunks):
            first = self._chunks[at].first
            if first.new_page and self._pages[-1]:
                self._turn()
            end = self._across(at) if first.wide else self._in_columns(at)
            if end == at or (not first.wide and self._continues(end)):
                self._turn()
            at = end
        return self._pages

    def _turn(self) -> None:
        self._pages.append([])
        self._y = self._area.y

    def _continues(self, at: int) -> bool:
        following = self._chunks[at].first if at < len(self._chunks) else None
        return following is not None and not following.wide and not following.new_page

    def _top(self, at: int) -> float:
        if not self._pages[-1]:
            return self._y
        first, last = self._chunks[at].first, self._pages[-1][-1].slice
        return self._y + max(first.before, _LEAST_GAP * (first.wide != last.wide))

    def _across(self, at: int) -> int:
        chunk, top = self._chunks[at], self._top(at)
        room = self._area.bottom - top - chunk.height
        heads_columns = chunk.slices[-1].keep and self._continues(at + 1)
        if self._pages[-1] and (
            room < 0 or (heads_columns and not self._starts_well(at + 1, room))
        ):
            return at
        self._y = self._place(at, at + 1, self._area.x, top, repeat=not self._pages[-1])
        return at + 1

    def _starts_well(self, at: int, room: float) -> bool:
        """Whether the columns would end within `room`, or at least both get under way."""
        middle, end = self._split(at, room - max(self._chunks[at].first.before, _LEAST_GAP))
        return end > at and (not self._continues(end) or (end > middle and room > _FAIR_START))

    def _in_columns(self, at: int) -> int:
        top = self._top(at)
        room = self._area.bottom - top
        middle, end = self._split(at, room)
        if end == at and self._pages[-1]:
            return at
        if end == at:  # Taller than any page.
            middle = end = at + 1
        elif not self._continues(end):
            low, high = 0.0, room
            while high - low > 0.2:
                level = (low + high) / 2
                low, high = (low, level) if self._split(at, level)[1] == end else (level, high)
            middle = self._split(at, high)[0]
        right = self._area.x + (self._area.width + GUTTER) / 2
        self._y = max(
            self._place(at, middle, self._area.x, top), self._place(middle, end, right, top)
        )
        return end

    def _split(self, at: int, room: float) -> tuple[int, int]:
        """Where each of two columns of this height would end."""
        middle = self._fill(at, room, first=True)
        return middle, self._fill(middle, room) if middle > at else at

    def _fill(self, start: int, room: float, first: bool = False) -> int:
        at = start
        while self._continues(at) or (first and at == start):
            chunk = self._chunks[at]
            room -= chunk.opening_height if at == start else chunk.first.before + chunk.height
            if room < 0:
                break
            at += 1
        return at

    def _place(self, start: int, end: int, x: float, y: float, repeat: bool = True) -> float:
        slices = [part for chunk in self._chunks[start:end] for part in chunk.slices]
        if repeat and slices and slices[0].header:
            slices.insert(0, slices[0].header)
        for index, part in enumerate(slices):
            y += part.before if index else 0
            self._pages[-1].append(Placed(x, y, part))
            y += part.height
        return y
