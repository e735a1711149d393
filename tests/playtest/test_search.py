from collections import Counter

import pytest

from tests import toy
from toolchain.engine import State
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.simulate.match import Setup, play_match
from toolchain.resources import SHIPPED_GAMES

ONE_CHOICE = "[{offer: test, by: first(players)}, {end: riches}]"


@pytest.fixture
def first_choices(write_game):
    """The keys that bots with different seeds choose at seat 1, until another seat must choose."""

    def choices(extra, flow=ONE_CHOICE):
        rules = toy.rules_of(write_game(toy.files(f"menus: {{test: {{}}}}\n{extra}", flow)))
        lines = []
        for seed in range(9):
            state, bot, keys = rules.start(2, seed), make_bot("search", rules, 1, seed), []
            while state.chooser == 1:
                keys.append(state.keys()[bot.choose(state)])
                state.apply(keys[-1])
            lines.append(" / ".join(keys))
        return max(lines, key=lines.count) if len(set(lines)) <= 2 else lines

    return choices


def test_it_follows_an_action_through_its_own_next_choice(first_choices):
    game = """
score: you.coins
rules:
  - {action: test, id: small, label: Small, do: [{add: 5, to: you.coins}]}
  - action: test
    id: pick
    label: Pick
    do: [{choose: "between(-9, 6)", do: [{add: chosen, to: you.coins}]}]
"""
    assert first_choices(game) == "pick / 6"


def test_it_takes_a_win_over_a_better_score(first_choices):
    game = """
score: you.coins
rules:
  - {action: test, id: hoard, label: Hoard, do: [{add: 500, to: you.coins}]}
  - {action: test, id: win, label: Win, do: [{end: riches, winners: you}]}
"""
    assert first_choices(game) == "win"


def test_it_sees_a_secret_choice_through_to_its_result(first_choices):
    flow = """
  - secretly:
      - {together: players, as: who, do: [{offer: test, by: who}]}
      - {each: players, do: [{add: it.bid, to: it.coins}]}
  - {end: riches}
"""
    game = """
score: you.coins
rules:
  - action: test
    id: bid
    label: "Bid {n}"
    with: {n: "between(1, 6)"}
    do: [{set: you.bid, to: n * (8 - n)}]
"""
    assert first_choices(game, flow) == "bid 4"


def test_a_long_menu_within_an_action_is_sampled_and_its_usual_answer_is_always_tried(write_game):
    game = """
menus: {test: {}, stake: {}}
score: you.coins
rules:
  - {action: test, id: fight, label: Fight, do: [{offer: stake, by: you}]}
  - action: stake
    id: stake
    label: "Stake {n}"
    with: {n: "between(1, 500)"}
    do: [{remove: n, from: you.coins}]
"""
    rules = toy.rules_of(write_game(toy.files(game, ONE_CHOICE)))
    state = rules.start(2, 1)
    assert state.choice_count == 500
    for seed in range(20):
        assert make_bot("search", rules, 1, seed, budget=1).choose(state) == 0


def test_a_whim_plays_a_card_that_the_score_dislikes_and_takes_no_other_action(write_game):
    game = """
menus: {test: {}}
score: you.coins
rules:
  - {action: test, id: earn, label: Earn, do: [{add: 1, to: you.coins}]}
  - {action: test, id: idle, label: Idle, do: [{note: 1}]}
  - {action: test, id: burn, label: "Burn {card}", with: {card: you.hand}, do: [{note: 2}]}
"""
    flow = "[{draw: 1, who: first(players)}, {offer: test, by: first(players)}, {end: riches}]"
    rules = toy.rules_of(write_game(toy.files(game, flow)))
    state = rules.start(2, 1)
    chosen = Counter(
        state.keys()[make_bot("search", rules, 1, seed).choose(state)].split()[0]
        for seed in range(300)
    )
    assert chosen["idle"] == 0 < chosen["burn"] < 30


def test_without_a_score_it_plays_the_game_out(first_choices):
    flow = """
  - {choose: "between(1, 5)", by: first(players), do: [{note: chosen}]}
  - {choose: "between(1, 2)", by: last(players)}
  - {end: riches, winners: "first(players) if 3 in game.notes else last(players)"}
"""
    assert first_choices("", flow) == "3"


def test_it_beats_the_random_bot_from_either_seat():
    rules = toy.rules_of(SHIPPED_GAMES / "xixia")
    wins = 0
    for seed in range(10):
        bots = ("search", "random")[:: 1 if seed % 2 else -1]
        wins += play_match(rules, Setup(bots), seed).outcome.winners == (bots.index("search") + 1,)
    assert wins >= 8


def test_an_action_that_did_badly_is_tried_again_before_it_passes(first_choices):
    game = """
score: you.coins
rules:
  - {action: test, id: pass, label: Pass}
  - {action: test, id: dig, label: Dig, if: not you.coins, do: [{add: 3, to: you.coins}]}
  - {action: test, id: nap, label: Nap, if: not you.coins, do: [{add: 1, to: you.coins}]}
  - {action: test, id: sell, label: Sell, do: [{add: 5 if you.coins else -5, to: you.coins}]}
"""
    flow = "[{repeat: 2, do: [{offer: test, by: first(players)}]}, {end: riches}]"
    assert first_choices(game, flow) == "dig / sell"


@pytest.fixture
def resamples(monkeypatch):
    """Grows by one for each resample that is made."""
    made, resample = [], State.resample
    monkeypatch.setattr(State, "resample", lambda *given: made.append(1) or resample(*given))
    return made


def test_an_answer_that_keeps_losing_is_seldom_tried_but_never_forgotten(write_game, resamples):
    game = """
menus: {test: {}, reply: {}}
score: you.coins
rules:
  - {action: test, id: go, label: Go, do: [{repeat: 60, do: [{note: 1}, {offer: reply, by: you}]}]}
  - {action: reply, id: pass, label: Pass}
  - action: reply
    id: dig
    label: Dig
    do: [{add: 1 if len(game.notes) > 40 else -1, to: you.coins}]
"""
    rules = toy.rules_of(write_game(toy.files(game, ONE_CHOICE)))
    state, bot, answers = rules.start(2, 1), make_bot("search", rules, 1, 1), []
    while state.chooser:
        answers.append(state.keys()[bot.choose(state)])
        state.apply(answers[-1])
        if len(answers) == 40:
            assert len(resamples) < 20
    assert answers[:40] == ["pass"] * 40
    assert answers[48:] == ["dig"] * 12


def test_only_lines_that_chance_can_change_are_tried_again(write_game, resamples):
    game = """
menus: {test: {}}
score: you.coins
rules:
  - {action: test, id: earn, label: Earn, do: [{add: 3, to: you.coins}]}
  - {action: test, id: other, label: Other, do: [{pick: "%s", do: [{add: chosen, to: you.coins}]}]}
"""
    flow = "[{repeat: 30, do: [{offer: test, by: first(players)}]}, {end: riches}]"

    def count(amounts):
        resamples.clear()
        rules = toy.rules_of(write_game(toy.files(game % amounts, flow)))
        play_match(rules, Setup(("search", "search")), 1)
        return len(resamples)

    assert count("[2]") == 32
    assert count("between(1, 50)") > 90
