"""A resample agrees with what its seat has seen, and with nothing that it has not."""

from random import Random

import pytest

from tests import toy
from tests.engine.conftest import SEATS
from toolchain.engine import SavedGame

NAMES = [f"gem{number}" for number in range(12)]
GAME = """
kinds: {gem: {name: Gem, defaults: {deck: stock}}}
gems: [%s]
zones:
  stock: {seen_by: none%s}
  held: {per_player: true, seen_by: owner%s}
  own_deck: {per_player: true, seen_by: none%s}
  face_down: {seen_by: none}
terms:
  in_stock: {is: stock}
  lying: {is: face_down}
  held_by: {args: {who: player}, is: who.held}
  deck_of: {args: {who: player}, is: who.own_deck}
"""
DEAL = "{shuffle: stock}, {each: players, do: [{put: 'take(stock, 3)', in: it.held}]}"
WAIT = "{choose: [1, 2], by: a}"
LOOK = "{look: b.held, by: a}"


@pytest.fixture
def rules_with(write_game):
    def load(steps, counted=True, copies=1, extra=""):
        gems = ", ".join(f"{{id: {n}, name: {n}, copies: {copies}, rules: []}}" for n in NAMES)
        text = GAME % (gems, *["" if counted else ", size_seen_by: none"] * 3)
        flow = f"[{SEATS}, {DEAL}, {steps}]"
        return toy.rules_of(write_game(toy.files(text, flow) | {"extra.yaml": extra or "{}"}))

    return load


def worlds(state, term, *arguments, seat=1, count=200):
    return [state.resample(seat, seed).evaluate(term, *arguments) for seed in range(count)]


@pytest.mark.parametrize("counted", [True, False])
@pytest.mark.parametrize(
    "steps",
    [
        "{look: first(b.held), by: a}",
        "{reveal: first(b.held), by: b}",
        "{let: c, be: first(b.held)}, {tell: 'It is {c}.', to: a}",
        "{choose: b.held, by: a}",
        "{put: first(a.held), in: b.held}",
        "{put: first(stock), in: pile}, {put: pile, in: b.held}",
        "{look: first(stock), by: a}, {put: first(stock), in: b.held}",
        "{look: first(b.held), by: a}, {secretly: [{set: b.bid, to: 1}]}",
        "{secretly: [{look: first(b.held), by: a}]}",
    ],
)
def test_a_card_that_was_seen_stays_in_the_rivals_hand(rules_with, steps, counted):
    state = rules_with(f"{steps}, {WAIT}", counted).start(3, 1, log=False)
    if "choose" in steps:
        state.apply(0)
    card = state.evaluate("held_by", 2)[0]
    assert all(card in hand for hand in worlds(state, "held_by", 2))
    assert len({tuple(hand) for hand in worlds(state, "held_by", 3, count=10)}) > 1


def test_only_the_seat_that_looked_knows(rules_with):
    state = rules_with(f"{LOOK}, {WAIT}").start(3, 1)
    hand = state.evaluate("held_by", 2)
    assert worlds(state, "held_by", 2) == [hand] * 200
    assert worlds(state, "held_by", 2, seat=3).count(hand) < 5


@pytest.mark.parametrize("counted", [True, False])
def test_the_order_of_a_deck_is_known_until_it_is_shuffled(rules_with, counted):
    steps = "{look: 'take(stock, 2)', by: a}, {put: first(a.held), in: stock, at: bottom}"
    state = rules_with(f"{steps}, {WAIT}, {{shuffle: stock}}, {WAIT}", counted).start(2, 1)
    first, second, *_, last = state.evaluate("in_stock")
    assert {(*stock[:2], stock[-1]) for stock in worlds(state, "in_stock")} == {
        (first, second, last)
    }
    state.apply(0)
    stocks = worlds(state, "in_stock")
    assert all({first, second, last} <= set(stock) for stock in stocks)
    assert len({stock[0] for stock in stocks}) > 5


def test_a_card_found_before_a_shuffle_can_still_go_on_top(rules_with):
    steps = "{choose: stock, by: a, as: c}, {shuffle: stock}, {put: c, in: stock}"
    state = rules_with(f"{steps}, {WAIT}").start(2, 1)
    card = state.keys()[2]
    state.apply(card)
    assert {stock[0] for stock in worlds(state, "in_stock")} == {card}
    assert len({stock[0] for stock in worlds(state, "in_stock", seat=2)}) > 3


@pytest.mark.parametrize("counted", [True, False])
def test_a_players_own_deck_keeps_its_cards(rules_with, counted):
    steps = "{each: players, do: [{put: it.held, in: it.own_deck}, {shuffle: it.own_deck}]}"
    state = rules_with(f"{steps}, {{put: first(a.own_deck), in: a.held}}, {WAIT}", counted).start(
        2, 1
    )
    one, other = state.evaluate("deck_of", 1)
    assert {tuple(deck) for deck in worlds(state, "deck_of", 1)} == {(one, other), (other, one)}


def test_an_unseen_move_takes_away_only_what_it_must(rules_with):
    steps = f"{LOOK}, {{choose: b.held, by: b, do: [{{put: chosen, in: face_down}}]}}, {WAIT}"
    state = rules_with(steps).start(3, 1)
    hand = state.evaluate("held_by", 2)
    state.apply(0)
    others = [state.resample(1, seed) for seed in range(200)]
    assert {each.evaluate("lying")[0] for each in others} == set(hand)
    assert all({*o.evaluate("lying"), *o.evaluate("held_by", 2)} == set(hand) for o in others)


def hide(who, zone="face_down"):
    return f"{{choose: {who}.held, by: {who}, optional: true, do: [{{put: chosen, in: {zone}}}]}}"


def test_a_secret_step_leaves_a_zone_that_cannot_gain_and_has_not_shrunk(rules_with):
    steps = f"{LOOK}, {{look: 'take(stock, 1)', by: a}}, {{secretly: [{hide('last(players)')}]}}"
    state = rules_with(f"{steps}, {WAIT}").start(3, 1)
    state.apply(0)
    assert {frozenset(hand) for hand in worlds(state, "held_by", 2, count=30)} == {
        frozenset(state.evaluate("held_by", 2))
    }
    assert {s[0] for s in worlds(state, "in_stock", count=30)} == {state.evaluate("in_stock")[0]}


@pytest.mark.parametrize("counted", [True, False])
def test_a_zone_that_can_only_gain_in_secret_keeps_its_cards(rules_with, counted):
    steps = f"{{put: a.held, in: a.own_deck}}, {{secretly: [{hide('b', 'a.own_deck')}]}}"
    state = rules_with(f"{steps}, {WAIT}", counted).start(3, 1)
    own = set(state.evaluate("deck_of", 1))
    assert all(own <= set(deck) for deck in worlds(state, "deck_of", 1, count=30))
    state.apply(0)
    decks = worlds(state, "deck_of", 1, count=30)
    assert all(own <= set(deck) for deck in decks)
    assert len({deck[0] for deck in decks}) > 1


def test_a_card_that_left_in_secret_is_one_of_those_that_could(rules_with):
    state = rules_with(f"{LOOK}, {{secretly: [{hide('b')}]}}, {WAIT}").start(3, 1)
    hand = set(state.evaluate("held_by", 2))
    state.apply(0)
    assert {lying[0] for lying in worlds(state, "lying", count=40)} == hand


@pytest.mark.parametrize("counted", [True, False])
def test_cards_that_move_in_secret_among_a_players_zones_stay_theirs(rules_with, counted):
    extra = """
verbs:
  redraw:
    args: {who: player}
    do:
      - {put: who.held, in: who.own_deck}
      - {shuffle: who.own_deck}
      - {put: first(who.own_deck), in: who.held}
"""
    steps = f"{LOOK}, {{secretly: [{{each: players, do: [{{redraw: it}}]}}]}}, {WAIT}"
    state = rules_with(steps, counted, extra=extra).start(3, 1)
    others = [state.resample(1, seed) for seed in range(30)]
    for seat in (1, 2):
        owned = {
            frozenset(o.evaluate("held_by", seat) + o.evaluate("deck_of", seat)) for o in others
        }
        assert owned == {
            frozenset(state.evaluate("held_by", seat) + state.evaluate("deck_of", seat))
        }
    assert len({tuple(other.evaluate("held_by", 2)) for other in others}) >= 3


def test_a_zone_that_was_emptied_in_the_open_gets_no_cards(rules_with):
    state = rules_with(f"{{put: b.held, in: stock}}, {WAIT}", counted=False).start(3, 1)
    assert worlds(state, "held_by", 2, count=10) == [[]] * 10


def test_a_resumed_game_and_a_resample_remember_too(rules_with):
    saved = SavedGame(rules_with(f"{WAIT}, {LOOK}, {WAIT}, {WAIT}"), 3, 1, choices=["1", "2"])
    state = SavedGame.from_bytes(saved.to_bytes()).resume()
    hand = state.evaluate("held_by", 2)
    assert worlds(state.copy(), "held_by", 2, count=20) == [hand] * 20
    assert worlds(state.resample(1, 7), "held_by", 2, count=20) == [hand] * 20


def everything(state):
    seats = range(1, state.players + 1)
    owned = [state.evaluate(term, seat) for term in ("held_by", "deck_of") for seat in seats]
    return state.evaluate("in_stock"), state.evaluate("lying"), owned


MOVES = [
    "{put: first(stock), in: WHO.held}",
    "{put: last(stock), in: WHO.own_deck}",
    "{put: first(WHO.own_deck), in: WHO.held}",
    "{choose: WHO.held, by: WHO, do: [{put: chosen, in: face_down}]}",
    "{choose: WHO.held, by: WHO, do: [{put: chosen, in: stock}]}",
    "{choose: WHO.held, by: WHO, do: [{put: chosen, in: pile}]}",
    "{choose: WHO.held, by: WHO, do: [{reveal: chosen, by: WHO}]}",
    "{pick: a.held, do: [{put: chosen, in: WHO.held}]}",
    "{pick: b.held, do: [{put: chosen, in: WHO.own_deck}]}",
    "{put: pile, in: WHO.own_deck}, {shuffle: WHO.own_deck}",
    "{put: face_down, in: stock}, {shuffle: stock}",
    "{look: 'take(stock, 2)', by: WHO}",
    "{look: b.held, by: a}",
    "{secretly: [{choose: b.held, by: b, optional: true, do: [{put: chosen, in: face_down}]}]}",
    "{secretly: [{choose: b.held, by: b, optional: true, do: [{put: chosen, in: WHO.own_deck}]}]}",
    "{secretly: [{choose: b.held, by: b, optional: true, do: [{put: chosen, in: a.held}]}]}",
    f"{{secretly: [{hide('b', 'WHO.own_deck')}, {WAIT}]}}",
    "{secretly: [{choose: players, by: b, do: [{shuffle: chosen.own_deck}]}]}",
    "{secretly: [{choose: players, by: b, do: [{put: first(stock), in: chosen.own_deck}]}]}",
    "{secretly: [{choose: players, by: b, do: [{pick: chosen.own_deck, as: c}, {note: 1}]}]}",
    "{secretly: [{choose: [1, 2], by: b, do: [{put: first(b.own_deck), in: stock, if: chosen > 1},"
    " {put: last(b.own_deck), in: stock, at: bottom, if: chosen < 2}]}]}",
]


@pytest.mark.parametrize("counted", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_games_that_a_seat_cannot_tell_apart_resample_alike(rules_with, seed, counted):
    """Each game is played on from a resample, and compared for as long as seat 1 sees the same."""
    chance = Random(seed)
    moves = [chance.choice(MOVES).replace("WHO", chance.choice("abb")) for _ in range(25)]
    rules = rules_with(", ".join(f"{move}, {WAIT}" for move in moves), counted, copies=2)
    state, compared = rules.start(2, seed), 0
    while state.chooser:
        other = state.resample(1, chance.getrandbits(32))
        assert other.view(1) == state.view(1)
        assert other.broken_invariants() == []
        if state.chooser == 1:
            assert everything(other.resample(1, 5)) == everything(state.resample(1, 5))
        else:
            seen = {}
            for index in range(state.choice_count):
                branch = state.copy()
                branch.apply(index)
                key = repr((branch.view(1), branch.log(1)))
                compared += key in seen
                made_up = everything(branch.resample(1, 5))
                assert seen.setdefault(key, made_up) == made_up
        state.apply(chance.randrange(state.choice_count))
    assert compared


INVITATION = """
state: {player: {guest: {type: player, seen_by: owner}}}
verbs:
  invite:
    args: {guest: player, host: player}
    do: [{choose: [1, 2], by: guest}, {add: 1, to: host.coins}]
"""


def test_a_running_rule_does_not_keep_a_secret_player(rules_with):
    steps = (
        "{secretly: [{choose: '[b, last(players)]', by: b, as: p}, {set: p.guest, to: a}]},"
        "{each: '[p for p in players if p.guest]', do: [{invite: it.guest, host: it}]}"
    )
    rules = rules_with(steps, extra=INVITATION)

    def hosts(choice, seat):
        state = rules.start(3, 1)
        state.apply(choice)
        for seed in range(20):
            other = state.resample(seat, seed)
            assert other.chooser == 1
            other.apply(0)
            yield [each["coins"] for each in other.view(0)["state"]["player"].values()].index(1)

    assert list(hosts("p2", 1)) == list(hosts("p3", 1))
    assert len(set(hosts("p2", 1))) > 1


@pytest.mark.parametrize(
    ("steps", "is_kept"),
    [
        ("{set: a.bid, to: 7}, {let: n, be: a.bid}", True),
        ("{set: b.bid, to: 7}, {let: n, be: b.bid}", False),
        ("{set: b.bid, to: 7}, {let: n, be: b.bid}, {tell: 'It is {n}.', to: a}", True),
        ("{set: b.bid, to: 7}, {let: n, be: b.bid}, {tell: 'It is {n}.', to: b}", False),
    ],
)
def test_a_variable_is_kept_only_if_the_seat_knows_it(rules_with, steps, is_kept):
    other = rules_with(f"{steps}, {WAIT}, {{note: n}}").start(2, 1).resample(1, 1)
    other.apply(0)
    assert toy.notes(other) == [7 * is_kept]


@pytest.mark.parametrize(
    ("steps", "extra"),
    [
        ("{put: 'take(copies(fox), 2) + take(copies(owl), 1)', in: a.library}", ""),
        ("{note: 0}", ", starts_with: {fox: 2, owl: 1}"),
    ],
)
def test_a_player_knows_their_starting_deck(rules_with, steps, extra):
    extra = (
        "terms: {library_of: {args: {who: player}, is: who.library}}\n"
        f"zones: {{library: {{per_player: true, seen_by: none{extra}}}}}"
    )
    state = rules_with(f"{steps}, {{shuffle: a.library}}, {WAIT}", extra=extra).start(2, 1)
    decks = worlds(state, "library_of", 1)
    assert {tuple(sorted(deck)) for deck in decks} == {("fox", "fox", "owl")}
    assert {deck.index("owl") for deck in decks} == {0, 1, 2}
