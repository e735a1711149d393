"""What each primitive does. A flow notes numbers, and the test reads them back."""

import pytest

from tests.toy import notes
from toolchain.engine import RuleFault


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("7 // a.coins + 7 % a.coins", 0),
        ("max(x * x for x in between(-3, 2))", 9),
        ("min(4, 2, 3) + abs(-2)", 4),
        ("sum(x + y for x in [1, 2] for y in [10, 20] if y > 10)", 43),
        ("first(reversed(from_seat(b))).seat", 1),
        ("first([p for p in players if p.coins]).coins", 0),
        ("len(copies(fox)) + (fox in deck) + (fox.holder == none)", 10),
        ("5 if all(p.coins == 0 for p in players) and not any(p.hand for p in players) else 6", 5),
        ("(a.coins or 8) + (1 < 2 < 2)", 8),
        ("can(pay(1, a)) + 2 * can(pay(0, a))", 2),
        ("sees(a, a.hand) + 2 * sees(b, a.hand) + 4 * sees_size(b, pile)", 5),
    ],
)
def test_expressions(start, expression, value):
    assert notes(start(f"{{note: '{expression}'}}")) == [value]


def watcher(name, number, priority=0):
    rule = f"{{after: give, priority: {priority}, do: [{{note: {number}}}]}}"
    return f"  - {{id: {name}, name: {name}, type: trick, rules: [{rule}]}}\n"


def test_rules_fire_by_priority_then_seat_then_age(start):
    extra = (
        "cards:\n"
        + watcher("old", 1)
        + watcher("new", 2)
        + watcher("far", 3)
        + watcher("top", 4, 5)
    )
    steps = (
        "{put: far, in: a.table}, {put: top, in: a.table}, {put: old, in: b.table},"
        "{put: new, in: b.table}, {set: game.active, to: b}, {give: wounded, to: a}"
    )
    assert notes(start(steps, extra)) == [4, 1, 2, 3]


def test_a_rule_that_an_earlier_rule_removed_does_not_fire(start):
    extra = "rules: [{after: give, priority: 1, do: [{put: old, in: pile}]}]\ncards:\n" + watcher(
        "old", 1
    )
    assert notes(start("{put: old, in: a.table}, {give: wounded, to: a}", extra)) == []


def test_before_rules_change_and_cancel_once_an_event(start):
    extra = """
    rules:
      - {before: give, status: poisoned, do: [{change: count, add: 1}]}
      - {before: give, status: wounded, do: [cancel, {note: 7}]}
      - {after: give, do: [{note: count}]}
    """
    state = start("{give: poisoned, to: a}, {give: wounded, to: a}", extra)
    assert notes(state) == [2, 7]
    assert state.view(0)["state"]["player"]["p1"]["stacks"] == {"poisoned": 2}


def test_a_status_is_in_force_while_it_is_counted(start):
    extra = "statuses: [{id: rich, name: Rich, rules: [{modify: income, who: you, add: 2}]}]"
    steps = (
        "{give: rich, to: a, count: 2}, {note: income(a)}, {note: income(b)},"
        "{set: 'a.stacks[rich]', to: 0}, {note: income(a)}"
    )
    assert notes(start(steps, extra)) == [3, 1, 1]


def test_the_highest_priority_has_the_last_word_on_a_term(start):
    extra = "rules: [{modify: income, set: 9, priority: 1}, {modify: income, add: 3}]"
    assert notes(start("{note: income(a)}", extra)) == [9]


def test_until_keeps_its_variables_and_ends_with_its_period(start):
    extra = "verbs: {day: {}}"
    steps = (
        "{let: bonus, be: 4}, {until: day, rules: [{modify: income, who: b, add: bonus}]},"
        "{note: income(a)}, {note: income(b)}, day, {note: income(b)}"
    )
    assert notes(start(steps, extra)) == [1, 5, 1]


def test_once_per_comes_back_when_its_period_ends(start):
    extra = "verbs: {day: {}}\nrules: [{after: give, once_per: day, do: [{note: count}]}]"
    steps = ", ".join(
        f"{{give: wounded, to: a, count: {n}}}" + ", day" * (n == 2) for n in (1, 2, 3)
    )
    assert notes(start(steps, extra)) == [1, 3]


def test_a_full_zone_takes_no_more(start):
    assert notes(
        start("{put: 'take(deck, 3)', in: a.table}, {note: len(a.table)}, {note: len(deck)}")
    ) == [2, 22]


def test_the_target_guard_limits_redirects_and_cancels(start):
    play = "{play: owl, who: a}, {each: players, do: [{note: 'it.stacks[poisoned]'}]}"
    guard = "rules: [{%s: target_player, %s}]"
    assert notes(start(play, guard % ("forbid", "if: target.seat == 2"), 3)) == [0, 0, 1]
    assert notes(start(play, guard % ("before", "do: [{change: target, set: who}]"))) == [1, 0]
    assert notes(start(play, guard % ("before", "do: [cancel]"))) == [0, 0]


def test_an_option_whose_cost_cannot_be_paid_is_not_offered(start):
    state = start("{turn: a}, {turn: a}", "")
    assert state.keys() == ["buy", "pass"]
    assert state.view(1)["state"]["player"]["p1"]["coins"] == 2
    assert [choice.label for choice in state.choices("zh")] == ["支付2金币来抽1张牌", "Pass"]


def test_copies_of_one_card_are_one_choice_and_show_no_order(start):
    state = start("{shuffle: deck}, {choose: deck, by: a, optional: true}")
    assert state.keys() == ["fox", "owl", "elk", "skip"]


def test_a_loop_without_end_is_a_fault_with_its_chain(start):
    with pytest.raises(RuleFault, match="depth limit") as raised:
        start(
            "{give: wounded, to: a}",
            "rules: [{after: give, if: to, do: [{give: wounded, to: to}]}]",
        )
    assert ("give", "rules.yaml") in [link[:2] for link in raised.value.chain]
    with pytest.raises(RuleFault, match="list items"):
        start("{note: 'sum(len([y for y in between(0, 9999) if x]) for x in between(0, 9999))'}")
    with pytest.raises(RuleFault, match="without a choice"):
        start("{while: true, do: []}")
    with pytest.raises(RuleFault, match="limit"):
        start("{let: xs, be: [1]}, {while: true, do: [{set: xs, to: xs + xs}]}")


def test_stop_leaves_secretly_behind(start):
    extra = "verbs: {sneak: {do: [{secretly: [{note: 1}, stop, {note: 2}]}]}}"
    assert notes(start("sneak, {note: 3}", extra)) == [1, 3]


def test_a_design_id_in_a_comparison_means_any_copy(start):
    steps = (
        "{let: c, be: last(copies(fox))}, {put: c, in: a.hand}, {note: c == fox}, {note: fox != c},"
        "{note: fox in a.hand}, {note: 'c in [owl, fox]'}, {note: owl in a.hand}"
    )
    assert notes(start(steps)) == [1, 0, 1, 1, 0]


def test_a_list_of_truths_and_numbers_keeps_its_numbers(start):
    assert notes(start("{note: 'sum([a != b, b.seat])'}")) == [3]


def test_a_list_attribute_may_start_as_one_value_or_none(start):
    extra = """
    state:
      game: {one: {type: number list, start: 3}, bare: {type: number list, start: none}}
    """
    assert notes(start("{note: sum(game.one)}, {note: len(game.bare)}", extra)) == [3, 0]


def test_a_zone_with_a_capacity_keeps_order_and_can_be_reordered_when_full(start):
    def table(steps):
        view = start("{put: '[fox, owl, elk]', in: a.table}" + steps).view(0)
        return [card["card"] for card in view["zones"]["p1"]["table"]["cards"]]

    assert table("") == ["fox", "owl"]
    assert table(", {put: owl, in: a.table}") == ["owl", "fox"]


def test_a_choice_that_its_condition_skips_is_none_on_every_turn_of_a_loop(start):
    steps = "{each: [1, 0], do: [{choose: [7], by: a, if: it}, {note: chosen}]}"
    assert notes(start(steps)) == [7, 0]


def test_a_changed_call_still_obeys_its_bans(start):
    extra = """
    rules:
      - {forbid: give, if: to.seat == 2}
      - {before: give, do: [{change: to, set: last(players)}]}
    """
    assert notes(start("{give: wounded, to: a}, {note: 'b.stacks[wounded]'}", extra)) == [0]


@pytest.mark.parametrize(
    ("cost", "offered"),
    [
        ("{choose: a.hand, do: [{put: chosen, in: pile}]}", False),
        ("{pay: 1, who: a, if: a}", False),
        ("{pay: 1, who: a, if: not a}", True),
        ("{let: xs, be: a.hand}, {pay: len(xs), who: a}", True),
        ("{choose: [b]}, {pay: 0, who: chosen}", True),
    ],
)
def test_a_cost_may_choose_and_branch(start, cost, offered):
    state = start(f"{{let: who, be: a}}, {{may: [{{note: 1}}], cost: [{cost}]}}")
    assert state.keys() == (["yes", "no"] if offered else [])


def test_two_copies_of_a_card_offer_its_action_once(start):
    extra = """
    cards:
      - {id: well, name: Well, type: trick, copies: 2, rules: [{action: main, do: [{draw: 1}]}]}
    """
    assert start("{put: copies(well), in: a.table}, {turn: a}", extra).keys() == ["pass", "well"]


def test_copies_in_different_zones_say_where_they_are(start):
    extra = "zones: {shelf: {name: Shelf, per_player: true, seen_by: all}}"
    steps = (
        "{put: fox, in: a.shelf}, {put: last(copies(fox)), in: b.shelf},"
        "{choose: a.shelf + b.shelf, by: a}"
    )
    labels = [choice.label for choice in start(steps, extra).choices("en")]
    assert labels == ["Fox (Shelf)", "Fox (P2’s Shelf)"]


def test_a_modified_term_within_itself_is_read_once_a_level(start):
    extra = "terms: {more: {args: {n: number}, is: n}}\nrules: [{modify: more, add: 1}]"
    assert notes(start(f"{{note: {'more(' * 30}0{')' * 30}}}", extra)) == [30]


def test_a_whole_number_may_be_written_with_a_point(start):
    assert notes(start("{note: 'len(take(deck, few))'}", "numbers: {few: 3.0}")) == [3]
