"""Sound layouts that must not be refused, and faults that must be named for what they are."""

import pytest

from tests.pdfs import Pdf

RED = (255, 0, 0)


def chain(levels, link):
    layouts = "".join(f"  l{n}: {link % (n + 1)}\n" for n in range(levels))
    last = f"  l{levels}: {{elements: [{{text: Deep}}]}}"
    return f"cards: [{{name: A, layout: l0}}]\nlayouts:\n{layouts}{last}"


@pytest.mark.parametrize(
    ("link", "limit"), [("{extends: l%d}", 100), ("{elements: [{use: l%d}]}", 32)]
)
def test_a_long_chain_is_no_cycle(draw, link, limit):
    pdf, faults = draw(chain(limit, link))
    assert (pdf.text(), faults) == ("Deep", [])
    _, [fault] = draw(chain(limit + 1, link))
    assert fault.code == "limit" and f"{limit} levels" in fault.message


def test_a_cycle_is_spelt_out(draw):
    layouts = "{a: {extends: b}, b: {extends: c}, c: {extends: b}}"
    _, faults = draw(f"cards: [{{name: A, layout: a}}]\nlayouts: {layouts}")
    assert faults[0].message == 'the layout "b" extends itself: b → c → b'


@pytest.mark.parametrize(
    ("sought", "text", "is_found"),
    [
        ("Flying", "Flying, Guard", True),
        ("first strike", "Guard. First strike", True),
        ("Fly", "Flying", False),
        ("ward", "Steward", False),
        ("+1", "Gain+1.", True),
        ("飞行", "具有飞行和守卫", True),
        ("X", "获得X点", True),
        ("", "Flying", False),
    ],
)
def test_in_finds_whole_words_in_a_text(draw_elements, sought, text, is_found):
    element = f"{{text: Found, when: \"'{sought}' in text\"}}"
    pdf, faults = draw_elements(element, card=f"name: A, text: '{text}'")
    assert (pdf.text(), faults) == ("Found" * is_found, [])


@pytest.mark.parametrize(
    "element",
    [
        "{shape: rect, fill: {gradient: ['{hue}', black]}}",
        "{shape: rect, fill: {gradient: ['{hue} tint 20%', '{hue}']}}",
        "{shape: rect, fill: '{faction}'}",
        "{shape: rect, box: [0, 0, '{cost}cm', 4]}",
        "{text: x, when: \"'Flying' in faction\"}",
        "{text: '{len(faction)}'}",
        "{text: x, font: '{face}'}",
        "{shape: '{form}'}",
        "{art: '{faction}.svg'}",
    ],
)
def test_a_layout_that_suits_every_card_suits_the_blank(write_game, cards, tmp_path, element):
    source = f"""
    fields: {{faction: text, face: text, form: text}}
    cards: [{{name: A, cost: 2, faction: black, face: body, form: star, layout: own}}]
    layouts:
      own:
        vars: {{hue: {{by: faction, black: "#A8321A"}}}}
        elements: [{element}, {{text: Kept, color: "{{faction}}"}}]
    """
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    result = cards("build", write_game({"cards.yaml": source, "black.svg": art}), "--pdf")
    assert result.exit_code == 0, result.stderr
    assert all(line.endswith("(see --margin)") for line in result.stderr.splitlines())
    assert "Kept" in Pdf(tmp_path / "build/orchard/en/blanks.pdf").text()


def test_a_gradient_that_a_card_leaves_one_colour_is_that_colour(draw_elements):
    pdf, faults = draw_elements("{shape: rect, fill: {gradient: ['{color}', '#f00']}}")
    assert (pdf.color(30, 5), faults) == (RED, [])
    _, [fault] = draw_elements("{shape: rect, fill: {gradient: [none, '#f00']}}")
    assert "two colours" in fault.message


SQUARE = 'x="20" y="20" width="60" height="60" fill="red" stroke="blue" stroke-width="20"'


@pytest.fixture
def draw_svg(draw_elements):
    def draw_with(body):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'
        return draw_elements("{art: a.svg}", layout="size: [100, 100]", files={"a.svg": svg})

    return draw_with


@pytest.mark.parametrize(
    ("body", "inner"),
    [
        (f'<rect {SQUARE} style="paint-order:stroke fill markers"/>', RED),
        (f'<g paint-order="markers stroke"><rect {SQUARE}/></g>', RED),
        (f'<style>.a {{paint-order: stroke}}</style><rect class="a" {SQUARE}/>', RED),
        (f'<defs><rect id="a" {SQUARE}/></defs><use href="#a" paint-order="stroke"/>', RED),
        (f'<rect {SQUARE} paint-order="stroke" transform="translate(4)"/>', RED),
        (f'<rect {SQUARE} paint-order="stroke" opacity="0.5"/>', (255, 127, 127)),
        (f'<rect {SQUARE} paint-order="markers fill stroke"/>', (0, 0, 255)),
    ],
)
def test_an_svgs_paint_order_decides_what_is_on_top(draw_svg, body, inner):
    pdf, faults = draw_svg(body)
    assert not faults and pdf.color(26, 50) == pytest.approx(inner, abs=2)
    assert pdf.color(16, 50)[2] == 255 > pdf.color(16, 50)[0]


def test_paint_order_holds_within_a_pattern(draw_svg):
    tile = f'<pattern id="p" width="1" height="1"><rect {SQUARE} paint-order="stroke"/></pattern>'
    pdf, faults = draw_svg(f'{tile}<rect width="100" height="100" fill="url(#p)"/>')
    assert not faults and pdf.color(26, 50) == RED


def test_a_blank_without_its_backgrounds_colour_stays_white(write_game, cards, tmp_path):
    own = "{background: {gradient: ['{color}', black]}}"
    source = f"cards: [{{name: A, color: '#f00', layout: own}}]\nlayouts: {{own: {own}}}"
    assert cards("build", write_game({"cards.yaml": source}), "--pdf").exit_code == 0
    assert Pdf(tmp_path / "build/orchard/en/blanks.pdf").color(105, 148) == (255, 255, 255)


@pytest.mark.parametrize(
    ("element", "said"),
    [
        ("{shape: rect, fill: 'rgba(0, 0, 0, 0.5)'}", '"rgba(0, 0, 0, 0.5)" is not a colour'),
        ("{text: A, outline: true}", '"true" is not a colour'),
        ("{text: '<color=gld>A</color>'}", 'did you mean "gold"?'),
    ],
)
def test_a_wrong_colour_is_told_the_right_forms(draw_elements, element, said):
    [fault] = draw_elements(element)[1]
    assert said in fault.message + fault.help
    assert "#rrggbb" in fault.help and "palette" in fault.help


def test_a_web_colour_and_an_opacity_in_per_cent_are_no_faults(draw_elements):
    pdf, faults = draw_elements("{shape: rect, fill: red, opacity: 50%}")
    assert (faults, pdf.color(9, 9)) == ([], pytest.approx((255, 127, 127), abs=2))


def test_a_value_that_reaches_an_element_through_vars_is_blamed_on_its_card(draw):
    card = "{rank: 5, layout: playing_card,\n suit: hearst}"
    _, faults = draw(f"fields: {{rank: text, suit: text}}\ncards: [{card}]")
    assert {(f.span.file.name, f.span.line, f.message, f.help) for f in faults} == {
        ("cards.yaml", 3, 'card "5 hearst": no icon is called "hearst"', 'did you mean "heart"?')
    }
