"""What `diff`, `simulate --compare` and `add` take an expansion to change in its base."""

import json

import pytest

BASE = "format: 1\nname: Base\nlanguages: [en]\ncards: [{id: cup, name: Cup, copies: 4}]\n"
HEAD = "format: 1\nname: More\nextends: base\ncards:\n  - {name: Hat}\n"


@pytest.fixture
def changes(cards, write_game):
    """Prints the expansion with one entry, and gives what differs once it has another."""

    def listed():
        rows = json.loads(cards("diff", "more", "--json").stdout)
        return [(row["id"], row["to_print"], row["to_take_out"]) for row in rows]

    def run(before, after):
        write_game({"game.yaml": BASE}, "base")
        folder = write_game({"game.yaml": HEAD + before}, "more")
        cards("printed", "more")
        assert listed() == []
        (folder / "game.yaml").write_text(HEAD + after)
        found = listed()
        cards("printed", "more")
        assert listed() == []
        return found

    return run


def test_a_replacement_that_is_given_up_is_a_change(changes):
    assert changes("  - {id: cup, text: Drink.}\n", "") == [("cup", 4, 4)]


def test_a_base_card_that_is_taken_out_is_a_change(changes):
    assert changes("", "  - {id: cup, copies: 0}\n") == [("cup", 0, 4)]


def test_an_empty_expansion_plays_as_its_base(cards):
    cards("new", "stars")
    cards("new", "winter", "--extends", "stars")
    run = cards("simulate", "winter", "--compare", "--games", 1, "--workers", 1, "--json")
    assert '"identical": true' in run.stdout


def test_adding_a_namesake_of_a_base_card_needs_an_id(cards, write_game):
    write_game({"game.yaml": BASE}, "base")
    write_game({"game.yaml": HEAD}, "more")
    command = ("add", "more", "card", "--name", "Cup", "--text", "Sip.")
    refused = cards(*command)
    assert refused.exit_code == 1 and '"id: cup"' in refused.stderr
    assert cards(*command, "--set", "id=cup_2").exit_code == 0
