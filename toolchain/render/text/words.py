"""Turns a line of text into measured words, each already encoded as PDF operators.

All printed text comes through here: `Words.breaks` says where a line may break, and `_Lexicon`
chooses, spaces and encodes the glyphs of each word.

Widths are in ems and the operators are for a font of size 1, so one word serves every size and
every card. A deck repeats its words, so nearly all are found in a dictionary.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple, Protocol

from icu4py.breakers import LineBreaker

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.text.fonts import BOLD, REGULAR, Fonts, Typeface, typeface_for
from toolchain.source.text.markup import may_be_marked, parse_markup

ICON_WIDTH = 1.15
ICON_PLACE = "\u3013"  # Stands for an icon while lines are broken: it breaks like an ideograph.
_SHORT_TERM = re.compile("【[^【】]{1,4}】")  # A name, which reads badly across two lines.
_KERNED_BELOW = "\u2e80"
_SHAPED_SCRIPTS = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff]")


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


@dataclass(frozen=True, slots=True)
class Word:
    """What lies between two places where a line may break, or the part of it in one style."""

    width: float
    trail: float
    """The part of `width` that is space at its end."""
    ops: str
    icons: tuple[tuple[float, str], ...] = ()


def _joined(first: Word, second: Word) -> Word:
    icons = (*first.icons, *((first.width + offset, name) for offset, name in second.icons))
    return Word(first.width + second.width, second.trail, first.ops + second.ops, icons)


def held_together(text: str) -> Collection[int]:
    """The places inside short terms such as 【神启】, where Unicode would let a line break."""
    if "【" not in text:
        return ()
    return {at for term in _SHORT_TERM.finditer(text) for at in range(term.start() + 1, term.end())}


class Words:
    def __init__(self, fonts: Fonts, lang: str) -> None:
        self.fonts, self.lang = fonts, lang
        self._known: dict[Font, _Lexicon] = {}

    def split(self, line: str, font: Font) -> list[Word]:
        """The words of markup that holds no line break."""
        if not may_be_marked(line):
            return list(map(self._in(font).__getitem__, self._pieces(line)))
        runs = parse_markup(line)
        words: list[Word] = []
        for own, starts_word in self.of_runs(runs, font, self.breaks(text_of(runs))):
            if not starts_word:
                own[0] = _joined(words.pop(), own[0])
            words += own
        return words

    def breaks(self, text: str) -> list[int]:
        """The places where a line may break, from 0 to the text's length."""
        return list(accumulate(map(len, self._pieces(text)), initial=0))

    def of_runs(
        self, runs: Sequence[Styled], font: Font, breaks: Sequence[int]
    ) -> Iterator[tuple[list[Word], bool]]:
        """Each run cut at the `breaks` of their text, and whether it starts at one of them."""
        start = 0
        for run in runs:
            text = ICON_PLACE if run.icon else run.text
            first, end = bisect_right(breaks, start), start + len(text)
            if run.icon:
                own = [self._icon(run.text, font)]
            else:
                weight = max(font.weight, BOLD) if run.bold else font.weight
                known = self._in(Font(font.family, weight, font.italic != run.italic, font.spacing))
                cuts = [start, *breaks[first : bisect_left(breaks, end)], end]
                own = [known[text[left - start : right - start]] for left, right in pairwise(cuts)]
            yield own, breaks[first - 1] == start
            start = end

    def merged(self, ops: str) -> str:
        """Words as operators, with neighbours in one font joined into one string."""
        for typeface in self.fonts.by_name.values() if "|" in ops else ():
            if typeface.end in ops:
                ops = typeface.merged(ops)
        return ops

    def letter(self, character: str, font: Font) -> "Letter":
        return self._in(font).letter(character)

    def _pieces(self, text: str) -> list[str]:
        pieces = list(LineBreaker(text, self.lang)) if text else []
        if not (held := held_together(text)):
            return pieces
        ends = [end for end in accumulate(map(len, pieces)) if end not in held]
        return [text[start:end] for start, end in pairwise([0, *ends])]

    def _in(self, font: Font) -> "_Lexicon":
        if (known := self._known.get(font)) is None:
            known = self._known[font] = _Lexicon(self.fonts, font, self.lang)
        return known

    def _icon(self, name: str, font: Font) -> Word:
        typeface = self.letter(" ", font).typeface
        ops = f"{typeface.start} {-ICON_WIDTH * 1000:.0f} {typeface.end}"
        return Word(ICON_WIDTH, 0, ops, ((0, name),))


class Letter(NamedTuple):
    typeface: Typeface
    advance: int
    ops: str


class _Lexicon(dict[str, Word]):
    """The words of one font, each measured when it is first asked for."""

    def __init__(self, fonts: Fonts, font: Font, lang: str) -> None:
        self._chain = fonts.chain(font.family, font.weight, font.italic, lang)
        self._spacing = round(font.spacing * 1000)
        self._letters: dict[str, Letter] = {}

    def __missing__(self, text: str) -> Word:
        ops, width, trail = "", 0, 0
        last, last_typeface = "", None
        for character in unicodedata.normalize("NFC", text.replace("\t", " ")):
            if (letter := self._letters.get(character)) is None:
                if _invisible(character):
                    continue
                letter = self._letters[character] = self.letter(character)
            typeface, advance, shown = letter
            kerns = typeface is last_typeface and last < _KERNED_BELOW and character < _KERNED_BELOW
            if kerns and (kerning := typeface.kerning(last + character)):
                ops += f"{typeface.start} {-kerning} {typeface.end}"
                width += kerning
            ops += shown
            width += advance
            trail = trail + advance if character.isspace() else self._spacing
            last, last_typeface = character, typeface
        ops = last_typeface.joined(ops) if last_typeface else ops
        word = self[text] = Word(width / 1000, trail / 1000, ops)
        return word

    def letter(self, character: str) -> Letter:
        if _SHAPED_SCRIPTS.match(character):
            raise DrawError(
                "unsupported-script",
                Message(
                    "{character} is in a script that joins its letters or runs right to left",
                    character=_named(character),
                ),
                Message(
                    "only Latin, Greek, Cyrillic and CJK text is typeset; bring this text as art"
                ),
            )
        if typeface := typeface_for(character, self._chain):
            space = f" {-self._spacing} " if self._spacing else ""
            ops = f"{typeface.start}<{typeface.code(character):04x}>{space}{typeface.end}"
            return Letter(typeface, typeface.width(character) + self._spacing, ops)
        raise DrawError(
            "missing-glyph",
            Message("no font has the character {character}", character=_named(character)),
            Message(
                "use an :icon: instead, or add a font that has it under `fonts` in "
                "game.yaml; a font of colour pictures, such as Noto Color Emoji, cannot be "
                "printed"
            ),
        )


def _named(character: str) -> str:
    return f'"{character}" ' * character.isprintable() + f"(U+{ord(character):04X})"


def _invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
