"""A game's fonts: fallback lists, web formats and colour."""

import io
import re

import pytest
from fontTools.colorLib.builder import buildCOLR
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image
from pytest import approx

from tests.pdfs import Pdf

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


def block(width, bottom, top):
    pen = TTGlyphPen(None)
    pen.moveTo((0, bottom))
    for corner in ((0, top), (width, top), (width, bottom)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def font(characters, width=1000, kind="plain", flavor=None):
    """Each character is a block one em high. In colour, it is red above and blue below."""
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "block": block(width, 0, 1000)}
    glyphs |= {"top": block(width, 500, 1000), "foot": block(width, 0, 500)}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupPost()
    if kind == "layers":
        builder.setupCOLR({"block": [("top", 0), ("foot", 1)]})
    elif kind == "paint":
        layers = [
            {"Format": 10, "Glyph": name, "Paint": {"Format": 2, "PaletteIndex": n, "Alpha": 1}}
            for n, name in enumerate(("top", "foot"))
        ]
        builder.font["COLR"] = buildCOLR({"block": {"Format": 1, "Layers": layers}}, version=1)
    elif kind == "bitmap":
        picture = Image.new("RGB", (64, 64), RED)
        picture.paste(BLUE, (0, 32, 64, 64))
        picture.save(png := io.BytesIO(), "PNG")
        strike = Strike(ppem=64)
        strike.glyphs = {"block": Glyph("block", graphicType="png ", imageData=png.getvalue())}
        builder.font["sbix"] = newTable("sbix")
        builder.font["sbix"].strikes = {64: strike}
    if kind in ("layers", "paint"):
        builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    builder.font.flavor = flavor
    builder.save(saved := io.BytesIO())
    return saved.getvalue()


def settings(fonts):
    return {"game.yaml": f"format: 1\nname: O\nlanguages: [en]\nfonts: {fonts}\n"}


@pytest.fixture
def show(draw_elements):
    def draw_text(text, fonts, **files):
        element = f"{{text: '{text}', font_size: 10mm, color: black, box: [5, 5, 50, 20]}}"
        pdf, faults = draw_elements(element, files={**settings(fonts), **files})
        assert not faults
        return pdf

    return draw_text


def widths(pdf):
    return [right - left for _, left, _, right, _ in pdf.letters()]


def test_each_character_comes_from_the_first_font_of_the_list_that_has_it(show):
    files = {"a": font("A", 200), "b": font("AB", 500), "c": font("ABC\ue000", 800)}
    pdf = show("ABl\ue000", "{body: [a, {regular: b}], other: c}", **files)
    assert widths(pdf) == approx([2, 5, 0.9, 8], abs=0.1)


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_prints_as_its_plain_form_does(show, flavor):
    packed = show("A", "{body: a}", a=font("A", 300, flavor=flavor))
    assert widths(packed) == approx([3], abs=0.1) and packed.text() == "A"


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_that_is_cut_short_is_a_fault(draw, flavor):
    files = {**settings("{body: [a]}"), "a": font("A", flavor=flavor)[:-30]}
    _, [fault] = draw("cards: [{name: A}]", files)
    assert (fault.code, fault.span.line) == ("bad-font", 4)


@pytest.mark.parametrize("kind", ["layers", "paint", "bitmap"])
def test_a_colour_font_prints_in_colour_and_extracts(show, kind):
    pdf = show("🎲", "{emoji: e}", e=font("🎲", kind=kind))
    assert pdf.extent(RED) == approx((5, 3.7, 15, 8.7), abs=0.6)
    assert pdf.extent(BLUE) == approx((5, 8.7, 15, 13.7), abs=0.6)
    assert pdf.extent(BLACK) is None and pdf.text() == "🎲"


@pytest.mark.parametrize(
    ("fonts", "text", "is_colored"),
    [
        ("{body: e}", "♥", True),
        ("{body: e}", "♥\ufe0e", False),
        ("{emoji: e}", "♥", False),
        ("{emoji: e}", "♥\ufe0f", True),
    ],
)
def test_a_variation_selector_chooses_colour_or_plain(show, fonts, text, is_colored):
    pdf = show(text, fonts, e=font("♥", kind="layers"))
    assert (bool(pdf.extent(RED)), bool(pdf.extent(BLACK))) == (is_colored, not is_colored)


def test_a_rulebook_has_colour_glyphs(write_game, cards, tmp_path):
    files = {**settings("{body: [e]}"), "e": font("🎲", kind="paint", flavor="woff2")}
    cards("build", write_game({**files, "rulebook.md": "# Overview\n\nRoll 🎲 now."}))
    pdf = Pdf(tmp_path / "build/orchard/en/rulebook.pdf")
    assert "Roll🎲now" in pdf.text(1) and pdf.extent(RED, 1)


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(
    ("fonts", "name", "codes", "said"),
    [
        ("title: Lobster", "A", ["missing-file"], ""),
        ("title: bad.ttf", "A", ["bad-font"], ""),
        ("titel: a.ttf", "A⚔", ["unused-font"], 'did you mean "title"?'),
        ("runes: a.ttf", "A", ["unused-font"], '"font: runes"'),
        ("runes: a.ttf", "\ue000", [], ""),
        ("tiles: a.ttf", "\ue000", [], ""),
        ("title: a.ttf", "A", [], ""),
    ],
)
def test_a_slip_in_fonts_is_one_fault(write_game, cards, command, fonts, name, codes, said):
    settings = f"format: 1\nname: A\nlanguages: [en]\nfonts: {{{fonts}}}\n"
    settings += f"cards: [{{id: a, name: {name}, layout: full_art}}]"
    files = {"game.yaml": settings, "a.ttf": font("A\ue000"), "bad.ttf": "PK"}
    faults = cards(command, write_game(files)).stderr
    assert re.findall(r"(?:error|warning)\[(.*?)\]", faults) == codes and said in faults


@pytest.mark.parametrize(
    ("family", "element", "options"),
    [
        ("runes", '{text: "{name}", font: runes, when: not low_ink}', ["--low-ink"]),
        ("runes", '{paragraphs: [A, {text: "{flavor}", font: runes}]}', []),
        ("runes", "{group: [{text: A, font: {by: name, B: runes, else: body}}]}", []),
        ("title", "{text: A}", ["--tuck-box"]),
    ],
)
def test_a_font_with_a_use_gets_no_warning(write_game, cards, family, element, options):
    settings = f"format: 1\nname: A\nlanguages: [en]\nfonts: {{{family}: a.ttf}}\n"
    settings += f"layouts: {{own: {{size: poker, elements: [{element}]}}}}\n"
    settings += "cards: [{name: A, layout: own, copies: 30}]"
    result = cards("build", write_game({"game.yaml": settings, "a.ttf": font("A")}), *options)
    assert result.exit_code == 0 and "unused-font" not in result.stderr
