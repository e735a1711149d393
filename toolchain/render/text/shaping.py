"""Shapes a word with HarfBuzz, and writes its glyphs as PDF strings.

Widths are in ems and the operators are for a font of size 1, so one word serves every size.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from icu4py.breakers import CharacterBreaker

from toolchain.messages import Message
from toolchain.render.colors import Color
from toolchain.render.faults import DrawError
from toolchain.render.text.effects import color_change
from toolchain.render.text.fonts import Chain
from toolchain.render.text.typeface import Cluster, Glyph, Typeface

CHINESE_STOPS = "、。，；：！？（）【】《》「」"
"""These and the ideographs are set singly, never kerned or joined, so Chinese needs no shaping."""
_UNSHOWN = re.compile(
    "[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb]"
)
"""Marks for line breaking and direction, which have done their work before shaping."""
_UNSPACED = frozenset({"Thai", "Laoo", "Mymr", "Khmr", "Hani", "Hira", "Kana", "single"})
"""Scripts that put no spaces between words."""
_CURSIVE = frozenset({"Arab", "Syrc", "Mong", "Nkoo", "Deva", "Beng", "Guru"})
"""Scripts whose letters touch, and which letter spacing would tear apart."""
_MOST_COMBINED, _FARTHEST = 100, 20_000
"""A cluster is one glyph in a PDF, which holds only so many characters and reaches only so far."""
_NO_LIGATURES = {"liga": False, "clig": False}
_SINGLE = "single"
"""Stands for the script of a character that is set singly."""


class ColorGlyph(NamedTuple):
    typeface: Typeface
    glyph: Glyph


class Inline(NamedTuple):
    """A picture in a line of text, for which the text leaves room."""

    offset: float
    picture: str | ColorGlyph
    """An icon's name, or a glyph of a colour font."""
    color: Color | None = None
    """The colour of the words around it, if that is not the paragraph's."""


class Word(NamedTuple):
    """What lies between two places where a line may break, or the part of it in one style."""

    width: float
    trail: float
    """The part of `width` that is space at its end."""
    ops: str
    inlines: tuple[Inline, ...] = ()
    gives: bool = False
    """Whether a justified line may be widened after it."""

    def colored(self, color: Color, usual: Color, pictures: bool = False) -> "Word":
        """In its own colour, among words of the `usual` one. Its `pictures` may take it too."""
        inlines = tuple([inline._replace(color=color) for inline in self.inlines])
        ops = color_change(usual.alpha, color) + self.ops + color_change(color.alpha, usual)
        return Word(self.width, self.trail, ops, inlines if pictures else self.inlines, self.gives)


class _Item(NamedTuple):
    """A part of a word in one font and one script."""

    typeface: Typeface
    script: str
    start: int
    end: int


@cache
def may_combine(character: str) -> bool:
    """False for the common characters that are never part of a longer grapheme."""
    return not (
        character < "\u0300"
        or "\u0370" <= character <= "\u0482"
        or "\u2010" <= character <= "\u2027"
        or _is_set_singly(character)
    )


def _is_set_singly(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff" or character in CHINESE_STOPS


def graphemes(text: str) -> Sequence[str]:
    """What a reader takes for single characters: a letter with its marks, or a whole emoji."""
    return list(CharacterBreaker(text, "")) if any(map(may_combine, text)) else text


def graphemes_in(text: str) -> set[str]:
    """Each one once. Only the parts of a long page that may hold a sequence are taken apart."""
    characters = set(text)
    combining = "".join(filter(may_combine, characters))
    parts = set(re.findall(f".?[{combining}]+", text)) if combining else ()
    return characters.difference(combining).union(*map(graphemes, parts))


@cache
def _script(character: str) -> str:
    """Empty for digits, punctuation and all else that takes the script of its neighbours."""
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    return buffer.script or ""


class Shaper:
    """Shapes words in one style."""

    def __init__(self, chain: Chain, spacing: float, lang: str) -> None:
        self._chain, self._spacing, self._lang = chain, round(spacing * 1000), lang
        self._kinds: dict[str, tuple[Typeface, str]] = {}
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES

    def typeface(self, character: str) -> Typeface:
        if typeface := self._chain.typeface_for(character):
            return typeface
        named = f'"{character}" ' * character.isprintable() + f"(U+{ord(character):04X})"
        raise DrawError(
            "missing-glyph",
            Message("no font has the character {character}", character=named),
            Message("use an :icon: instead, or add a font that has it under `fonts` in game.yaml"),
        )

    def word(self, text: str, rtl: bool = False, before: str = "", after: str = "") -> Word:
        """`before` and `after` are letters in another style, which a cursive script joins to."""
        if len(text) == 1 and _is_set_singly(text) and not (rtl or self._spacing):
            typeface = self.typeface(text)
            if not typeface.has_color:  # Nearly all of Chinese.
                _, usual, strings = typeface.letters[text]
                return Word(usual / 1000, 0.0, f"{typeface.start}{strings}{typeface.end}", (), True)
        text = text.replace("\t", " ")
        if not text.isascii() and (any(map(may_combine, text)) or "\u00ad" in text):
            text = unicodedata.normalize("NFC", _UNSHOWN.sub("", text))
        items = self._items(text)
        ops, width, trail = "", 0, 0
        inlines: list[Inline] = []
        for item in reversed(items) if rtl else items:
            typeface, script, start, end = item
            spacing = 0 if script in _CURSIVE else self._spacing
            if script == _SINGLE and not (rtl or typeface.has_color):
                _, usual, strings = typeface.letters[text[start]]
                strings += f" {-spacing} " if spacing else ""
                width += usual + spacing
            else:
                buffer = self._shaped(item, before, text, after, rtl)
                plain = None if rtl or spacing else _only_kerned(typeface, text[start:end], buffer)
                if plain:
                    strings, width = plain[0], width + plain[1]
                else:
                    clusters = _clusters(buffer, before + text[:end], rtl)
                    strings, width = _strings(typeface, clusters, spacing, width, inlines)
            ops += f"{typeface.start}{strings}{typeface.end}"
            trail = spacing
        if spaces := text[len(text.rstrip()) :]:
            own = sum([self._kinds[space][0].width(space) + trail for space in spaces])
            trail = own + trail * (spaces != text)
        gives = bool(spaces or (items and items[-1].script in _UNSPACED))
        return Word(width / 1000, trail / 1000, ops, tuple(inlines), gives)

    def _items(self, text: str) -> list[_Item]:
        known = self._kinds
        kinds = set(map(known.get, text)) if text.isascii() else ()
        if 0 < len(kinds) <= 2 and None not in kinds:  # Nearly all of English.
            (typeface, script), *others = filter(None, kinds)
            if not others or others[0][0] is typeface:
                return [_Item(typeface, script or (others[0][1] if others else ""), 0, len(text))]
        items: list[_Item] = []
        end = 0
        for piece in graphemes(text):
            for part in (piece,) if piece in known else self._learn(piece):
                typeface, script = known[part]
                start, end = end, end + len(part)
                if items and (last := items[-1]).typeface is typeface:
                    is_alike = script == last.script or not (script and last.script)
                    if is_alike and _SINGLE not in (script, last.script):
                        items[-1] = _Item(typeface, script or last.script, last.start, end)
                        continue
                items.append(_Item(typeface, script, start, end))
        return items

    def _learn(self, grapheme: str) -> Sequence[str]:
        """The grapheme alone, or its characters if no one font has them all."""
        if len(grapheme) == 1:
            script = _SINGLE if _is_set_singly(grapheme) else _script(grapheme)
            self._kinds[grapheme] = self.typeface(grapheme), script
        elif typeface := self._chain.typeface_for(grapheme):
            self._kinds[grapheme] = typeface, _script(grapheme[0])
        else:
            return [part for character in grapheme for part in self._learn(character)]
        return (grapheme,)

    def _shaped(self, item: _Item, before: str, text: str, after: str, rtl: bool) -> hb.Buffer:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(before + text + after, len(before) + item.start, item.end - item.start)
        buffer.direction, buffer.language = "rtl" if rtl else "ltr", self._lang
        buffer.guess_segment_properties()
        is_spaced = self._spacing and item.script not in _CURSIVE
        hb.shape(item.typeface.font, buffer, _NO_LIGATURES if is_spaced else None)
        return buffer


def _only_kerned(typeface: Typeface, text: str, buffer: hb.Buffer) -> tuple[str, int] | None:
    """The strings and the width of text that kept its usual glyphs, as most words do."""
    infos = buffer.glyph_infos
    if len(infos) != len(text) or typeface.has_color:
        return None
    ops, width, letters = "", 0, typeface.letters
    for character, info, position in zip(text, infos, buffer.glyph_positions, strict=True):
        glyph, usual, string = letters[character]
        if glyph != info.codepoint or position.x_offset or position.y_offset:
            return None
        advance = position.x_advance
        ops += string if advance == usual else f"{string} {usual - advance} "
        width += advance
    return ops.replace("><", ""), width


_Shaped = tuple[str, list[Glyph], int, bool]
"""Some characters, their glyphs, how far the pen moves, and whether they run right to left."""


def _clusters(buffer: hb.Buffer, text: str, rtl: bool) -> Iterator[_Shaped]:
    """From left to right. `text` ends where the shaped part of it does."""
    infos = buffer.glyph_infos
    starts = [info.cluster for info in infos]
    ends = dict(pairwise([*(reversed(starts) if rtl else starts), len(text)]))
    placed = zip(starts, infos, buffer.glyph_positions or (), strict=True)
    for start, group in groupby(placed, lambda each: each[0]):
        glyphs, pen = [], 0
        for _, info, position in group:
            glyphs.append(Glyph(info.codepoint, pen + position.x_offset, position.y_offset))
            pen += position.x_advance
        own = text[start : ends[start]]
        if len(own) > _MOST_COMBINED or any(abs(x) + abs(y) > _FARTHEST for _, x, y in glyphs):
            raise DrawError(
                "text-too-long",
                Message("{count:,} characters combine into one, which is too many", count=len(own)),
                Message("remove the repeated marks or joiners"),
            )
        yield own, glyphs, pen, rtl


def _strings(
    typeface: Typeface, clusters: Iterator[_Shaped], spacing: int, pen: int, inlines: list[Inline]
) -> tuple[str, int]:
    """The strings and kerns that draw from `pen` on, and the pen after them.

    Colour glyphs are added to `inlines`, and leave blanks that carry their text.
    """
    ops, reached, space = "", pen, f" {-spacing} " if spacing else ""
    for text, glyphs, advance, rtl in clusters:
        origin, width = pen, max(advance, 0)
        if typeface.has_color:
            colored = [glyph for glyph in glyphs if typeface.is_colored(glyph.id)]
            inlines += [Inline(pen / 1000, ColorGlyph(typeface, glyph)) for glyph in colored]
            glyphs = [glyph for glyph in glyphs if glyph not in colored]
        is_plain = False
        if len(glyphs) == 1 and not glyphs[0].y:
            id, offset, _ = glyphs[0]
            origin, width = pen + offset, typeface.font.get_glyph_h_advance(id)
            is_plain = len(text) == 1 and text <= "\uffff" and typeface.glyph(text) == id
            glyphs = [Glyph(id)]
        codes = f"{ord(text):04x}" if is_plain else _written(text, width, tuple(glyphs), rtl)
        ops += f"<{codes}>{space}" if origin == reached else f" {reached - origin} <{codes}>{space}"
        pen, reached = pen + advance + spacing, origin + width + spacing
    return (ops if pen == reached else f"{ops} {reached - pen} ").replace("><", ""), pen


def _written(text: str, width: int, glyphs: tuple[Glyph, ...], rtl: bool) -> str:
    """Readers of PDFs turn right-to-left letters round one by one, so each gets a code there."""
    if not rtl or unicodedata.bidirectional(text[0]) not in ("R", "AL"):
        return Cluster(text, width, glyphs).written
    share, others = width // len(text), text[-2::-1]
    drawn = Cluster(text[-1], width - share * len(others), glyphs)
    return drawn.written + "".join([Cluster(each, share).written for each in others])
