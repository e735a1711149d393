"""What a program that draws its own table asks of a state."""

from random import Random

import pytest

from tests import toy
from toolchain.engine import Option, Subject, Together

HANDS = "{put: 'take(copies(fox), 1)', in: a.hand}, {put: 'take(copies(owl), 1)', in: a.hand}"


def test_options_say_where_their_cards_lie(start):
    state = start(f"{HANDS}, {{turn: a}}")
    assert state.menu == "main"
    assert state.options() == [
        Option("play fox", "play", (Subject("card", "fox", "hand", 1, 1),)),
        Option("play owl", "play", (Subject("card", "owl", "hand", 1, 0),)),
        Option("pass", "pass", ()),
    ]


def test_an_option_does_not_place_a_hidden_card(start):
    state = start("{choose: deck, by: a, optional: true}")
    assert state.menu is None
    assert state.options()[0] == Option("fox", None, (Subject("card", "fox"),))
    assert state.options()[-1] == Option("skip", None, ())


def test_together_names_who_is_still_to_choose(start):
    block = "{together: [a, b], as: who, do: [{choose: [1, 2]}]}"
    state, seen = start(f"{block}, {block}, {{choose: [1, 2], by: a}}"), []
    while state.chooser:
        seen.append(state.together)
        state.apply(0)
    assert seen == [
        *(Together(n, seat, rest) for n in (1, 2) for seat, rest in ((1, (2,)), (2, ()))),
        None,
    ]


@pytest.mark.parametrize(("zone", "hidden"), [("hand", True), ("table", False)])
def test_a_question_from_a_hidden_card_is_marked(start, zone, hidden):
    trap = f"""
    cards:
      - {{id: trap, name: Trap, type: trick, rules: [
          {{after: give, while: {zone}, optional: true, do: [{{draw: 1}}]}}], text: Draws}}
    """
    state = start(f"{{put: trap, in: a.{zone}}}, {{give: wounded, to: b}}", trap)
    assert (state.chooser, state.from_hidden_rule) == (1, hidden)


def test_asking_forced_choices_plays_the_same_game(write_game):
    rules, forced = toy.rules_of(write_game(toy.files())), 0
    for seed in range(10):
        usual, slow, chance = rules.start(2, seed), rules.start(2, seed, ask_forced=True), Random(1)
        while slow.chooser:
            key = chance.choice(slow.keys())
            forced += slow.is_forced
            if not slow.is_forced:
                assert slow.keys() == usual.keys()
                usual.apply(key)
            slow.apply(key)
        assert (slow.outcome, slow.log(None)) == (usual.outcome, usual.log(None))
    assert forced
