"""Copies are one option only if nothing that the chooser knows of tells them apart."""

import pytest

BEARS = """
zones: {field: {seen_by: all, activates: true, name: {en: Field, zh: 场上}}}
cards: [{id: bear, name: {en: Bear, zh: 熊}, deck: field, copies: 2, rules: %s}]
terms: {power: {args: {unit: card}, is: 2}}
state:
  game:
    armed: {type: card, name: {en: Armed, zh: 已装备}}
    guards: {type: card list, name: {en: On guard, zh: 守卫}}
    prey: {type: card, seen_by: viewer == first(players), name: {en: Prey, zh: 猎物}}
    wounds: {type: number, per: card, name: {en: wounds, zh: 伤}}
"""
ONE = "last(copies(bear))"
ASK = "{choose: field, by: b, do: [{put: chosen, in: pile}]}"
BUFF = "{let: x, be: %s}, {until: game, rules: [{modify: power, unit: x, add: 3}]}"


def bears(rules="[]", more=""):
    return BEARS % rules + more


def labels(state, language="en"):
    return [choice.label for choice in state.choices(language)]


@pytest.mark.parametrize(
    ("steps", "english", "chinese"),
    [
        (f"{{set: game.armed, to: {ONE}}}", "Bear (Armed)", "「熊」（已装备）"),
        (f"{{add: {ONE}, to: game.guards}}", "Bear (On guard)", "「熊」（守卫）"),
        (f"{{set: 'game.wounds[{ONE}]', to: 2}}", "Bear (wounds 2)", "「熊」（伤 2）"),
        (BUFF % ONE, "Bear (power +3)", "「熊」（power +3）"),
    ],
)
def test_a_copy_that_is_singled_out_is_an_option_that_says_how(start, steps, english, chinese):
    state = start(f"{steps}, {ASK}", bears())
    assert (labels(state), labels(state, "zh")) == (["Bear", english], ["「熊」", chinese])
    assert state.resample(2, 1).choices() == state.choices()


@pytest.mark.parametrize(("key", "power"), [("bear", 2), ("bear.2", 5)])
def test_the_copy_that_is_chosen_is_the_one_that_its_label_names(start, key, power):
    state = start(f"{BUFF % ONE}, {{choose: field, by: b}}, {{note: power(chosen)}}", bears())
    state.apply(key)
    assert state.view(0)["game"]["notes"] == [power]


@pytest.mark.parametrize(
    "steps",
    [
        "{note: 0}",
        "{set: game.armed, to: bear}",
        f"{{let: x, be: {ONE}}}, {{set: game.armed, to: x}}, {{set: game.armed, to: none}}",
        f"{{let: x, be: {ONE}}}, {{until: game, rules: [{{modify: income, add: 1}}]}}",
        f"{{each: field, do: [{BUFF % 'it'}]}}",
    ],
)
def test_copies_that_nothing_tells_apart_are_one_option(start, steps):
    assert start(f"{steps}, {ASK}", bears()).chooser is None


def test_the_same_rule_with_another_amount_or_twice_over_is_a_difference(start):
    buff = "{let: x, be: %s}, {until: game, rules: [{modify: power, unit: x, add: n}]}"
    growth = f"""
  - {{id: growth, name: Growth, text: Grow, do: [{{choose: [1, 3], as: n}}, {buff % "game.armed"}]}}
"""
    grow = "{set: game.armed, to: %s}, {resolve: growth, by: a}, {set: game.armed, to: none}"
    steps = f"{grow % 'first(copies(bear))'}, {grow % ONE}, {grow % ONE}, {ASK}"
    game = bears().replace("cards: [{", "cards:\n  - {").replace("[]}]", "[]}" + growth)
    state = start(steps, game)
    for amount in "133":
        state.apply(amount)
    assert labels(state) == ["Bear (affected by Growth: 1)", "Bear (affected by Growth: 3 ×2)"]


def test_a_copy_that_a_running_rule_will_use_is_an_option(start):
    state = start(f"{{let: x, be: {ONE}}}, {ASK}, {{put: x, in: pile}}", bears())
    assert labels(state) == ["Bear", "Bear (involved in this effect)"]


@pytest.mark.parametrize("block", ["do", "secretly"])
def test_a_copy_that_the_chooser_has_just_chosen_is_an_option(start, block):
    steps = f"{{choose: field, as: x, by: b}}, {ASK}, {{put: x, in: pile}}"
    state = start(f"{{{block}: [{steps}], if: true}}", bears())
    assert labels(state) == ["Bear", "Bear (chosen earlier)"]


def test_an_action_can_target_its_own_card_or_the_other_copy(start):
    hug = "[{action: main, id: hug, by: anyone, label: Hug, target: field, says: Hug, %s}]"
    state = start("{offer: main, by: a}", bears(hug % "do: [{put: [self, target], in: pile}]"))
    assert sorted(labels(state)) == ["Hug", "Hug (the same card)", "Pass"]


def test_a_used_limit_is_a_difference_until_it_is_renewed(start):
    roar = "[{action: main, id: roar, by: anyone, once_per: turn, label: Roar, says: Roar}]"
    game = bears(roar)
    state = start(f"{{offer: main, by: a}}, {ASK}", game)
    state.apply("roar")
    assert labels(state) == ["Bear", "Bear (already used)"]
    assert state.resample(2, 1).choices() == state.choices()
    state = start(f"{{turn: a}}, {ASK}", game)
    state.apply("roar")
    assert state.chooser is None


def test_position_counts_where_the_rules_go_by_it(start):
    state = start(f"{ASK}, {{put: first(field), in: pile}}", bears())
    assert labels(state) == ["Bear (no. 1 in Field)", "Bear (no. 2 in Field)"]
    assert labels(state, "zh") == ["「熊」（场上第1张）", "「熊」（场上第2张）"]


@pytest.mark.parametrize(
    "later",
    [
        "{shuffle: b.hand}, {put: first(b.hand), in: pile}",
        "{put: 'first(c for c in b.hand if c == fox)', in: pile}",
        "{put: first(same(deck)), in: pile}, {note: len(same(b.hand))}",
    ],
)
def test_position_does_not_count_in_a_hand_that_is_only_searched(start, later):
    same = "terms: {same: {args: {xs: card list}, is: xs}}"
    state = start(f"{{draw: 2, who: b}}, {{choose: b.hand, by: b}}, {later}", same)
    assert state.chooser is None


def test_a_target_counts_until_its_card_has_left_play(start):
    aim = "{each: 'take(copies(owl), 2)', do: [{lay: it}]}"
    lay = """verbs:
      lay: {args: {c: card}, do: [{aim: c, by: first(players)}, {put: c, in: first(players).table}]}
    """
    ask = "{choose: a.%s, by: a}, {each: a.table, do: [{resolve: it, by: a}]}"
    waiting = start(f"{aim}, {ask % 'table'}", lay, players=3)
    taken_back = start(f"{aim}, {{put: a.table, in: a.hand}}, {ask % 'hand'}", lay, players=3)
    for state in (waiting, taken_back):
        state.apply("p2"), state.apply("p3")
    assert (labels(waiting), taken_back.chooser) == (["Owl (target P2)", "Owl (target P3)"], None)


@pytest.mark.parametrize(
    "steps",
    [
        f"{{set: game.prey, to: {ONE}}}, {ASK}",
        f"{{set: game.prey, to: {ONE}}}, {{let: x, be: game.prey}}, {ASK}, {{put: x, in: pile}}",
        f"{{set: game.prey, to: {ONE}}}, {BUFF % 'game.prey'}, {ASK}",
        f"{{pick: field, as: x}}, {ASK}, {{put: x, in: pile}}",
        f"{{pick: field, as: x}}, {{until: game, rules: [{{after: target_player, card: x, do: []}}]}}, {ASK}",  # noqa: E501
        f"{{secretly: [{{choose: field, as: x, by: a}}, {ASK}, {{put: x, in: pile}}]}}",
        f"{{secretly: [{BUFF % ONE}]}}, {ASK}",
        f"{{secretly: [{{set: game.armed, to: {ONE}}}, {ASK}]}}",
        "{secretly: [{choose: field, as: x, by: a}, {guess_at: x}]}",
    ],
)
def test_a_secret_never_splits_an_option(start, steps):
    guess = """verbs:
      guess_at: {args: {x: card}, do: [{choose: field, by: last(players)}, {put: x, in: pile}]}
    """
    assert start(steps, bears(more=guess)).chooser is None


def test_a_secret_splits_the_option_for_the_player_who_knows_it(start):
    state = start(f"{{set: game.prey, to: {ONE}}}, {{choose: field, by: a}}", bears())
    assert labels(state) == ["Bear", "Bear (Prey)"]


def test_cards_of_one_name_say_what_is_printed_differently(start):
    game = """
    fields: {rank: {type: number, name: {en: Rank, zh: 点数}}}
    cards: [{id: pip, name: Pip, deck: pile, variants: [{rank: 1, copies: 2}, {rank: 7}]}]
    """
    state = start("{choose: pile, by: a}, {put: first(pile), in: deck}", game)
    assert labels(state) == [
        "Pip (Rank 1, no. 1 in pile)",
        "Pip (Rank 1, no. 2 in pile)",
        "Pip (Rank 7)",
    ]
    assert labels(state, "zh")[2] == "「Pip」（点数 7）"
    assert len(set(state.keys())) == 3


def test_actions_with_one_label_name_their_values_or_are_numbered(start):
    game = """
    pieces: {pawn: {per_player: 2, list: pawns, name: {en: pawn, zh: 兵}}}
    menus: {side: {}}
    rules:
      - {action: side, id: greet, label: Greet, with: {who: players}}
      - {action: side, id: push, label: Push, with: {pawn: you.pawns}}
      - {action: side, id: nap, label: Rest}
      - {action: side, id: sleep, label: Rest}
    """
    state = start("{offer: side, by: a}", game)
    assert labels(state) == [
        *("Greet (P1)", "Greet (P2)", "Push (P1’s pawn 1)", "Push (P1’s pawn 2)"),
        *("Rest (#1)", "Rest (#2)"),
    ]
    assert labels(state, "zh")[1::2] == ["Greet（玩家2）", "Push（玩家1的2号兵）", "Rest（第2项）"]


def test_lasting_actions_with_one_label_name_what_they_keep(start):
    offer = "{action: side, id: cash, label: Cash in, do: [{note: n}]}"
    steps = f"{{each: [1, 5], as: n, do: [{{let: who, be: a}}, {{until: game, rules: [{offer}]}}]}}"
    state = start(f"{steps}, {{offer: side, by: a}}", "menus: {side: {}}")
    assert labels(state) == ["Cash in (1)", "Cash in (5)"]
