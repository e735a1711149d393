"""Turns the document's blocks into slices, each a column or a page wide."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest

from toolchain.publish.rulebook.model import (
    Block,
    Divider,
    Figure,
    Heading,
    Inline,
    Items,
    Panel,
    Picture,
    Prose,
    Run,
    Table,
    sections,
    words_of,
)
from toolchain.publish.rulebook.paper.grid import is_crowded, table_slices
from toolchain.publish.rulebook.paper.lines import Style
from toolchain.publish.rulebook.paper.slices import (
    Slice,
    height_of,
    kept,
    overlaid,
    spaced,
    stacked,
    widened,
)
from toolchain.publish.rulebook.paper.style import GREY, RULE, Paper
from toolchain.render.colors import INK
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, Matrix

_SPACE = 2.0
_PICTURE_GAP = 3.5
_ONE_PIECE = 165.0
"""A note up to this height is not split."""
_HEADINGS = {1: (17.0, 9.0), 2: (11.5, 5.0), 3: (9.8, 3.4)}
"""The size in points, and the space above."""
_COMPACT = (8.6, 8.0)
_SURELY_FITS = 0.92
"""A one-page section that fills more of its page than this is set in compact type."""
_LEAD_IN = 400
_FEW_ROWS = 12


def picture_slice(paper: Paper, picture: Picture, width: float) -> Slice:
    scale = width / picture.face.outline.box.width
    matrix = (
        Matrix(-scale, 0, 0, scale, width) if paper.lines.mirrors else Matrix(scale, 0, 0, scale)
    )
    return Slice.of(width * picture.aspect, matrix.wrap(picture.face.clipped()))


class BlockSetter:
    def __init__(self, paper: Paper) -> None:
        self._paper, self._lines = paper, paper.lines
        self._sections = [
            (own_page, blocks, self._wide(blocks, own_page))
            for own_page, blocks in sections(paper.book.blocks)
        ]
        self._set: dict[tuple[int, Style], list[Slice]] = {}
        """The blocks that quote no page number, and so are the same in each pass, by identity."""

    def body(self) -> list[Slice]:
        paper, slices = self._paper, list[Slice]()
        for own_page, blocks, wide in self._sections:
            for style in (paper.body(), *map(paper.body, _COMPACT)):
                made = list(self._section(blocks, wide, style))
                if not own_page or _depth(made) <= _SURELY_FITS * paper.area.height:
                    break
            turns = own_page or bool(slices) or not paper.book.is_sheet
            slices += [*(first._replace(new_page=turns) for first in made[:1]), *made[1:]]
        return slices

    def _section(self, blocks: Sequence[Block], wide: list[bool], style: Style) -> Iterator[Slice]:
        for block, following, is_wide in zip(blocks, [*blocks[1:], None], wide, strict=False):
            if (made := self._set.get((id(block), style))) is None:
                quoted = self._lines.pages_quoted
                width = self._paper.area.width if is_wide else self._paper.column
                made = self._block(block, width, style)
                if _introduces(block, following, made):
                    made[-1] = made[-1]._replace(keep=True)
                made = widened(made) if is_wide else made
                if self._lines.pages_quoted == quoted:
                    self._set[id(block), style] = made
            yield from made

    def _wide(self, blocks: Sequence[Block], own_page: bool) -> list[bool]:
        """The headings and the short paragraph that lead up to a wide block are as wide."""
        wide = [self._needs_width(block, own_page) for block in blocks]
        for index, block in enumerate(blocks[1:-1], 1):
            # A short table that has a stretch of columns to itself would leave one empty.
            if isinstance(block, Table) and len(block.rows) <= _FEW_ROWS and wide[index + 1]:
                wide[index] |= wide[max(index - 1 - isinstance(blocks[index - 1], Prose), 0)]
        for index in reversed(range(len(blocks) - 1)):
            earlier, block, later = blocks[max(index - 1, 0)], blocks[index], blocks[index + 1]
            if isinstance(block, Prose) and isinstance(later, Table | Figure):
                opens = isinstance(earlier, Heading) or wide[max(index - 1, 0)]
                wide[index] = wide[index + 1] and opens and len(words_of(block.text)) < _LEAD_IN
            elif isinstance(block, Heading):
                wide[index] |= wide[index + 1]
        return wide

    def _needs_width(self, block: Block, own_page: bool) -> bool:
        if isinstance(block, Figure):
            return sum(picture.width for picture in block.pictures) > self._paper.column * 1.5
        if isinstance(block, Table):
            with suppress(DrawError):  # Setting it reports the fault.
                return (
                    block.wide or block.is_form or (not own_page and is_crowded(self._paper, block))
                )
        return isinstance(block, Heading) and block.level == 1

    def _block(self, block: Block, width: float, style: Style) -> list[Slice]:
        try:
            match block:
                case Heading():
                    return self._heading(block, width)
                case Prose():
                    return spaced(self._lines.set(block.text, width, style), _SPACE)
                case Items():
                    return spaced(self._items(block, width, style), _SPACE)
                case Panel():
                    return spaced(self._panel(block, width, style), 1.5 * _SPACE)
                case Table():
                    small = style._replace(size=min(style.size, 8.5), leading=style.leading - 0.08)
                    return spaced(table_slices(self._paper, block, width, small), 1.4 * _SPACE)
                case Figure():
                    return spaced(self._figure(block, width, style), 1.8 * _SPACE)
                case Divider():
                    rule = self._paper.fill(Box(0, 1.4, width, 0.2), RULE)
                    return spaced([Slice.of(3, rule)], _SPACE)
        except DrawError as error:
            self._paper.renderer.report.add(error.at(block.span).diagnostic())
            return []

    def _within(self, blocks: Sequence[Block], width: float, style: Style) -> list[Slice]:
        slices: list[Slice] = []
        for block, following in zip_longest(blocks, blocks[1:]):
            made = self._block(block, width, style)
            leads = _introduces(block, following, made)
            slices += kept(made, with_next=True) if leads else made
        return slices

    def _heading(self, heading: Heading, width: float) -> list[Slice]:
        size, before = _HEADINGS[min(heading.level, 3)]
        style = Style(size, 1.25, INK if heading.level > 2 else self._paper.book.color, bold=True)
        lines = self._lines.set((Run("", anchor=heading.anchor), *heading.text), width, style)
        if heading.level == 1:
            lines.append(Slice.of(2, self._paper.fill(Box(0, 0.8, width, 0.6), style.color)))
        return spaced(kept(lines, with_next=True), before)

    def _items(self, items: Items, width: float, style: Style) -> list[Slice]:
        marking = style._replace(color=self._paper.book.color, bold=True, align="right")
        marks = [
            (Run("•" if items.start is None else f"{items.start + index}."),)
            for index in range(len(items.items))
        ]
        indent = max(self._lines.extent(mark, marking)[1] for mark in marks) + 1.9
        slices = []
        for index, (mark, blocks) in enumerate(zip(marks, items.items, strict=True)):
            lines = [line.moved(indent) for line in self._within(blocks, width - indent, style)]
            first = lines[0] if lines else Slice(0)
            first = overlaid([first, *self._lines.set(mark, indent - 1.6, marking)])
            slices += [first._replace(before=0.09 * style.size), *lines[1:]]
            if index in (0, len(marks) - 2) and len(marks) > 1 and len(lines) < 3:
                slices[-1] = slices[-1]._replace(keep=True)  # No short item is left by itself.
        return slices

    def _panel(self, panel: Panel, width: float, style: Style) -> list[Slice]:
        paper, inner = self._paper, width - 6.5
        style = style._replace(size=min(style.size, 8.6), leading=style.leading - 0.06)
        titled = style._replace(bold=True, color=paper.book.color)
        title = self._lines.set(panel.title, inner, titled) if panel.title else []
        lines = [*kept(title, with_next=True), *self._within(panel.blocks, inner, style)]
        slices = []
        for index, line in enumerate(lines):
            above = line.before * 0.6 if index else 1.8
            line = line.moved(4, above, 1.8 * (index == len(lines) - 1))
            # Each strip reaches under the next, or a viewer would show the seams.
            line = line.on(paper.fill(Box(0, 0, 0.9, line.height + 0.15), paper.book.color))
            line = line.on(paper.fill(Box(0, 0, width, line.height + 0.15), paper.tint))
            slices.append(line._replace(before=0, header=None))
        return kept(slices) if height_of(slices) <= _ONE_PIECE else slices

    def _figure(self, figure: Figure, width: float, style: Style) -> list[Slice]:
        small = style._replace(size=8.3, leading=1.3, color=GREY, align="center")
        rows: list[list[tuple[Slice, float]]] = []
        used = width
        for picture in figure.pictures:
            own = min(picture.width, width, (self._paper.area.height - 45) / picture.aspect)
            if used + own > width:
                rows.append([])
                used = 0
            whole = [
                picture_slice(self._paper, picture, own),
                *self._caption(picture.caption, own, small),
            ]
            rows[-1].append((stacked(whole), own))
            used += own + _PICTURE_GAP
        slices = [_centred(row, width)._replace(before=_PICTURE_GAP) for row in rows]
        below = self._caption(figure.caption, width, small)
        if figure.legend:
            entries = tuple((Prose(figure.span, text),) for text in figure.legend)
            legend = style._replace(size=8.5, leading=style.leading - 0.1)
            below += self._items(Items(figure.span, entries, 1), width, legend)
        return [*slices[:-1], *kept([*slices[-1:], *below, Slice(1)])]

    def _caption(self, text: Inline, width: float, style: Style) -> list[Slice]:
        return spaced(self._lines.set(text, width, style), 1.4) if text else []


def _introduces(block: Block, following: Block | None, made: Sequence[Slice]) -> bool:
    """A short paragraph stays with the list, table or example after it."""
    is_short = isinstance(block, Prose) and 0 < len(made) <= 3
    return is_short and isinstance(following, Items | Table | Panel)


def _depth(slices: Sequence[Slice]) -> float:
    """How far down a page they reach, if the columns are level."""
    return sum([(part.before + part.height) / (1 if part.wide else 2) for part in slices])


def _centred(row: Sequence[tuple[Slice, float]], width: float) -> Slice:
    x = (width - sum(own + _PICTURE_GAP for _, own in row) + _PICTURE_GAP) / 2
    placed = []
    for part, own in row:
        placed.append(part.moved(x))
        x += own + _PICTURE_GAP
    return overlaid(placed)
