"""Cuts a font down to what is in use, and packs it for a web page."""

import base64
import io
import unicodedata
from collections.abc import Iterable

import uharfbuzz as hb

from toolchain.diagnostics import Span
from toolchain.render.text.fonts import BOLD, REGULAR, Chain, Fonts
from toolchain.render.text.shaping import graphemes_in, may_combine
from toolchain.render.text.typeface import Typeface, damaged_font

_UNUSED_TABLES = (b"BASE", b"STAT", b"vhea", b"vmtx", b"SVG ")


def subset_plan(
    typeface: Typeface, request: hb.SubsetInput, dropped: Iterable[bytes] = ()
) -> tuple[bytes, hb.SubsetPlan]:
    """The font file with only what `request` asks for, at the typeface's weight."""
    request.flags |= hb.SubsetFlags.NO_HINTING
    for table in (*_UNUSED_TABLES, *dropped):
        request.drop_table_tag_set.add(int.from_bytes(table, "big"))
    if typeface.axes:
        request.pin_all_axes_to_default(typeface.face)
    if "wght" in typeface.axes:
        request.pin_axis_location(typeface.face, "wght", typeface.weight)
    try:
        plan = hb.SubsetPlan(typeface.face, request)
        return bytes(plan.execute().blob.data), plan
    except (RuntimeError, MemoryError):
        raise damaged_font(typeface.path).at(Span(typeface.path)) from None


def font_rules(fonts: Fonts, lang: str, text: str) -> str:
    """CSS that defines the family `Rulebook` for the characters of `text`, and no others.

    A web page carries its fonts, since its reader's machine may have none for its script.
    """
    pieces = graphemes_in(text)
    covered: dict[Typeface, set[str]] = {}
    for weight in (REGULAR, BOLD):
        chain = Chain(fonts, "body", weight, False, lang)
        for piece in sorted(pieces - {"\n"}):
            for part in [piece] if chain.typeface_for(piece) else piece:
                typeface = chain.typeface_for(part)
                if typeface and not typeface.embolden:  # A browser thickens such a font by itself.
                    # Shaping takes some letters apart, such as Thai's sara am.
                    apart = unicodedata.normalize("NFKD", part) if may_combine(part[-1]) else ""
                    covered.setdefault(typeface, set()).update(part, filter(typeface.glyph, apart))
    # The last rule for a character is tried first, and an emoji font's digits are for keycaps.
    return "".join(
        _rule(typeface, sorted(covered[typeface]))
        for typeface in sorted(covered, key=lambda each: not each.is_emoji_font)
    )


def _rule(typeface: Typeface, characters: list[str]) -> str:
    woff = base64.b64encode(_woff(typeface, "".join(characters))).decode()
    return (
        f"@font-face {{ font-family: Rulebook; font-weight: {typeface.weight}; "
        f"unicode-range: {','.join(f'U+{ord(each):X}' for each in characters)}; "
        f"src: url(data:font/woff;base64,{woff}); }}\n"
    )


def _woff(typeface: Typeface, characters: str) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    request = hb.SubsetInput()
    request.unicode_set.update(hb.Set(map(ord, characters)))
    program, _ = subset_plan(typeface, request)
    font, packed = SFNTReader(io.BytesIO(program)), io.BytesIO()
    writer = SFNTWriter(packed, len(font.tables), font.sfntVersion, flavor="woff")
    for tag in sorted(font.tables):
        writer[tag] = font[tag]
    writer.close()
    return packed.getvalue()
