# Small tests of the rules, which `cards test` runs.
# 规则的小测试，由 `cards test` 运行。

# The first player holds these cards, and everyone has some Stalls to draw.
# 一号玩家持有给定的牌；每人的牌库里都有几张茶摊。
fixtures:
  holding:
    args: {held: card list}
    do:
      - {put: held, in: first(players).hand}
      - each: players
        do: [{put: "take([card for card in supply if card == stall], 7)", in: it.draw_pile}]

scenarios:
  - id: first_steps
    name: {en: A Waystation pays for two cards, zh: 有了驿站，一次买两张}
    given: [{holding: [waystation, mastiff, tribute_tea]}]
    when: [{turn: p1}]
    choices:
      - p1: use waystation
      - p1: use mastiff
      - refused: {p1: buy tea_mountain}
      - p1: buy press
      - p1: buy sieve
    then: [press in p1.discard_pile, sieve in p1.discard_pile, len(p1.hand) == 5]

  - name: {en: The last mountain ends the game, zh: 最后一座茶山卖出，游戏结束}
    given: [{holding: []}, {put: copies(tea_mountain), in: p2.discard_pile}]
    when: [{end_turn: p1}]
    then: ["winners == [p2]", p2.points == 55]

  - name: {en: A Sieve trashes two cards, zh: 茶筛销毁两张牌}
    given: [{holding: [sieve, loose_leaf, teahouse, press]}]
    when: [{play: sieve, who: p1}]
    choices: [{p1: [loose_leaf, teahouse]}]
    then: [len(trash) == 2, p1.actions == 1]

  - name: {en: A Press turns a treasure into a brick, zh: 压茶坊把财宝压成茶砖}
    given: [{holding: [press, loose_leaf]}]
    when: [{play: press, who: p1}]
    choices: [{p1: loose_leaf}]
    then: [tea_brick in p1.discard_pile, len(p1.hand) == 1]

  - name: {en: A Press makes nothing of a holding, zh: 压茶坊压不了产业}
    given: [{holding: [press]}]
    when: [{play: press, who: p1}]
    then: [stall in trash, not p1.discard_pile]

  - name: {en: A Mastiff keeps the Bandit from its owner, zh: 獒犬替主人挡住山匪}
    players: 3
    given: [{put: bandit, in: p1.hand}, {put: mastiff, in: p2.hand}, {put: guide, in: p3.hand}]
    when: [{play: bandit, who: p1}]
    choices: [{p2: "yes"}]
    then: [mastiff in p2.hand, guide in p3.discard_pile]

  - name: {en: A Mule Train and a Guide draw cards, zh: 马帮和向导都能摸牌}
    given: [{holding: [mule_train, guide]}]
    when: [{play: mule_train, who: p1}, {play: guide, who: p1}]
    then: [len(p1.hand) == 4, p1.buys == 1, p1.coins == 1]

  - name: {en: A Broker fetches a cheap card, zh: 牙人带回一张便宜的牌}
    given: [{holding: [broker]}]
    when: [{play: broker, who: p1}]
    choices: [{refused: {p1: teahouse}}, {p1: press}]
    then: [press in p1.discard_pile]

  - name: {en: Tea is money, zh: 茶就是钱}
    given: [{holding: [loose_leaf, tea_brick, tribute_tea]}]
    when: [{play_treasures: p1}]
    then: [p1.coins == 6]
