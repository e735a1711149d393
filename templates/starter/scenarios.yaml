# Small tests of the rules, which `cards test` runs. Each sets a table (`given`), lets something
# happen (`when`), makes the players' `choices`, and checks the result (`then`).
# 规则的小测试，由 `cards test` 运行。每条先摆好局面（`given`），让事情发生（`when`），
# 替玩家做出选择（`choices`），再检查结果（`then`）。

# The first player has the turn and these cards, and every player has a Seven besides.
# 轮到一号玩家，手里是给定的牌；此外每人还有一张七。
fixtures:
  seat:
    args: {held: card list}
    do:
      - {set: game.active, to: first(players)}
      - {put: held, in: game.active.hand}
      - each: players
        do: [{put: "last([card for card in deck if card.design == seven])", in: it.hand}]
      - {put: one, in: discards}
      - {set: game.suit, to: sun}

scenarios:
  - name: {en: A card must match the suit or the name, zh: 必须跟同花色或同名的牌}
    given: [{seat: [two, "last(copies(one))", "last(copies(three))"]}]
    when: [next_turn]
    choices:
      - refused: {p1: play three}
      - refused: {p1: draw}
      - p1: play one.bolt
    then: [game.suit == bolt, game.active == p2]

  - name: {en: A player who cannot play draws, zh: 无牌可出就摸一张}
    given: [{seat: ["last(copies(two))"]}]
    when: [next_turn]
    then: [len(p1.hand) == 3]

  - name: {en: Downpour makes the next player draw, zh: 骤雨让下家摸牌}
    given: [{seat: [downpour]}]
    when: [next_turn]
    then: [len(p2.hand) > 1, len(p1.hand) == 1]

  - name: {en: Eclipse costs the next player a turn, zh: 天狗食日让下家跳过回合}
    players: 3
    given: [{seat: [eclipse]}]
    when: [next_turn, next_turn]
    then: [game.active == p3, len(p2.hand) == 1]

  - name: {en: Whirlwind turns play around, zh: 旋风反转方向}
    players: 3
    given: [{seat: [whirlwind]}]
    when: [next_turn]
    then: [game.active == p3]

  # The rulebook prints this one as its example.
  # 规则书把这一条印作示例。
  - id: a_wish
    name: {en: A wish comes true, zh: 心想事成}
    given: [{seat: [shooting_star]}, {put: two, in: p2.hand}]
    when: [next_turn, next_turn, next_turn]
    choices:
      - p1: bolt
    then: [ended(empty_hand), "winners == [p1]"]

  - name: {en: An empty deck is refilled from the pile, zh: 牌堆摸完就重洗出牌堆}
    given: [{put: deck, in: discards}]
    when: [{draw: 1, who: p1}]
    then: [len(discards) == 1, len(p1.hand) == 1]
