"""Cuts a line of text into measured words, each already encoded as PDF operators.

All printed text comes through here: `Words.breaks` says where a line may break, and a `Shaper`
chooses, spaces and encodes the glyphs of each word. A deck repeats its words, so nearly all are
found in a dictionary.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple, Protocol

from icu4py.breakers import LineBreaker

from toolchain.render.text.fonts import BOLD, REGULAR, Chain, Fonts
from toolchain.render.text.shaping import Inline, Shaper, Word
from toolchain.render.text.typeface import Typeface
from toolchain.source.text.markup import may_be_marked, parse_markup

ICON_WIDTH = 1.15
ICON_PLACE = "\u3013"  # Stands for an icon while lines are broken: it breaks like an ideograph.
_SHORT_TERM = re.compile("【[^【】]{1,4}】")  # A name, which reads badly across two lines.
_COUNTED_ICON = re.compile(rf"{ICON_PLACE}(?:(?<=\d.)|(?<=\d .))")
_CONTEXT = 5
"""How far HarfBuzz looks for a letter to join to."""


class Font(NamedTuple):
    family: str = "body"
    weight: int = REGULAR
    italic: bool = False
    spacing: float = 0
    """Added after each letter, in ems."""


class Styled(Protocol):
    """A run of text in one style. If it is an icon, `text` is the icon's name."""

    @property
    def text(self) -> str: ...
    @property
    def bold(self) -> bool: ...
    @property
    def italic(self) -> bool: ...
    @property
    def icon(self) -> bool: ...


def text_of(runs: Sequence[Styled]) -> str:
    """The characters of the runs, with one for each icon."""
    return "".join([ICON_PLACE if run.icon else run.text for run in runs])


@cache
def _styled(font: Font, bold: bool, italic: bool) -> Font:
    weight = max(font.weight, BOLD) if bold else font.weight
    return font._replace(weight=weight, italic=font.italic != italic)


def _joined(first: Word, second: Word) -> Word:
    moved = (each._replace(offset=first.width + each.offset) for each in second.inlines)
    width, ops = first.width + second.width, first.ops + second.ops
    return Word(width, second.trail, ops, (*first.inlines, *moved), second.gives)


def held_together(text: str) -> Collection[int]:
    """The places inside short terms such as 【神启】, where Unicode would let a line break."""
    if "【" not in text:
        return ()
    return {at for term in _SHORT_TERM.finditer(text) for at in range(term.start() + 1, term.end())}


@lru_cache(maxsize=1024)  # Labels and table cells come again and again.
def _pieces(text: str, lang: str) -> Sequence[str]:
    """The text, cut wherever a line may break."""
    is_word = len(text) == 1 or (text.isascii() and text.isalnum())  # As most labels are.
    pieces = [text] if is_word else list(LineBreaker(text, lang)) if text else []
    if not (held := held_together(text)):
        return pieces
    ends = [end for end in accumulate(map(len, pieces)) if end not in held]
    return [text[start:end] for start, end in pairwise([0, *ends])]


class Words:
    def __init__(self, fonts: Fonts, lang: str) -> None:
        self.fonts, self.lang = fonts, lang
        self._known: dict[Font, _Lexicon] = {}

    def split(self, line: str, font: Font) -> list[Word]:
        """The words of left-to-right markup that holds no line break."""
        if not may_be_marked(line):
            return list(map(self._in(font).__getitem__, _pieces(line, self.lang)))
        runs = parse_markup(line)
        breaks = self.breaks(text_of(runs))
        words: list[Word] = []
        for own, cuts in self.of_runs(runs, font, breaks):
            if breaks[bisect_left(breaks, cuts[0])] != cuts[0]:
                own[0] = _joined(words.pop(), own[0])
            words += own
        return words

    def breaks(self, text: str) -> list[int]:
        """The places where a line may break, from 0 to the text's length."""
        places = list(accumulate(map(len, _pieces(text, self.lang)), initial=0))
        if ICON_PLACE in text:
            for icon in _COUNTED_ICON.finditer(text):  # It stays with its number.
                if places[at := bisect_left(places, icon.start())] == icon.start():
                    del places[at]
        return places

    def of_runs(
        self, runs: Sequence[Styled], font: Font, places: Sequence[int], levels: Sequence[int] = ()
    ) -> Iterator[tuple[list[Word], list[int]]]:
        """Each run cut at these `places` of their text, and the place where each part starts.

        `levels` has the bidirectional level of each character, if any runs from right to left.
        """
        start, text = 0, text_of(runs)
        for run in runs:
            end = start + (1 if run.icon else len(run.text))
            cuts = [start, *places[bisect_right(places, start) : bisect_left(places, end)]]
            if run.icon:
                yield [self._icon(run.text, font)], cuts
            else:
                known = self._in(_styled(font, run.bold, run.italic))
                parts = pairwise([*cuts, end])
                if levels:
                    yield [known.within(text, *part, levels[part[0]]) for part in parts], cuts
                else:
                    yield [known[text[left:right]] for left, right in parts], cuts
            start = end

    def merged(self, ops: str) -> str:
        """Words as operators, with neighbours in one font joined into one string."""
        while (start := ops.find("{")) >= 0:
            ops = self.fonts.by_mark[ops[start : ops.index("|", start) + 1]].merged(ops)
        return ops

    def word(self, text: str, font: Font) -> Word:
        return self._in(font)[text]

    def typeface(self, character: str, font: Font) -> Typeface:
        return self._in(font).shaper.typeface(character)

    def _in(self, font: Font) -> "_Lexicon":
        if (known := self._known.get(font)) is None:
            chain = Chain(self.fonts, font.family, font.weight, font.italic, self.lang)
            known = self._known[font] = _Lexicon(Shaper(chain, font.spacing, self.lang))
        return known

    def _icon(self, name: str, font: Font) -> Word:
        typeface = self.typeface(" ", font)
        ops = f"{typeface.start} {-ICON_WIDTH * 1000:.0f} {typeface.end}"
        return Word(ICON_WIDTH, 0, ops, (Inline(0, name),))


class _Lexicon(dict[str, Word]):
    """The words of one font, each shaped when it is first asked for."""

    def __init__(self, shaper: Shaper) -> None:
        self.shaper = shaper
        self._right_to_left: dict[tuple[str, str, str], Word] = {}

    def __missing__(self, text: str) -> Word:
        word = self[text] = self.shaper.word(text)
        return word

    def within(self, text: str, start: int, end: int, level: int) -> Word:
        """A part of a text that mixes directions. Arabic joins across a change of style."""
        own = text[start:end]
        if level % 2 == 0 or own.isspace():
            return self[own]
        before = text[max(0, start - _CONTEXT) : start].rpartition(" ")[2]
        after = text[end : end + _CONTEXT].partition(" ")[0]
        if (word := self._right_to_left.get((own, before, after))) is None:
            word = self._right_to_left[own, before, after] = self.shaper.word(
                own, True, before, after
            )
        return word
