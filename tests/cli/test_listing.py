import csv
import io
import json
import shutil

import pytest

from toolchain.resources import SHIPPED_GAMES

FILES = {
    "game.yaml": "format: 1\nname: Orchard\nlanguages: [zh, en]\n",
    "cards.yaml": """
    cards:
      - {name: {zh: 狐狸, en: Fox}, text: "=1+1", copies: 3, cost: -1}
      - {name: 3/3, text: "+1 card,\\nthen \\"stop\\"", tags: [a, b]}
    heroes:
      - {text: "'=x"}
    """,
}


@pytest.fixture
def game(write_game):
    return write_game(FILES)


def test_decks_have_totals(cards, game):
    lines = cards("list", game, "--lang", "en").stdout.splitlines()
    assert lines[:2] == ["Cards (cards): 2 designs, 4 cards", "     3  Fox  fox"]
    assert lines[-1] == "Orchard: 3 designs, 5 cards"


def test_json_is_in_the_first_language(cards, game):
    assert json.loads(cards("list", game, "--json").stdout)[0] == {
        "id": "fox",
        "kind": "card",
        "name": "狐狸",
        "text": "=1+1",
        "copies": 3,
        "executable": False,
    }
    assert cards("list", game, "--lang", "fr").exit_code == 2


def test_json_text_is_as_printed(cards, write_game):
    game = write_game({"cards.yaml": "cards: [{name: A, text: Draw **two** cards.}]"}, "bold")
    assert json.loads(cards("list", game, "--json").stdout)[0]["text"] == "Draw two cards."


def test_text_stays_text_in_a_spreadsheet(cards, game):
    data = cards("list", game, "--csv").stdout_bytes
    fox, stats, hero = csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert data.startswith(b"\xef\xbb\xbf")
    assert (fox["text"], fox["cost"], stats["name"], hero["text"]) == (
        "'=1+1",
        "-1",
        "'3/3",
        "''=x",
    )


@pytest.mark.parametrize("language", ["zh", "en"])
def test_importing_the_csv_changes_nothing(cards, game, tmp_path, language):
    before = (game / "cards.yaml").read_bytes()
    (tmp_path / "l.csv").write_bytes(cards("list", game, "--csv", "--lang", language).stdout_bytes)
    assert "(3 unchanged)" in cards("import", "l.csv", "--into", game, "--lang", language).stdout
    assert (game / "cards.yaml").read_bytes() == before


@pytest.mark.parametrize("shipped", sorted(SHIPPED_GAMES.glob("*/")), ids=lambda path: path.name)
def test_a_shipped_game_survives_the_round_trip(cards, tmp_path, shipped):
    shutil.copytree(shipped, tmp_path / "copy")
    (tmp_path / "l.csv").write_bytes(cards("list", "copy", "--csv").stdout_bytes)
    result = cards("import", "l.csv", "--into", "copy")
    assert (result.exit_code, "wrote" in result.stdout) == (0, False), result.output
