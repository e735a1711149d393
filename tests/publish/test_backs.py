"""Cards that share a back have the very same one, and a second face is never dropped."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.pdfs import Pdf

RED, GREEN = (255, 0, 0), (0, 255, 0)
MIXED = """
    cards:
      - {name: Place, layout: wide, back: realm}
      - {name: Unit, back: realm}
    layouts:
      wide: {size: poker, landscape: true, elements: [{text: "{name}", inset: 5}]}
      realm:
        elements: [{shape: rect, box: [5, 5, 100% - 10, 4], fill: "{color or '#f00'}"}]
"""
GREEN_PLACE = MIXED.replace("Place,", "Place, color: '#0f0',")


@pytest.fixture
def build(write_game, cards, tmp_path):
    def run(source, *options):
        game = write_game({"cards.yaml": source})
        for name in ("a", "b"):
            Image.new("RGB", (4, 4), GREEN).save(game / f"{name}.png")
        result = cards("build", game, *options)
        assert result.exit_code == 0, result.stderr
        return tmp_path / "build/orchard/en"

    return run


@pytest.mark.parametrize("backs", ["long", "short", "fold"])
@pytest.mark.parametrize("size", ["", "size: poker\n        "])
def test_a_landscape_card_has_its_decks_back_behind_it(build, backs, size):
    source = GREEN_PLACE.replace("elements: [{shape", f"{size}elements: [{{shape")
    source = source.replace("landscape: true,", "landscape: true, background: '#00f',")
    pdf = Pdf(build(source, "--pdf", "--backs", backs) / "cards.pdf")
    for color in (RED, GREEN):
        left, top, right, bottom = pdf.extent(color, len(pdf) - 1)
        assert sorted((right - left, bottom - top)) == pytest.approx([4, 53], abs=0.6)
    width, height = pdf.size()
    x, y = (left + right) / 2, (top + bottom) / 2
    assert pdf.color(*((x, height - y) if backs == "short" else (width - x, y))) == (0, 0, 255)


@pytest.mark.parametrize("options", [(), ("--id", "place")])
def test_one_picture_serves_both_ways_of_standing(build, options):
    folder = build(MIXED, "--png", "--dpi", 30, *options) / "png"
    assert [file.name for file in folder.glob("*back*")] == ["back-realm-63x88.png"]


def test_a_deck_that_is_mostly_landscape_has_landscape_backs(build):
    source = MIXED.replace("cards:", "cards:\n      - {name: Hill, layout: wide, back: realm}")
    folder = build(source, "--png", "--dpi", 30) / "png"
    assert [file.name for file in folder.glob("*back*")] == ["back-realm-88x63.png"]


def test_a_second_face_stands_as_its_front_does(build):
    source = MIXED.replace("elements: [{shape", "elements: [{text: '{name}'}, {shape")
    folder = build(source, "--png", "--dpi", 30) / "png"
    assert {Image.open(file).size for file in folder.glob("*back*")} == {(104, 74), (74, 104)}


def test_on_the_table_both_are_in_one_deck_with_one_back(build):
    folder = build(MIXED, "--tts") / "tts"
    [deck] = json.loads((folder / "orchard.json").read_bytes())["ObjectStates"]
    [sheet] = deck["CustomDeck"].values()
    assert Image.open(folder / Path(sheet["BackURL"]).name).size == (744, 1039)
    assert [card.get("SidewaysCard") for card in deck["ContainedObjects"]] == [True, False]


def test_a_selection_does_not_pass_off_one_cards_back_as_the_shared_one(build):
    folder = build(GREEN_PLACE, "--png", "--dpi", 30, "--id", "place") / "png"
    assert {file.name for file in folder.iterdir()} == {"place.png", "place-back.png"}


@pytest.mark.parametrize(
    ("fox", "hen", "printed"),
    [
        ("answer: Yes.", "answer: Yes.", 2),
        ("answer: Yes.", "cost: 1", 1),
        ("variants: [{answer: A}, {answer: B}, {}]", "cost: 1", 2),
        ("art: a.png", "art: b.png", 2),
        ("art: a.png", "art: a.png", 0),
        ("color: '#f00'", "color: '#00f'", 0),
        ("type: wild", "type: wild", 0),
        ("back: wolf", "cost: 1", 2),
        ("back: back", "back: back", 0),
    ],
)
def test_without_backs_a_face_with_its_cards_own_content_is_printed(build, fox, hen, printed):
    source = f"""
    kinds: {{card: {{defaults: {{back: rear}}}}}}
    fields: {{answer: text}}
    types: [{{id: wild, answer: Wild}}]
    cards: [{{name: Fox, {fox}}}, {{name: Hen, {hen}}}]
    layouts:
      wolf: {{elements: [{{text: REAR of the wolf}}]}}
      rear:
        background: "{{color}}"
        elements: [{{art: "{{art}}"}}, {{text: REAR}}, {{text: "{{answer}}", inset: 9}}]
    """
    pdf = Pdf(build(source, "--pdf", "--backs", "none") / "cards.pdf")
    assert (len(pdf), pdf.text().count("REAR")) == (1, printed)


def test_an_expansion_of_landscape_cards_has_its_bases_backs(write_game, cards, tmp_path):
    write_game({"cards.yaml": MIXED})
    more = ", ".join(f"{{name: Hill {n}, layout: wide, back: realm}}" for n in range(3))
    settings = "format: 1\nname: Hills\nextends: orchard"
    hills = write_game({"game.yaml": settings, "cards.yaml": f"cards: [{more}]"}, "hills")
    cards("build", hills, "--png", "--dpi", 30)
    assert [file.name for file in tmp_path.rglob("back*.png")] == ["back-realm-63x88.png"]


def test_without_backs_a_piece_that_is_the_same_on_both_sides_is_printed_once(build):
    folder = build("cards: [{name: Fox, back: card}]", "--pdf", "--backs", "none")
    assert Pdf(folder / "cards.pdf").text().count("Fox") == 1
