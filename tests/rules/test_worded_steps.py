"""The text of cards that choose several, name, show or create cards, or pass steps to a verb."""

from tests import toy

WORDS = """
zones:
  bag: {per_player: true, seen_by: owner, name: Bag, says_while: while this is in your bag}
  camp: {per_player: true, seen_by: all, name: Camp, says_while: while it is in your camp}
verbs:
  trash: {args: {cards: card list}, do: [{put: cards, in: pile}], says: "trash {cards}"}
  day:
    args: {who: player}
    says_until_next: "until {who.possessive} next day"
    says_until_of: "until the end of {who.possessive} day"
  attack:
    args: {effect: {type: steps for player, says: each other player}}
    do: [{each: players, do: [{run: effect, for: it}]}]
    says: "{effect}"
cards:
"""
TEXTS = {
    "do: [{choose: you.bag, up_to: 2, do: [{trash: chosen}]}]": (
        "Trash up to 2 cards in your bag."
    ),
    "do: [{choose: you.bag, count: 2, do: [{trash: chosen}], else: [{draw: 1}]}]": (
        "Choose 2 cards in your bag. If you do, trash those cards. If you can’t, draw a card."
    ),
    "do: [{choose: designs(cards)}, {if: chosen in you.bag, do: [{draw: 1}]}]": (
        "Name a card. If the named card is in your bag, draw a card."
    ),
    "target: another_player, do: [{look: target.bag}]": "Choose another player. Look at their bag.",
    "do: [{reveal: you.bag}]": "Reveal your bag.",
    "do: [{create: fox, in: you.camp}]": "Create a *Fox* in your camp.",
    "do: [{until: next day, rules: [{forbid: draw, who: you}]}]": (
        "Until your next day, you cannot draw."
    ),
    "do: [{until: day, of: you, rules: [{forbid: draw, who: you}]}]": (
        "Until the end of your day, you cannot draw."
    ),
    "do: [{attack: [{discard: 2, who: it}]}, {draw: 1}]": (
        "Each other player discards 2 cards. You draw a card."
    ),
    "rules: [{forbid: draw, who: you, while: [bag, camp]}]": (
        "While this is in your bag or while it is in your camp, you cannot draw."
    ),
}


def test_each_card_says_what_it_does(write_game):
    cards = [f"  - {{id: c{n}, name: C{n}, type: trick, {rule}}}" for n, rule in enumerate(TEXTS)]
    result, report = toy.compiled(write_game(toy.files(WORDS + "\n".join(cards))))
    assert not report.errors
    assert {rule: result.game.designs[f"c{n}"].text["en"] for n, rule in enumerate(TEXTS)} == TEXTS
