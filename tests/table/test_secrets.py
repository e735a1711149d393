"""Two games that differ only in what a seat may not know send that seat the same bytes."""

import zlib
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from tests.table.rooms import Sitting, setting_of
from toolchain.engine import SavedGame

AMBUSH = """
    format: 1
    name: Ambush
    languages: [en]
    players: {min: 3, max: 3}
    zones:
      deck: {name: Deck, seen_by: none}
      hand: {name: Hand, per_player: true, seen_by: owner, activates: true}
    state: {player: {coins: {type: number, name: Coins}}}
    endings: {over: {name: Over}}
    cards:
      - {name: Straw, deck: deck, copies: 5, rules: []}
      - {name: Hay, deck: deck, copies: 3, rules: []}
      - name: Trap
        deck: deck
        copies: 3
        rules: [{before: earn, optional: true, do: [cancel]}]
    verbs:
      earn:
        args: {who: player}
        log: true
        do: [{add: 1, to: who.coins}]
        says: "{who} earns"
        says_before: "when {who} would earn"
        says_cancel: stop it
    flow:
      - shuffle: deck
      - {each: players, as: who, do: [{put: "take(deck, 2)", in: who.hand}]}
      - each: players
        as: who
        do:
          - tell: "{who} to play."
          - earn: who
          - {choose: who.hand, prompt: Look at which?, by: who, do: [{tell: "{who} looks."}]}
          - choose: "[c for c in who.hand if c == hay]"
            optional: true
            prompt: Smell which?
            by: who
            do: [{tell: "It smells.", to: who}]
      - end: over
"""


def decline(sitting, seat):
    moves = list(sitting.moves(seat))
    sitting.answer(seat, "no" if "no" in moves else moves[0])


def test_an_unsprung_trap_and_a_forced_choice_leave_no_trace(write_game):
    setting = setting_of(write_game({"game.yaml": AMBUSH}))
    streams, questions = {}, set()
    for seed in range(40):
        sitting, asked = Sitting(setting, 3, seed, watched=[0, 1]).start(), []
        while sitting.match.asks:
            seat = min(sitting.match.asks)
            asked.append((seat, len(sitting.moves(seat))))
            decline(sitting, seat)
        questions.add(tuple(asked))
        hand = str(sitting.page(1)["view"]["zones"]["p1"])
        assert streams.setdefault("onlooker", sitting.sent[0]) == sitting.sent[0]
        assert streams.setdefault(hand, sitting.sent[1]) == sitting.sent[1]
    assert len(questions) > 5, "the games should differ in who is asked what"
    assert len(streams) < 12


def pass_until_night(sitting):
    while not sitting.match.state.in_secret:
        seat = min(sitting.match.asks)
        moves = list(sitting.moves(seat))
        sitting.answer(seat, "pass" if "pass" in moves else moves[0])


def test_a_night_looks_the_same_whatever_the_others_do_and_in_whatever_order(shipped):
    nights, played = [], set()
    for seed in range(8):
        sitting, random = Sitting(shipped("mira"), 6, 2, watched=[0, 3]).start(), Random(seed)
        pass_until_night(sitting)
        assert list(sitting.moves(3)) == ["pass"], "a leader learns which sects are left"
        while sitting.match.state.in_secret:
            night = sitting.sent[0][:], sitting.sent[3][:]
            # Seat 3 may not be slowest, or the night could end with its answer.
            seat = 3 if 3 in sitting.match.asks else random.choice(list(sitting.match.asks))
            moves = list(sitting.moves(seat))
            # Seat 3 is told if it is invited, so nobody aims at it.
            others = [move for move in moves if "p3" not in move]
            sitting.answer(seat, moves[-1] if seat == 3 else random.choice(others or moves))
        nights.append(night)
        played.add(tuple(sitting.match.saved.choices))
    assert len(played) == 8
    assert all(night == nights[0] for night in nights)


def test_how_many_cards_the_others_discard_does_not_show(shipped):
    streams = []
    for discards in range(3):
        sitting = Sitting(shipped("mira"), 6, 2, watched=[0, 4]).start()
        while sitting.match.state.menu != "dusk":
            moves = list(sitting.moves(seat := min(sitting.match.asks)))
            sitting.answer(seat, "pass" if "pass" in moves else moves[0])
        for seat in (2, 5, 4, 1, 6, 3):
            for _ in range(discards * (seat != 4)):
                sitting.answer(seat, next(m for m in sitting.moves(seat) if "discard" in m))
            sitting.answer(seat, "pass")
        assert sitting.match.state.in_secret
        streams.append(sitting.sent)
    assert streams[0] == streams[1] == streams[2]


def played_from(setting, state, viewer, salt):
    """Everyone plays alike from `state` on, without cards, until the viewer's third question.

    Gives what the viewer may know of it, and what it was sent.
    """
    fixed = SimpleNamespace(start=lambda *_, **__: state.copy(), table=setting.rules.table)
    staging = replace(setting.staging, marked=fixed)
    sitting = Sitting(replace(setting, staging=staging), state.players, watched=[viewer])
    sitting.room.seating.is_shared = True
    sitting.room.play(SavedGame(setting.rules, state.players, 0))
    match, known, asked = sitting.match, [], 0
    match.plain = SimpleNamespace(apply=lambda key: None)
    sitting.settle()
    while match.asks and len(known) < 3 and asked < 60:
        seat = max(match.asks, key=lambda seat: seat != viewer)
        moves, heard = sitting.moves(seat), len(match.state.log(0))
        if seat == viewer:
            known.append((match.state.log(viewer), match.asks[seat].state.view(viewer)))
        plain = [key for key, move in moves.items() if all(t.type != "card" for t in move.things)]
        move = min(plain or moves, key=lambda key: zlib.crc32(f"{salt} {heard} {key}".encode()))
        sitting.answer(seat, "no" if "no" in moves else "pass" if "pass" in moves else move)
        asked += 1
    return (known, match.state.log(viewer), match.state.view(viewer)), sitting.sent[viewer]


@pytest.mark.parametrize(("game", "players"), [("xixia", 3), ("mira", 6)])
def test_secrets_dealt_anew_change_nothing_that_is_sent(shipped, game, players):
    setting, compared = shipped(game), 0
    for seed in range(24):
        random = Random(seed)
        state = setting.staging.marked.start(players, seed, ask_forced=True)
        steps = random.randrange(10, 400 if game == "xixia" else 60)
        while state.chooser and ((steps := steps - 1) > 0 or not state.at_rest):
            state.apply(random.choice(state.card_choices() or range(state.choice_count)))
        if not (viewer := state.chooser):
            continue
        known, sent = played_from(setting, state.resample(viewer, 0, True), viewer, seed)
        twin = played_from(setting, state.resample(viewer, 1, True), viewer, seed)
        if twin[0] == known:
            assert twin[1] == sent, f"seed {seed}"
            compared += 1
    assert compared >= 4


def test_the_property_fails_if_every_stop_is_announced(write_game, monkeypatch):
    monkeypatch.setattr("toolchain.engine.State.from_hidden_rule", False)
    with pytest.raises(AssertionError):
        test_an_unsprung_trap_and_a_forced_choice_leave_no_trace(write_game)
