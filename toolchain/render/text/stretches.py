"""Measured text that holds no line break. Cards and rulebooks both cut it into lines.

Most text is a list of words. Plain Chinese would have a word for each character, so it stays a
string, and where it may break is asked only at the ends of its lines.
"""

import math
import re
from array import array
from bisect import bisect_right
from codecs import utf_16_be_encode
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import itemgetter

from icu4py.breakers import LineBreaker

from toolchain.render.text.words import Font, Styled, Word, Words, held_together

# No markup, no spaces, and no two neighbours that might be kerned.
_PLAIN_CHINESE = re.compile(
    "(?=..)(?:[\u4e00-\u9fff、。，；：！？（）【】《》「」]++|[0-9A-Za-z+×·“”](?![\0-\u2e7f]))++"
)
_IDEOGRAPH = re.compile("[\u4e00-\u9fff]")
_CONTEXT = 3
"""In such text, no rule of line breaking looks further than this many characters."""


class Stretch:
    """Lines are ranges of its units, from `first` to before `last`. Widths are in ems."""

    __slots__ = ("ends", "starts")
    starts: list[float]
    """Of each unit, and then the end of the last."""
    ends: list[float]
    """Of each unit, without its space."""

    def fill(self, first: int, room: float) -> int:
        """The end of the longest line from `first` that fits `room`; `first` if none does."""
        last = bisect_right(self.ends, self.starts[first] + room, first)
        return self.line_end(first, last) if last < len(self.ends) else last

    def width(self, first: int, last: int) -> float:
        """Of a line, without the space at its end."""
        return self.ends[last - 1] - self.starts[first]

    def line_end(self, first: int, last: int) -> int:
        """The last place up to `last` where a line may end; `first` if there is none."""
        return last

    def ops(self, first: int, last: int) -> str:
        """The line's operators, which `Words.merged` makes into PDF."""
        raise NotImplementedError

    def icons(self, first: int, last: int) -> Iterator[tuple[float, str]]:
        """Each icon's distance from the start of the line, and its name."""
        return iter(())


class WordStretch(Stretch):
    __slots__ = ("_words",)

    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self.starts = [0.0, *accumulate([word.width for word in words])]
        self.ends = [end - word.trail for end, word in zip(self.starts[1:], words, strict=True)]

    def ops(self, first: int, last: int) -> str:
        return "".join([word.ops for word in self._words[first:last]])

    def icons(self, first: int, last: int) -> Iterator[tuple[float, str]]:
        for index in range(first, last):
            for offset, name in self._words[index].icons:
                yield self.starts[index] - self.starts[first] + offset, name


class RunStretch(WordStretch):
    """Its units never span two runs, so that the caller can colour or link each run."""

    __slots__ = ("line_starts", "run_starts")

    def __init__(self, words: Words, runs: Sequence[Styled], font: Font, breaks: list[int]) -> None:
        """No run is empty. `breaks` are places in their text, as from `Words.breaks`."""
        units: list[Word] = []
        self.run_starts = [0]
        """The first unit of each run, and then the number of units."""
        self.line_starts: list[int] = []
        """The unit at each of `breaks`."""
        for own, starts_word in words.of_runs(runs, font, breaks):
            self.line_starts += range(len(units) + (not starts_word), len(units) + len(own))
            units += own
            self.run_starts.append(len(units))
        self.line_starts.append(len(units))
        super().__init__(units)

    def line_end(self, first: int, last: int) -> int:
        return max(first, self.line_starts[bisect_right(self.line_starts, last) - 1])

    def runs(self, first: int, last: int) -> Iterator[tuple[int, int, int]]:
        """The number of each run on a line, with the range of its units there."""
        begin = bisect_right(self.run_starts, first) - 1
        inner = self.run_starts[begin + 1 : bisect_right(self.run_starts, last - 1)]
        for number, (start, end) in enumerate(pairwise([first, *inner, last]), begin):
            yield number, start, end


class _CharacterStretch(Stretch):
    __slots__ = ("_codes", "_font", "_held", "_lang", "_text")

    def __init__(self, text: str, starts: list[float], font: str, lang: str) -> None:
        self._text, self._font, self._lang, self._held = text, font, lang, held_together(text)
        self.starts, self.ends, self._codes = starts, starts[1:], utf_16_be_encode(text)[0].hex()

    def line_end(self, first: int, last: int) -> int:
        text = self._text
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
        self._widths: dict[Font, tuple[str, array[float]]] = {}
        """A font's Chinese typeface, and its widths by code: NaN until they are first needed, and
        infinite for a character that another typeface draws."""

    def measure(self, line: str, font: Font) -> Stretch:
        if not font.spacing and _PLAIN_CHINESE.fullmatch(line):
            name, widths = self._widths.get(font) or self._open(font)
            codes = array("H", line.encode("utf-16"))[1:]
            starts = [0.0, *accumulate(itemgetter(*codes)(widths))]
            if math.isnan(starts[-1]):
                for code in [code for code in codes if math.isnan(widths[code])]:
                    typeface, advance, _ = self._words.letter(chr(code), font)
                    widths[code] = advance / 1000 if typeface.name == name else math.inf
                return self.measure(line, font)
            if starts[-1] != math.inf:
                return _CharacterStretch(line, starts, name, self._words.lang)
        return WordStretch(self._words.split(line, font))

    def _open(self, font: Font) -> "tuple[str, array[float]]":
        name = self._words.letter("一", font).typeface.name
        return self._widths.setdefault(font, (name, array("d", [math.nan]) * 0x10000))
