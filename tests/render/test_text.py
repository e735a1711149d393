import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pypdf import PdfReader
from pytest import approx

from toolchain.source.text.markup import Run, escape_markup, parse_markup, plain_text

CHINESE = {"game.yaml": "format: 1\nname: 果园\nlanguages: [zh]\n"}


@pytest.mark.parametrize(
    ("markup", "runs"),
    [
        ("a **b** *c*", [Run("a "), Run("b", bold=True), Run(" "), Run("c", italic=True)]),
        ("***a***", [Run("a", True, True)]),
        ("**a *b***", [Run("a ", True), Run("b", True, True)]),
        ("**甲：**乙", [Run("甲：", True), Run("乙")]),
        ("2:sun:", [Run("2"), Run("sun", icon=True)]),
        ("2 * 3 * 4, 2*3*4, 10:30:45, **open", [Run("2 * 3 * 4, 2*3*4, 10:30:45, **open")]),
    ],
)
def test_markup(markup, runs):
    assert parse_markup(markup) == runs


def test_escaped_text_prints_as_typed():
    assert plain_text(escape_markup(r"**a** :sun: \n")) == r"**a** :sun: \n"


def test_text_is_embedded_and_extracts_as_typed(draw_elements):
    pdf, faults = draw_elements("{text: '{text}'}", card="text: 'ő č Ж **𠮷** *野* (a) ] </'")
    assert not faults
    assert pdf.text() == "őčЖ𠮷野(a)]</"
    saved = io.BytesIO()
    pdf.document.save(saved)
    assert "𠮷" in PdfReader(saved).pages[0].extract_text()


@pytest.mark.parametrize("width", range(20, 40, 3))
def test_no_line_starts_with_a_comma_or_splits_a_word(draw_elements, width):
    text = "获得一个物资，然后（弃置）Supply【疲惫】卡。" * 5
    pdf, _ = draw_elements(f"{{text: '{text}', box: [0, 0, {width}, 80]}}", files=CHINESE)
    lines = pdf.raw_text().split("\r\n")
    assert len(lines) > 5
    assert not [line for line in lines if line[0] in "，。）" or line[-1] == "（"]
    assert sum(line.count("【疲惫】") for line in lines) == 5
    assert sum(line.count("Supply") for line in lines) == 5
    assert max(letter[3] for letter in pdf.letters()) <= width


def test_long_text_shrinks_to_fit_and_short_text_does_not(draw_elements):
    def height_of_h(words):
        pdf, faults = draw_elements(
            f"{{text: {'Hop ' * words}, box: [0, 0, 50, 20], font_size: 12}}"
        )
        assert not faults
        assert max(letter[4] for letter in pdf.letters()) <= 20.5
        return pdf.letters()[0][4] - pdf.letters()[0][2]

    assert height_of_h(3) == approx(12 * 0.714 * 25.4 / 72, abs=0.05)
    assert 7 * 0.7 * 25.4 / 72 < height_of_h(45) < height_of_h(3) * 0.8


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_text_flows_inside_a_triangle(draw_elements, valign):
    element = f"{{text: {'word ' * 60}, flow: card, margin: 4, valign: {valign}}}"
    pdf, faults = draw_elements(element, layout="shape: triangle\n    size: 90")
    assert not faults
    assert pdf.text() == "word" * 60
    for _, left, top, right, bottom in pdf.letters():
        half_width = top / 3**0.5 - 4
        assert 45 - half_width <= left < right <= 45 + half_width
        assert bottom < 77.95 - 3.5


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("word " * 900, "text-overflow"),
        ("w" * 99, "text-overflow"),
        ("a \ue000", "missing-glyph"),
        ("a <color=rde>b</color>", "unknown-color"),
        ("a :swrod:", "unknown-icon"),
        ("a" + "\u0301" * 300, "text-too-long"),
        ("👨\u200d" * 40, "text-too-long"),
        ("a" * 30_000, "text-too-long"),
    ],
    ids=lambda value: value[:12],
)
def test_text_that_cannot_print_is_blamed_on_its_card(draw, text, code):
    _, [fault] = draw(f"cards:\n  - name: Fox\n    text: '{text}'\n")
    assert (fault.code, fault.span.file.name, fault.span.line) == (code, "cards.yaml", 3)
    assert "Fox" in fault.message


def test_centred_lines_are_balanced(draw_elements):
    element = f"{{text: {'甲' * 11}。, box: [0, 0, 36, 80], font_size: 10, align: center}}"
    pdf, _ = draw_elements(element, files=CHINESE)
    assert [len(line) for line in pdf.raw_text().split()] == [6, 6]


def test_an_inline_icon_stands_between_its_neighbours(draw_elements):
    icons = {"icons.yaml": "icons: {block: {color: '#f00', paths: [M0 0H24V24H0Z]}}"}
    pdf, _ = draw_elements("{text: 'H :block: H', font_size: 20}", files=icons)
    first, second = pdf.letters()
    left, top, right, bottom = pdf.extent((255, 0, 0))
    assert first[3] < left < right < second[1]
    assert top < first[2] < first[4] < bottom


def square_font():
    """An OpenType font with CFF outlines, whose only letter is a full square."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for corner in ((0, 1000), (1000, 1000), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "A"])
    builder.setupCharacterMap({ord("A"): "A"})
    builder.setupCFF("Square", {}, dict.fromkeys([".notdef", "A"], pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "A"], (1000, 0)))
    builder.setupHorizontalHeader()
    saved = io.BytesIO()
    builder.save(saved)
    return saved.getvalue()


def test_a_games_own_font_comes_first_and_noto_fills_its_gaps(draw_elements):
    settings = "format: 1\nname: O\nlanguages: [en]\nfonts: {title: square.otf}\n"
    pdf, faults = draw_elements(
        "{text: A, font: title, font_size: 10mm, color: '#f00', box: [5, 5, 50, 20]}",
        "{text: b, font: title, box: [5, 50, 50, 20]}",
        files={"game.yaml": settings, "square.otf": square_font()},
    )
    assert not faults
    assert pdf.text() == "Ab"
    left, top, right, bottom = pdf.extent((255, 0, 0))
    assert (right - left, bottom - top) == approx((10, 10), abs=0.6)


def test_a_file_that_is_no_font_is_a_fault(draw):
    settings = "format: 1\nname: O\nlanguages: [en]\nfonts: {body: a.ttf}\n"
    _, [fault] = draw("cards: [{name: A}]", {"game.yaml": settings, "a.ttf": b"not a font"})
    assert (fault.code, fault.span.line) == ("bad-font", 4)


def test_a_font_that_is_cut_short_is_a_fault(draw):
    settings = "format: 1\nname: O\nlanguages: [en]\nfonts: {body: a.otf}\n"
    _, [fault] = draw("cards: [{name: A}]", {"game.yaml": settings, "a.otf": square_font()[:-4]})
    assert ("cut short" in fault.message, fault.span.line) == (True, 4)


@pytest.mark.parametrize(
    ("lines", "codes"), [(7, []), (8, ["text-overflow"]), (40, ["text-overflow"])]
)
def test_a_box_holds_as_many_short_lines_as_its_height_allows(draw_elements, lines, codes):
    """Seven lines of 7 points, with the space between them, are 21.7 mm high."""
    text = "\\n".join("x" * lines)
    _, faults = draw_elements(f'{{text: "{text}", box: [5, 5, 50, 21.8], font_size: 7}}')
    assert [fault.code for fault in faults] == codes
