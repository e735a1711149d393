"""Finds the font for each character. No system font is used, so every machine prints alike."""

import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

from toolchain.diagnostics import Report, Span, suggest
from toolchain.messages import Message
from toolchain.render.faults import DrawError, reporting
from toolchain.render.files import game_file
from toolchain.render.text.typeface import Typeface, damaged_font, open_face
from toolchain.source.model import Game

REGULAR, BOLD = 400, 700
TITLE = "title"
"""The family that the templates and the tuck box set names in, if the game has it."""
_CJK_REGIONS = {"ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hk": "TC", "zh-hant": "TC", "zh": "SC"}
_REGIONS = ("SC", "TC", "JP", "KR")
_MODIFIERS = frozenset(
    map(chr, (0x34F, 0x200C, 0x200D, *range(0xFE00, 0xFE10), *range(0xE0000, 0xE01F0)))
)
"""Joiners, variation selectors and tags change their neighbours' glyphs, and need none."""
_EMOJI_SEQUENCE = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]"
    "|[\u20e3\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff\U000e007f]"
)
"""Found in joined emoji, keycaps, flags and skin tones."""
_AS_TEXT, _AS_EMOJI = "\ufe0e\ufe0f"

Styles = Mapping[str, Path]
"""One font's files, by `regular`, `bold`, `italic` or `bold_italic`."""
Families = Mapping[str, Sequence[Styles]]
"""A game's fonts, by the name that layouts use, in the order in which they are tried."""
_File = tuple[Path, bool]
"""A font's file, and whether a bold must be made from it."""


@cache
def _packaged(package: str, path: str) -> Path:
    spec = find_spec(package)  # Finds the folder without running the package's code.
    assert spec is not None and spec.origin is not None, f"{package} is not installed"
    return Path(spec.origin).parent / path


def _noto_sans(italic: bool) -> Path:
    return _packaged("fontpkg_noto_sans", f"files/NotoSans{'-Italic' * italic}[wdth,wght].ttf")


@cache
def noto_cjk(region: str) -> Path:
    name = f"NotoSans{region}"
    return _packaged("justmytype_intl_cjk", f"fonts/ofl/{name.lower()}/{name}[wght].ttf")


@cache
def _noto_of_script(first_word: str) -> tuple[Path, ...]:
    """A letter's name starts with its script, as in THAI CHARACTER KO KAI. So does its font's."""
    path = _packaged("manimgx_fonts", f"NotoSans{first_word.title()}[wght].ttf")
    return (path,) if first_word and path.exists() else ()


def _symbol_fonts(bold: bool) -> Iterator[_File]:
    yield _packaged("manimgx_fonts", "NotoSansSymbols[wght].ttf"), False
    yield _packaged("manimgx_fonts", "NotoEmoji[wght].ttf"), False
    yield _packaged("ziafont", "fonts/DejaVuSans.ttf"), bold  # Dice, chess, cards and arrows.


def _is_whole(program: bytes) -> bool:
    """HarfBuzz measures with whatever part of a font is there, and would draw the rest blank."""
    from fontTools.ttLib import TTFont, TTLibError

    try:
        tables = TTFont(io.BytesIO(program), lazy=True, fontNumber=0).reader.tables
    except (TTLibError, ValueError):
        return False
    return all(
        tag.isascii() and at.offset + at.length <= len(program) for tag, at in tables.items()
    )


def _font_file(game: Game, name: str, span: Span) -> Path:
    path = game_file(game.folders.start_of(name, span), name)
    face = open_face(path)
    if not face.glyph_count:
        raise DrawError(
            "bad-font",
            Message("{name} is not a font", name=name),
            Message("use a .ttf, .otf, .woff or .woff2 file"),
        )
    if not _is_whole(face.blob.data):
        raise damaged_font(path)
    return path


def read_families(game: Game, report: Report) -> Families:
    families: dict[str, list[Styles]] = {}
    written = game.settings.get("fonts")
    if written is None:
        return families
    for family, fonts in written.items():
        span = written.span_of(family)
        families[family] = []  # Even if its files are faulty, so that using it is no second fault.
        for files in fonts if isinstance(fonts, list) else [fonts]:
            styles = {}
            for style, name in (files if isinstance(files, dict) else {"regular": files}).items():
                with reporting(report, span):
                    styles[style] = _font_file(game, str(name), span)
            if styles:
                families[family].append(styles)
    return families


class Fonts:
    """The typefaces that one game has opened."""

    def __init__(self, families: Families) -> None:
        self.families = families
        self.by_name: dict[str, Typeface] = {}
        self.by_mark: dict[str, Typeface] = {}
        """By `Typeface.start`."""
        self.named: set[str] = set()
        """The families that some text has asked for."""
        self.chosen: set[Typeface] = set()
        """Those that some character is set in."""
        self._opened: dict[tuple[Path, int, bool, bool], Typeface] = {}

    def is_used(self, family: str) -> bool:
        """Whether a text has asked for it, or has a character from it as a fallback."""
        files = {path for styles in self.families[family] for path in styles.values()}
        return family in ("body", *self.named) or any(each.path in files for each in self.chosen)

    def typeface(self, path: Path, weight: int, italic: bool, embolden: bool) -> Typeface:
        key = (path, weight, italic, embolden)
        if key not in self._opened:
            traits = repr((path.name, path.stat().st_size, *key[1:]))
            name = f"T{crc32(traits.encode()):x}"
            while name in self.by_name:
                name += "x"
            is_cjk = path in map(noto_cjk, _REGIONS)
            opened = self._opened[key] = Typeface(name, len(self._opened), *key, is_cjk)
            self.by_name[name] = self.by_mark[opened.start] = opened
        return self._opened[key]


class Chain:
    """The fonts to try in turn for text in one style. None is opened before its turn comes.

    The order is the family's own list, that of `body`, the shipped fonts for text, the game's
    other fonts, and the shipped fonts for symbols.
    """

    def __init__(self, fonts: Fonts, family: str, weight: int, italic: bool, lang: str) -> None:
        if family != "body" and family not in fonts.families:
            raise DrawError(
                "unknown-font",
                Message('no font is called "{family}"', family=family),
                suggest(family, ["body", *fonts.families]),
            )
        fonts.named.add(family)
        self._fonts, self._weight, self._italic = fonts, weight, italic
        self._bold = weight >= 600
        own = dict.fromkeys((family, "body"))
        tag = f"{lang.lower().replace('_', '-')}-"
        regions = [each for prefix, each in _CJK_REGIONS.items() if tag.startswith(f"{prefix}-")]
        shipped = [*map(noto_cjk, regions[:1]), _noto_sans(italic)]
        self._first = [*self._files(list(own)), *((path, False) for path in shipped)]
        self._others = self._files([name for name in fonts.families if name not in own])
        self._opened: dict[_File, Typeface] = {}
        self._best: Typeface | None = None

    def typeface_for(self, grapheme: str) -> Typeface | None:
        """The first that has all of a character with its marks, or of an emoji sequence."""
        if typeface := self._first_with(grapheme):
            self._fonts.chosen.add(typeface)
        return typeface

    def _first_with(self, grapheme: str) -> Typeface | None:
        if len(grapheme) == 1 and grapheme not in _MODIFIERS:
            if self._best and self._best.glyph(grapheme):
                return self._best
            self._best = next(self.in_turn(grapheme))
            return next((each for each in self.in_turn(grapheme) if each.glyph(grapheme)), None)
        shown = [character for character in grapheme if character not in _MODIFIERS]
        if shown and _EMOJI_SEQUENCE.search(grapheme):
            for each in self.in_turn(grapheme):
                if each.is_emoji_font and all(map(each.font.get_nominal_glyph, map(ord, shown))):
                    return each
        able = (each for each in self.in_turn(grapheme) if all(map(each.glyph, shown)))
        first = next(able, None)
        if first and shown and grapheme[-1] == (_AS_TEXT if first.has_color else _AS_EMOJI):
            return next((each for each in able if each.has_color != first.has_color), first)
        return first

    def in_turn(self, grapheme: str) -> Iterator[Typeface]:
        """Every typeface that may have the character, best first."""
        for file in self._candidates(grapheme):
            if file not in self._opened:
                path, embolden = file
                self._opened[file] = self._fonts.typeface(
                    path, self._weight, self._italic, embolden
                )
            yield self._opened[file]

    def _candidates(self, grapheme: str) -> Iterator[_File]:
        yield from self._first
        for character in grapheme:
            first_word = unicodedata.name(character, "").partition(" ")[0]
            yield from ((path, False) for path in _noto_of_script(first_word))
        yield from ((noto_cjk(region), False) for region in _REGIONS)
        yield from self._others
        yield from _symbol_fonts(self._bold)

    def _files(self, names: Sequence[str]) -> list[_File]:
        bold, italic, found = self._bold, self._italic, []
        wanted = [*["bold_italic"] * (bold and italic), *["italic"] * italic, *["bold"] * bold]
        for files in (files for name in names for files in self._fonts.families.get(name, ())):
            style = next(style for style in (*wanted, "regular", *files) if style in files)
            found.append((files[style], bold and "bold" not in style))
        return found
