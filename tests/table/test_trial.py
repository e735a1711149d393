"""Every kind of card that has rules comes into play at the start of its trial."""

import json

import pytest

from toolchain.engine import SavedGame
from toolchain.table.rehearsal import rehearse
from toolchain.table.trial import can_be_tried, with_card


@pytest.mark.parametrize("game", ["xixia", "mira"])
def test_every_design_with_rules_can_be_tried(shipped, game):
    rules = shipped(game).rules
    usual = rehearse(rules).designs
    assert [d for d in rules.table["designs"] if not can_be_tried(rules.table, usual, d)] == []


@pytest.mark.parametrize(
    ("design", "place"),
    [
        ("famine", "current_event"),
        ("tower_masons", "sect"),
        ("weary", "stacks"),
        ("exiled", "stacks"),
        ("great_forge", "venue"),
        ("age_of_iron", "era"),
        ("age_of_towers", "ruling_era"),
    ],
)
def test_a_card_that_nobody_is_dealt_is_in_play_from_the_start(shipped, design, place):
    saved = with_card(SavedGame(shipped("mira").rules, 6, 1, {}), {}, design, 1)
    state = SavedGame.from_bytes(saved.to_bytes()).resume()
    view = state.view(1)
    seen = {**view["zones"]["shared"], **view["zones"]["p1"], **view["state"]["player"]["p1"]}
    assert design in json.dumps(seen[place])
    assert place != "stacks" or seen[place][design] == 1
    assert not state.broken_invariants()


def test_a_hero_that_acts_as_the_main_one_is_dealt_as_that(shipped):
    setting = shipped("xixia")
    design = next(iter(setting.rules.table["zones"]["main_hero"]["carries"]))
    saved = with_card(SavedGame(setting.rules, 2, 1, {}), setting.usual.designs, design, 1)
    assert design in json.dumps(saved.resume().view(1)["zones"]["p1"]["main_hero"])
