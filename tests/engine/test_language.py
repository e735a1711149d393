"""What each primitive does. A flow notes numbers, and the test reads them back."""

import pytest

from tests import toy
from toolchain.engine import RuleFault

SEATS = "{let: a, be: first(players)}, {let: b, be: 'last(take(players, 2))'}"


@pytest.fixture
def start(write_game):
    def run(steps, extra="", players=2):
        return toy.rules_of(write_game(toy.files(extra, f"[{SEATS}, {steps}]"))).start(players, 1)

    return run


def notes(state):
    return state.view(0)["game"]["notes"]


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
    assert [choice.label for choice in state.choices("zh")] == ["支付2金币，然后抽1张牌", "Pass"]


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


def test_secretly_holds_back_changes_and_log_lines(start):
    steps = (
        "{secretly: [{add: 5, to: a.coins}, {draw: 1, who: a}, {tell: Psst, to: a},"
        "{choose: [1, 2], by: b}]}, {choose: [1, 2], by: b}"
    )
    state = start(steps)

    def coins(seat):
        return state.view(seat)["state"]["player"]["p1"]["coins"]

    assert (coins(1), coins(2), state.log(1), state.log(2)) == (5, 0, ["Psst"], [])
    assert state.resample(2, 1).view(1)["state"]["player"]["p1"]["coins"] == 0
    state.apply("1")
    assert (coins(2), state.log(2)) == (5, ["P1 draws a card."])


def test_stop_leaves_secretly_behind(start):
    extra = "verbs: {sneak: {do: [{secretly: [{note: 1}, stop, {note: 2}]}]}}"
    assert notes(start("sneak, {note: 3}", extra)) == [1, 3]


def test_together_asks_even_a_forced_choice_and_hides_the_answers(start):
    state = start(
        "{together: players, as: who, do: [{choose: [who.seat], do: [{set: who.bid, to: chosen}]}]}"
    )
    state.apply("1", player=1)
    assert state.chooser == 2
    assert "bid" not in state.view(2)["state"]["player"]["p1"]
    assert state.view(1)["choice"] is None
    assert state.resample(2, 1).view(1)["state"]["player"]["p1"]["bid"] == 0
