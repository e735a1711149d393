import io

import pytest
from PIL import Image
from pytest import approx

from tests.pdfs import Pdf
from toolchain.render.renderer import Renderer
from toolchain.render.surface import Surface

SETTINGS = """
format: 1
name: Orchard
languages: [en]
fields:
  attack: number
  health: number
  flying: boolean
  quote: text
  notes: {type: text, printed: false}
"""
RED = (200, 0, 0)


def picture(format):
    Image.new("RGB", (63, 88), RED).save(data := io.BytesIO(), format, lossless=True)
    return data.getvalue()


FILES = {"game.yaml": SETTINGS, "red.png": picture("PNG"), "red.webp": picture("WEBP")}


@pytest.fixture
def card(draw):
    return lambda keys: draw(f"cards: [{{{keys}}}]", FILES)


@pytest.fixture
def back(load):
    def draw_back(keys):
        game, report = load({**FILES, "cards.yaml": f"cards: [{{name: Fox, {keys}}}]"})
        renderer = Renderer(game, report)
        face = renderer.back(game.designs["fox"])
        surface = Surface(renderer, face.outline.box[2:])
        surface.face(face, 0, 0)
        assert not report.diagnostics
        return Pdf(surface.finish())

    return draw_back


def test_short_fields_have_boxes_long_ones_are_text_and_notes_stay_off(card):
    pdf, faults = card(
        "name: A, text: B, attack: 2, health: 0, flying: true, notes: Secret,"
        " quote: Too long to stand in a box"
    )
    assert (pdf.text(), faults) == ("ABQuoteToolongtostandinaboxAttack2Health0Flying", [])


def test_a_full_card_keeps_its_stats_and_drops_nothing_to_fit(card):
    pdf, faults = card(f"name: A, attack: 5, text: {'word ' * 160}")
    assert (pdf.text(), faults) == (f"A{'word' * 160}Attack5", [])
    _, faults = card(f"name: A, attack: 5, quote: {'word ' * 900}")
    assert [fault.code for fault in faults] == ["text-overflow"]


def test_fields_beyond_two_rows_of_boxes_are_text(draw):
    names = [f"f{letter}" for letter in "abcdefghijklmnopqrst"]
    settings = SETTINGS + "".join(f"  {name}: number\n" for name in names)
    keys = ", ".join(f"{name}: 7" for name in names)
    pdf, faults = draw(f"cards: [{{name: A, {keys}}}]", {"game.yaml": settings})
    assert not faults
    assert all(f"{name.capitalize()}7" in pdf.text() for name in names)


@pytest.mark.parametrize("layout", ["card", "mini", "square", "tarot"])
@pytest.mark.parametrize(
    "cost",
    ["12345", "2 wood, 1 stone, 3 sheep", "Discard a card and lose one life. " * 3, "弃牌" * 20],
)
def test_a_long_cost_fits(card, layout, cost):
    pdf, faults = card(f"name: A, text: B, cost: '{cost}', art: red.png, layout: {layout}")
    assert (pdf.text(), faults) == (f"ACost{cost.replace(' ', '')}B", [])


@pytest.mark.parametrize("file", ["red.png", "red.webp"])
def test_a_card_may_be_a_number_a_colour_and_a_picture(card, file):
    pdf, faults = card(f"attack: 2, color: '#0000AA', art: {file}")
    assert (pdf.text(), faults) == ("2", [])
    assert pdf.color(40, 8) == (0, 0, 170)
    assert pdf.color(31, 75) == approx(RED, abs=2)


def test_a_card_with_only_text_has_no_empty_band(card):
    pdf, _ = card("text: Why?")
    assert (pdf.text(), pdf.color(31, 10)) == ("Why?", (255, 255, 255))


def test_tags_print_as_styles_and_lines(card):
    pdf, faults = card(r"name: A, text: '<b>One<br>two</b>\nthree &amp; <name>'")
    assert (pdf.raw_text().split("\r\n"), faults) == (["A", "One", "two", "three & <name>"], [])


def test_a_back_has_the_cards_own_text_or_picture(back):
    assert back("back_text: Lima").text() == "Lima"
    pictured = back("back_art: red.webp")
    assert (pictured.text(), pictured.color(1, 1)) == ("", approx(RED, abs=2))
    assert back("back: own_back").text() == "Orchard"
