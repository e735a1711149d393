"""Sets a rulebook's text as lines, with the cards' text engine, and notes where its links are."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, chain, groupby, pairwise
from typing import NamedTuple

from toolchain.publish.rulebook.model import Book, Inline, Run, is_wide
from toolchain.publish.rulebook.paper.slices import Ink, Link, Slice
from toolchain.render.colors import INK, Color
from toolchain.render.geometry import Box, Matrix
from toolchain.render.renderer import Renderer
from toolchain.render.text.direction import is_rtl, is_rtl_language
from toolchain.render.text.fonts import BOLD
from toolchain.render.text.shaping import ColorGlyph, graphemes
from toolchain.render.text.stretches import RunStretch
from toolchain.render.text.words import ICON_PLACE, Font, Words, held_together, text_of
from toolchain.render.typeset import ALIGN, SLACK, icon_box, line_start
from toolchain.render.units import POINT

_FIGURE_SPACE = "\u2007"
_SHORT_PHRASE = 3
_REGULAR, _BOLD = Font(), Font(weight=BOLD)


class Style(NamedTuple):
    size: float
    """In points."""
    leading: float = 1.42
    color: Color = INK
    bold: bool = False
    align: str = "left"
    """Left and right change places for text that runs from right to left."""

    @property
    def em(self) -> float:
        return self.size * POINT


class _Passage:
    """The runs between two line breaks, measured in ems."""

    def __init__(self, words: Words, runs: list[Run], font: Font, rtl: bool) -> None:
        self._words, self.runs, self._font, self.rtl = words, runs, font, rtl
        self._text = text = text_of(runs)
        self._breaks = breaks = words.breaks(text)
        last = text[breaks[-2] :] if len(breaks) > _SHORT_PHRASE + 1 else ""
        if is_wide(last[:1]) and last[0] != ICON_PLACE and not held_together(last):
            del breaks[-2]  # Chinese leaves no character alone on a paragraph's last line.
        self._stretch = stretch = RunStretch(words, runs, font, breaks, rtl)
        edges = [stretch.starts[unit] for unit in stretch.line_starts]
        self.longest_word = max(map(float.__sub__, edges[1:], edges), default=0.0)
        self.width, self.has_links = edges[-1], any(run.link for run in runs)

    def lines(self, room: float) -> Iterator[tuple[RunStretch, int, int]]:
        """The range of each line's units. An empty passage is one empty line."""
        room += SLACK
        stretch = self._stretch if self.longest_word <= room else self._with_long_words_cut(room)
        first, starts = 0, stretch.line_starts
        while first < starts[-1]:
            last = stretch.fill(first, room)
            last = last if last > first else starts[starts.index(first) + 1]
            yield stretch, first, last
            first = last
        if not self.runs:
            yield stretch, 0, 0

    def _with_long_words_cut(self, room: float) -> RunStretch:
        """A word that is longer than a line may break after any letter."""
        stretch, breaks = self._stretch, [0]
        places = zip(pairwise(self._breaks), pairwise(stretch.line_starts), strict=True)
        for (start, end), units in places:
            word = self._text[start:end]
            parts = graphemes(word) if stretch.width(*units) > room else [word]
            breaks += [start + length for length in accumulate(map(len, parts))]
        return RunStretch(self._words, self.runs, self._font, breaks, self.rtl)


class Lines:
    def __init__(self, renderer: Renderer, book: Book) -> None:
        self._renderer, self._book = renderer, book
        self._words = renderer.typesetter.words
        self.mirrors = is_rtl_language(renderer.lang)
        """The pages of a right-to-left book are laid out as any other, and then mirrored.

        So each line and picture is mirrored beforehand, to come out the right way round.
        """
        self._measured: dict[tuple[Inline, bool], list[_Passage]] = {}
        self._pages: dict[str, str] = {}
        self.pages_quoted = 0
        """How often a page number has been asked for. Text that asks for none never changes."""

    def page_of(self, anchor: str) -> str:
        """The number of the page that the anchor was on in the last pass."""
        self.pages_quoted += 1
        return self._pages.setdefault(anchor, "0")

    def learn_pages(self, pages: dict[str, int]) -> bool:
        """Records each anchor's page, and says whether a number that the text quotes has changed.

        A number never gets narrower, so that the pages settle.
        """
        earlier = self._pages
        self._pages = {
            anchor: str(pages.get(anchor, "")).rjust(len(old), _FIGURE_SPACE)
            for anchor, old in earlier.items()
        }
        return self._pages != earlier

    def extent(self, text: Inline, style: Style) -> tuple[float, float]:
        """The widths of the text's longest word and of its longest line."""
        passages = self._passages(text, style.bold)
        longest = max([passage.longest_word for passage in passages])
        return longest * style.em, max([passage.width for passage in passages]) * style.em

    def set(self, text: Inline, width: float, style: Style, left: float = 0) -> list[Slice]:
        """A slice for each line. The first two stay together, and so do the last two."""
        em, broken = style.em, list[Ink]()
        for passage in self._passages(text, style.bold):
            for stretch, first, last in passage.lines(width / em):
                line = partial(self._line, passage, stretch, first, last, width, style)
                if stretch.has_inlines:  # A picture may have a fault, which must be found now.
                    line()
                broken.append(line)
        anchors, last = tuple([run.anchor for run in text if run.anchor]), len(broken) - 1
        return [
            Slice(
                em * style.leading,
                [(left, 0, line)],
                () if index else anchors,
                0,
                index < last and index in (0, last - 1),
            )
            for index, line in enumerate(broken)
        ]

    def _passages(self, text: Inline, bold: bool) -> list[_Passage]:
        if (passages := self._measured.get((text, bold))) is not None:
            return passages
        lines: list[list[Run]] = [[]]
        for run in text:
            if run.paged:
                return self._passages(tuple(chain(*map(self._with_page, text))), bold)
            for index, line in enumerate(run.text.split("\n")):
                lines += [[]] if index else []
                if line:
                    lines[-1].append(run if line == run.text else run._replace(text=line))
        whole, font = text_of(text), _BOLD if bold else _REGULAR
        rtl = is_rtl(whole, self._words.lang)
        rtl = rtl or (self.mirrors and not any(map(str.isalpha, whole)))  # As a list's "1.".
        self._measured[text, bold] = [_Passage(self._words, runs, font, rtl) for runs in lines]
        return self._measured[text, bold]

    def _with_page(self, run: Run) -> Inline:
        if not run.paged:
            return (run,)
        note = self._book.words["page"].replace("{}", self.page_of(run.link[1:]))
        return run._replace(paged=False), Run(note, link=run.link)

    def _line(
        self,
        passage: _Passage,
        stretch: RunStretch,
        first: int,
        last: int,
        width: float,
        style: Style,
    ) -> tuple[str, list[Link]]:
        em, height = style.em, style.em * style.leading
        if first == last:
            return "", []
        part = 1 - ALIGN[style.align] if passage.rtl or self.mirrors else ALIGN[style.align]
        top, x = (height - em) / 2, (width - stretch.width(first, last) * em) * part
        if not (self.mirrors or stretch.has_inlines or passage.has_links):
            plain = self._words.merged(stretch.ops(first, last))
            return f"BT {line_start(em, x, top)}{style.color.ops} rg {plain}ET\n", []
        runs, ops, pictures, links = passage.runs, [line_start(em, x, top)], "", []
        for link, parts in groupby(stretch.runs(first, last), lambda part: runs[part[0]].link):
            start, linked = x, self._book.leads_somewhere(link)
            color = self._book.color if linked else style.color
            ops.append(f"{color.ops} rg ")
            for number, words in parts:
                for word in words:
                    ops.append(word.ops)
                    for offset, picture, _ in word.inlines:
                        at = x + offset * em
                        pictures += self._picture(picture, runs[number], color, em, at, top)
                    x += word.width * em
            if linked:
                links.append((Box(start, 0, x - start, height), link))
        text = f"BT {self._words.merged(''.join(ops))}ET\n{pictures}"
        if not self.mirrors:
            return text, links
        mirror = Matrix(a=-1, x=width)
        return mirror.wrap(text), [(mirror.around(box), link) for box, link in links]

    def _picture(
        self, picture: str | ColorGlyph, run: Run, color: Color, em: float, x: float, top: float
    ) -> str:
        if not isinstance(picture, str):
            return self._renderer.typesetter.color_glyph(picture, color, em, x, top)
        icons = self._renderer.icons
        ink = run.color or icons.own_color(picture) or color
        return icons.draw(picture, icon_box(em, x, top), ink)
