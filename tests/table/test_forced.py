"""Nobody can tell from the table's speed that a seat had only one choice."""

import asyncio
from itertools import count
from types import SimpleNamespace

import pytest

from tests.table.rooms import Sitting, setting_of
from toolchain.engine import SavedGame
from toolchain.table.room import dealer

GUESS = """
    format: 1
    name: Guess
    languages: [en]
    players: {min: 2, max: 2}
    zones:
      deck: {name: Deck, seen_by: none}
      hand: {name: Hand, per_player: true, seen_by: owner}
    endings: {over: {name: Over}}
    cards:
      - {name: Straw, deck: deck, copies: 3, rules: []}
      - {name: Hay, deck: deck, copies: 3, rules: []}
    flow:
      - shuffle: deck
      - {each: players, as: who, do: [{put: "take(deck, 2)", in: who.hand}]}
      - {each: players, as: who, do: [{tell: "{who} to play."}, STEP]}
      - end: over
"""
ANY_CARD = "{choose: who.hand, by: who}"
ANY_HAY = '{choose: "[c for c in who.hand if c == hay]", optional: true, by: who}'
BY_HAND = '{choose: "[p for p in players if p == who or hay in who.hand]", by: who}'
THE_OTHER = '{choose: "[p for p in players if p != who]", by: who}'


@pytest.fixture
def guess(write_game):
    return lambda step: setting_of(write_game({"game.yaml": GUESS.replace("STEP", step)}))


def questions(sitting):
    """Plays to the end, and gives the seat and the number of choices of each question."""
    asked = []
    while asks := sitting.match.asks:
        [(seat, ask)] = asks.items()
        asked.append((seat, ask.state.choice_count))
        sitting.answer(seat, next(iter(sitting.moves(seat))))
    assert SavedGame.from_bytes(sitting.match.saved.to_bytes()).resume().outcome
    assert sitting.match.state.outcome
    return asked


@pytest.mark.parametrize("step", [ANY_CARD, ANY_HAY, BY_HAND])
def test_a_person_is_asked_whether_or_not_their_hand_leaves_a_choice(guess, step):
    setting = guess(step)
    games = [questions(Sitting(setting, 2, seed).start()) for seed in range(12)]
    assert {tuple(seat for seat, _ in asked) for asked in games} == {(1, 2)}
    assert {choices for asked in games for _, choices in asked} == {1, 2}


def test_a_choice_that_everyone_can_see_to_be_forced_is_not_asked(guess):
    assert questions(Sitting(guess(THE_OTHER), 2).start()) == []


def test_a_forced_choice_that_silently_follows_an_answer_is_not_asked(guess):
    setting = guess(f"{{choose: players, by: who}}, {ANY_CARD}")
    games = [questions(Sitting(setting, 2, seed).start()) for seed in range(12)]
    assert {choices for asked in games for _, choices in asked} == {2}
    assert len({len(asked) for asked in games}) > 1


def test_a_lone_player_is_not_asked_a_forced_choice(guess):
    setting = guess(ANY_CARD)
    games = [questions(Sitting(setting, 2, seed, people=1).start()) for seed in range(12)]
    assert set(map(tuple, games)) == {(), ((1, 2),)}


def test_a_bot_waits_at_a_forced_choice_as_long_as_it_has_thought(guess, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(dealer, "time", SimpleNamespace(monotonic=count(step=9).__next__))
    monkeypatch.setattr(dealer, "random", SimpleNamespace(choice=max))
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    steps = f'{{choose: players, by: who}}, {{choose: "[first(who.hand)]", by: who}}, {THE_OTHER}'
    room = Sitting(guess(steps), 2, people=1).room
    room.stand(1)
    room.start()
    dealing = dealer.Dealer(room, dealer.Habits(0.5, 1, None, 1, None))

    async def play():
        while await dealing._step():
            pass

    asyncio.run(play())
    assert [seconds for seconds in waits if seconds] == [0.5, 9, 0.5, 9]
