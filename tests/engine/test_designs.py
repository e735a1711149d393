"""A design means any of its copies, wherever the rules pass or keep it."""

import pytest

from tests.toy import notes

GAME = """
fields: {prey: {type: reference, kind: card}}
cards:
  - {id: hawk, name: Hawk, prey: fox}
  - {id: trade, name: Trade, text: Trade, if: fox in you.hand, do: [{bury: fox}]}
  - {id: cup, name: Cup, variants: [{colour: red}, {colour: blue}]}
kinds: {card: {fields: {colour: {type: choice, choices: {red: Red, blue: Blue}}}}}
state: {game: {named: card, wanted: {type: card, start: fox}, banned: card list}}
terms:
  holds: {args: {c: card}, is: c in first(players).hand}
  same: {args: {c: card}, is: c}
  among_own: {args: {c: card}, is: "c in [x for x in cards if x.holder]"}
verbs:
  bury: {args: {c: card}, do: [{put: c, in: pile}]}
  spend: {args: {c: card}, requires: holds(c), do: [{put: c, in: pile}]}
  offer_up: {args: {c: card}, do: [{if: holds(c), do: [{bury: c}]}]}
  pass_on: {args: {c: card}, do: [{if: not holds(c), do: [stop]}, {offer_up: c}]}
  tally: {args: {c: card}, do: [{note: "len([x for x in deck if x == c])"}]}
"""
DEAL = "{let: mine, be: last(copies(fox))}, {put: mine, in: a.hand}"


@pytest.mark.parametrize(
    ("steps", "test"),
    [
        ("", "mine.design in a.hand"),
        ("", "mine == mine.design and not mine != mine.design"),
        ("", "holds(fox) and holds(mine.design) and not holds(owl)"),
        ("", "not holds(first(copies(fox)))"),
        ("", "among_own(fox) and not among_own(first(copies(fox)))"),
        ("", "same(fox) in a.hand and (fox if true else owl) in a.hand"),
        ("", "hawk.prey in a.hand and mine == hawk.prey"),
        ("", "mine in [c.design for c in deck] and mine in [owl] + [fox]"),
        ("", "game.wanted in a.hand and can(spend(fox))"),
        ("", "a.hand == [fox]"),
        ("{let: d, be: fox},", "d in a.hand and d == mine and mine == d"),
        ("{set: game.named, to: mine.design},", "game.named in a.hand"),
        ("{add: fox, to: game.banned},", "mine in game.banned"),
        ("{add: mine, to: game.banned}, {remove: fox, from: game.banned},", "not game.banned"),
        ("{pick: [fox], as: d},", "d in a.hand"),
    ],
)
def test_a_design_finds_a_copy_that_is_not_the_first(start, steps, test):
    assert notes(start(f"{DEAL}, {steps} {{note: '1 if {test} else 0'}}", GAME)) == [1]


@pytest.mark.parametrize(
    "step",
    [
        "{spend: fox}",
        "{offer_up: fox}",
        "{pass_on: mine.design}",
        "{if: fox in a.hand, do: [{put: fox, in: pile}]}",
        "{let: d, be: fox}, {while: d in a.hand, do: [{bury: d}]}",
        "{resolve: trade, by: a}",
    ],
)
def test_a_step_acts_on_the_copy_that_its_condition_found(start, step):
    state = start(f"{DEAL}, {step}, {{note: 'pile == [mine]'}}", GAME)
    assert (notes(state), state.broken_invariants()) == ([1], [])


def test_with_no_condition_a_step_acts_on_the_first_copy_and_only_that_one_hears(start):
    heard = "{until: game, rules: [{after: bury, c: mine, do: [{note: 9}]}]}"
    state = start(f"{DEAL}, {heard}, {{bury: fox}}, {{note: 'pile == take(copies(fox), 1)'}}", GAME)
    assert (notes(state), state.broken_invariants()) == ([1], [])


def test_a_verb_that_only_compares_keeps_the_design(start):
    assert notes(start("{tally: fox}", GAME)) == [8]


def test_a_design_is_one_option_and_is_named_without_a_variant(start):
    state = start("{choose: '[c.design for c in copies(cup)] + [fox]', by: a}", GAME)
    assert [choice.label for choice in state.choices()] == ["Fox", "Cup"]
