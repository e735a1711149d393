"""A table of format 1 plays as it did, while its game folder gets today's rules."""

import json
from pathlib import Path

import jsonschema_rs
import pytest

from tests.toy import rules_of
from toolchain.engine import Rules, SavedGame, SetupError
from toolchain.source.yaml.schema import load_schema

FORMAT_1 = Path(__file__).parent / "format-1"
AS_PLAYED = [
    "Bear of power 5 dies.",
    "Miser of power 2 dies.",
    "Bear of power 2 dies.",
    "Chance names Copper.",
    "A coin.",
]


def test_a_saved_game_replays_as_it_was_played_even_once_saved_again():
    saved = SavedGame.from_bytes((FORMAT_1 / "market.save.json").read_bytes())
    for each in (saved, SavedGame.from_bytes(saved.to_bytes())):
        state = each.resume()
        assert (state.log(None), state.outcome.winners) == (AS_PLAYED, (1,))


def test_a_table_asks_what_it_asked_and_migrates_to_a_valid_one():
    rules = Rules.load(FORMAT_1 / "market.rules.json")
    state = rules.start(2, 1)
    assert state.keys() == ["bear", "miser"]
    state.apply("bear"), state.apply("miser")
    assert state.log(None) == AS_PLAYED
    jsonschema_rs.validate(load_schema("rules-table"), json.loads(json.dumps(rules.table)))


def test_the_same_folder_built_today_plays_by_todays_rules():
    state = rules_of(FORMAT_1 / "market").start(2, 1)
    assert state.keys() == ["bear", "bear.2", "miser"]
    for key in ("bear", "miser", "bear"):
        state.apply(key)
    # The Miser's last words, a Copper found twice, and both of the Pedlar's rules.
    assert state.log(None).count("A coin.") == 5


def test_a_wrong_seat_is_named_though_the_table_has_no_types():
    state = SavedGame.from_bytes((FORMAT_1 / "xixia.save.json").read_bytes()).resume()
    assert state.evaluate("score", 1) == state.score(1)
    with pytest.raises(SetupError, match="no seat 9"):
        state.evaluate("score", 9)
