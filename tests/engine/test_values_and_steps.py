"""Lists, designs, players' periods, mixed targets, steps as arguments, showing and payoffs."""

import json
from pathlib import Path
from random import Random

import jsonschema
import pytest

from tests import toy
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.hotseat.table_text import TableText


def cards(state, owner, zone, viewer=0):
    return [card["card"] for card in state.view(viewer)["zones"][owner][zone]["cards"]]


@pytest.mark.parametrize(
    ("expression", "notes"),
    [
        ("sorted([3, 1, 2])", [1, 2, 3]),
        ("sorted([3, 1, 2, 4], key=[it % 2, -it])", [4, 2, 3, 1]),
        ("distinct([2, 1, 2])", [2, 1]),
        ("[[5, 6][0], [5, 6][-1], [5, 6][2], [5, 6][-3]]", [5, 6, 0, 0]),
        (
            "[max([3, 5, 4], key=it % 2), min([3, 4, 6], key=it % 2), max(game.notes, key=it)]",
            [3, 4, 0],
        ),
        ("[count(deck, fox), count([1, 2, 1], 1), len(designs(deck))]", [8, 2, 3]),
        ("[max(players, key=it.seat).seat, deck[0] == fox, len(aside)]", [2, 1, 0]),
    ],
)
def test_list_functions(start, expression, notes):
    assert toy.notes(start(f"{{each: '{expression}', do: [{{note: it}}]}}")) == notes


def test_a_games_own_words_keep_their_meaning(start):
    extra = """
    terms: {count: {args: {n: number}, is: n + 1}, aside: {is: 7}}
    enums: {design: {plain: Plain}}
    verbs:
      reveal: {args: {n: number}, do: [{note: n}]}
      look: {args: {at: design}, do: [{note: at == plain}]}
    """
    assert toy.notes(start("{reveal: count(1)}, {look: plain}, {note: aside}", extra)) == [2, 1, 7]


def test_a_zone_is_shown_sorted_and_keeps_its_own_order(start):
    extra = "zones: {row: {seen_by: all, sorted_by: -design}}"
    state = start("{put: [owl, fox, elk], in: row}, {note: 'row[0] == owl'}", extra)
    assert (cards(state, "shared", "row"), toy.notes(state)) == (["elk", "owl", "fox"], [1])


@pytest.mark.parametrize(
    ("period", "incomes"),
    [("until: next turn, of: a", [5, 5, 1, 1]), ("until: turn, of: a", [5, 5, 5, 1])],
)
def test_a_period_that_belongs_to_a_player(start, period, incomes):
    extra = """
    rules: [{before: turn, do: [{note: income}]}]
    """.replace("income", "income(who)")
    turns = "{turn: b}, {turn: b}, {turn: a}, {turn: b}"
    state = start(f"{{{period}, rules: [{{modify: income, set: 5}}]}}, {turns}", extra)
    assert state.view(0)["lasting"][0]["of"] == "p1"
    while state.chooser:
        state.apply("pass")
    assert toy.notes(state) == incomes


def test_naming_a_card_tells_nothing_of_where_it_is(start):
    extra = "cards: [{id: king, name: King, type: trick}]"
    steps = (
        "{put: king, in: b.hand}, {choose: designs(cards), by: a, as: named},"
        "{may: [{note: named == king}, {note: named in b.hand}], by: a, label: 'Ask for {named}'}"
    )
    state = start(steps, extra)
    assert state.keys() == ["fox", "owl", "elk", "king"]
    worlds = [state.resample(1, seed) for seed in range(8)]
    state.apply("king")
    for world in worlds:
        world.apply("king")
    worlds += [state.resample(1, seed) for seed in range(8)]
    for world in (state, *worlds):
        world.apply("yes")
    assert toy.notes(state) == [1, 1]
    assert all(toy.notes(world)[0] for world in worlds)
    assert all([1, 0] in map(toy.notes, half) for half in (worlds[:8], worlds[8:]))


def test_each_player_starts_with_a_set(start):
    extra = "zones: {kit: {per_player: true, seen_by: all, starts_with: {fox: 2, owl: 1}}}"
    state = start("{note: len(deck)}", extra, players=3)
    assert toy.notes(state) == [24 - 9]
    assert [cards(state, f"p{n}", "kit") for n in (1, 2, 3)] == [["fox", "fox", "owl"]] * 3


def test_a_token_is_created_as_new_while_copies_last(start):
    extra = "state: {card: {hurt: number}}\ncards: [{id: imp, name: Imp, deck: tokens, copies: 2}]"
    make = "{create: imp, in: pile, as: made}, {note: made != none}"
    steps = (
        f"{make}, {make}, {{set: made.hurt, to: 3}}, {{let: old, be: made}}, {make},"
        f"{{put: old, in: aside}}, {make}, {{note: made == old}}, {{note: made.hurt}}"
    )
    assert toy.notes(start(steps, extra)) == [1, 1, 0, 1, 1, 0]


BOLT = """
state: {card: {hurt: number}}
selectors: {anything: {from: players + pile, says: a player or a card in the pile}}
verbs:
  hurt:
    args: {to: player or card}
    do: [{remove: 1, from: to.player.coins}, {add: 1, to: to.card.hurt}]
    says: "hurt {to}"
rules:
  - {forbid: target_player, if: target == who}
  - {after: hurt, if: to in players, do: [{note: 7}]}
cards: [{id: bolt, name: Bolt, type: trick, target: anything, do: [{hurt: target}]}]
"""


@pytest.mark.parametrize(("key", "notes"), [("p2", [7, -1, 0]), ("fox", [0, 1])])
def test_a_target_may_be_a_player_or_a_card(start, key, notes):
    steps = (
        "{put: 'take(copies(fox), 2)', in: pile}, {play: bolt, who: a},"
        "{note: b.coins}, {note: sum(c.hurt for c in pile)}"
    )
    state = start(steps, BOLT)
    assert [(c.key, c.label) for c in state.choices("en")] == [("fox", "Fox"), ("p2", "P2")]
    assert [option.subjects[0].type for option in state.options()] == ["card", "player"]
    assert state.resample(2, 1).keys() == state.keys()
    state.apply(key)
    assert toy.notes(state) == notes


ATTACK = """
verbs:
  attack:
    args: {effect: {type: steps for player, says: each other player}, who: player = you}
    do: [{each: "[p for p in players if p != who]", do: [{hit: it, effect: effect}]}]
    says: "{effect}"
  hit:
    args: {victim: player, effect: steps for player}
    do: [{run: effect, for: victim}]
    says_before: "when {victim} would be attacked"
cards:
  - {id: raid, name: Raid, type: trick, do: [{attack: [{discard: 1, who: it}, {draw: 1}]}]}
  - {id: moat, name: Moat, type: trick,
     rules: [{before: hit, victim: you, optional: true, do: [cancel]}]}
"""


def test_a_reaction_stops_an_attack_for_one_player(start):
    steps = "{put: moat, in: b.table}, {put: [owl, elk], in: last(players).hand}"
    state = start(f"{steps}, {{resolve: raid, by: a}}", ATTACK, players=3)
    state.apply("yes", 2)
    state = state.copy()
    state.resample(1, 1).apply(0)
    state.apply("owl", 3)
    assert (cards(state, "shared", "pile"), cards(state, "p1", "hand", 1)) == (["owl"], ["fox"])


def test_look_tells_one_player_and_reveal_tells_all(start):
    state = start(
        "{put: [owl, elk], in: b.hand}, {look: b.hand, by: a}, {reveal: 'deck[0]', by: b}"
    )
    assert state.log(1, "en") == ["P1 looks at Owl, Elk.", "P2 reveals Fox."]
    assert state.log(2, "en") == state.log(0, "en") == ["P2 reveals Fox."]


def test_self_in_a_selector_and_several_zones_after_while(start):
    extra = """
    selectors: {other: {from: pile, where: it != self}}
    cards:
      - {id: bat, name: Bat, type: trick, text: Flap.,
         rules: [{after: draw, while: [hand, pile], do: [{note: len(other)}]}]}
    """
    draw = "{draw: 0, who: a}"
    steps = f"{{put: fox, in: pile}}, {draw}, {{put: bat, in: a.hand}}, {draw}"
    steps += f", {{put: bat, in: pile}}, {draw}"
    assert toy.notes(start(steps, extra)) == [1, 1]


def test_a_variant_may_have_its_own_name(start):
    extra = "cards: [{id: queen, name: Queen, variants: [{name: Black Lady}, {copies: 1}]}]"
    state = start("{choose: copies(queen), by: a}", extra)
    assert [choice.label for choice in state.choices("en")] == ["Black Lady", "Queen"]


def test_the_search_bot_plays_for_its_payoff(write_game):
    flow = (
        "[{let: a, be: first(players)}, {choose: 'between(1, 5)', by: a},"
        " {set: a.coins, to: chosen}, {end: riches, winners: a}]"
    )
    rules = toy.rules_of(write_game(toy.files("payoff: 0 - abs(you.coins - 4)", flow)))
    state = rules.start(2, 1)
    state.apply(make_bot("search", rules, 1, 1).choose(state))
    assert state.outcome.payoffs == (0, -4)


@pytest.mark.parametrize("extra", [BOLT, ATTACK])
def test_such_games_play_through_and_their_tables_fit_the_schema(write_game, extra):
    rules = toy.rules_of(write_game(toy.files(extra)))
    schema = json.loads((Path(__file__).parents[2] / "schemas/rules-table.schema.json").read_text())
    jsonschema.validate(json.loads(json.dumps(rules.table)), schema)
    toy.play_out(rules, Random(1))


def test_steps_that_are_an_argument_can_be_switched_off(write_game):
    rules = toy.rules_of(write_game(toy.files(ATTACK, "[{resolve: raid, by: first(players)}]")))
    states = [rules.start(2, 1, switched_off=name) for name in (None, "raid.do.steps.1")]
    assert [cards(state, "p1", "hand", 1) for state in states] == [["fox"], []]


def test_the_terminal_ends_with_the_payoffs(write_game):
    rules = toy.rules_of(write_game(toy.files("payoff: 3 - 2 * you.seat", "[{end: riches}]")))
    lines = TableText(rules.table, "en").ending(rules.start(2, 1).outcome)
    assert lines == ["The game is over: Riches.", "Payoffs: P1 +1, P2 -1."]
