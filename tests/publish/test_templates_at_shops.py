"""Every shipped template passes every shop's checks, in each of its forms."""

import io
from itertools import product

import pytest
import yaml
from PIL import Image

from toolchain.publish.options import PRESETS
from toolchain.resources import TEMPLATES

LAYOUTS = [
    name
    for file in sorted((TEMPLATES / "layouts").glob("*.yaml"))
    for name in yaml.safe_load(file.read_bytes())["layouts"]
]
BACKS = [name for name in LAYOUTS if name.endswith("back")]
STATS = ("jump", "grip", "agility", "luck")
TALL = "ÅJgjy"
"""Letters that reach furthest up, left and down."""


def designs():
    words = {"name": f"{TALL} {TALL}", "text": f"{TALL} " * 6, "type": "beast"}
    extras = [{}, {"cost": 10, "art": "a.png"}, {"cost": "jjj and Jjj", "artist": TALL * 5}]
    for layout, count, extra in product(("card", "tarot", "full_art"), range(5), extras):
        yield {"layout": layout, **words, **extra, **dict.fromkeys(STATS[:count], 10)}
    for layout, extra in product(("card", "mini", "square", "full_art"), extras[:2]):
        yield {"layout": layout, "name": TALL * 3, "text": TALL, "jump": 1, **extra}
        yield {"layout": layout, "rank": "Jj", **extra}
    ranks = (
        "A",
        10,
        "J",
        "Queen",
        "WW",
        "Joker",
        "Jolly Joker",
        "Joker of Jolly Jokers",
        "小王",
        "Å",
    )
    for rank, extra in product(ranks, ({}, {"suit": "hearts"}, {"art": "a.png"})):
        yield {"layout": "playing_card", "rank": rank, **extra}
    for layout, back in product(("card", "tarot", "mini", "square"), BACKS):
        yield {"layout": layout, "name": "A", "back": back}
    for own in ({"back_text": f"{TALL} " * 9}, {"back_art": "a.png", "back_text": TALL}):
        yield {"name": "A", **own}
    yield {"layout": "big_hexagon", **words, "text": f"{TALL} " * 40, "back": "back"}
    yield {"layout": "big_circle", **words, "text": f"{TALL} " * 40, "back": "back"}


@pytest.mark.parametrize("shop", PRESETS)
def test_the_templates_pass_a_shops_checks(write_game, cards, shop):
    Image.new("RGB", (1200, 1650), "red").save(art := io.BytesIO(), "PNG")
    game = {
        "format": 1,
        "name": f"{TALL} of {TALL}",
        "languages": ["en"],
        "version": "Jy (2030-01-02)",
        "fields": dict.fromkeys(STATS, "number")
        | dict.fromkeys(("rank", "suit", "artist"), "text"),
        "types": [{"id": "beast", "name": TALL}],
        "layouts": {
            "big_hexagon": {"extends": "hexagon", "size": 95},
            "big_circle": {"extends": "circle", "size": 89},
        },
        "cards": [{"id": f"c{n}", **design} for n, design in enumerate(designs())],
    }
    folder = write_game({"game.yaml": yaml.safe_dump(game), "a.png": art.getvalue()})
    result = cards("build", folder, "--shop-pdf", "--preset", shop)
    assert result.exit_code == 0, result.stderr


def test_the_fault_quotes_whole_lines_and_names_a_nameless_card(write_game, cards):
    source = """
        fields: {rank: text}
        cards: [{rank: Joker, layout: own}]
        layouts:
          own:
            elements:
              - {text: "{rank}", repeat: {count: 2, ring: true}, inset: [9, 2]}
              - {text: "8/12 · v1", inset: [20, 2]}
    """
    result = cards("build", write_game({"cards.yaml": source}), "--png", "--preset", PRESETS[0])
    assert '"Joker" has text that the shop may cut off: "Joker", "8/12 · v1"' in result.stderr
