"""Every game under the same checks. docs/playtesting.md says how to run more games, or others."""

import os

import pytest

from tests.games.conformance import conform, everything, sweep
from toolchain.engine import SavedGame

GAMES = int(os.environ.get("CONFORMANCE_GAMES", "3"))


def test_random_games_conform(folder, rules_in, players):
    for seed in range(GAMES):
        try:
            (conform if seed % 100 < 2 else sweep)(rules_in(folder), players, seed)
        except Exception as error:
            error.add_note(f"with the seed {seed}")
            raise


def test_a_game_between_search_bots_conforms_and_its_file_replays(folder, rules_in):
    rules = rules_in(folder)
    saved = conform(rules, rules.table["players"][0], 1, "search", probe_every=20)
    assert everything(SavedGame.from_bytes(saved.to_bytes()).resume()) == everything(saved.resume())


def test_resampling_does_change_the_secrets(folder, rules_in):
    """Else the checks that compare a state with its resampled one would prove nothing."""
    rules = rules_in(folder)
    if all(zone["seen_by"]["is"] is True for zone in rules.table["zones"].values()):
        pytest.skip("the game hides no cards")
    state = rules.start(rules.table["players"][1], 1)
    futures = set()
    for seed in range(5):
        other = state.resample(state.chooser, seed)
        for _ in range(200):
            if other.chooser:
                other.apply(0)
        futures.add(repr(everything(other)))
    assert len(futures) > 1
