"""What a table program reads between choices: a seat's new log lines, and whose part is running."""

import pytest

from toolchain.engine import Together


@pytest.mark.parametrize(("items", "seats"), [("players", (1, (2,))), ("[1, 2]", (0, ()))])
def test_only_players_are_the_seats_of_a_together(start, items, seats):
    state = start(
        f"{{let: items, be: {items}}}, {{together: items, do: [{{choose: [1, 2], by: a}}]}}"
    )
    assert state.together == Together(1, *seats)


def test_a_seat_can_read_its_log_from_any_line(start):
    state = start("{tell: One}, {tell: Two, to: a}, {tell: Three, to: b}, {tell: Four}")
    heard = {0: ["One", "Four"], 1: ["One", "Two", "Four"], 2: ["One", "Three", "Four"]}
    for seat, lines in heard.items():
        for first in range(-4, 5):
            assert state.log(seat, "en", first) == lines[first:]
