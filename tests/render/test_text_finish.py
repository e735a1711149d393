"""Outlines, shadows, justification, inline colour and typographic quotes."""

import pytest
from pytest import approx

from toolchain.render.text.quotes import with_quotes
from toolchain.source.text.markup import Run, markup_lines, parse_markup, plain_text

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
TITLE = "box: [5, 5, 50, 20], font_size: 8mm, color: '#00f'"


@pytest.mark.parametrize("text", ["HI *fit* H", "שלום 12", "शक्ति"])
def test_an_outline_lies_around_the_letters_and_a_shadow_under_both(draw_elements, text):
    plain, _ = draw_elements(f"{{text: {text}, {TITLE}}}")
    keys = "outline: '#f00', outline_width: 1, shadow: '#0f0', shadow_offset: [2, 9]"
    pdf, faults = draw_elements(f"{{text: {text}, {TITLE}, {keys}}}")
    assert not faults and pdf.text() == plain.text()
    left, top, right, bottom = pdf.extent(BLUE, per_mm=10)
    assert (left, top, right, bottom) == approx(plain.extent(BLUE, per_mm=10), abs=0.11)
    assert pdf.extent(RED, per_mm=10) == approx((left - 1, top - 1, right + 1, bottom + 1), abs=0.4)
    shadow = pdf.extent(GREEN, per_mm=10)
    assert (shadow[0], *shadow[2:]) == approx((left + 1, right + 3, bottom + 10), abs=0.4)


def test_low_ink_has_no_outline_or_shadow(draw_elements):
    plain, _ = draw_elements(f"{{text: H, {TITLE}}}", low_ink=True)
    pdf, _ = draw_elements(f"{{text: H, {TITLE}, outline: black, shadow: black}}", low_ink=True)
    assert pdf.picture() == plain.picture()


def line_edges(pdf):
    rows = {}
    for _, left, top, right, bottom in pdf.letters():
        rows.setdefault((top + bottom) / 2 // 4.127, []).extend((left, right))
    return [(min(row), max(row)) for _, row in sorted(rows.items())]


@pytest.mark.parametrize(
    ("text", "is_rtl"),
    [
        ("Deal three **fire** damage to each other player, then draw a card for all", False),
        ("משוך שני קלפים ואז זרוק 2 קלפים מהיד של שחקן אחר לבחירתך עכשיו", True),
        ("获得一个物资然后弃置Supply卡牌获得一个物资然后弃置两张牌", False),
    ],
)
def test_justified_lines_reach_both_sides_but_the_last(draw_elements, text, is_rtl):
    pdf, _ = draw_elements(f"{{text: '{text}', box: [5, 0, 40, 80], align: justify}}")
    *full, (left, right) = line_edges(pdf)
    assert full and all(edges == approx((5, 45), abs=0.4) for edges in full)
    assert (45 - right if is_rtl else left - 5) < 0.4 and right - left < 38


@pytest.mark.parametrize("name", ["fire", "#f00", "red", "'fire'"])
def test_words_and_icons_take_an_inline_colour(draw_elements, name):
    files = {"look.yaml": "palette: {fire: '#f00'}\nicons: {block: {paths: [M0 0H24V24H0Z]}}"}
    pdf, faults = draw_elements(
        f'{{text: "H<color={name}>**H**:block:</color>H", {TITLE}}}', files=files
    )
    first, second, third = pdf.letters()
    left, _, right, _ = pdf.extent(RED)
    assert not faults and left == approx(second[1], abs=0.3) and second[3] + 6 < right < third[1]
    assert pdf.extent(BLUE)[::2] == approx((first[1], third[3]), abs=0.3)


def test_colours_nest_and_run_over_a_line_break():
    markup = "<color=a>x<color='b tint 20%'>y</color><br>z</color>!"
    assert [parse_markup(line) for line in markup_lines(markup)] == [
        [Run("x", color="a"), Run("y", color="b tint 20%")],
        [Run("z", color="a"), Run("!")],
    ]
    assert plain_text(markup) == "xy\nz!"


@pytest.mark.parametrize(
    ("lang", "typed", "printed"),
    [
        ("en", "\"It's *'fine'*,\" I said.", "“It’s *‘fine’*,” I said."),
        ("en", "The '90s dogs' 6' 2\" tail, 'tis", "The ’90s dogs’ 6' 2\" tail, ’tis"),
        ("en", 'Play "Catch 22"', "Play “Catch 22”"),
        ("en", '<color="red">"a"</color>', '<color="red">“a”</color>'),
        ("de-AT", "\"Gibt's 'das'?\"", "„Gibt’s ‚das‘?“"),
        ("fr", '"l\'or"', "«\u202fl’or\u202f»"),
        ("zh", '打出"神启"和"火"', "打出“神启”和“火”"),
        ("zh-TW", "他說\"打'火'牌\"", "他說「打『火』牌」"),
    ],
)
def test_quotes_are_those_of_the_language(lang, typed, printed):
    assert with_quotes(typed, lang) == printed


def test_quotes_change_only_on_request(draw_elements):
    pdf, _ = draw_elements("{text: '\"a\"'}", "{text: '\"b\"', quotes: true, valign: bottom}")
    assert pdf.text() == '"a"“b”'


def test_vertical_text_keeps_a_letter_with_its_marks(draw_elements):
    pdf, _ = draw_elements("{text: 👍🏽ที่, vertical: true}")
    assert pdf.raw_text().split() == ["👍🏽", "ที่"]


@pytest.mark.parametrize(
    "element",
    [
        "text: █, color: '#ff000080'",
        "text: '<color=#ff000080>█</color>'",
        "text: ' ', label: █, label_color: '#ff000080'",
        "text: █, color: transparent, outline: '#ff000080'",
        "text: █, color: transparent, shadow: '#f00 opacity 50%'",
    ],
)
def test_a_colour_may_be_translucent(draw_elements, element):
    opaque = "{text: █, box: [5, 40, 50, 20], font_size: 8mm, color: '#00f'}"
    pdf, faults = draw_elements(f"{{{element}, box: [5, 5, 50, 20], font_size: 8mm}}", opaque)
    assert not faults and pdf.color(7, 9) == approx((255, 127, 127), abs=3)
    assert pdf.color(7, 44) == BLUE
