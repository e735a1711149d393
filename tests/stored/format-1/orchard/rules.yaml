# yaml-language-server: $schema=./.cards/schema.json
# How the game is played, for the computer. `cards simulate .` lets bots play it and reports on
# its balance.

# The rulebook quotes these numbers, so it changes with them.
numbers:
  hand_size: 5

# Where cards can be, and who sees them there.
zones:
  deck: {seen_by: none, name: Deck}
  pile: {seen_by: all, name: Pile}
  hand: {seen_by: owner, per_player: true, name: Hand}

# What the table has to remember.
state:
  game:
    suit: {type: suit, name: Suit to follow}
    backwards: {type: bool, name: Reversed}
  player:
    asleep: {type: bool, name: Misses a turn}

# A whole game, from the deal to the end.
flow:
  - deal
  - {repeat: turn_limit, do: [turn]}
  - {end: out_of_time}

verbs:
  deal:
    do:
      - {shuffle: deck}
      - {each: players, do: [{put: "take(deck, hand_size)", in: it.hand}]}
      - {put: "take(deck, 1)", in: pile}
      - {set: game.suit, to: first(pile).suit}
      - {set: game.active, to: first(players)}

  turn:
    do:
      - if: game.active.asleep
        do:
          - {set: game.active.asleep, to: false}
          - tell: "{game.active} misses this turn."
        else:
          - {offer: main, by: game.active}
      - let: finished
        be: "[who for who in players if not who.hand]"
      - {if: finished, do: [{end: empty_hand, winners: finished}]}
      - {set: game.active, to: next_player}

  play:
    args: {card: card, who: player}
    requires: fits(card) and playable(card, who)
    log: true
    do:
      - {aim: card}
      - {put: card, in: pile}
      - {set: game.suit, to: card.suit}
      - {resolve: card}
    says: "{who} {who|plays|play} {card}"

  refill:
    do:
      - put: "[card for card in pile if card != first(pile)]"
        in: deck
      - {shuffle: deck}

terms:
  fits:
    args: {card: card}
    is: >-
      card.type == wild or game.suit == none
      or card.suit == game.suit or card.design == first(pile).design

# What a player can do on their turn.
menus:
  main:
    prompt: Your turn
rules:
  - action: main
    id: play
    label: "Play {card}"
    with: {card: you.hand}
    do: [{play: card, who: you}]
  - action: main
    id: draw
    label: Draw a card
    if: not any([can(play(card, you)) for card in you.hand])
    do: [{draw: 1}]

endings:
  empty_hand:
    name: An empty hand
  out_of_time:
    name: Out of time
    timeout: true

# The rest is for simulations. The limit stops a game that would never end.
options:
  turn_limit: {default: 500, name: Turn limit}

# How well you stand, for the bots: few cards, wild ones among them, and rivals with many.
score: >-
  6 * len([card for card in you.hand if card.type == wild])
  + len([card for card in you.hand if card.suit == game.suit])
  + 3 * min([len(who.hand) for who in players if who != you])
  - 10 * len(you.hand)

# What must always be true. `cards simulate . --check` tests it at every choice.
invariants:
  - len(deck + pile) + sum([len(who.hand) for who in players]) == len(cards)
