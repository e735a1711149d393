"""At the browser table, who must touch their screen does not depend on a face-down card."""

from tests.table.rooms import Sitting, setting_of
from tests.table.test_secrets import AMBUSH, decline


def test_everyone_who_might_hold_a_trap_has_to_answer(write_game):
    game = AMBUSH.replace("activates: true}", "activates: true, capacity: 2}")
    setting = setting_of(write_game({"game.yaml": game}))
    orders, usable = set(), set()
    for seed in range(20):
        sitting, asked = Sitting(setting, 3, seed).start(), []
        while sitting.match.asks:
            seat = min(sitting.match.asks)
            if "no" in (moves := sitting.moves(seat)):
                asked.append((seat, "yes" in moves))
            decline(sitting, seat)
        orders.add(tuple(seat for seat, _ in asked))
        usable.add(tuple(asked))
    assert orders == {(1, 1, 2, 2, 3, 3) * 3}
    assert len(usable) > 5
