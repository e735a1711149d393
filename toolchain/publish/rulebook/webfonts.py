"""Puts the cards' fonts into a web page, since a reader's machine may have none for its script."""

import base64
import io

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from toolchain.render.text.fonts import BOLD, REGULAR, Fonts, Typeface


def font_rules(fonts: Fonts, lang: str, text: str) -> str:
    """CSS that defines the family `Rulebook` for the characters of `text`, and no others."""
    covered: dict[Typeface, list[int]] = {}
    for weight in (REGULAR, BOLD):
        chain = fonts.chain("body", weight, False, lang)
        for character in sorted(set(text) - {"\n"}):
            opened = (open_typeface() for open_typeface in chain)
            typeface = next((each for each in opened if each.glyph(character)), None)
            if typeface and not typeface.embolden:  # A browser thickens such a font by itself.
                covered.setdefault(typeface, []).append(ord(character))
    return "".join(
        f"@font-face {{ font-family: Rulebook; font-weight: {typeface.weight}; "
        f"unicode-range: {','.join(f'U+{code:X}' for code in codes)}; "
        f"src: url(data:font/woff;base64,{base64.b64encode(_woff(typeface, codes)).decode()}); }}\n"
        for typeface, codes in covered.items()
    )


def _woff(typeface: Typeface, codes: list[int]) -> bytes:
    request = hb.SubsetInput()
    request.unicode_set.update(hb.Set(codes))
    request.flags = hb.SubsetFlags.NO_HINTING
    request.drop_table_tag_set.add(int.from_bytes(b"GSUB", "big"))
    for axis in typeface.face.axis_infos:
        value = typeface.weight if axis.tag == "wght" else axis.default_value
        request.pin_axis_location(typeface.face, axis.tag, value)
    font = TTFont(io.BytesIO(request.subset(typeface.face).blob.data), recalcTimestamp=False)
    font.flavor, packed = "woff", io.BytesIO()
    font.save(packed)
    return packed.getvalue()
