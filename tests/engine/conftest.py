import pytest

from tests import toy

SEATS = "{let: a, be: first(players)}, {let: b, be: 'last(take(players, 2))'}"


@pytest.fixture
def start(write_game):
    """Starts the toy game with these steps as its flow. `a` and `b` are the first two seats."""

    def run(steps, extra="", players=2):
        return toy.rules_of(write_game(toy.files(extra, f"[{SEATS}, {steps}]"))).start(players, 1)

    return run
