"""Limits on `until` rules, and rules about their own card leaving play."""

import pytest

from tests.toy import notes
from toolchain.engine import RuleFault

PEDLAR = """
verbs: {ping: {}}
cards:
  - {id: pedlar, name: Pedlar, text: Later, do: [{until: %s, rules: [
      {after: ping, once_per: game, do: [{note: 1}]}]}]}
"""
PLAY = "{resolve: pedlar, by: a}"
MISERS = """
verbs:
  die: {args: {unit: card}, do: [{put: unit, in: pile}]}
  wipe: {args: {units: card list}, do: [{put: units, in: pile}]}
  fall: {args: {unit: card}}
  steal: {args: {unit: card}, do: [{put: unit, in: last(players).table}]}
  clash: {args: {unit: card}, do: [{put: unit.holder.table, in: pile}]}
rules: [{after: fall, do: [{put: unit, in: pile}]}]
cards:
  - {id: miser, name: Miser, text: Last words, copies: 2, rules: [{%s, do: [{note: you.seat}]}]}
"""
FIELD = "{put: copies(miser), in: a.table}, {let: one, be: first(a.table)}"


def test_each_until_rule_has_its_own_limit(start):
    assert notes(start(f"{PLAY}, {PLAY}, ping, ping, {PLAY}, ping", PEDLAR % "game")) == [1, 1, 1]


def test_a_rule_that_has_ended_leaves_no_used_limit_to_the_next(start):
    assert notes(start(f"{PLAY}, ping, {PLAY}, ping, ping", PEDLAR % "ping")) == [1, 1]


@pytest.mark.parametrize(
    ("rule", "steps", "heard"),
    [
        ("after: die, unit: self", "{die: one}", [1]),
        ("after: die, unit: self", "{die: miser}", [1]),
        ("after: die, if: unit == self", "{die: one}, {die: one}", [1]),
        ("after: wipe, if: self in units", "{wipe: a.table}", [1, 1]),
        ("after: fall, unit: self", "{fall: one}", [1]),
        ("after: steal, unit: self", "{steal: one}", [2]),
        ("after: die", "{die: one}", [1]),
        ("after: clash, if: unit != self", "{clash: one}", []),
    ],
)
def test_a_rule_about_its_own_card_fires_once_as_the_card_leaves(start, rule, steps, heard):
    assert notes(start(f"{FIELD}, {steps}", MISERS % rule)) == heard


def test_a_loop_that_piles_up_until_rules_is_stopped(start, monkeypatch):
    monkeypatch.setattr("toolchain.engine.run.effects.MAX_LASTING", 50)
    with pytest.raises(RuleFault, match="until rules in force"):
        start(f"{{while: true, do: [{PLAY}]}}", PEDLAR % "game")


def test_a_card_that_was_not_in_force_has_no_last_words(start):
    assert notes(start("{die: miser}", MISERS % "after: die, unit: self")) == []


def test_a_status_hears_of_its_own_removal(start):
    game = """
    verbs: {cure: {args: {status: status, who: player}, do: [{set: "who.stacks[status]", to: 0}]}}
    statuses:
      - {id: dazed, name: Dazed, text: Wakes, rules: [
          {after: cure, status: self, who: you, do: [{note: you.seat}]}]}
    """
    steps = "{give: dazed, to: a}, {give: dazed, to: b}, {cure: dazed, who: b}"
    assert notes(start(steps, game)) == [2]
