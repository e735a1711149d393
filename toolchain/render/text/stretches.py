"""Measured text that holds no line break. Cards and rulebooks both cut it into lines.

Most text is a list of words. Plain Chinese would have a word for each character, so it stays a
string, and where it may break is asked only at the ends of its lines.
"""

import math
import re
from array import array
from bisect import bisect_left, bisect_right
from codecs import utf_16_be_encode
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, repeat
from operator import attrgetter, itemgetter, sub

from icu4py.breakers import LineBreaker

from toolchain.render.colors import Color
from toolchain.render.text.direction import has_rtl, levels_of, visual_order
from toolchain.render.text.shaping import CHINESE_STOPS, Inline, Word
from toolchain.render.text.typeface import Typeface
from toolchain.render.text.words import Font, Styled, Words, held_together, text_of

# No markup, no spaces, and no two neighbours that might be kerned.
_PLAIN_CHINESE = re.compile(
    f"(?=..)(?:[\u4e00-\u9fff{CHINESE_STOPS}]++|[0-9A-Za-z+×·“”](?![\0-\u2e7f]))++"
)
_WIDTH, _TRAIL, _INLINES = map(attrgetter, ("width", "trail", "inlines"))
_IDEOGRAPH = re.compile("[\u4e00-\u9fff]")
_CONTEXT = 3
"""In such text, no rule of line breaking looks further than this many characters."""


class Stretch:
    """A row of units, which are words or characters. Widths are in ems.

    A line is a range of them, from `first` to before `last`.
    """

    __slots__ = ("ends", "starts")
    starts: list[float]
    """Where each unit starts, and then where the last one ends."""
    ends: list[float]
    """Where each unit ends, not counting a space after it."""
    has_inlines = False

    def fill(self, first: int, room: float) -> int:
        """The end of the longest line from `first` that fits `room`; `first` if none does."""
        return bisect_right(self.ends, self.starts[first] + room, first)

    def width(self, first: int, last: int) -> float:
        """The width of a line, without the space at its end."""
        return self.ends[last - 1] - self.starts[first]

    def ops(self, first: int, last: int) -> str:
        """The line's operators, which `Words.merged` makes into PDF."""
        raise NotImplementedError

    def inlines(self, first: int, last: int) -> Iterable[Inline]:
        """The line's pictures, each with its distance from the line's left end."""
        return ()

    def justified(self, first: int, last: int, width: float) -> "WordStretch | None":
        """The line by itself, widened to `width`. None if it has no gap to widen."""
        raise NotImplementedError


class WordStretch(Stretch):
    __slots__ = ("_words", "has_inlines")

    def __init__(self, words: list[Word]) -> None:
        self._words, self.has_inlines = words, any(map(_INLINES, words))
        self.starts = [0.0, *accumulate(map(_WIDTH, words))]
        self.ends = list(map(sub, self.starts[1:], map(_TRAIL, words)))

    def shown(self, first: int, last: int) -> list[Word]:
        """The line's units, from left to right."""
        return self._words[first:last]

    def ops(self, first: int, last: int) -> str:
        return "".join([word.ops for word in self.shown(first, last)])

    def inlines(self, first: int, last: int) -> Iterator[Inline]:
        left = 0.0
        for word in self.shown(first, last):
            for inline in word.inlines:
                yield inline._replace(offset=left + inline.offset)
            left += word.width

    def justified(self, first: int, last: int, width: float) -> "WordStretch | None":
        *words, final = self.shown(first, last) or [Word(0, 0, "")]
        if not (gaps := sum(word.gives for word in words)):
            return None
        extra = (width - self.width(first, last)) / gaps
        gap, widened = Word(extra, 0, f"[{-1000 * extra:.1f}]TJ\n"), []
        for word in words:
            widened += [word, gap] if word.gives else [word]
        return WordStretch([*widened, final])


class RunStretch(WordStretch):
    """Its units never span two runs or two directions, so each run can be coloured or linked."""

    __slots__ = ("_levels", "line_starts", "run_starts")

    def __init__(
        self, words: Words, runs: Sequence[Styled], font: Font, breaks: list[int], rtl: bool
    ) -> None:
        """No run is empty. `breaks` are places in their text, as from `Words.breaks`."""
        text, places, levels = text_of(runs), breaks, []
        if text and (rtl or has_rtl(text)):
            levels = levels_of(text, rtl)
            turns = [at for at in range(1, len(text)) if levels[at] != levels[at - 1]]
            # The spaces after a word are a unit too, because the end of a line leaves them out.
            spaces = [start + len(text[start:end].rstrip()) for start, end in pairwise(breaks)]
            places = sorted({*breaks, *turns, *spaces})
        units: list[Word] = []
        starts: list[int] = []
        self.run_starts = [0]
        """The first unit of each run, and then the number of units."""
        for own, cuts in words.of_runs(runs, font, places, levels):
            units += own
            starts += cuts
            self.run_starts.append(len(units))
        self.line_starts = list(map(bisect_left, repeat(starts), breaks))
        """The unit at each of `breaks`."""
        self._levels = [levels[start] for start in starts] if levels else levels
        super().__init__(units)

    def fill(self, first: int, room: float) -> int:
        last = super().fill(first, room)
        return max(first, self.line_starts[bisect_right(self.line_starts, last) - 1])

    def color(self, run: int, color: Color, usual: Color, pictures: bool = False) -> None:
        """Does what `Word.colored` does to the run of that number."""
        for index in range(self.run_starts[run], self.run_starts[run + 1]):
            self._words[index] = self._words[index].colored(color, usual, pictures)

    def shown(self, first: int, last: int) -> list[Word]:
        if not self._levels:
            return self._words[first:last]
        return [self._words[index] for index in self._order(first, last)]

    def runs(self, first: int, last: int) -> Iterator[tuple[int, list[Word]]]:
        """The number of each run on a line, with its units there, from left to right."""
        if self._levels:
            for index in self._order(first, last):
                yield bisect_right(self.run_starts, index) - 1, [self._words[index]]
            return
        begin = bisect_right(self.run_starts, first) - 1
        inner = self.run_starts[begin + 1 : bisect_right(self.run_starts, last - 1)]
        for number, (start, end) in enumerate(pairwise([first, *inner, last]), begin):
            yield number, self._words[start:end]

    def _order(self, first: int, last: int) -> list[int]:
        while last > first and self._words[last - 1].trail == self._words[last - 1].width:
            last -= 1
        return visual_order(self._levels, first, last)


class _CharacterStretch(Stretch):
    __slots__ = ("_codes", "_font", "_held", "_lang", "_text")

    def __init__(self, text: str, starts: list[float], font: str, lang: str) -> None:
        self._text, self._font, self._lang, self._held = text, font, lang, held_together(text)
        self.starts, self.ends, self._codes = starts, starts[1:], utf_16_be_encode(text)[0].hex()

    def fill(self, first: int, room: float) -> int:
        text, last = self._text, bisect_right(self.ends, self.starts[first] + room, first)
        while first < last < len(text):
            if last not in self._held:
                if "\u4e00" <= text[last - 1] <= "\u9fff" and "\u4e00" <= text[last] <= "\u9fff":
                    break
                start = max(0, last - _CONTEXT)
                around = _IDEOGRAPH.sub("一", text[start : last + _CONTEXT])  # They break alike.
                if last - start in _breaks(around, self._lang):
                    break
            last -= 1
        return last

    def ops(self, first: int, last: int) -> str:
        return f"/{self._font} 1 Tf[<{self._codes[4 * first : 4 * last]}>]TJ\n"


@lru_cache(maxsize=4096)
def _breaks(text: str, lang: str) -> frozenset[int]:
    return frozenset(accumulate(map(len, LineBreaker(text, lang))))


class Stretches:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._widths: dict[Font, tuple[Typeface, list[float]]] = {}
        """A font's Chinese typeface, and its widths by code: NaN until they are first needed, and
        infinite for a character that is not drawn by its usual glyph in that typeface."""

    def measure(self, line: str, font: Font) -> Stretch:
        return self.plain_chinese(line, font) or WordStretch(self._words.split(line, font))

    def plain_chinese(self, line: str, font: Font) -> Stretch | None:
        """None if the line needs to be cut into words."""
        if not font.spacing and _PLAIN_CHINESE.fullmatch(line):
            typeface, widths = self._widths.get(font) or self._open(font)
            codes = array("H", line.encode("utf-16"))[1:]
            starts = [0.0, *accumulate(itemgetter(*codes)(widths))]
            if math.isnan(starts[-1]):
                for code in [code for code in codes if math.isnan(widths[code])]:
                    widths[code] = self._width(chr(code), font, typeface)
                return self.plain_chinese(line, font)
            if starts[-1] != math.inf:
                return _CharacterStretch(line, starts, typeface.name, self._words.lang)
        return None

    def _width(self, character: str, font: Font, typeface: Typeface) -> float:
        if (
            "\u4e00" <= character <= "\u9fff" and not typeface.has_color
        ):  # Quicker than making a word.
            is_own = self._words.typeface(character, font) is typeface
        else:
            usual = f"{typeface.start}<{ord(character):04x}>{typeface.end}"
            is_own = self._words.word(character, font).ops == usual
        return typeface.width(character) / 1000 if is_own else math.inf

    def _open(self, font: Font) -> tuple[Typeface, list[float]]:
        typeface = self._words.typeface("一", font)
        return self._widths.setdefault(font, (typeface, [math.nan] * 0x10000))
