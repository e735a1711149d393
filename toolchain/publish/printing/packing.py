"""Decides where on which page each card goes. Cards of one outline form a block; blocks stack."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from toolchain.publish.options import USUAL_MARGINS, Margins, Options
from toolchain.render.geometry import IDENTITY, Box, Matrix, Outline, shift, turn

Size = tuple[float, float]

MARK_ROOM = 3.2
"""What cut marks take, around a block."""
LABEL_ROOM = 6.2
"""Two opposite edges leave more, for the label and the ruler."""
BLOCK_GAP = 7.0
GUTTER = 3.5
"""On each side of a fold."""
_ROUND_GAP = 1.0
"""Around a circle or a hexagon, which is cut out along its own outline."""
_SMALL = 45.0
_SLACK = 1e-6


class SheetRules(NamedTuple):
    """How cards may be laid on a sheet."""

    paper: Size
    bleed: float = 0
    fold: bool = False
    """Fronts keep to the left half of the page."""
    upright: bool = False
    margins: Margins | None = None

    @staticmethod
    def of(options: Options, fold: bool = False, upright: bool = False) -> "SheetRules":
        return SheetRules(options.page, options.bleed, fold, upright, options.margins)


class Block(NamedTuple):
    """Rows of cards that have one outline."""

    outline: Outline
    places: tuple[Matrix, ...]
    """From a face to the block, whose top left is the origin."""
    width: float
    """The width of a full row, so that a part-filled page lines up with the full ones."""
    height: float


@dataclass
class Page:
    rules: SheetRules
    room: Size
    labels: str
    """Which margins take the label and the ruler: `ends`, `sides` or `none`."""
    full_height: float
    blocks: list[Block] = field(default_factory=list)
    pieces: list[int] = field(default_factory=list)
    """What stands in each place, block after block."""

    @property
    def used(self) -> float:
        return sum(block.height + BLOCK_GAP for block in self.blocks)

    def clear_of_edges(self, around: float) -> Margins:
        """How near the paper's edges its blocks come, each with `around` more on every side."""
        width, height = self.rules.paper
        placed = list(zip(self.blocks, self.origins(), strict=True))
        ends = min(min(y, height - y - block.height) for block, (_, y) in placed)
        sides = min(min(x, width - x - block.width) for block, (x, _) in placed)
        return Margins(max(0, ends - around), max(0, sides - around))

    def origins(self) -> list[tuple[float, float]]:
        """The top left corner of each block, on the page."""
        width, height = self.rules.paper
        y = (height - (self.full_height if len(self.blocks) == 1 else self.used - BLOCK_GAP)) / 2
        origins = []
        for block in self.blocks:
            x = width / 2 - (GUTTER + block.width if self.rules.fold else block.width / 2)
            origins.append((x, y))
            y += block.height + BLOCK_GAP
        return origins


def _cell(outline: Outline, bleed: float) -> Outline:
    return outline.grown(bleed + _ROUND_GAP * (outline.shape in ("circle", "hexagon")))


def _rows(cell: Outline, room: Size, upright: bool) -> list[Matrix]:
    """Row by row. Triangles alternate up and down, so that every cut is one straight line."""
    box = cell.box
    corner = shift(-box.x, -box.y)
    rows = range(int((room[1] + _SLACK) / box.height))
    if cell.shape != "triangle":
        columns = range(int((room[0] + _SLACK) / box.width))
        return [corner.then(shift(c * box.width, r * box.height)) for r in rows for c in columns]
    down = turn(180).about(box.centre).then(corner)
    return [
        (down if (row + column) % 2 else corner).then(
            shift(column * box.width / 2, row * box.height)
        )
        for row in rows
        for column in range(int((room[0] + _SLACK) / (box.width / 2)) - 1)
        if not (upright and (row + column) % 2)
    ]


def extent(outline: Outline, places: Sequence[Matrix]) -> Box:
    return Box.around(place.apply(corner) for place in places for corner in outline.corners)


@lru_cache(maxsize=256)
def _block(
    outline: Outline, rules: SheetRules, room: Size, count: int | None = None
) -> Block | None:
    """Up to `count` cards, standing or on their sides, whichever takes more."""
    cell = _cell(outline, rules.bleed)
    ways = [_rows(cell, room, rules.upright)]
    if not rules.upright:
        # Anticlockwise, because PDFium reads the lines of a card turned the other way backwards.
        turned = [place.then(turn(-90)) for place in _rows(cell, room[::-1], False)]
        ways.append(sorted(turned, key=lambda place: _reading_order(place, cell)))
    places = max(ways, key=lambda way: len(way[:count]))
    if not places:
        return None
    whole = extent(cell, places)
    places = [place.then(shift(-whole.x, -whole.y)) for place in places[:count]]
    return Block(outline, tuple(places), whole.width, extent(cell, places).bottom)


def _reading_order(place: Matrix, cell: Outline) -> tuple[float, float]:
    x, y = place.apply(cell.box.centre)
    return round(y, 3), x


def _new_page(outline: Outline, rules: SheetRules) -> tuple[Page, Block] | None:
    """An empty page that suits the outline, and a block that fills it."""
    width, height = rules.paper
    found = []
    ends, sides = rules.margins or USUAL_MARGINS
    for labels, side, end in (
        ("ends", sides + MARK_ROOM, ends + LABEL_ROOM),
        ("sides", sides + LABEL_ROOM, ends + MARK_ROOM),
    ):
        room = (width / 2 - GUTTER - side if rules.fold else width - 2 * side, height - 2 * end)
        if block := _block(outline, rules, room):
            found.append((Page(rules, room, labels, block.height), block))
    if found:
        return max(found, key=lambda option: len(option[1].places))
    # Too large for marks: alone on its page, with whatever bleed the paper has room for.
    ends, sides = rules.margins or (0, 0)
    width, height = width - 2 * sides, height - 2 * ends
    for way in [] if rules.fold else [IDENTITY, turn(90)]:
        box = extent(outline, [way])
        if box.width <= width + _SLACK and box.height <= height + _SLACK:
            block = Block(outline, (way.then(shift(-box.x, -box.y)),), box.width, box.height)
            return Page(rules, (0, 0), "none", box.height), block
    return None


def per_page(outline: Outline, rules: SheetRules) -> int:
    """How many cards of this outline a page holds: 0 if it must be tiled."""
    found = _new_page(outline, rules)
    return len(found[1].places) if found else 0


def pack(pieces: Sequence[tuple[Outline, bool]], rules: SheetRules) -> list[Page]:
    """Pages for pieces given as (outline, whether it folds). Each must fit the paper."""
    groups: dict[tuple[Outline, bool], list[int]] = {}
    for index, piece in enumerate(pieces):
        groups.setdefault(piece, []).append(index)
    pages: list[Page] = []
    unfilled: list[Page] = []
    for (outline, fold), indexes in sorted(groups.items(), key=lambda g: is_small(g[0][0])):
        own, done = rules._replace(fold=fold), 0
        for page in unfilled:
            if not (left := len(indexes) - done):
                break
            block = _block(outline, own, (page.room[0], page.room[1] - page.used), left)
            # A deck stays together. Tokens go wherever there is room.
            together = block and (len(block.places) == left or page is pages[-1])
            if block and page.rules == own and (together or is_small(outline)):
                done += _put(page, block, indexes, done)
        while done < len(indexes):
            found = _new_page(outline, own)
            assert found is not None, "the piece is larger than the paper"
            page, block = found
            if (left := len(indexes) - done) < len(block.places):
                block = _block(outline, own, page.room, left) or block
                page.full_height = max(page.full_height, block.height)
            done += _put(page, block, indexes, done)
            pages.append(page)
        if not any(page is pages[-1] for page in unfilled):
            unfilled.append(pages[-1])
    return pages


def is_small(outline: Outline) -> bool:
    return max(outline.box[2:]) <= _SMALL


def _put(page: Page, block: Block, indexes: list[int], start: int) -> int:
    page.blocks.append(block)
    page.pieces += indexes[start : start + len(block.places)]
    return len(block.places)
