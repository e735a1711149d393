"""Nothing that a player cannot see may show in what the engine tells them, or in a resampling."""

import pytest

from tests.toy import notes
from toolchain.engine import IllegalChoice

ASK = "{choose: [1, 2], by: b}"


def cards(state, seat, zone="hand"):
    return [card["card"] for card in state.view(seat)["zones"][f"p{seat}"][zone]["cards"]]


def refusal(state, key):
    with pytest.raises(IllegalChoice) as raised:
        state.apply(key)
    return str(raised.value)


def test_secretly_holds_back_changes_and_log_lines(start):
    steps = "{add: 5, to: a.coins}, {draw: 1, who: a}, {tell: Psst, to: a}, {put: owl, in: pile}"
    state = start(f"{{secretly: [{steps}, {ASK}]}}, {ASK}")

    def public(view):
        return view["state"]["player"]["p1"]["coins"], view["zones"]["shared"]["pile"]["size"]

    assert [public(state.view(seat)) for seat in (0, 1, 2)] == [(0, 0)] * 3
    assert (cards(state, 1), state.log(1), state.log(2)) == (["fox"], ["Psst"], [])
    assert public(state.resample(2, 1).view(1)) == (0, 0)
    state.apply("1")
    assert (public(state.view(2)), state.log(2)) == ((5, 1), ["P1 draws a card."])


def test_a_game_that_ends_in_secret_shows_and_tells_how(start):
    state = start("{secretly: [{note: 1}, {tell: Done}, {end: riches}]}")
    assert (notes(state), state.log(2), state.in_secret) == ([1], ["Done"], False)


def test_together_asks_even_a_forced_choice_and_hides_the_answers(start):
    bid = "{choose: [who.seat], do: [{set: who.bid, to: chosen}]}"
    state = start(f"{{together: players, as: who, do: [{bid}]}}")
    state.apply("1", player=1)
    assert state.chooser == 2
    assert "bid" not in state.view(2)["state"]["player"]["p1"]
    assert state.view(1)["choice"] is None
    assert state.resample(2, 1).view(1)["state"]["player"]["p1"]["bid"] == 0


@pytest.mark.parametrize("ask", ["{choose: cards, by: a}", "{offer: naming, by: a}"])
def test_naming_a_card_does_not_show_where_its_copies_are(start, ask):
    extra = (
        "menus: {naming: {}}\nrules: [{action: naming, id: name, label: Name, with: {c: cards}}]"
    )
    assert start(f"{{put: owl, in: b.hand}}, {ask}", extra).choice_count == 3


def test_a_label_names_no_card_that_its_reader_has_not_seen(start):
    extra = """
    verbs:
      burn: {args: {card: card}, says: "burn {card}"}
      risk: {args: {card: card, who: player}, do: [{may: [{burn: card}]}]}
    """
    by_other = "{let: who, be: a}, {choose: b.hand, by: b}, {may: [{burn: chosen}]}"
    labels = [
        start(f"{{put: owl, in: b.hand}}, {steps}", extra).choices()[0].label
        for steps in ("{risk: owl, who: a}", "{risk: owl, who: b}", by_other)
    ]
    assert labels == ["Burn a card", "Burn Owl", "Yes"]


HIDDEN = """
zones: {traps: {per_player: true, seen_by: owner, activates: true}}
cards:
  - {id: ban, name: Ban, type: trick, rules: [{forbid: draw}]}
  - {id: lure, name: Lure, type: trick, rules: [{action: main, by: anyone, cost: [{pay: 9}]}]}
  - id: curse
    name: Curse
    type: trick
    rules: [{after: give, do: [{until: game, rules: [{modify: income, add: 1}]}]}]
rules:
  - {action: main, id: grab, label: Grab, with: {card: last(players).hand}, if: card.holder.bid}
  - {action: main, id: dig, do: [{draw: 1}]}
  - {action: main, id: wait, label: Wait}
"""


@pytest.mark.parametrize(
    ("secret", "key"),
    [("{put: owl, in: b.hand}", "grab owl"), ("{put: lure, in: b.traps}", "lure")],
)
def test_a_refusal_is_the_same_whatever_is_hidden(start, secret, key):
    with_it, without = (start(f"{steps}, {{turn: a}}", HIDDEN) for steps in (secret, "{note: 0}"))
    assert refusal(with_it, key) == refusal(without, key)


def test_a_refusal_blames_a_ban_only_if_it_is_in_sight(start):
    seen, hidden = (
        start(f"{{put: ban, in: b.{z}}}, {{turn: a}}", HIDDEN) for z in ("table", "traps")
    )
    assert "forbids" in refusal(seen, "dig")
    assert "forbids" not in refusal(hidden, "dig")


@pytest.mark.parametrize(("zone", "known"), [("table", [1, 1, 1]), ("traps", [0, 0, 1])])
def test_a_lasting_rule_is_as_secret_as_its_card(start, zone, known):
    state = start(f"{{put: curse, in: b.{zone}}}, {{give: wounded, to: a}}, {ASK}", HIDDEN)
    assert [len(state.view(seat)["lasting"]) for seat in (0, 1, 2)] == known
    assert state.resample(1, 1).evaluate("income", 1) == 1 + known[1]


COUNTED = """
zones: {stock: {seen_by: none}, shown: {per_player: true, seen_by: owner}}
cards: [{id: gem, name: Gem, deck: stock, copies: 6, rules: []}]
verbs: {day: {}}
"""
PUT = "{put: '[owl, elk]', in: b.hand}"


@pytest.mark.parametrize(
    "steps",
    [
        f"{PUT}, {{choose: b.hand, by: b}}, {{note: 1}}",
        f"{PUT}, {{put: fox, in: a.hand}}, {{choose: b.hand, by: b}}, {{note: 1}}",
        f"{{put: deck, in: aside}}, {{put: 'take(stock, 3)', in: b.hand}}, {ASK}",
        f"{{secretly: [{{put: gem, in: a.hand}}, {{put: last(stock), in: b.shown}}, {ASK}]}}",
        f"{{put: fox, in: pile}}, {{secretly: [{{put: fox, in: a.hand}}, {ASK}]}}",
        f"{{until: day, rules: [{{forbid: draw}}]}}, {{secretly: [day, {ASK}]}}",
        "{let: top, be: 'take(deck, 2)'}, {choose: [1, 2], by: a, prompt: 'Keep {top}?'}",
    ],
)
def test_resampling_keeps_the_view_and_the_game_can_go_on(start, steps):
    state = start(steps, COUNTED)
    for seed in range(10):
        other = state.resample(1, seed)
        assert (other.view(1), other.chooser) == (state.view(1), state.chooser)
        assert other.broken_invariants() == []
        other.apply(0)
        assert other.outcome


def test_cards_left_over_do_not_swell_a_deck_that_can_be_counted(start):
    extra = COUNTED.replace("cards:", "kinds: {jewel: {name: Jewel}}\njewels:")
    state = start(f"{{put: 'take(stock, 3)', in: b.hand}}, {ASK}", extra)
    other = state.resample(1, 1)
    assert other.view(1) == state.view(1)


@pytest.mark.parametrize(
    "steps",
    [
        "{put: %s, in: aside}, {choose: [1, 2], by: a}, {put: deck, in: pile}",
        "{let: c, be: %s}, {choose: [1, 2], by: a}, {put: c, in: pile}",
        "{let: cs, be: [%s]}, {choose: [1, 2], by: a}, {put: cs, in: pile}",
        "{each: [fox, %s], do: [{choose: [1, 2], by: a}, {put: it, in: pile}]}",
    ],
)
def test_the_future_of_a_resampled_state_does_not_depend_on_a_hidden_card(start, steps):
    def futures(state):
        for seed in range(5):
            other = state.resample(1, seed)
            while other.chooser:
                other.apply(0)
            yield other.view(1)["zones"]["shared"]["pile"]["cards"]

    first, second = (list(futures(start(steps % card))) for card in ("owl", "elk"))
    assert first == second
    assert all(first)


def test_a_card_that_all_saw_set_aside_is_never_dealt_again(start):
    steps = (
        f"{{put: copies(owl), in: pile}}, {{put: pile, in: aside}}, {ASK}, {{note: owl in deck}}"
    )
    other = start(steps).resample(1, 1)
    other.apply(0)
    assert notes(other) == [0]
