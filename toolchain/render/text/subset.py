"""Cuts a font down to the characters in use, and describes it for a PDF or a web page."""

import base64
import io
import re
from hashlib import blake2s

import uharfbuzz as hb

from toolchain.diagnostics import Span
from toolchain.render.pdf.assets import Indirect, PdfValue, Stream
from toolchain.render.text.fonts import (
    BOLD,
    REGULAR,
    SLANT,
    Fonts,
    Typeface,
    damaged_font,
    typeface_for,
)

_UNUSED_TABLES = (b"GSUB", b"BASE", b"STAT", b"vhea", b"vmtx")
_KERNING_TABLES = (b"GPOS", b"GDEF")
"""A browser kerns with these. A PDF's text is kerned already."""
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


def font_object(typeface: Typeface, codes: list[int]) -> PdfValue:
    """The PDF font for the characters with these codes, as from `Typeface.code`."""
    spare = {code: character for character, code in typeface.spare.items()}
    characters = {code: spare.get(code, chr(code)) for code in codes or [ord(" ")]}
    as_it_is = "glyf" in typeface.face.table_tags and not (typeface.slant or typeface.embolden)
    program, glyphs = (_trimmed if as_it_is else _redraw)(typeface, list(characters.values()))
    glyph_of_code = bytearray(2 * max(characters) + 2)
    for code, glyph in zip(characters, glyphs, strict=True):
        glyph_of_code[2 * code : 2 * code + 2] = glyph.to_bytes(2, "big")
    tag = "".join(chr(65 + byte % 26) for byte in blake2s(program, digest_size=6).digest())
    family = re.sub("[^A-Za-z0-9]", "", typeface.path.stem.split("[")[0]) or "Font"
    name = f"/{tag}+{family}-{typeface.weight}{'i' * typeface.italic}"
    widths = " ".join(
        f"{code} [{width}]"
        for code, character in characters.items()
        if (width := typeface.width(character)) != 1000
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
        "ToUnicode": Stream.packed(_to_unicode(characters)),
    }


def _to_unicode(characters: dict[int, str]) -> bytes:
    pairs = [
        f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, text in characters.items()
    ]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    lines = [
        line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")
    ]
    return (_TO_UNICODE % "\n".join(lines)).encode("ascii")


def font_rules(fonts: Fonts, lang: str, text: str) -> str:
    """CSS that defines the family `Rulebook` for the characters of `text`, and no others.

    A web page carries its fonts, since its reader's machine may have none for its script.
    """
    covered: dict[Typeface, list[str]] = {}
    characters = sorted(set(text) - {"\n"})
    for weight in (REGULAR, BOLD):
        chain = fonts.chain("body", weight, False, lang)
        for character in characters:
            typeface = typeface_for(character, chain)
            if typeface and not typeface.embolden:  # A browser thickens such a font by itself.
                covered.setdefault(typeface, []).append(character)
    return "".join(
        f"@font-face {{ font-family: Rulebook; font-weight: {typeface.weight}; "
        f"unicode-range: {','.join(f'U+{ord(each):X}' for each in own)}; "
        f"src: url(data:font/woff;base64,{base64.b64encode(_woff(typeface, own)).decode()}); }}\n"
        for typeface, own in covered.items()
    )


def _woff(typeface: Typeface, characters: list[str]) -> bytes:
    from fontTools.ttLib import TTFont

    program = _subset(typeface, characters, _UNUSED_TABLES)
    font, packed = TTFont(io.BytesIO(program), recalcTimestamp=False), io.BytesIO()
    font.flavor = "woff"
    font.save(packed)
    return packed.getvalue()


def _subset(typeface: Typeface, characters: list[str], dropped: tuple[bytes, ...]) -> bytes:
    """The font file with these characters alone, at the typeface's weight."""
    request = hb.SubsetInput()
    request.unicode_set.update(hb.Set(map(ord, characters)))
    request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    for table in dropped:
        request.drop_table_tag_set.add(int.from_bytes(table, "big"))
    if typeface.axes:
        request.pin_all_axes_to_default(typeface.face)
    if "wght" in typeface.axes:
        request.pin_axis_location(typeface.face, "wght", typeface.weight)
    try:
        return bytes(request.subset(typeface.face).blob.data)
    except RuntimeError:
        raise damaged_font(typeface.path).at(Span(typeface.path)) from None


def _trimmed(typeface: Typeface, characters: list[str]) -> tuple[bytes, list[int]]:
    """The font file's own outlines for a PDF, and the glyph of each character."""
    program = _subset(typeface, characters, _UNUSED_TABLES + _KERNING_TABLES)
    font = hb.Font(hb.Face(program))
    return program, [font.get_nominal_glyph(ord(character)) or 0 for character in characters]


def _redraw(typeface: Typeface, characters: list[str]) -> tuple[bytes, list[int]]:
    """A new TrueType font, for CFF outlines and for a bold or an italic that the file lacks."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    font = hb.Font(typeface.face)
    font.scale = typeface.font.scale
    font.set_variations({"wght": typeface.weight})
    font.synthetic_slant = SLANT * typeface.slant
    font.synthetic_bold = (0.02 * typeface.embolden, 0.01 * typeface.embolden, True)
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    widths = {".notdef": 0}
    for index, character in enumerate(characters):
        pen = TTGlyphPen(None)
        font.draw_glyph_with_pen(typeface.glyph(character), Cu2QuPen(pen, max_err=1))
        glyphs[f"g{index}"], widths[f"g{index}"] = pen.glyph(), typeface.width(character)
    builder = FontBuilder(1000)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)  # 1970, for the same bytes.
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(text): f"g{index}" for index, text in enumerate(characters)})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (widths[name], glyphs[name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupPost(keepGlyphNames=False)
    program = io.BytesIO()
    builder.save(program)
    return program.getvalue(), list(range(1, len(glyphs)))
