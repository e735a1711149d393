"""What a cost hands to its `do`, what braces may hold, and other things that authors expect."""

import pytest

from tests import toy
from toolchain.playtest.scenarios import run_scenario

CARDS = """
library: basics-1
fields: {suit: {type: choice, choices: [clubs, hearts]}}
cards:
  - {name: Apple, copies: 20}
  - {name: Seven, variants: [{suit: clubs, copies: 2}, {suit: hearts, copies: 2}]}
  - {name: Eight, variants: [{suit: clubs}, {suit: hearts}]}
"""
SETTINGS = "format: 1\nname: T\nlanguages: [en]\nplayers: {min: 2, max: 2}\n"
OFFER = "flow: [{put: '[apple, eight.clubs, eight.hearts]', in: 'first(players).hand'}, act_once]\n"
ACT = "  act_once: {do: [{offer: main, by: first(players)}]}\n"
IDLE = "{action: main, id: idle, label: Idle}, {action: main, id: rest, label: Rest}"
PAIR = "choose: you.hand, where: 'len(distinct(c.design for c in chosen)) == 1'"


@pytest.fixture
def game(write_game):
    return lambda text: write_game({"game.yaml": SETTINGS + CARDS + text})


@pytest.fixture
def offer(game):
    """Starts a game in which the first player may take an action with these keys."""

    def start(keys, verbs=""):
        rules = f"rules: [{{id: play, if: false}}, {IDLE}, {{action: main, id: x, {keys}}}]"
        return toy.rules_of(game(f"{OFFER}verbs:\n{ACT}{verbs}\n{rules}")).start(2, 1)

    return start


def labels(state):
    return {choice.key: choice.label for choice in state.choices("en")}


def messages(folder):
    return [str(each.message) for each in toy.compiled(folder, True)[1].diagnostics]


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("{len(you.hand)} {len(you.hand)|card|cards}", "3 cards"),
        ("{len([c for c in you.hand if c == eight]) * 2}", "4"),
        ("Seat {you.seat|is|are} {game.round|is|are}", "Seat is are"),
        ("Rob {last(players).possessive} {deck[0]}", "Rob P2’s Apple"),
    ],
)
def test_a_label_may_hold_any_expression(offer, label, shown):
    found = labels(offer(f"label: '{label}'"))["x"]
    assert found == shown


def test_braces_without_an_expression_stay_as_text_with_a_warning(game, offer):
    assert labels(offer("label: 'Take {len(dekc)}'"))["x"] == "Take {len(dekc)}"
    (warning,) = messages(game("menus: {main: {prompt: '{len(dekc)}'}}"))
    assert warning.startswith("players will see {len(dekc)} as it is written: nothing here")


def test_an_expression_in_a_cards_template_gets_a_warning(write_game):
    text = "library: basics-1\nverbs: {peek: {says: 'look at {first(deck)}'}}\n"
    folder = write_game({"game.yaml": SETTINGS + text + "cards: [{name: A, do: [peek]}]"})
    assert [each[:30] for each in messages(folder)] == ["players will see {first(deck)}"]


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize(
    "keys",
    [
        "cost: [{PAIR, as: xs}], do: [{put: xs, in: discards}]",
        "do: [{PAIR, do: [{put: chosen, in: discards}]}]",
    ],
)
def test_a_meld_is_offered_only_to_one_who_has_it(offer, keys, count):
    state = offer("label: X, " + keys.replace("PAIR", f"{PAIR}, count: {count}"))
    assert ("x" in labels(state)) == (count == 2)
    if count == 2:
        state.apply(list(labels(state)).index("x"))
        while state.chooser:
            state.apply(0)
        pile = state.view(0)["zones"]["shared"]["discards"]["cards"]
        assert sorted(each["card"] for each in pile) == ["eight.clubs", "eight.hearts"]


def test_an_offer_tells_nothing_of_hidden_cards(offer):
    keys = "label: X, do: [{choose: deck, count: 30, where: 'apple in chosen'}]"
    assert "x" in labels(offer(keys))


@pytest.mark.parametrize(("design", "is_offered"), [("eight", True), ("seven", False)])
def test_some_choice_in_the_cost_must_make_the_verb_possible(offer, design, is_offered):
    verb = f"  show: {{args: {{card: card}}, requires: card == {design}}}"
    state = offer("label: X, cost: [{choose: you.hand}], do: [{show: chosen}]", verb)
    assert ("x" in labels(state)) == is_offered


def passes(folder):
    compiled, report = toy.compiled(folder, True)
    assert not report.errors
    rules = toy.Rules(compiled.table)
    return [run_scenario(rules, each).failure for each in compiled.scenarios] == [None]


def test_a_costs_variable_hides_no_other_from_the_do(game):
    may = "{may: [{gain_points: n, who: p1}], cost: [{let: n, be: 9}], by: p1}"
    steps = f"when: [{{let: n, be: 2}}, {may}], choices: [{{p1: 'yes'}}]"
    assert passes(game(f"scenarios: [{{name: s, {steps}, then: [p1.points == 2]}}]"))


BAN = "rules: [{forbid: gain_points, who: p1}]"
NEXT = f"{{until: next round, {BAN}}}"
THROUGH = (
    f"{{until: game, rules: [{{before: round, once_per: game, do: [{{until: round, {BAN}}}]}}]}}"
)


@pytest.mark.parametrize(("step", "points"), [(NEXT, 110), (THROUGH, 101)])
def test_rules_last_until_or_through_the_next_round(game, step, points):
    verbs = "verbs: {round: {do: [{gain_points: worth, who: first(players)}]}}\n"
    worth = "terms: {worth: {is: 10 if game.round == 1 else 100}}\n"
    rounds = "{set: game.round, to: 1}, round, {set: game.round, to: 2}, round"
    steps = f"when: [{step}, {{gain_points: 1, who: p1}}, {rounds}]"
    scenario = f"scenarios: [{{name: s, {steps}, then: [p1.points == {points}]}}]"
    assert passes(game(verbs + worth + scenario))


def test_a_card_says_when_the_next_round_ends_its_rules(write_game):
    card = "{name: Ban, do: [{until: next round, rules: [{forbid: draw, who: you}]}]}"
    folder = write_game({"game.yaml": f"{SETTINGS}library: basics-1\ncards: [{card}]"})
    compiled, report = toy.compiled(folder)
    assert not report.diagnostics
    text = compiled.game.designs["ban"].text["en"]
    assert text == "Until the next round begins, you cannot draw cards."


def test_a_scenario_names_variants(game):
    given = "{put: 'last(copies(seven.hearts))', in: p1.hand}, {put: eight.hearts, in: p2.hand}"
    then = [
        "seven.hearts in p1.hand and seven.clubs not in p1.hand",
        "first(p1.hand) == seven.hearts and first(p1.hand) != seven.clubs",
        "count(deck, seven.hearts) == 1 and count(deck, seven.clubs) == 2",
        "first(p2.hand).suit == hearts and eight.clubs not in p2.hand",
        "first(p1.hand) in [apple, seven.hearts] and seven.hearts.suit == hearts",
    ]
    assert passes(game(f"scenarios: [{{name: s, given: [{given}], then: {then}}}]"))


def test_a_rule_cannot_name_a_variant_of_several_copies(game):
    (error,) = messages(game("score: seven.hearts in you.hand"))
    assert error == '"seven.hearts" has several copies, so only a scenario can name it'


def test_an_action_that_is_taken_away_gets_no_warning(game):
    rules = """
state: {game: {held: card list}}
verbs: {hold: {args: {card: card}, requires: "len(game.held + [card]) >= 3",
               do: [{add: card, to: game.held}]}}
rules:
  - {id: play, if: false}
  - {action: main, id: y, label: Y, with: {card: you.hand}, do: [{hold: card}]}
"""
    assert messages(game(rules)) == []


def test_chosen_under_another_name_points_to_that_name(game):
    step = "{choose: you.hand, as: gift, do: [{put: chosen, in: deck}]}"
    report = toy.compiled(game(f"rules: [{{action: main, id: x, label: X, do: [{step}]}}]"))[1]
    assert [each.help.partition(":")[0] for each in report.errors] == ['write "gift"']


def test_check_counts_its_warnings(cards, game):
    result = cards("check", game("menus: {main: {prompt: '{len(dekc)}'}}"))
    assert result.stdout == "orchard: 1 warning and no errors in 3 designs, 26 cards\n"


def test_a_report_marks_timeouts_and_lists_only_ways_to_win(cards, game, tmp_path):
    rules = """
endings: {stall: {name: Stalemate, timeout: true}}
flow: [deal, round, {pick: "between(0, 1)"}, {if: chosen, do: [{end: stall}]}, highest_score_wins]
"""
    assert cards("simulate", game(rules), "--games", 8, "--workers", 1).exit_code == 0
    page = (tmp_path / "build/orchard/simulations/latest.html").read_text()
    endings, _, ways = page.partition("As shares of the games that someone won")
    ways = ways.partition("</table>")[0]
    assert "Stalemate (a timeout)" in endings
    assert "The highest score" in ways
    assert "Stalemate" not in ways
