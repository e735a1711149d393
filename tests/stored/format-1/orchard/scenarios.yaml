# yaml-language-server: $schema=./.cards/schema.json
# Small tests of the rules, which `cards test` runs. Each sets a table (`given`), lets something
# happen (`when`), makes the players' `choices`, and checks the result (`then`).

# The first player has the turn and these cards, and every player has a Seven besides.
fixtures:
  seat:
    args: {held: card list}
    do:
      - {set: game.active, to: first(players)}
      - {put: held, in: game.active.hand}
      - each: players
        do: [{put: "last([card for card in deck if card.design == seven])", in: it.hand}]
      - {put: one, in: pile}
      - {set: game.suit, to: sun}

scenarios:
  - name: A card must match the suit or the name
    given: [{seat: [two, "last(copies(one))", "last(copies(three))"]}]
    when: [turn]
    choices:
      - refused: {p1: play three}
      - refused: {p1: draw}
      - p1: play one.bolt
    then: [game.suit == bolt, game.active == p2]

  - name: A player who cannot play draws
    given: [{seat: ["last(copies(two))"]}]
    when: [turn]
    then: [len(p1.hand) == 3]

  - name: Downpour makes the next player draw
    given: [{seat: [downpour]}]
    when: [turn]
    then: [len(p2.hand) > 1, len(p1.hand) == 1]

  - name: Eclipse costs the next player a turn
    players: 3
    given: [{seat: [eclipse]}]
    when: [turn, turn]
    then: [game.active == p3, len(p2.hand) == 1]

  - name: Whirlwind turns play around
    players: 3
    given: [{seat: [whirlwind]}]
    when: [turn]
    then: [game.active == p3]

  # The rulebook prints this one as its example.
  - id: a_wish
    name: A wish comes true
    given: [{seat: [shooting_star]}, {put: two, in: p2.hand}]
    when: [turn, turn, turn]
    choices:
      - p1: bolt
    then: [ended(empty_hand), "winners == [p1]"]

  - name: An empty deck is refilled from the pile
    given: [{put: deck, in: pile}]
    when: [{draw: 1, who: p1}]
    then: [len(pile) == 1, len(p1.hand) == 1]
