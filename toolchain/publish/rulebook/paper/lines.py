"""Breaks runs into lines. It uses the cards' fonts and breaking rules, and keeps links' places."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from icu4py.breakers import LineBreaker

from toolchain.publish.rulebook.markdown import is_wide
from toolchain.publish.rulebook.model import Book, Inline, Run
from toolchain.publish.rulebook.paper.slices import Slice
from toolchain.render.colors import INK, Color
from toolchain.render.geometry import Box
from toolchain.render.renderer import Renderer
from toolchain.render.text.fonts import BOLD, REGULAR
from toolchain.render.text.words import ICON_WIDTH, Font, Word
from toolchain.render.typeset import ALIGN
from toolchain.render.units import POINT
from toolchain.source.markup import escape_markup

_ICON = "\u3013"
_FIGURE_SPACE = "\u2007"
_SHORT_PHRASE = 3


class Style(NamedTuple):
    size: float
    """In points."""
    leading: float = 1.42
    color: Color = INK
    bold: bool = False
    align: str = "left"

    @property
    def em(self) -> float:
        return self.size * POINT


class _Part(NamedTuple):
    word: Word
    run: Run


_Piece = list[_Part]
"""What lies between two places where a line may break."""


def _width(piece: _Piece) -> float:
    return sum(part.word.width for part in piece)


def _with_full_ending(pieces: list[_Piece]) -> list[_Piece]:
    """Chinese leaves no character alone on a paragraph's last line."""
    if len(pieces) > _SHORT_PHRASE and is_wide(pieces[-1][0].run.text[:1]):
        return [*pieces[:-2], pieces[-2] + pieces[-1]]
    return pieces


class Lines:
    def __init__(self, renderer: Renderer, book: Book) -> None:
        self._renderer, self._book = renderer, book
        self._words = renderer.typesetter.words
        self._measured: dict[tuple[str, bool, bool], Word] = {}
        self._split: dict[tuple[Inline, bool], list[list[_Piece]]] = {}
        self._pages: dict[str, str] = {}

    def page_of(self, anchor: str) -> str:
        return self._pages.setdefault(anchor, "0")

    def learn_pages(self, pages: dict[str, int]) -> bool:
        """Whether any has changed. A number never gets narrower, so that the pages settle."""
        earlier = self._pages
        self._pages = {
            anchor: str(pages.get(anchor, "")).rjust(len(old), _FIGURE_SPACE)
            for anchor, old in earlier.items()
        }
        return self._pages != earlier

    def extent(self, text: Inline, style: Style) -> tuple[float, float]:
        """The widths of its longest word and of its longest line."""
        stretches = [list(map(_width, pieces)) for pieces in self._pieces(text, style.bold)]
        longest = max((width for widths in stretches for width in widths), default=0)
        return longest * style.em, max(map(sum, stretches)) * style.em

    def set(self, text: Inline, width: float, style: Style) -> list[Slice]:
        """A slice a line. The first two stay together, and so do the last two."""
        broken = [
            line
            for pieces in self._pieces(text, style.bold)
            for line in self._broken(pieces, width / style.em)
        ]
        last = len(broken) - 1
        lines = [
            self._line(line, width, style, index < last and index in (0, last - 1))
            for index, line in enumerate(broken)
        ]
        anchors = tuple(run.anchor for run in text if run.anchor)
        return [replace(lines[0], anchors=anchors), *lines[1:]]

    def _pieces(self, text: Inline, bold: bool) -> list[list[_Piece]]:
        """Those of each stretch between line breaks."""
        if any(run.paged for run in text):
            text = tuple(each for run in text for each in self._with_page(run))
        if (text, bold) not in self._split:
            stretches: list[list[Run]] = [[]]
            for run in text:
                for index, line in enumerate(run.text.split("\n")):
                    stretches += [[]] if index else []
                    stretches[-1].append(run._replace(text=line, bold=run.bold or bold))
            self._split[text, bold] = [_with_full_ending(list(self._cut(s))) for s in stretches]
        return self._split[text, bold]

    def _with_page(self, run: Run) -> Inline:
        if not run.paged:
            return (run,)
        note = self._book.page_note.replace("{}", self.page_of(run.link[1:]))
        return run, Run(note, link=run.link)

    def _cut(self, runs: list[Run]) -> Iterator[_Piece]:
        texts = [_ICON if run.icon else run.text for run in runs]
        whole = "".join(texts)
        owners = [index for index, text in enumerate(texts) for _ in text]
        start = 0
        for piece in LineBreaker(whole, self._renderer.lang) if whole else ():
            parts = []
            for index, same in groupby(owners[start : start + len(piece)]):
                end = start + len(list(same))
                parts.append(self._part(whole[start:end], runs[index]))
                start = end
            yield parts

    def _part(self, text: str, run: Run) -> _Part:
        if run.icon:
            return _Part(self._words.split(f":{run.text}:", Font())[0], run)
        key = (text, run.bold, run.italic)
        if key not in self._measured:
            font = Font(weight=BOLD if run.bold else REGULAR, italic=run.italic)
            words = self._words.split(escape_markup(text), font)
            width, ops = sum(word.width for word in words), "".join(word.ops for word in words)
            self._measured[key] = Word(width, words[-1].trail, ops)
        return _Part(self._measured[key], run._replace(text=text))

    def _broken(self, pieces: list[_Piece], room: float) -> Iterator[_Piece]:
        line: _Piece = []
        used = 0.0
        for whole in pieces:
            fits = _width(whole) - whole[-1].word.trail <= room + 1e-6
            for piece in [whole] if fits else self._letters(whole):
                width = _width(piece)
                if line and used + width - piece[-1].word.trail > room + 1e-6:
                    yield line
                    line, used = [], 0
                line += piece
                used += width
        yield line

    def _letters(self, piece: _Piece) -> Iterator[_Piece]:
        """A word that is longer than its line breaks anywhere."""
        for _, run in piece:
            for letter in _ICON if run.icon else run.text:
                yield [self._part(letter, run)]

    def _line(self, parts: _Piece, width: float, style: Style, keep: bool) -> Slice:
        em, height = style.em, style.em * style.leading
        if not parts:
            return Slice(height, keep=keep)
        top = (height - em) / 2
        x = (width - (_width(parts) - parts[-1].word.trail) * em) * ALIGN[style.align]
        ops = [f"{em:.3f} 0 0 {-em:.3f} {x:.2f} {top + 0.87 * em:.2f} Tm "]
        icons, links = "", []
        for link, group in groupby(parts, lambda part: part.run.link):
            linked, start = self._book.leads_somewhere(link), x
            color = self._book.color if linked else style.color
            ops.append(f"{color.ops} rg ")
            for word, run in group:
                if run.icon:
                    ink = run.color or self._renderer.icons.own_color(run.text) or color
                    box = Box(x, top - 0.025 * em, ICON_WIDTH * em, 1.05 * em)
                    icons += self._renderer.icons.draw(run.text, box, ink)
                ops.append(word.ops)
                x += word.width * em
            if linked:
                links.append((Box(start, 0, x - start, height), link))
        text = f"BT {self._words.merged(''.join(ops))}ET\n"
        return Slice(height, text + icons, tuple(links), keep=keep)
