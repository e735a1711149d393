"""A slip in the shape of a rule gets advice about that slip."""

import pytest

from tests import toy


def card(rules):
    return f"cards: [{{name: It, type: trick, {rules}}}]"


SLIPS = [
    (card("do: [{cost: [{pay: 1}], may: [{draw: 1}]}]"), 'write "may" first'),
    (card("do: [{who: you, draw: 1}]"), 'write "draw" first'),
    (card("do: [{as: x, each: players, do: []}]"), 'write "each" first'),
    (card("do: [{if: income, do: [], each: players}]"), 'write "each" first'),
    (card("do: [{cost: [{pay: 1}], do: [{draw: 1}]}]"), "{may: […], cost: […]}"),
    (card("do: [{else: [{draw: 1}]}]"), '"if: …" to this same step'),
    (card("do: [{after: draw, do: [{pay: 1}]}]"), 'move it to "rules"'),
    (card("rules: [{draw: 1}]"), '"draw" goes under "do"'),
    (card("do: [{while: [{draw: 1}]}]"), "{while: condition, do: […]}"),
    (card("do: [{if: [income, income], do: []}]"), '"and" or "or"'),
    (card("rules: [{forbid: draw, while: [hand, table]}]"), "once for each zone"),
    (card("rules: [{forbid: draw, while: income > 1}]"), "for a condition, write if"),
    (card("rules: [{forbid: draw, while: you.hand}]"), '"hand"'),
    (card("rules: [{forbid: [draw, pay]}]"), "a rule for each"),
    (card("do: [{until: [turn, play], rules: []}]"), "one verb"),
    (card("do: [{draw: 1, who: target}]"), 'give the card or action a "target"'),
    (card("do: [{each: players, as: x, do: [{draw: 1, who: it}]}]"), 'without "as"'),
    ("selectors: {other: {from: cards, where: it != self}}", "the card in its args"),
    ("terms: {wealth: {is: you.coins}}", "default: you"),
]


@pytest.mark.parametrize(("written", "fix"), SLIPS)
def test_the_advice_is_about_the_slip(write_game, written, fix):
    (error,) = toy.compiled(write_game(toy.files(written)))[1].errors
    assert error.span.file.name == "test.yaml" and fix in error.help
