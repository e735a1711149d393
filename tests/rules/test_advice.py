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
    (card("rules: [{forbid: draw, while: [hand, tabel]}]"), '"table"'),
    (card("rules: [{forbid: draw, while: income > 1}]"), "for a condition, write if"),
    (card("rules: [{forbid: draw, while: you.hand}]"), '"hand"'),
    (card("rules: [{forbid: [draw, pay]}]"), "a rule for each"),
    (card("do: [{until: [turn, play], rules: []}]"), "one verb"),
    (card("do: [{draw: 1, who: target}]"), 'give the card or action a "target"'),
    (card("do: [{each: players, as: x, do: [{draw: 1, who: it}]}]"), 'without "as"'),
    ("terms: {other: {is: first(cards) != self}}", "the card in its args"),
    (card("do: [{choose: you.hand, count: 2, up_to: 3}]"), '"at_least" and "up_to"'),
    (card("do: [{choose: you.hand, where: it != self}]"), 'add "count"'),
    (card("do: [{choose: you.hand, at_least: 3, up_to: 2}]"), 'at or below "up_to"'),
    (card("do: [{until: note, of: you, rules: []}]"), "a player in its args"),
    (card("do: [{run: you}]"), "of the type steps"),
    ("terms: {top: {is: 'max(cards, key=it.tags)'}}", "key=it.cost"),
    ("state: {game: {plan: steps}}", "under the args of a verb"),
    ("zones: {kit: {per_player: true, seen_by: all, starts_with: {fox: 3}}}", "copies: 12"),
    ("selectors: {x: {from: cards, where: it != self}}\nterms: {y: {is: x}}", "own rules"),
    ("terms: {wealth: {is: you.coins}}", "default: you"),
    ("terms: {rich: {is: [x for x in players if x.coins]}}", 'add quotes: "[x for x in players if'),
    ("terms: {hurt: {is: [x for x in players if has(x, wounded)]}}", "add quotes"),
    (card("do: [{if: [x for x in players], do: []}]"), "add quotes"),
    (card("do: [{draw: income 2}]"), "len(players) > 2"),
    (card("do: [{draw: income / 2}]"), "divide with //"),
    (card("rules: [{after: pay, do: [{draw: 1}]}]"), 'such as says_after: "after {who} pay"'),
    (card("rules: [{forbid: pay}]"), '"says_forbid" at rules.yaml:'),
    (card("do: [{until: play, rules: [{forbid: draw}]}]"), 'such as says_until: "until the end'),
]


@pytest.mark.parametrize(("written", "fix"), SLIPS)
def test_the_advice_is_about_the_slip(write_game, written, fix):
    (error,) = toy.compiled(write_game(toy.files(written)))[1].errors
    assert error.span.file.name == "test.yaml" and fix in error.help


@pytest.mark.parametrize(
    ("written", "fix"),
    [
        ("cards: [{name: It, do: [{draw: 1}]}]", 'starts in: "deck" or "pile"'),
        (card("rules: [{forbid: draw}]"), '"activates: true" to the zone "pile"'),
    ],
)
def test_a_warning_names_the_zone(write_game, written, fix):
    (warning,) = toy.compiled(write_game(toy.files(written)))[1].diagnostics
    assert fix in warning.help


def test_a_target_that_is_never_chosen_names_the_aim_step(write_game):
    files = toy.files()
    files["rules.yaml"] = toy.RULES.replace("{aim: card}, ", "")
    warnings = toy.compiled(write_game(files))[1].diagnostics
    assert any("{aim: card}" in each.help for each in warnings)
