from tests.table.rooms import setting_of

HEAP = """
    format: 1
    name: Heap
    languages: [en]
    players: {min: 2, max: 2}
    zones:
      deck: {seen_by: none}
      heap: {seen_by: all}
      field: {seen_by: all, activates: true}
      row: {seen_by: all}
    verbs: {sing: {says: sing, says_after: after a song}}
    cards: [{name: Bird, deck: deck, copies: 30, rules: [{after: sing, do: [{tell: Tweet.}]}]}]
    flow:
      - {put: "take(deck, 12)", in: heap}
      - {put: "take(deck, 12)", in: field}
      - {put: "take(deck, 3)", in: row}
      - sing
"""


def test_a_zone_that_grows_is_a_pile_unless_its_cards_are_in_force(write_game):
    assert setting_of(write_game({"game.yaml": HEAP})).usual.piles == {"heap"}
