"""A card is warned of when its text would promise what its rules do not hold to."""

import pytest

from tests import toy

TRAP = """
types:
  - {id: trap, deck: deck, optional: true, after_fire: [{put: self, in: pile}]}
rules:
  - {action: main, id: lay, label: Lay, with: {card: you.hand}, do: [{put: card, in: you.table}]}
"""
BAN = "{forbid: draw, who: you}"


@pytest.mark.parametrize(
    ("card", "warnings"),
    [
        ("type: trick, do: [{may: [{draw: 3}], cost: [{discard: 2}]}]", ["cannot-act"]),
        (
            "type: trick, rules: [{action: main, cost: [{discard: 1}], do: [{draw: 1}]}]",
            ["cannot-act"],
        ),
        ("type: trick, do: [{may: [{draw: 3}], cost: [{pay: 2}]}]", []),
        ("type: trick, do: [{may: [{draw: 3}], cost: [{give: wounded, count: 2}]}]", []),
        (f"type: trap, rules: [{BAN}]", ["cannot-act"]),
        (f"type: trap, rules: [{{after: draw, do: [{{until: turn, rules: [{BAN}]}}]}}]", []),
        (f"type: trick, active_if: you.coins > 1, rules: [{BAN}]", ["unworded"]),
        ("type: trick, text: 'Pay 2, draw 3.', do: [{pay: 3}, {draw: 2}]", ["stale-number"] * 2),
        ("type: trick, text: 'Pay 3, draw 2.', do: [{pay: 3}, {draw: 2}]", []),
        ("type: trick, text: {en: Draw two., zh: 抽两张。}, do: [{draw: 3}]", ["stale-number"] * 2),
        ("type: trick, text: {en: Draw two., zh: 抽两张。}, do: [{draw: 2}]", []),
    ],
)
def test_a_misleading_card_is_warned_of_and_its_honest_twin_is_not(write_game, card, warnings):
    extra = f"{TRAP}cards: [{{id: it, name: It, {card}}}]"
    _, report = toy.compiled(write_game(toy.files(extra)))
    assert not report.errors
    assert [each.code for each in report.diagnostics] == warnings
