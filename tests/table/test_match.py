"""Questions, moves and answers, without a server."""

import pytest

from tests.table.rooms import Sitting, setting_of
from tests.table.test_secrets import pass_until_night
from toolchain.engine import SavedGame, several_key
from toolchain.table.room.record import Record
from toolchain.table.room.room import Room
from toolchain.table.room.seating import Refusal

DRAFT = """
    format: 1
    name: Draft
    languages: [en]
    players: {min: 3, max: 3}
    enums: {hat: {red: Red, blue: Blue, green: Green, grey: Grey}}
    zones:
      deck: {name: Deck, seen_by: none}
      hand: {name: Hand, per_player: true, seen_by: owner}
      laid: {name: Laid, per_player: true, seen_by: owner}
    state: {player: {hat: {type: hat, name: Hat, seen_by: owner}}}
    endings: {over: {name: Over}}
    cards: [CARDS]
    flow:
      - shuffle: deck
      - {each: players, as: who, do: [{put: "take(deck, 3)", in: who.hand}]}
      - together: players
        as: who
        do: STEPS
      - end: over
""".replace("CARDS", ", ".join(f"{{name: C{n}, deck: deck, rules: []}}" for n in range(30)))
LAY = "{choose: who.hand, prompt: Lay, do: [{put: chosen, in: who.laid}]}"


@pytest.fixture
def draft(write_game):
    def sit(*steps):
        game = DRAFT.replace("STEPS", f"[{', '.join(steps)}]")
        return Sitting(setting_of(write_game({"game.yaml": game})), 3, watched=[3]).start()

    return sit


def first(sitting, seat):
    return sitting.answer(seat, next(iter(sitting.moves(seat))))


def test_all_answer_at_once_and_the_saved_game_has_their_choices_in_turn(draft):
    sitting, laid = draft(LAY, LAY), {}
    assert sorted(sitting.match.asks) == [1, 2, 3]
    for seat in (3, 2, 3, 1, 2, 1):
        laid.setdefault(seat, []).append(next(iter(sitting.moves(seat))))
        first(sitting, seat)
    assert sitting.match.saved.choices == [*laid[1], *laid[2], *laid[3]]
    assert SavedGame.from_bytes(sitting.match.saved.to_bytes()).resume().outcome.ending == "over"


def test_an_early_answer_shows_in_the_seats_own_zones_alone(draft):
    zones = first(draft(LAY, LAY), 3).page(3)["view"]["zones"]
    assert [zones[seat]["hand"]["size"] for seat in ("p1", "p2", "p3")] == [3, 3, 2]


def test_a_question_that_depends_on_earlier_answers_waits_its_turn(draft):
    free = '"[h for h in every(hat) if h not in [p.hat for p in players]]"'
    sitting = draft(f"{{choose: {free}, prompt: Hat, do: [{{set: who.hat, to: chosen}}]}}")
    assert list(sitting.match.asks) == [1]
    assert list(sitting.answer(1, "blue").moves(2)) == ["red", "green", "grey"]


def test_nobody_is_shown_a_draw_ahead_of_their_turn(draft):
    sitting = first(draft(LAY, "{put: first(deck), in: who.hand}", LAY), 3)
    assert 3 not in sitting.match.asks
    assert sitting.page(3)["view"]["zones"]["p3"]["laid"]["size"] == 0
    for seat in (1, 1, 2, 2):
        first(sitting, seat)
    assert len(sitting.moves(3)) == 3


def test_several_cards_are_picked_at_once_and_no_more_than_are_asked_for(draft):
    sitting = draft(LAY, LAY, "{choose: who.hand + who.laid, prompt: Burn}")
    for seat in (1, 3):
        assert all(move.repeats for move in sitting.moves(seat).values())
        sitting.answer(seat, *sitting.moves(seat))
        assert sitting.match.asks[seat].state.prompt() == "Burn"


def test_a_set_is_one_question_and_a_wrong_set_is_refused(draft):
    sitting = draft("{choose: who.hand, count: 2, do: [{put: chosen, in: who.laid}]}")
    assert sitting.page(3)["ask"]["several"] == [2, 2]
    for picked in ([], [0], [0, 0], [0, 1, 2]):
        with pytest.raises(Refusal, match="no_answer"):
            sitting.room.answer(3, sitting.match.asks[3].id, picked)
    sets = {seat: list(sitting.moves(seat))[1:] for seat in (3, 1, 2)}
    for seat, cards in sets.items():
        sitting.answer(seat, *cards)
    assert sitting.match.saved.choices == [several_key(sets[seat]) for seat in (1, 2, 3)]
    assert sitting.match.state.outcome


def test_a_stale_doubled_or_foreign_answer_changes_nothing(draft):
    sitting = draft(LAY, LAY)
    room, old = sitting.room, sitting.match.asks[1].id
    first(sitting, 1)
    now, before = sitting.match.asks[1].id, (sitting.match.saved.choices[:], sitting.sent[3][:])
    for seat, ask, moves in [
        (1, old, [0]),
        (2, now, [0]),
        (1, now, [9]),
        (1, now, [-1]),
        (1, now, []),
    ]:
        with pytest.raises(Refusal, match=r"stale|no_answer"):
            room.answer(seat, ask, moves)
    assert (sitting.settle().match.saved.choices, sitting.sent[3]) == before


def test_answers_that_wait_survive_a_restart(draft):
    sitting = first(first(first(draft(LAY, LAY), 3), 3), 2)
    match = sitting.match
    raw = Record(sitting.room.seating, match.plans, 8765).written_to(match.saved).to_bytes()
    assert not any(key.encode() in raw for key in sitting.keys.values())
    record = Record.of(saved := SavedGame.from_bytes(raw))
    sitting.room = Room(sitting.room.setting, record.seating, {})
    sitting.room.play(saved, record.plans)
    assert [record.seating.seat_of(sitting.keys[seat]) for seat in (1, 2, 3)] == [1, 2, 3]
    assert {seat: len(ask.moves) for seat, ask in sitting.match.asks.items()} == {1: 3, 2: 2}
    assert first(first(first(sitting, 2), 1), 1).match.state.outcome


def test_midnight_wakes_everyone_at_once_and_noon_goes_seat_by_seat(shipped):
    sitting = Sitting(shipped("mira"), 12, 2).start()
    while sitting.match.state.menu != "noon":
        first(sitting, min(sitting.match.asks))
    assert list(sitting.match.asks) == [1]
    pass_until_night(sitting)
    assert len(sitting.match.asks) == 12
    assert sitting.match.waiting_for == []
    while sitting.match.state.menu != "midnight":
        first(sitting, max(sitting.match.asks))
    assert len(sitting.match.asks) == 12


def at_main_menu(shipped, **settings):
    sitting = Sitting(shipped("xixia"), 2, 3, **settings).start()
    while sitting.match.state.menu != "main":
        sitting.answer(seat := sitting.match.state.chooser, list(sitting.moves(seat))[-1])
    return sitting


def test_one_touch_marches_an_army_several_steps(shipped):
    sitting = at_main_menu(shipped, watched=[1])
    name, route = max(sitting.moves(1).items(), key=lambda each: len(each[1].keys))
    army, site = route.things
    assert sitting.answer(1, name).match.saved.choices[-4:] == list(route.keys)
    assert sitting.page(1)["view"]["state"]["army"][army.id]["at"] == site.id


def test_a_lone_player_can_undo_and_see_every_hand(shipped):
    sitting = at_main_menu(shipped, people=1, watched=[0, 1])
    before = sitting.page(1)
    sitting.answer(1, max(sitting.moves(1), key=len))
    sitting.room.undo(1, sitting.page(1)["room"]["alone"]["turns"])
    after = sitting.settle().page(1)
    assert (after["view"], after["log"], after["room"]) == (
        before["view"],
        before["log"],
        before["room"],
    )
    sitting.room.show_hands(1, True)
    assert sitting.page(1)["view"]["zones"]["p2"]["hand"]["cards"] is not None
    assert sitting.page(0)["view"]["zones"]["p2"]["hand"]["cards"] is None


def test_undo_and_open_hands_end_for_good_once_a_second_person_can_sit(shipped):
    sitting = at_main_menu(shipped, people=1, watched=[1])
    room = sitting.room
    room.show_hands(1, True)
    room.hand_over(2, None)
    assert sitting.page(1)["view"]["zones"]["p2"]["hand"]["cards"] is None
    room.sit(2, "Bo")
    sitting.now += 60
    room.hand_over(2, "random")
    for tool in (lambda: room.undo(1, len(room.turns_of(1))), lambda: room.show_hands(1, True)):
        with pytest.raises(Refusal, match="not_alone"):
            tool()


def test_a_seat_is_handed_over_only_while_empty_and_its_old_key_then_sees_nothing(shipped):
    sitting = Sitting(shipped("mira"), 6, watched=[2]).start()
    with pytest.raises(Refusal, match="seat_taken"):
        sitting.room.hand_over(2, None)
    assert sitting.page(2)["view"]["zones"]["p2"]["hand"]["cards"]
    sitting.now += 60
    sitting.room.hand_over(2, None)
    sitting.room.sit(2, "Bo")
    page = sitting.page(2)
    assert (page["room"]["you"], page["view"]["zones"]["p2"]["hand"]["cards"]) == (0, None)
    assert not any(is_private for _, is_private in page["log"])


@pytest.mark.parametrize(
    ("game", "design", "zone"),
    [
        ("xixia", "qingli_treaty", "hand"),
        ("xixia", "iron_hawks", "heroes"),
        ("mira", "brawl", "hand"),
    ],
)
def test_a_trial_starts_with_the_card_and_can_be_replayed(shipped, game, design, zone):
    sitting = Sitting(shipped(game), 6, people=1)
    sitting.room.choose_trial(design)
    state = SavedGame.from_bytes(sitting.start().match.saved.to_bytes()).resume()
    held = state.view(1)["zones"]["p1"][zone]["cards"]
    assert design in [card["card"].partition(".")[0] for card in held]
    assert not state.broken_invariants()
