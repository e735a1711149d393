"""Building is not printing, and a selection leaves the whole game's files alone."""

import json
import os
import re
from datetime import UTC, datetime

import pytest
from PIL import Image

from tests.pdfs import Pdf

CARDS = "cards: [{name: Fox, text: Sly., cost: 2, copies: 3, back: back}, {name: Hen}]"
# What version 1 wrote into .cards/ when it built CARDS.
VERSION_1 = {
    "printed-en.json": '{"fox": ["Fox", "Sly.", {"d06e1372f9a7685eaaa5": 3}], '
    '"hen": ["Hen", "", {"8f2c39516c1a15838f9d": 1}]}',
    "outputs.json": '{".cards/printed-en.json": ["en/changes", '
    '"c8293a2492ea88e30f8456b1355621fbfdc95140273393d838cbec52325aaa7c"]}',
}


@pytest.fixture
def game(write_game):
    return write_game({"cards.yaml": CARDS})


@pytest.fixture
def out(tmp_path):
    return tmp_path / "build/orchard"


def edit(game, old, new):
    (game / "cards.yaml").write_text(CARDS.replace(old, new), "utf-8")


def rows(cards):
    return json.loads(cards("diff", "orchard", "--json").stdout)


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    "options", ["", "--pdf", "--changed", "--id fox", "--no-custom", "--skip-overflow", "--lang en"]
)
def test_no_later_build_moves_the_mark(cards, game, out, options):
    cards("build", game)
    edit(game, "Sly.", "Slow.")
    assert cards("build", game, *options.split()).exit_code == 0
    assert "`cards printed`" in cards("build", game, "--changed").stderr
    assert Pdf(out / "en/changed.pdf").text().count("Slow.") == 3


@pytest.mark.parametrize("options", ["--id fox", "--changed", "--png --dpi 30", "--rules"])
def test_only_a_full_build_sets_the_first_mark(cards, game, options):
    assert cards("build", game, *options.split()).exit_code == 0
    assert "nothing has been printed" in cards("diff", game).stderr


def test_printed_moves_the_mark_and_the_others_say_when(cards, game):
    cards("build", game)
    edit(game, "cost: 2", "cost: 3")
    start = datetime.now(UTC).replace(microsecond=0)
    said = cards("printed", game).stdout
    assert "4 cards marked as printed" in said and "cost: 2 → 3" in said
    assert rows(cards) == []
    edit(game, "cost: 2", "cost: 4")
    time = datetime.fromisoformat(rows(cards)[0]["since"])
    assert start <= time <= datetime.now(UTC)
    when = f"`cards printed` set on {time.astimezone():%Y-%m-%d at %H:%M}"
    assert when in cards("diff", game).stdout and when in cards("build", game, "--changed").stderr


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("cost: 2", "cost: 0", "(cost, print 3)\n             cost: 2 → 0"),
        ("cost: 2", "flavor: Hm., cost: 2", "flavor: none → Hm."),
        ("back: back", "back: plain_back", "back: back → plain_back"),
        ("Sly.", "'*Sly.*'", "+ *Sly.*"),
        ("cards:", "layouts: {card: {extends: card, background: '#eee'}}\ncards:", "(its look, "),
    ],
)
def test_diff_names_what_changed(cards, game, old, new, said):
    cards("build", game)
    edit(game, old, new)
    assert said in cards("diff", game).stdout


def test_diff_names_a_picture_that_changed_under_its_name(cards, game):
    edit(game, "{name: Hen}", "{name: Hen, art: hen.png}")
    for color in ("red", "blue"):
        Image.new("RGB", (4, 4), color).save(game / "hen.png")
        cards("build", game)
    assert [row["fields"] for row in rows(cards)] == [["art"]]


def test_a_mark_of_version_1_holds_through_later_builds(cards, game, out):
    (out / ".cards").mkdir(parents=True)
    for name, content in VERSION_1.items():
        (out / ".cards" / name).write_text(content)
    os.utime(out / ".cards/printed-en.json", (0, datetime(2025, 3, 4, 5, 6).timestamp()))
    assert "set on 2025-03-04 at 05:06: no change" in cards("diff", game).stdout
    edit(game, "cost: 2", "cost: 3")
    cards("build", game)
    assert "Fox (its look or a field, print 3)" in cards("diff", game).stdout
    edit(game, "{name: Hen}", "{name: Hen, cost: 1}")
    cards("printed", game, "--id", "hen")
    assert rows(cards) == []


def test_a_language_keeps_its_mark_while_the_game_lacks_it(cards, game):
    cards("build", game)
    settings = (game / "game.yaml").read_text()
    edit(game, "Sly.", "Slow.")
    for language in ("[de]", "[en]"):
        (game / "game.yaml").write_text(settings.replace("[en]", language))
        cards("build", game)
    assert [row["id"] for row in rows(cards)] == ["fox"]


def test_cards_that_were_left_out_stay_to_be_printed(cards, write_game):
    long = CARDS.replace("Sly.", "Far too many words. " * 200)
    game = write_game({"cards.yaml": long, "custom/yak.yaml": "cards: [{name: Yak}]"})
    assert cards("printed", game, "--no-custom", "--skip-overflow").exit_code == 0
    edit(game, "", "")
    assert {row["id"] for row in rows(cards)} == {"fox", "yak"}


@pytest.mark.parametrize("damage", ["{", "[]", '{"version": 2}', '{"fox": 1}'])
def test_printed_mends_a_damaged_mark(cards, game, out, damage):
    cards("build", game)
    (out / ".cards/printed-en.json").write_text(damage)
    assert "cards printed" in cards("diff", game).stderr
    assert cards("printed", game).exit_code == 0 and rows(cards) == []


def test_a_selection_changes_no_file_of_the_whole_game(cards, game, out):
    cards("build", game, "--pdf", "--tts")
    whole = files(out / "en")
    for id in ("fox", "hen"):
        cards("build", game, "--pdf", "--tts", "--paper", "letter", "--id", id)
    now = files(out / "en")
    assert whole.items() <= now.items()
    assert {re.sub("-[0-9a-f]{12}", "", file.name) for file in now.keys() - whole.keys()} == {
        "selection.pdf",
        "selection-orchard.json",
        "selection-sheet.png",
        "selection-back.png",
    }
    assert "Hen" in (text := Pdf(out / "en/selection.pdf").text()) and "Fox" not in text


def test_a_base_that_was_printed_with_its_expansion_is_not_removed(cards, game, write_game):
    settings = "format: 1\nname: Hills\nextends: orchard"
    hills = write_game({"game.yaml": settings, "cards.yaml": "cards: [{name: Yak}]"}, "hills")
    assert "5 cards marked" in cards("printed", hills, "--all").stdout
    assert "no change" in cards("diff", hills).stdout
    assert "no card has changed" in cards("build", hills, "--all", "--changed").stderr
