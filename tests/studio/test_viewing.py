"""What the studio tells its page about a card's words, its parts and its art."""

import json

import pytest
from PIL import Image

SUITED = """\
kinds:
  card:
    fields:
      suit: {type: choice, choices: {hearts: Hearts, spades: Spades}}
      venue: {type: text}
types:
  - {id: trick, name: Trick, reminder: Play it at dusk.}
layouts:
  inn:
    elements:
      - {text: "{text}", box: [5, 20, 50, 20]}
      - {text: "At the {venue}", box: [5, 5, 50, 9]}
      - {text: "{type.reminder}", box: [5, 60, 50, 9]}
      - {icon: heart, when: suit == hearts, size: 5}
cards:
  - {name: Elk, type: trick, suit: hearts, venue: Mill, text: "Gain 2 :coin:.", layout: inn}
"""


def has(id):
    return lambda news: any(design["id"] == id for design in news["game"]["designs"])


def test_a_cards_text_and_its_search_words_are_all_that_it_prints(studio, folder):
    (folder / "more.yaml").write_text(SUITED)
    studio.news(has("elk"))
    words = studio.get("printed-words").json
    assert all(each in words["elk"] for each in ("Hearts", "At the Mill", "dusk"))
    assert "dusk" not in words["fox"]
    text = studio.get("designs/elk/0/text").json
    said = {
        key: [
            "".join(run["text"] for run in (*label, *runs) if not run["icon"])
            for label, runs in rows
        ]
        for key, rows in text.items()
    }
    front = ["At the Mill", "Gain 2 .", "Play it at dusk."]
    assert said == {"fields": ["SuitHearts", "VenueMill"], "front": front, "back": []}
    assert studio.get("icons/coin.png").body.startswith(b"\x89PNG")
    assert studio.get("icons/nothing.png").status == 422


@pytest.mark.parametrize(
    ("file", "key"), [("elk.png", "art: elk.png"), ("icons/elk.png", "icon: elk")]
)
def test_replaced_art_is_announced(studio, folder, file, key):
    (folder / "icons").mkdir()
    Image.new("RGB", (40, 40), "red").save(folder / file)
    (folder / "more.yaml").write_text(f"cards: [{{name: Elk, {key}}}]")
    studio.news(has("elk"))
    (folder / "cards.yaml").write_text("cards: [{name: Hen}]")
    before = studio.news(lambda news: has("hen")(news) and not news["checking"])
    assert "elk" not in before["game"]["changed"]
    Image.new("RGB", (40, 40), "blue").save(folder / file)
    studio.news(lambda news: news["game"]["changed"] == ["elk"])


def test_what_a_fault_keeps_old_is_known_to_be_old(studio, folder):
    studio.get("designs/fox/0.png")
    cards = folder / "cards.yaml"
    cards.write_text(cards.read_text().replace("Draw two cards.", "word " * 2000))
    studio.news(lambda news: "word" in news["game"]["designs"][0]["text"])
    studio.get("designs/fox/0.png")
    assert studio.news()["heldBack"] == ["fox/0/front"]
    cards.write_text("cards: [")
    studio.news(lambda news: news["stale"])
    refusal = studio.get("designs/owl.pdf")
    assert (refusal.status, b"old version" in refusal.body) == (409, True)


@pytest.mark.parametrize(
    "posted",
    [
        b"{",
        [1],
        [{"path": [0]}],
        [{"path": [0], "turn": [0], "mark": 1, "box": [[0, 0], [0, 0]]}],
        [{"path": [0], "turn": [0], "mark": 1, "box": [[0] * 4, [float("nan")] * 4]}],
    ],
    ids=lambda posted: json.dumps(posted, default=str)[:24],
)
def test_what_is_no_list_of_changes_is_refused(orchard_studio, posted):
    studio, _ = orchard_studio
    id = studio.news()["game"]["designs"][0]["id"]
    assert studio.post(f"designs/{id}/0/parts", posted).status == 400
    assert studio.post(f"designs/{id}/9/parts", []).status == 404
