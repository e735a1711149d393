"""A program's slip is a `SetupError` that names it, and an edited table is a `TableError`."""

import json
from random import Random

import pytest

from tests import toy
from tests.rules.test_mutations import mutated, places
from toolchain.engine import EngineError, Rules, SavedGame, SetupError
from toolchain.engine.table import sealed

TERMS = """
score: you.coins
terms:
  purse: {args: {who: player}, is: who.coins}
  held: {args: {who: player, wanted: card list}, is: "len([c for c in who.hand if c in wanted])"}
"""


@pytest.fixture
def state(start):
    return start("{add: 4, to: b.coins}, {draw: 2, who: b}, {choose: [1, 2], by: a}", TERMS)


def test_evaluate_takes_seats_ids_and_lists(state):
    assert [state.evaluate("purse", who) for who in (2, "p2", None)] == [4, 4, 0]
    assert state.evaluate("held", 2, ["fox"]) == 2
    assert state.evaluate("has", 2, "poisoned") is False


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("purse", 3), "no seat 3 in a game of 2"),
        (("purse", 0), "no seat 0"),
        (("purse", -1), "no seat -1"),
        (("purse", 1.0), "whole number"),
        (("purse", "p3"), "no player 'p3'"),
        (("purse",), r"takes 1 argument\(s\) \(player\), not 0"),
        (("purse", 1, 2), "not 2"),
        (("has", 1, 99), "no status 99"),
        (("held", 1, "fox"), "must be a list"),
        ((["purse"], 1), "no term"),
    ],
)
def test_evaluate_names_a_wrong_argument(state, arguments, message):
    with pytest.raises(SetupError, match=message):
        state.evaluate(*arguments)


@pytest.mark.parametrize("seat", [3, -1, "p1", 1.5, True])
def test_every_call_refuses_a_wrong_seat(state, seat):
    others = (lambda s: state.resample(s, 1), lambda s: state.apply(0, s))
    for call in (state.view, state.log, state.score, *others):
        with pytest.raises(SetupError, match="seat"):
            call(seat)


def test_a_wrong_start_is_not_blamed_on_the_table(write_game):
    rules = toy.rules_of(write_game(toy.files()))
    for arguments in (("2", 1), (2, None), (2, 1, ["rounds"])):
        with pytest.raises(SetupError):
            rules.start(*arguments)


def test_the_log_can_be_read_from_any_line(start):
    state = start("{tell: One}, {tell: Two, to: a}, {secretly: [{tell: Three}]}")
    assert [state.log(None, start=n) for n in (1, -1, 5)] == [["Two", "Three"], ["Three"], []]
    assert state.transcript(start=1) == [((1,), "Two"), (None, "Three")]
    assert state.log(2, start=1) == ["Three"]


def use_every_call(rules, chance):
    saved = SavedGame.from_bytes(SavedGame(rules, 2, 1).to_bytes())
    state = saved.resume()
    for _ in range(6):
        if state.chooser:
            state.view(state.chooser), state.prompt(), state.usual_choice(), state.card_choices()
            state.preview(0).score(state.chooser), state.at_rest, state.in_action
            with pytest.raises(EngineError):
                state.apply("play nothing")
            state.apply(chance.choice(state.keys()))
    state.transcript(), state.evaluate("income", 1)
    toy.play_out(rules, chance, 40)


@pytest.mark.parametrize("seed", range(3))
def test_an_edited_table_raises_only_the_engines_errors(write_game, seed):
    table = json.loads(json.dumps(toy.rules_of(write_game(toy.files())).table))
    spots, chance, refusals = list(places(table, list(table))), Random(seed), []
    for _ in range(40):
        with mutated(spots, chance, [{}, []]):
            try:
                use_every_call(Rules(sealed(table)), chance)
            except EngineError as error:
                refusals.append(str(error))
    assert refusals
