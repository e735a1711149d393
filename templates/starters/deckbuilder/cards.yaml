# Each entry is a pile of the supply. Its printed text is written from its `do` and `rules`.
# 每一条是供应区里的一堆牌。牌面文字由它的 `do` 和 `rules` 生成。
cards:
  - id: loose_leaf
    name: {en: Loose Leaf, zh: 散茶}
    type: treasure
    cost: 0
    copies: 27
    icon: leaf
    do: [{plus_coins: 1}]
  - id: tea_brick
    name: {en: Tea Brick, zh: 茶砖}
    type: treasure
    cost: 3
    copies: 24
    icon: brick
    do: [{plus_coins: 2}]
  - id: tribute_tea
    name: {en: Tribute Tea, zh: 贡茶}
    type: treasure
    cost: 6
    copies: 12
    icon: teapot
    do: [{plus_coins: 3}]

  - id: stall
    name: {en: Stall, zh: 茶摊}
    type: holding
    cost: 2
    worth: 1
    copies: 15
    icon: awning
    flavor: {en: Two stools and a kettle., zh: 两条板凳，一把水壶。}
  - id: teahouse
    name: {en: Teahouse, zh: 茶馆}
    type: holding
    cost: 5
    worth: 3
    icon: pavilion
    flavor: {en: Every rumour stops here., zh: 消息都在这里歇脚。}
  - id: tea_mountain
    name: {en: Tea Mountain, zh: 茶山}
    type: holding
    cost: 8
    worth: 6
    icon: peaks
    flavor: {en: Green as far as the clouds., zh: 一直绿到云里。}

  - id: mastiff
    name: {en: Mastiff, zh: 獒犬}
    type: action
    cost: 2
    icon: paw
    do: [{plus_coins: 2}]
    rules:
      - {before: hit, victim: you, while: hand, optional: true, cost: [{show: self}], do: [cancel]}

  - id: sieve
    name: {en: Sieve, zh: 茶筛}
    type: action
    cost: 2
    icon: sieve
    do:
      - {plus_actions: 1}
      - choose: hand_card
        up_to: 2
        do: [{trash_cards: chosen}]

  - id: waystation
    name: {en: Waystation, zh: 驿站}
    type: action
    cost: 3
    icon: signpost
    do: [{plus_actions: 2}, {plus_buys: 1}, {plus_coins: 1}]

  - id: press
    name: {en: Press, zh: 压茶坊}
    type: action
    cost: 4
    icon: press
    do:
      - {plus_cards: 1}
      - choose: hand_card
        do:
          - {trash_card: chosen}
          - {gain: tea_brick, if: chosen.type == treasure}

  - id: bandit
    name: {en: Bandit, zh: 山匪}
    type: action
    cost: 5
    icon: sword
    color: clay
    do:
      - {plus_cards: 2}
      - attack: [{discard: 1, who: it}]

  - id: mule_train
    name: {en: Mule Train, zh: 马帮}
    type: action
    cost: 5
    icon: horseshoe
    do: [{plus_cards: 3}, {plus_buys: 1}]

  - id: guide
    name: {en: Guide, zh: 向导}
    type: action
    cost: 5
    icon: compass
    do: [{plus_cards: 2}, {plus_actions: 1}, {plus_coins: 1}, {discard: 1}]

  - id: broker
    name: {en: Broker, zh: 牙人}
    type: action
    cost: 4
    icon: scales
    do:
      - {plus_coins: 1}
      - choose: supply_card(4)
        do: [{gain: chosen}]
