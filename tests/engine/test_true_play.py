"""A card does what a reader of its text expects."""

import pytest

from tests import toy

DESTROY = """
selectors: {mine: {from: you.table, says: a card of yours}}
verbs:
  destroy: {args: {card: card}, do: [{put: card, in: pile}], says_after: "after {card} dies"}
  summon: {args: {card: card, who: player}, do: [{put: card, in: who.table}],
           says_after: "after {card} comes"}
cards:
  - {id: crow, name: Crow, type: trick, rules: [
      {after: destroy, card: mine, do: [{note: 1}]}, {after: summon, card: mine, do: [{note: 2}]}]}
"""


@pytest.mark.parametrize(("owner", "notes"), [("a", [2, 1]), ("b", [])])
def test_an_after_rule_fires_for_a_card_that_entered_or_left_its_selector(start, owner, notes):
    steps = f"{{put: crow, in: a.table}}, {{summon: fox, who: {owner}}}, {{destroy: fox}}"
    assert toy.notes(start(steps, DESTROY)) == notes


TWICE = "{may: [{note: 1}], by: a, label: Go, cost: [{pay: 1, who: a}, {pay: 1, who: a}]}"


@pytest.mark.parametrize(("coins", "chooser"), [(1, None), (2, 1)])
def test_two_payments_are_offered_only_if_both_can_be_made(start, coins, chooser):
    assert start(f"{{set: a.coins, to: {coins}}}, {TWICE}").chooser == chooser


@pytest.mark.parametrize(("coins", "offered"), [(2, False), (3, True)])
def test_an_action_with_a_repeated_payment_is_offered_only_in_full(start, coins, offered):
    extra = "rules: [{action: main, id: big, label: Big, cost: [{repeat: 3, do: [{pay: 1}]}]}]"
    state = start(f"{{set: a.coins, to: {coins}}}, {{offer: main, by: a}}", extra)
    assert state.allows("big") == offered


def test_a_cost_that_fails_midway_earns_nothing(start):
    trap = "rules: [{after: pay, do: [{set: who.coins, to: 0}]}]"
    state = start(f"{{set: a.coins, to: 2}}, {TWICE}, {{note: 9}}", trap)
    state.apply("yes")
    assert toy.notes(state) == [9]


@pytest.mark.parametrize("how", ["subtract: 2", "add: -2"])
def test_reducing_an_amount_stops_at_zero(start, how):
    extra = f"rules: [{{before: note, do: [{{change: value, {how}}}]}}]"
    assert toy.notes(start("{note: 1}, {note: 5}, {note: -1}", extra)) == [0, 3, -3]


def test_x_is_the_same_for_each_player(start):
    extra = """
    verbs:
      gain: {args: {count: number, who: player}, do: [{add: count, to: who.coins}],
             says: "{who} gains {count} coins"}
    cards:
      - {id: boon, name: Boon, type: trick, do: [{each: players, do: [{gain: you.coins, who: it}]}]}
    """
    steps = "{set: a.coins, to: 2}, {resolve: boon, by: a}, {note: a.coins}, {note: b.coins}"
    assert toy.notes(start(steps, extra)) == [4, 2]
