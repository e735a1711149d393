"""A glyph that would draw nothing is a missing glyph."""

import base64
import io
import re

import pytest
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from tests.pdfs import Pdf
from toolchain.render.text.fonts import noto_cjk


def picture_font():
    """Like an emoji font: its space, digits and fox are wide, and have colour layers alone."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 900), (900, 900), (900, 0)):
        pen.lineTo(point)
    pen.closePath()
    empty = TTGlyphPen(None).glyph()
    glyphs = {".notdef": empty, "picture": empty, "nothing": empty, "square": pen.glyph()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    pictures = dict.fromkeys(map(ord, " 07🦊\u2800"), "picture")
    builder.setupCharacterMap({**pictures, 0xE000: "nothing"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1200, 0)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupCOLR({"picture": [("square", 0)]})
    builder.setupCPAL([[(1, 0, 0, 1)]])
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


FILES = {
    "game.yaml": "format: 1\nname: Orchard\nlanguages: [en]\nfonts: {body: emoji.ttf}\n",
    "emoji.ttf": picture_font(),
}
BOOK = "# Overview\n\nDraw 70 cards.\n\n# Goal\n\nWin."


def test_digits_and_spaces_print_as_they_do_without_the_font(draw_elements):
    text = "{text: Draw 70 **or 7** cards}"
    plain, _ = draw_elements(text)
    pdf, faults = draw_elements(text, files=FILES)
    assert not faults and pdf.picture() == plain.picture()


def test_a_character_that_no_font_can_draw_is_a_fault(draw_elements):
    _, [fault] = draw_elements("{text: \ue000}", files=FILES)
    assert fault.code == "missing-glyph"


@pytest.mark.parametrize("blank", " \u00a0\u2003\u3000\u2800\u3164")
def test_a_character_that_is_meant_to_be_blank_is_none(draw_elements, blank):
    pdf, faults = draw_elements(f"{{text: 'l{blank}l'}}", files=FILES)
    first, *_, last = pdf.letters()
    assert not faults and last[1] - first[3] > 0.8


def test_the_rulebook_and_its_web_page_have_their_digits(write_game, cards, tmp_path):
    for name, files in (("plain", {}), ("emoji", FILES)):
        cards("build", write_game({"rulebook.md": BOOK, **files}, name))
    plain, emoji = (Pdf(tmp_path / f"build/{name}/en/rulebook.pdf") for name in ("plain", "emoji"))
    page = next(page for page in range(len(emoji)) if "Draw70" in emoji.text(page))
    assert emoji.picture(page) == plain.picture(page)
    web = (tmp_path / "build/emoji/en/rulebook.html").read_text("utf-8")
    fonts = [
        TTFont(io.BytesIO(base64.b64decode(f))) for f in re.findall(r"woff;base64,(.*?)\)", web)
    ]
    sevens = [font["glyf"][name] for font in fonts if (name := font.getBestCmap().get(ord("7")))]
    assert sevens and all(glyph.numberOfContours > 0 for glyph in sevens)


@pytest.mark.parametrize("region", ["SC", "TC", "JP", "KR"])
def test_no_shipped_ideograph_is_blank(region):
    """Printing relies on this, and does not look at their outlines."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(noto_cjk(region)))))
    glyphs = set(map(font.get_nominal_glyph, range(0x4E00, 0xA000))) - {None}
    assert len(glyphs) > 5000 and all(font.get_glyph_extents(glyph).width for glyph in glyphs)
