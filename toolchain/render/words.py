"""Turns a line of markup into measured words, each already encoded as PDF operators.

Widths are in ems and the operators are for a font of size 1, so one word serves every size and
every card. A deck repeats its words, so nearly all are found in a dictionary.
"""

import re
import unicodedata
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from icu4py.breakers import LineBreaker

from toolchain.render.faults import DrawError
from toolchain.render.fonts import BOLD, REGULAR, Fonts, Typeface
from toolchain.render.markup import parse_markup

ICON_WIDTH = 1.15
_ICON = "\u3013"  # Holds an icon's place while lines are broken: it breaks like an ideograph.
_SHORT_TERM = re.compile("【[^【】]{1,4}】")  # A name, which reads badly across two lines.
_KERNED_BELOW = "\u2e80"
_SHAPED_SCRIPTS = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff]")


class Font(NamedTuple):
    family: str = "body"
    weight: int = REGULAR
    italic: bool = False
    spacing: float = 0
    """Added after each letter, in ems."""


class Word(NamedTuple):
    """What lies between two places where a line may break."""

    width: float
    trail: float
    """The part of `width` that is space at its end."""
    ops: str
    icons: tuple[tuple[float, str], ...] = ()


def _joined(parts: list[Word]) -> Word:
    width, icons = 0.0, []
    for part in parts:
        icons += [(width + offset, name) for offset, name in part.icons]
        width += part.width
    return Word(width, parts[-1].trail, "".join(part.ops for part in parts), tuple(icons))


class Words:
    def __init__(self, fonts: Fonts, lang: str) -> None:
        self.fonts, self.lang = fonts, lang
        self._known: dict[Font, _Lexicon] = {}

    def split(self, line: str, font: Font) -> list[Word]:
        """The words of markup that holds no line break."""
        if "*" not in line and ":" not in line and "\\" not in line:
            return list(map(self._in(font).__getitem__, self._pieces(line)))
        runs = parse_markup(line)
        text = "".join(_ICON if run.icon else run.text for run in runs)
        owners = [
            index for index, run in enumerate(runs) for _ in (_ICON if run.icon else run.text)
        ]
        words, start = [], 0
        for piece in self._pieces(text):
            parts = []
            for index, same in groupby(owners[start : start + len(piece)]):
                run, end = runs[index], start + len(list(same))
                weight = max(font.weight, BOLD) if run.bold else font.weight
                styled = font._replace(weight=weight, italic=font.italic != run.italic)
                parts.append(
                    self._icon(run.text, font) if run.icon else self._in(styled)[text[start:end]]
                )
                start = end
            words.append(_joined(parts))
        return words

    def merged(self, ops: str) -> str:
        """Joins neighbouring words in one font into one string."""
        for typeface in self.fonts.by_name.values():
            if typeface.end in ops:
                ops = ops.replace(typeface.end + typeface.start, "").replace(typeface.end, "]TJ\n")
        return ops.replace("><", "")

    def _pieces(self, text: str) -> list[str]:
        pieces = list(LineBreaker(text, self.lang)) if text else []
        if "【" not in text:
            return pieces
        held = {
            at for term in _SHORT_TERM.finditer(text) for at in range(term.start() + 1, term.end())
        }
        ends = [end for end in accumulate(map(len, pieces)) if end not in held]
        return [text[start:end] for start, end in pairwise([0, *ends])]

    def _in(self, font: Font) -> "_Lexicon":
        if (known := self._known.get(font)) is None:
            known = self._known[font] = _Lexicon(self.fonts, font, self.lang)
        return known

    def _icon(self, name: str, font: Font) -> Word:
        typeface = self._in(font).letter(" ").typeface
        ops = f"{typeface.start} {-ICON_WIDTH * 1000:.0f} {typeface.end}"
        return Word(ICON_WIDTH, 0, ops, ((0, name),))


class _Letter(NamedTuple):
    typeface: Typeface
    advance: int
    ops: str


class _Lexicon(dict[str, Word]):
    """The words of one font, each measured when it is first asked for."""

    def __init__(self, fonts: Fonts, font: Font, lang: str) -> None:
        self._chain = fonts.chain(font.family, font.weight, font.italic, lang)
        self._spacing = round(font.spacing * 1000)
        self._letters: dict[str, _Letter] = {}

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
        word = self[text] = Word(width / 1000, trail / 1000, ops)
        return word

    def letter(self, character: str) -> _Letter:
        if _SHAPED_SCRIPTS.match(character):
            raise DrawError(
                "unsupported-script",
                f"{_named(character)} is in a script that joins its letters or runs right to left",
                "only Latin, Greek, Cyrillic and CJK text is typeset; bring this text as art",
            )
        for open_typeface in self._chain:
            if (typeface := open_typeface()).glyph(character):
                space = f" {-self._spacing} " if self._spacing else ""
                ops = f"{typeface.start}<{typeface.code(character):04x}>{space}{typeface.end}"
                return _Letter(typeface, typeface.width(character) + self._spacing, ops)
        raise DrawError(
            "missing-glyph",
            f"no font has the character {_named(character)}",
            "use an :icon: instead, or add a font that has it under `fonts` in game.yaml",
        )


def _named(character: str) -> str:
    return f'"{character}" ' * character.isprintable() + f"(U+{ord(character):04X})"


def _invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
