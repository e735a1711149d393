# Small tests of the rules, which `cards test` runs.
# 规则的小测试，由 `cards test` 运行。

# Each player has these cards in play, full life and 6 energy.
# 双方场上各有给定的牌，生命全满，能量为6。
fixtures:
  garden:
    args: {mine: card list, theirs: card list}
    do:
      - set_life
      - {put: mine, in: first(players).in_play}
      - {put: theirs, in: last(players).in_play}
      - {each: players, do: [{set: it.energy, to: 6}]}

scenarios:
  - id: breakthrough
    name: {en: A Guard must fall first, zh: 先过守卫这一关}
    given: [{garden: [stag_beetle], theirs: [snail]}, {put: wasp, in: p1.hand}]
    when: [{act: p1}]
    choices:
      - refused: {p1: attack stag_beetle p2}
      - p1: attack stag_beetle snail
      - p1: play wasp
      - p1: attack wasp p2
    then: [snail in p2.discard_pile, p2.life == 28, p1.energy == 5]

  - name: {en: The draft gives each player a deck, zh: 轮抽为每人组成牌库}
    given:
      - {put: deck, in: aside}
      - {put: "copies(wasp) + copies(snail) + copies(cricket)", in: deck}
    when: [draft]
    otherwise: [wasp, snail, cricket]
    then: [len(p1.draw_pile + p2.draw_pile) == 9, not p1.pack]

  - name: {en: A new creature cannot attack, zh: 刚进场的生物不能攻击}
    given: [{garden: [], theirs: []}, {put: [ant_queen, windfall], in: p1.hand}]
    when: [{act: p1}]
    choices: [{p1: play ant_queen}, {refused: {p1: attack ant_queen p2}}, {p1: play windfall}]
    then: [len(p1.in_play) == 3, p1.life == 32]

  - name: {en: A Cricket and High Summer add up, zh: 蟋蟀与盛夏可以叠加}
    given: [{garden: [cricket, wasp, high_summer], theirs: [owl]}]
    when: [settle]
    then: [power_of(wasp) == 4, power_of(cricket) == 3, health_of(wasp) == 2, power_of(owl) == 5]

  - name: {en: Hail kills a Firefly and an Ant, zh: 冰雹砸倒萤火虫和工蚁}
    given:
      - {garden: [], theirs: [firefly, anthill]}
      - {put: hailstorm, in: p1.hand}
      - {put: owl, in: p2.draw_pile}
    when: [{end_turn: p2}, {play: hailstorm, who: p1}]
    then: [owl in p2.hand, len(p2.in_play) == 1, len(p2.discard_pile) == 1]

  - name: {en: An Anthill makes an Ant, zh: 蚁丘生出工蚁}
    given: [{garden: [anthill], theirs: []}]
    when: [{end_turn: p1}]
    then: [len(p1.in_play) == 2]

  - name: {en: The Dewdrop gives energy once, zh: 晨露只能用一次}
    given: [{garden: [], theirs: []}, {put: dewdrop, in: p2.hand}]
    when: [{play: dewdrop, who: p2}]
    then: [p2.energy == 9, not p2.hand, not p2.discard_pile]

  - name: {en: A sting ends the game, zh: 一刺定胜负}
    given: [{garden: [], theirs: [owl]}, {put: [gust, nettle], in: p1.hand}, {set: p2.life, to: 3}]
    when: [{act: p1}]
    choices: [{p1: play gust}, {p1: play nettle}, {p1: p2}]
    then: [owl in p2.hand, "winners == [p1]"]

  - name: {en: Responses stop a card and an attack, zh: 响应可以挡下出牌和攻击}
    given:
      - {garden: [owl], theirs: []}
      - {put: hedgehog, in: p1.hand}
      - {put: [frost, cobweb], in: p2.hand}
    when: [{act: p1}]
    choices: [{p1: play hedgehog}, {p2: "yes"}, {p1: attack owl p2}, {p2: "yes"}]
    then: [len(p1.discard_pile) == 2, p2.life == 30, p2.energy == 2, not p2.hand]
