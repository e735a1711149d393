import pytest

from tests import toy
from toolchain.cli.drafting import game_to_change

HEROES = """
kinds:
  hero:
    defaults: {layout: triangle, back: triangle_back, origin: edition, deck: deck}
    fields:
      edges: {type: numbers, required: true, choices: [wit, war, rule]}
      quest: {type: condition}
      pet: {type: reference, kind: card}
rules:
  - {action: main, id: lay, label: Lay, with: {card: you.hand}, do: [{put: card, in: you.table}]}
heroes:
  - {name: Ada, edges: {wit: 5, war: 4, rule: 3}, pet: fox, rules: [{forbid: draw, who: you}]}
"""


@pytest.fixture
def toy_game(write_game):
    """The toy game with a hero, compiled."""
    return game_to_change(str(write_game(toy.files(HEROES), "toy")))
