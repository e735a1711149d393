"""What the linker works out ahead, writes out or leaves out does not change how a game goes."""

from random import Random

import pytest

from tests import toy
from tests.toy import notes
from toolchain.authoring.starter import STARTERS
from toolchain.engine import RuleFault, Rules


def played(state, seed, at_choice=lambda number: None):
    """The keys on offer at each choice, and the table at the end."""
    chance, offered = Random(seed), []
    while state.chooser and len(offered) < 150:
        at_choice(len(offered))
        offered.append(state.keys())
        state.apply(chance.randrange(state.choice_count))
    return offered, state.outcome, [state.view(seat) for seat in range(state.players + 1)]


@pytest.mark.parametrize("name", ["poker", "tricks", "duel"])
def test_a_game_goes_the_same_whatever_other_games_have_needed(name):
    table = toy.rules_of(STARTERS[name]).table
    players, lean, switched = table["players"][0], Rules(table), Rules(table)

    def need_everything(number):
        if number == 1:
            switched.start(players, 9, trace=True, rolls=["p1"]).resample(1, 1)

    for seed in range(3):
        expected = played(lean.start(players, seed, log=False), seed)
        assert played(switched.start(players, seed, log=False), seed, need_everything) == expected


def test_a_log_a_trace_and_a_resample_are_whole_after_games_without_them():
    table = toy.rules_of(STARTERS["tricks"]).table
    used, results = Rules(table), []
    played(used.start(4, 1, log=False), 1)
    for rules in (used, Rules(table)):
        state = rules.start(4, 2, trace=True)
        for _ in range(20):
            state.apply(0)
        hands = [state.resample(1, 5).view(seat)["zones"] for seat in (2, 3, 4)]
        results.append((state.transcript(), state.take_events(), hands))
    assert results[0] == results[1]
    assert all(results[0])


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("len([n for n in {ns} if n > x])", 2),
        ("sum([n * n for n in {ns} if n != x])", 26),
        ("first([n for n in {ns} if n > x])", 3),
        ("first([n for n in {ns} if n > x + 5])", 0),
        ("last([n for n in {ns} if n <= x])", 2),
        ("any([n == x for n in {ns}])", 1),
        ("all([n > x for n in {ns}])", 0),
        ("all([n > x for n in {ns} if n > 2])", 1),
        ("max([n - x for n in {ns}])", 2),
        ("sum([len([k for k in {ns} if k < n]) for n in {ns} if n > x])", 5),
        ("len([n for n in {ns} if n > x]) > 0", 1),
        ("x in {ns}", 1),
        ("7 // (x - 2) + 7 % (x - 2)", 0),
    ],
)
def test_a_known_list_gives_what_one_in_a_variable_does(start, expression, value):
    known, held = (expression.format(ns=each) for each in ("[1, 2, 3, 4]", "ns"))
    steps = (
        f"{{let: x, be: 2}}, {{let: ns, be: [1, 2, 3, 4]}}, {{note: '{known}'}}, {{note: '{held}'}}"
    )
    assert notes(start(steps)) == [value, value]


def test_a_design_is_found_in_a_known_list_that_has_only_a_later_copy(start):
    asked = "{let: c, be: fox}, {note: 'c in [last(copies(fox))]'}, {note: 'c in copies(owl)'}"
    assert notes(start(asked)) == [1, 0]


def test_what_is_written_to_nobody_is_lost(start):
    steps = (
        "{let: p, be: 'first([q for q in players if q.coins > 99])'}, {set: p.coins, to: 5},"
        "{set: 'p.stacks[wounded]', to: 5}, {note: p.coins}, {note: 'p.stacks[wounded]'}"
    )
    assert notes(start(steps)) == [0, 0]


def test_a_verb_that_asks_is_skipped_only_when_its_condition_fails(start):
    verbs = """
    verbs:
      ask:
        args: {n: number}
        do: [{if: n > 1, do: [{choose: [n], by: first(players), do: [{note: chosen}]}]}]
    """
    assert notes(start("{ask: 1}, {ask: 1 + 1}, {ask: len(players) + 1}", verbs)) == [2, 3]


@pytest.mark.parametrize(
    "steps",
    [
        "{while: true, do: [{choose: [1], by: a, do: []}]}",
        "{repeat: 10, do: [" * 7 + "{set: game.active, to: a}" + "]}" * 7,
    ],
    ids=["a choice with one option", "short loops within short loops"],
)
def test_loops_whose_turns_are_not_all_counted_are_still_stopped(start, steps):
    with pytest.raises(RuleFault, match="without a choice"):
        start(steps)
