"""Finds and measures fonts. No system font is used, so every machine prints the same card."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

import uharfbuzz as hb

from toolchain.diagnostics import Report, suggest
from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.files import game_file
from toolchain.render.geometry import Point
from toolchain.source.model import Game

REGULAR, BOLD = 400, 700
SLANT = 0.2
_SPARE_CODES = range(0xD800, 0xE000)
"""A character's code in the PDF is its code point. Those above U+FFFF borrow a surrogate's."""
_CJK_REGIONS = {"ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hk": "TC", "zh-hant": "TC", "zh": "SC"}
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U000e0100-\U000e01ef]"
)
"""Meant to show nothing, like spaces: fillers, the empty braille cell and variation selectors."""
_ONLY_KERNING = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl"), False)

Families = Mapping[str, Mapping[str, Path]]
"""A game's font files, by family and then by `regular`, `bold`, `italic` or `bold_italic`."""


@cache
def _packaged(package: str, path: str) -> Path:
    spec = find_spec(package)  # Finds the folder without running the package's code.
    assert spec is not None and spec.origin is not None, f"{package} is not installed"
    return Path(spec.origin).parent / path


def _noto_sans(italic: bool) -> Path:
    return _packaged("fontpkg_noto_sans", f"files/NotoSans{'-Italic' * italic}[wdth,wght].ttf")


def noto_cjk(region: str) -> Path:
    name = f"NotoSans{region}"
    return _packaged("justmytype_intl_cjk", f"fonts/ofl/{name.lower()}/{name}[wght].ttf")


def _open(path: Path) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(str(path)))


@cache
def _contour_starts() -> hb.DrawFuncs:
    """Drawing a glyph with these adds the first point of each contour to a list."""
    functions = hb.DrawFuncs()
    functions.set_move_to_func(lambda x, y, starts: starts.append((x, y)))
    return functions


def _is_blank(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANK.match(character))


def damaged_font(path: Path) -> DrawError:
    return DrawError(
        "bad-font",
        Message("{file} is damaged or cut short", file=path.name),
        Message("get the font again"),
    )


def _is_whole(path: Path) -> bool:
    """HarfBuzz measures with whatever part of a font is there, and would draw the rest blank."""
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            tables, size = font.reader.tables, path.stat().st_size
    except (TTLibError, ValueError):
        return False
    return all(tag.isascii() and at.offset + at.length <= size for tag, at in tables.items())


def read_families(game: Game, report: Report) -> Families:
    families: dict[str, dict[str, Path]] = {}
    written = game.settings.get("fonts")
    if written is None:
        return families
    for family, files in written.items():
        for style, name in (files if isinstance(files, dict) else {"regular": files}).items():
            try:
                path = game_file(
                    game.folders.start_of(str(name), written.span_of(family)), str(name)
                )
                if not _open(path).glyph_count:
                    raise DrawError(
                        "bad-font",
                        Message("{name} is not a font", name=name),
                        Message("use a .ttf or .otf file"),
                    )
                if not _is_whole(path):
                    raise damaged_font(path)
                families.setdefault(family, {})[style] = path
            except DrawError as error:
                report.add(error.at(written.span_of(family)).diagnostic())
    return families


@dataclass(eq=False)
class Typeface:
    """One file at one weight. Widths are in thousandths of the font size."""

    name: str
    """Says what it is, so that a drawing reads the same whatever was drawn before it."""
    number: int
    path: Path
    weight: int
    italic: bool
    embolden: bool
    """A bold that the file lacks, so that its outlines are thickened."""
    spare: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.face = _open(self.path)
        self.font = hb.Font(self.face)
        self.font.scale = (1000, 1000)
        self.axes = {axis.tag for axis in self.face.axis_infos}
        self.font.set_variations({"wght": self.weight})
        self.embolden = self.embolden and "wght" not in self.axes
        self.slant = self.italic and not self.font.get_style_value(hb.StyleTag.SLANT_ANGLE)
        self.start, self.end = f"{{{self.number}|", f"|{self.number}}}"
        """Stand around each letter and each kern, until `merged` makes operators of them."""
        self._between = self.end + self.start
        self._kerning: dict[str, int] = {}
        self._glyphs: dict[str, int] = {}

    def joined(self, ops: str) -> str:
        """With no marks between neighbours in this typeface."""
        return ops.replace(f">{self._between}<", "").replace(self._between, "")

    def merged(self, ops: str) -> str:
        return (
            self.joined(ops).replace(self.start, f"/{self.name} 1 Tf[").replace(self.end, "]TJ\n")
        )

    def glyph(self, character: str) -> int:
        """0 if the font lacks the character, or would print nothing for one that should show."""
        if character not in self._glyphs:
            glyph = int(self.font.get_nominal_glyph(ord(character)) or 0)
            if character.isspace():
                # An emoji font, with its blank digits, has a space as wide as a picture.
                has_digits = self.font.get_nominal_glyph(ord("0"))
                is_usable = not has_digits or bool(self.glyph("0") or self.glyph("A"))
            else:
                is_usable = _is_blank(character) or self._has_outline(glyph)
            self._glyphs[character] = glyph if is_usable else 0
        return self._glyphs[character]

    def _has_outline(self, glyph: int) -> bool:
        """Only outlines are printed. A colour font's bitmap or layers have extents, but none."""
        starts: list[Point] = []
        self.font.draw_glyph(glyph, _contour_starts(), starts)
        return bool(starts)

    def width(self, character: str) -> int:
        return int(self.font.get_glyph_h_advance(self.glyph(character)))

    def code(self, character: str) -> int:
        if character <= "\uffff":
            return ord(character)
        if character not in self.spare:
            if len(self.spare) == len(_SPARE_CODES):
                raise DrawError(
                    "too-many-characters",
                    Message(
                        "one font can print {limit:,} characters above U+FFFF",
                        limit=len(_SPARE_CODES),
                    ),
                )
            self.spare[character] = _SPARE_CODES[len(self.spare)]
        return self.spare[character]

    def kerning(self, pair: str) -> int:
        if pair not in self._kerning:
            buffer = hb.Buffer()
            buffer.add_str(pair)
            buffer.guess_segment_properties()
            hb.shape(self.font, buffer, _ONLY_KERNING)
            advances = [position.x_advance for position in buffer.glyph_positions]
            apart = sum(map(self.width, pair))
            self._kerning[pair] = sum(advances) - apart if len(advances) == 2 else 0
        return self._kerning[pair]


Chain = list[Callable[[], Typeface]]
"""The fonts to try in turn. Each is opened when it is first called."""


def typeface_for(character: str, chain: Chain) -> Typeface | None:
    """The first that has the character."""
    opened = (open_typeface() for open_typeface in chain)
    return next((typeface for typeface in opened if typeface.glyph(character)), None)


class Fonts:
    def __init__(self, families: Families) -> None:
        self.families = families
        self.by_name: dict[str, Typeface] = {}
        self._opened: dict[tuple[Path, int, bool, bool], Typeface] = {}

    def chain(self, family: str, weight: int, italic: bool, lang: str) -> Chain:
        """The game's own fonts, then the shipped one for the language, then the other shipped."""
        files = self._files(family, weight >= 600, italic, lang)
        return [cache(partial(self._typeface, path, weight, italic, bold)) for path, bold in files]

    def _typeface(self, path: Path, weight: int, italic: bool, embolden: bool) -> Typeface:
        key = (path, weight, italic, embolden)
        if key not in self._opened:
            traits = repr((path.name, path.stat().st_size, *key[1:]))
            name = f"T{crc32(traits.encode()):x}"
            while name in self.by_name:
                name += "x"
            self.by_name[name] = self._opened[key] = Typeface(name, len(self._opened), *key)
        return self._opened[key]

    def _files(self, family: str, bold: bool, italic: bool, lang: str) -> list[tuple[Path, bool]]:
        if family != "body" and family not in self.families:
            raise DrawError(
                "unknown-font",
                Message('no font is called "{family}"', family=family),
                suggest(family, ["body", *self.families]),
            )
        chain = []
        styles = [*["bold_italic"] * (bold and italic), *["italic"] * italic, *["bold"] * bold]
        for name in dict.fromkeys((family, "body")):
            if files := self.families.get(name):
                style = next(style for style in (*styles, "regular", *files) if style in files)
                chain.append((files[style], bold and "bold" not in style))
        tag = lang.lower().replace("_", "-")
        own = [
            region for prefix, region in _CJK_REGIONS.items() if f"{tag}-".startswith(f"{prefix}-")
        ]
        shipped = [
            *map(noto_cjk, own[:1]),
            _noto_sans(italic),
            *map(noto_cjk, ("SC", "TC", "JP", "KR")),
        ]
        return chain + [(path, False) for path in dict.fromkeys(shipped)]
