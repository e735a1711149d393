"""The conformance checks fail on a game that deserves it."""

import pytest

from tests import toy
from tests.games.conformance import conform
from toolchain.engine import RuleFault

FAULTS = {
    "the hidden card": """
        state: {player: {next_card: card}}
        rules: [{after: turn, do: [{set: who.next_card, to: first(vault)}]}]
        zones: {vault: {seen_by: none}}
        cards: [{id: gem, name: Gem, deck: vault, rules: []}]
    """,
    "an id or a placeholder": "rules: [{action: main, id: rest, label: take_a_nap}]",
    "coins < 2": "invariants: ['all([p.coins < 2 for p in players])']",
    "resampling changes": "guess: [{add: 1, to: you.coins}]",
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_planted_fault_is_found(write_game, complaint):
    rules = toy.rules_of(write_game(toy.files(FAULTS[complaint])))
    with pytest.raises(AssertionError, match=complaint):
        conform(rules, 2, 1, probe_every=1)


def test_labels_that_read_alike_are_found(write_game, monkeypatch):
    # No game can bring this about, so the fault is planted in the engine.
    monkeypatch.setattr("toolchain.engine.choice.labels._namesakes", lambda labels: [])
    game = "rules: [{action: main, id: rest, label: Pass}]"
    with pytest.raises(AssertionError, match="read alike"):
        conform(toy.rules_of(write_game(toy.files(game))), 2, 1, probe_every=1)


def test_a_game_that_never_ends_is_found(write_game, monkeypatch):
    monkeypatch.setattr("toolchain.playtest.endless.MAX_CHOICES", 50)
    flow = "[{while: true, do: [{choose: players, by: first(players)}]}]"
    with pytest.raises(RuleFault, match="has not ended"):
        conform(toy.rules_of(write_game(toy.files(flow=flow))), 2, 1)
