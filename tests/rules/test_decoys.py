"""Who is asked must not depend on which hidden card could respond."""

from itertools import product

import pytest

from tests import toy
from toolchain.engine import Rules
from toolchain.playtest.simulate.match import Setup, play_match

GAME = """
zones:
  traps: {per_player: true, seen_by: owner, capacity: 2, activates: true, holds: it.type == trap}
state:
  player:
    patron: {type: card, seen_by: owner, activates: true}
types: [{id: trap, deck: deck}]
terms:
  bold: {args: {who: player}, is: who.bid > 0, says: "{who} bid"}
cards:
  - {id: dud, name: Dud, type: trap, copies: 3, rules: []}
  - {id: net, name: Net, type: trap, copies: COPIES, rules: [RULE]}
  - {id: charm, name: Charm, type: trick, rules: [
      {after: give, optional: true, do: [{draw: 1}]}]}
"""
OPTIONAL = "{after: give, optional: true, do: [{draw: 1}]}"
SEATS = "{let: a, be: first(players)}, {let: b, be: last(players)}"
WOUND = "{give: wounded, to: a}"


@pytest.fixture
def start(write_game):
    def start(steps, rule=OPTIONAL, copies=3):
        game = GAME.replace("RULE", rule).replace("COPIES", str(copies))
        flow = f"[{SEATS}, {steps}, {{end: riches}}]"
        return toy.rules_of(write_game(toy.files(game, flow))).start(2, 1)

    return start


def lay(*designs, zone="b.traps"):
    card = "first([c for c in deck if c == {}])"
    return ", ".join(f'{{put: "{card.format(each)}", in: {zone}}}' for each in designs)


def declining(state):
    """Who is asked, and whether it is in the open, when everyone says no."""
    asked = []
    while state.chooser:
        asked.append((state.chooser, "hidden" if state.from_hidden_rule else "open"))
        state.apply(state.keys()[-1])
    return asked


@pytest.mark.parametrize(
    "rule",
    [
        OPTIONAL,
        "{before: give, to: another_player, optional: true, do: [cancel]}",
        "{after: give, do: [{may: [{draw: 1}]}]}",
        "{after: give, do: [{choose: another_player, optional: true, do: [{draw: 1}]}]}",
    ],
)
def test_a_card_that_cannot_respond_is_asked_about_like_one_that_can(start, rule):
    real, decoy = (start(f"{lay(design)}, {WOUND}", rule) for design in ("net", "dud"))
    assert (real.is_decoy, real.choice_count) == (False, 2)
    assert (decoy.is_decoy, decoy.keys()) == (True, ["no"])
    assert decoy.view(1) == real.view(1)
    assert declining(real) == declining(decoy) == [(2, "hidden")]


@pytest.mark.parametrize("older, newer", list(product(["net", "dud"], repeat=2)))
def test_decoys_keep_their_cards_turn_among_open_rules(start, older, newer):
    cards = f"{lay(older)}, {lay('charm', zone='b.table')}, {lay(newer)}"
    state = start(f"{cards}, {lay(newer, zone='a.traps')}, {WOUND}")
    assert declining(state) == [(1, "hidden"), (2, "hidden"), (2, "open"), (2, "hidden")]


@pytest.mark.parametrize("cards", [("net", "dud"), ("dud", "net"), ("dud", "dud")])
def test_one_question_serves_when_only_one_card_could_respond(start, cards):
    rule = "{before: give, optional: true, do: [cancel]}"
    assert declining(start(f"{lay(*cards)}, {WOUND}", rule, copies=1)) == [(2, "hidden")]


@pytest.mark.parametrize("cards", [("dud",), ("dud", "dud", "dud"), ("dud", "net", "dud")])
def test_one_question_speaks_for_a_hand(start, cards):
    rule = "{after: give, to: another_player, while: hand, optional: true, do: [], says: Wait.}"
    assert declining(start(f"{lay(*cards, zone='b.hand')}, {WOUND}", rule)) == [(2, "hidden")]


@pytest.mark.parametrize("design", ["net", "dud"])
def test_a_card_in_a_secret_attribute_has_decoys(start, design):
    assert declining(start(f"{{set: b.patron, to: {design}}}, {WOUND}")) == [(2, "hidden")]


@pytest.mark.parametrize("design, bid", list(product(["net", "dud"], [0, 1])))
def test_a_secret_condition_does_not_show(start, design, bid):
    rule = "{after: give, if: bold(you), optional: true, do: [{draw: 1}]}"
    state = start(f"{lay(design)}, {{set: b.bid, to: {bid}}}, {WOUND}", rule)
    assert state.is_decoy != (design == "net" and bid == 1)
    assert declining(state) == [(2, "hidden")]


@pytest.mark.parametrize(
    "steps, rule",
    [
        (WOUND, OPTIONAL),
        (f"{lay('dud')}, {WOUND}", "{after: give, to: you, optional: true, do: [{draw: 1}]}"),
        (f"{lay('dud')}, {WOUND}", "{after: give, cost: [{pay: 1}], do: [{draw: 1}]}"),
        (f"{lay('dud')}, {{put: copies(net), in: pile}}, {WOUND}", OPTIONAL),
    ],
    ids=["no card", "another event", "no coins", "all in sight"],
)
def test_nobody_is_asked_when_all_can_see_that_nothing_responds(start, steps, rule):
    assert declining(start(steps, rule)) == []


def without_decoys(rules):
    table = dict(rules.table)
    table["zones"] = {
        name: zone | {"carries": {design: [r for r in names if not r.endswith(" decoy")]
                                  for design, names in zone["carries"].items()}}
        for name, zone in table["zones"].items()
    }  # fmt: skip
    return Rules(table)


@pytest.mark.parametrize("bot", ["random", "search"])
def test_bots_make_the_same_real_choices(write_game, bot):
    game = GAME.replace("RULE", OPTIONAL).replace("COPIES", "3")
    flow = f"""[{SEATS}, {lay("dud", "net")}, {lay("dud", zone="a.traps")}, {{shuffle: deck}},
      {{each: players, as: who, do: [{{draw: 4}}]}},
      {{repeat: 4, do: [{{each: players, do: [{{turn: it}}]}}]}}, {{end: riches}}]"""
    rules = toy.rules_of(write_game(toy.files(f"{game}score: len(you.hand)", flow)))
    plain, setup, decoys = without_decoys(rules), Setup((bot, bot), budget=40), 0
    for seed in range(5):
        match, state, real = play_match(rules, setup, seed), rules.start(2, seed), []
        for choice in match.choices:
            decoys += state.is_decoy
            real += [] if state.is_decoy else [choice]
            state.apply(choice)
        before = play_match(plain, setup, seed)
        assert (tuple(real), match.usage) == (before.choices, before.usage)
    assert decoys


@pytest.mark.parametrize("design", ["net", "dud"])
def test_a_card_that_left_the_selector_still_gets_its_decoy(write_game, design):
    extra = """
selectors: {healthy: {from: players, where: "not has(it, wounded)", says: a healthy player}}
"""
    rule = "{after: give, to: healthy, optional: true, do: [{draw: 1}]}"
    game = GAME.replace("RULE", rule).replace("COPIES", "3") + extra
    flow = f"[{SEATS}, {lay(design)}, {WOUND}, {WOUND}, {{end: riches}}]"
    state = toy.rules_of(write_game(toy.files(game, flow))).start(2, 1)
    assert state.is_decoy == (design == "dud")
    assert declining(state) == [(2, "hidden")]


@pytest.mark.parametrize("design", ["net", "dud"])
def test_a_response_that_an_earlier_rule_makes_possible_has_its_decoy(write_game, design):
    extra = """
  - {id: purse, name: Purse, type: trick, rules: [{after: give, priority: 9, do: [{earn: 1}]}]}
verbs:
  earn: {args: {count: number, who: {type: player, default: you}},
         do: [{add: count, to: who.coins}], says: "{who} {who|earns|earn} {count}"}
"""
    rule = "{after: give, do: [{may: [{pay: 1}]}]}"
    game = GAME.replace("RULE", rule).replace("COPIES", "3").rstrip() + extra
    flow = f"[{SEATS}, {lay(design)}, {lay('purse', zone='b.table')}, {WOUND}, {{end: riches}}]"
    state = toy.rules_of(write_game(toy.files(game, flow))).start(2, 1)
    assert state.is_decoy == (design == "dud")
    assert declining(state) == [(2, "hidden")]
