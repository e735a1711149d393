"""A recorded game runs from set-up to each ending of each shipped game."""

import pytest

from tests.games.record import GAMES, outcome_of, recordings_of

AGAIN = "the game has changed: run `python -m tests.games.record`"


@pytest.mark.parametrize("game", GAMES, ids=[game.name for game in GAMES])
def test_a_recording_reaches_each_ending(game, rules_in):
    rules, recordings = rules_in(game), recordings_of(game)
    outcomes = {ending: outcome_of(rules, recording) for ending, recording in recordings.items()}
    reached = {ending: outcome and outcome.ending for ending, outcome in outcomes.items()}
    assert reached == {ending: ending for ending in rules.table["endings"]}, AGAIN
