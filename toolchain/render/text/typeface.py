"""One font file at one weight: which characters it can print, and how a drawing names its glyphs.

In a drawing's strings, a character that is drawn with its usual glyph is written as its code
point. Anything else, such as a ligature, is a `Cluster` written out in full, and gets a code only
when a PDF is made. So a drawing reads the same whatever was drawn before it.
"""

import io
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box

CLUSTER = re.compile(r"#([0-9a-f]+)/([-0-9,/]+);")
"""Finds each `Cluster.written`. Its first group is the text, as plain codes would spell it."""
_SLANT = 0.2
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U000e0100-\U000e01ef]"
)
"""Meant to show nothing, like spaces: fillers, the empty braille cell and variation selectors."""
_KEYCAP_BASES = "0123456789#*"
_WEB_FORMATS = (b"wOFF", b"wOF2")


class Glyph(NamedTuple):
    id: int
    x: int = 0
    y: int = 0


class Cluster(NamedTuple):
    """Glyphs that together draw some characters. A PDF holds them as one glyph."""

    text: str
    width: int
    glyphs: tuple[Glyph, ...] = ()

    @property
    def written(self) -> str:
        glyphs = "".join([f"/{id},{x},{y}" for id, x, y in self.glyphs])
        return f"#{self.text.encode('utf-16-be').hex()}/{self.width}{glyphs};"

    @staticmethod
    def read(written: str) -> "Cluster":
        text, width, *glyphs = written[1:-1].split("/")
        own = tuple(Glyph(*map(int, glyph.split(","))) for glyph in glyphs)
        return Cluster(bytes.fromhex(text).decode("utf-16-be"), int(width), own)


def spelled_out(ops: str) -> str:
    """A drawing with plain letters for its clusters. A ligature is no reason to print it again."""
    return CLUSTER.sub(r"\1", ops) if "#" in ops else ops


def damaged_font(path: Path) -> DrawError:
    return DrawError(
        "bad-font",
        Message("{file} is damaged or cut short", file=path.name),
        Message("get the font again"),
    )


def open_face(path: Path) -> hb.Face:
    with path.open("rb") as file:
        is_packed = file.read(4) in _WEB_FORMATS
    if not is_packed:
        return hb.Face(hb.Blob.from_file_path(str(path)))
    try:
        return hb.Face(unpacked_font(path.read_bytes()))
    except Exception:  # fontTools raises whatever its parsers and decompressors do.
        raise damaged_font(path) from None


@lru_cache(maxsize=8)
def unpacked_font(web_font: bytes) -> bytes:
    """A WOFF or WOFF2 file as a plain font, which is all that HarfBuzz reads."""
    from fontTools.ttLib import TTFont

    font, unpacked = TTFont(io.BytesIO(web_font), recalcTimestamp=False), io.BytesIO()
    font.flavor = None
    font.save(unpacked)
    return unpacked.getvalue()


@dataclass(eq=False)
class Typeface:
    """Lengths are in thousandths of the font size."""

    name: str
    """Made from its file and style, so that it is the same whatever was drawn before."""
    number: int
    path: Path
    weight: int
    italic: bool
    embolden: bool
    """A bold that the file lacks, so that its outlines are thickened."""
    has_whole_ideographs: bool = False
    """Known to have no blank ideograph, so that their outlines, which are slow, go unread."""

    def __post_init__(self) -> None:
        self.face = face = open_face(self.path)
        self.font = self._new_font()
        self.axes = {axis.tag for axis in face.axis_infos}
        self.embolden = self.embolden and "wght" not in self.axes
        self.slant = _SLANT * (
            self.italic and not self.font.get_style_value(hb.StyleTag.SLANT_ANGLE)
        )
        self.has_color = face.has_color_layers or face.has_color_paint or face.has_color_png
        self.start, self.end = f"{{{self.number}|", f"|{self.number}}}"
        """A word has these around its strings and kerns, until `merged` makes operators."""
        self._between = self.end + self.start
        self._glyphs: dict[str, int] = {}
        self._clusters: dict[str, Cluster] = {}
        self._inks: dict[int, Box] = {}
        self.letters = _Letters(self)

    def _new_font(self) -> hb.Font:
        font = hb.Font(self.face)
        font.scale = (1000, 1000)
        font.set_variations({"wght": self.weight})
        return font

    @cached_property
    def outlines(self) -> hb.Font:
        """Draws the glyphs as they print, with the bold or italic that the file lacks."""
        font = self._new_font()
        font.synthetic_slant = self.slant
        font.synthetic_bold = (0.02 * self.embolden, 0.01 * self.embolden, True)
        return font

    @cached_property
    def is_emoji_font(self) -> bool:
        has = self.font.get_nominal_glyph
        return not has(ord("A")) and bool(self.has_color or has(ord("😀")))

    def merged(self, ops: str) -> str:
        """With its marks made into operators, and its neighbouring strings joined."""
        joined = ops.replace(f">{self._between}<", "").replace(self._between, "")
        return joined.replace(self.start, f"/{self.name} 1 Tf[").replace(self.end, "]TJ\n")

    def glyph(self, character: str) -> int:
        """0 if the font lacks the character, or would print nothing for one that should show."""
        if character not in self._glyphs:
            glyph = int(self.font.get_nominal_glyph(ord(character)) or 0)
            if not glyph:
                is_usable = False
            elif character.isspace():
                # An emoji font, with its blank digits, has a space as wide as a picture.
                has_digits = self.font.get_nominal_glyph(ord("0"))
                is_usable = not has_digits or bool(self.glyph("0") or self.glyph("A"))
            elif self.has_whole_ideographs and "\u4e00" <= character <= "\u9fff":
                is_usable = True
            elif character in _KEYCAP_BASES and self.is_emoji_font:
                is_usable = False
            else:
                is_usable = self._shows(glyph) or _is_blank(character)
            self._glyphs[character] = glyph if is_usable else 0
        return self._glyphs[character]

    def _shows(self, glyph: int) -> bool:
        extents = self.font.get_glyph_extents(glyph)
        return bool(extents and (extents.width or extents.height))

    def ink(self, glyph: int) -> Box:
        """Around what the glyph prints, from its origin, with y running down."""
        if glyph not in self._inks:
            left, top, width, height = self.outlines.get_glyph_extents(glyph) or (0, 0, 0, 0)
            self._inks[glyph] = Box(left, -top, width, -height)
        return self._inks[glyph]

    def is_colored(self, glyph: int) -> bool:
        face = self.face
        return bool(
            self.has_color
            and (
                face.glyph_has_color_paint(glyph)
                or face.get_glyph_color_layers(glyph)
                or self.font.get_glyph_color_png(glyph).data
            )
        )

    def width(self, character: str) -> int:
        return int(self.font.get_glyph_h_advance(self.glyph(character)))

    def cluster(self, character: str) -> Cluster:
        """What the character's own code draws."""
        if character not in self._clusters:
            glyphs = (Glyph(self.glyph(character)),)
            self._clusters[character] = Cluster(character, self.width(character), glyphs)
        return self._clusters[character]


class _Letters(dict[str, tuple[int, int, str]]):
    """Each character's usual glyph, its width, and the string that shows it."""

    def __init__(self, typeface: Typeface) -> None:
        self._typeface = typeface

    def __missing__(self, character: str) -> tuple[int, int, str]:
        glyph = self._typeface.glyph(character) if character <= "\uffff" else -1  # It has no code.
        letter = self[character] = glyph, self._typeface.width(character), f"<{ord(character):04x}>"
        return letter


def _is_blank(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANK.match(character))
