"""Gives a PDF's text its codes, and describes the fonts that draw them."""

import io
import re
import sys
from array import array
from collections.abc import Iterator, Sequence
from hashlib import blake2s
from itertools import groupby
from operator import itemgetter

import uharfbuzz as hb

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.pdf.assets import Indirect, PdfValue, Stream
from toolchain.render.text.fonts import Fonts
from toolchain.render.text.subset import subset_plan
from toolchain.render.text.typeface import CLUSTER, Cluster, Typeface

_SHOWN = re.compile(r"/(T[^ ]+) 1 Tf\[([^\]]*)\]")
"""Finds a typeface's name in a drawing, and the strings and kerns that it shows there."""
_BETWEEN_STRINGS = re.compile(r">[^<]*<")
_UNUSED_IN_PDF = (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix")
"""A PDF's text is shaped already, and its colour glyphs are pictures."""
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Subsets:
    """The text of one PDF: which codes it uses in each typeface, and what each of them draws."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._shown: list[tuple[str, str]] = []
        """Each run of strings in the PDF, after the name of its typeface."""
        self._clusters: dict[str, dict[str, int]] = {}
        self._free: dict[str, Iterator[int]] = {}

    def encoded(self, ops: str) -> str:
        """Notes the drawing's text, and gives the drawing with a code in place of each cluster."""
        if "#" in ops:
            ops = _SHOWN.sub(self._with_codes, ops)
        self._shown += _SHOWN.findall(ops)
        return ops

    def fonts(self) -> Iterator[tuple[str, PdfValue]]:
        """The name of each typeface that has been noted, and the PDF font that draws its text."""
        for name, runs in groupby(sorted(self._shown, key=itemgetter(0)), itemgetter(0)):
            codes = _codes("".join(map(itemgetter(1), runs))) or [ord(" ")]
            given = {
                code: Cluster.read(each) for each, code in self._clusters.get(name, {}).items()
            }
            yield name, _font_object(self._fonts.by_name[name], codes, given)

    def _with_codes(self, shown: re.Match[str]) -> str:
        return CLUSTER.sub(lambda found: f"{self._code(shown[1], found[0]):04x}", shown[0])

    def _code(self, name: str, cluster: str) -> int:
        """A cluster borrows the code of a character that the typeface lacks."""
        if name not in self._clusters:
            has = self._fonts.by_name[name].font.get_nominal_glyph
            self._clusters[name] = {}
            self._free[name] = (code for code in range(0x100, 0xFFFF) if not has(code))
        known = self._clusters[name]
        if cluster not in known:
            if (code := next(self._free[name], None)) is None:
                raise DrawError(
                    "too-many-characters",
                    Message(
                        "one PDF can hold {limit:,} ligatures and rare characters of {file}",
                        limit=len(known),
                        file=self._fonts.by_name[name].path.name,
                    ),
                )
            known[cluster] = code
        return known[cluster]


def _codes(shown: str) -> list[int]:
    """The two-byte codes in PDF strings, each once."""
    codes = array("H", bytes.fromhex(_BETWEEN_STRINGS.sub("", f">{shown}<".replace("><", ""))))
    if sys.byteorder == "little":
        codes.byteswap()
    return sorted(set(codes))


def _font_object(typeface: Typeface, codes: list[int], given: dict[int, Cluster]) -> PdfValue:
    """`given` has the codes that stand for a cluster. Any other stands for its own character."""
    clusters = {code: given.get(code) or typeface.cluster(chr(code)) for code in codes}
    as_it_is = (
        "glyf" in typeface.face.table_tags
        and not (typeface.slant or typeface.embolden)
        and all(_is_one_glyph(typeface, cluster) for cluster in given.values())
    )
    program, glyphs = (_trimmed if as_it_is else _redrawn)(typeface, list(clusters.values()))
    glyph_of_code = bytearray(2 * max(clusters) + 2)
    for code, glyph in zip(clusters, glyphs, strict=True):
        glyph_of_code[2 * code : 2 * code + 2] = glyph.to_bytes(2, "big")
    tag = "".join(chr(65 + byte % 26) for byte in blake2s(program, digest_size=6).digest())
    family = re.sub("[^A-Za-z0-9]", "", typeface.path.stem.split("[")[0]) or "Font"
    name = f"/{tag}+{family}-{typeface.weight}{'i' * typeface.italic}"
    widths = " ".join(
        f"{code} [{cluster.width}]" for code, cluster in clusters.items() if cluster.width != 1000
    )
    glyph_font: dict[str, PdfValue] = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
        "CIDToGIDMap": Stream.packed(bytes(glyph_of_code)),
        "W": f"[{widths}]",
        "FontDescriptor": Indirect(
            {
                "Type": "/FontDescriptor",
                "FontName": name,
                "Flags": 4,
                "FontBBox": [-1000, -1000, 3000, 2000],
                "ItalicAngle": -12 * typeface.italic,
                "Ascent": 880,
                "Descent": -120,
                "CapHeight": 720,
                "StemV": typeface.weight // 5,
                "FontFile2": Stream.packed(program, Length1=len(program)),
            }
        ),
    }
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": [Indirect(glyph_font)],
        "ToUnicode": Stream.packed(_to_unicode(clusters)),
    }


def _to_unicode(clusters: dict[int, Cluster]) -> bytes:
    pairs = [
        f"<{code:04x}> <{cluster.text.encode('utf-16-be').hex()}>"
        for code, cluster in clusters.items()
    ]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    lines = [
        line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")
    ]
    return (_TO_UNICODE % "\n".join(lines)).encode("ascii")


def _is_one_glyph(typeface: Typeface, cluster: Cluster) -> bool:
    if len(cluster.glyphs) != 1:
        return False
    id, x, y = cluster.glyphs[0]
    return not (x or y) and cluster.width == typeface.font.get_glyph_h_advance(id)


def _trimmed(typeface: Typeface, clusters: Sequence[Cluster]) -> tuple[bytes, list[int]]:
    """The font file's own outlines, and the glyph of each cluster there."""
    glyphs, request = [cluster.glyphs[0].id for cluster in clusters], hb.SubsetInput()
    # Asking by character is much quicker, since HarfBuzz looks up the character of any other glyph.
    by_character, by_glyph = request.unicode_set, request.glyph_set
    for cluster, glyph in zip(clusters, glyphs, strict=True):
        if typeface.font.get_nominal_glyph(code := ord(cluster.text[0])) == glyph:
            by_character.add(code)
        else:
            by_glyph.add(glyph)
    request.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    program, plan = subset_plan(typeface, request, _UNUSED_IN_PDF)
    new = plan.old_to_new_glyph_mapping
    return program, [new[glyph] for glyph in glyphs]


def _redrawn(typeface: Typeface, clusters: Sequence[Cluster]) -> tuple[bytes, list[int]]:
    """A new TrueType font with a glyph for each cluster.

    It serves for letters with marks, for CFF outlines, and for a bold or an italic that is made.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates

    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    widths = {".notdef": 0}
    for index, cluster in enumerate(clusters):
        pen = TTGlyphPen(None)
        for id, x, y in cluster.glyphs:
            moved = TransformPen(Cu2QuPen(pen, max_err=1), (1, 0, 0, 1, x + y * typeface.slant, y))
            typeface.outlines.draw_glyph_with_pen(id, moved)
        glyph = pen.glyph()
        if not cluster.glyphs:
            # Two lone points print nothing, and give it the extent that readers need to find it.
            glyph.coordinates = GlyphCoordinates([(0, 0), (max(cluster.width, 1), 720)])
            glyph.flags, glyph.endPtsOfContours = bytearray([1, 1]), [0, 1]
            glyph.numberOfContours = 2
        glyphs[f"g{index}"], widths[f"g{index}"] = glyph, cluster.width
    builder = FontBuilder(1000)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)  # 1970, for the same bytes.
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (widths[name], glyphs[name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupPost(keepGlyphNames=False)
    program = io.BytesIO()
    builder.save(program)
    return program.getvalue(), list(range(1, len(glyphs)))
