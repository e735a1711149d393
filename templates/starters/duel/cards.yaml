# A card's printed text is written from its `do`, its `rules` and the keywords among its `tags`.
# 牌面文字由它的 `do`、`rules` 以及 `tags` 里的关键词生成。
cards:
  - id: wasp
    name: {en: Wasp, zh: 黄蜂}
    type: creature
    cost: 1
    power: 2
    health: 1
    icon: wasp
    tags: [swift]

  - id: snail
    name: {en: Snail, zh: 蜗牛}
    type: creature
    cost: 2
    power: 1
    health: 4
    icon: snail
    tags: [guard]

  - id: firefly
    name: {en: Firefly, zh: 萤火虫}
    type: creature
    cost: 2
    power: 2
    health: 1
    icon: firefly
    rules: [{after: destroy, card: self, do: [{draw: 1}]}]

  - id: stag_beetle
    name: {en: Stag Beetle, zh: 锹甲}
    type: creature
    cost: 3
    power: 4
    health: 3
    copies: 4
    icon: beetle
    flavor: {en: It has never walked round anything., zh: 它从来不绕路。}

  - id: ant_queen
    name: {en: Ant Queen, zh: 蚁后}
    type: creature
    cost: 4
    power: 2
    health: 3
    icon: queen
    rules: [{after: enter, card: self, do: [{summon: ant, count: 2}]}]

  - id: cricket
    name: {en: Cricket, zh: 蟋蟀}
    type: creature
    cost: 3
    power: 2
    health: 3
    icon: notes
    rules: [{modify: power_of, card: other_ally, add: 1}]

  - id: hedgehog
    name: {en: Hedgehog, zh: 刺猬}
    type: creature
    cost: 5
    power: 4
    health: 6
    icon: hedgehog
    tags: [guard]

  - id: owl
    name: {en: Owl, zh: 夜枭}
    type: creature
    cost: 6
    power: 5
    health: 4
    copies: 2
    icon: owl
    tags: [swift]

  - id: nettle
    name: {en: Nettle Sting, zh: 荨麻刺}
    type: spell
    cost: 2
    copies: 4
    icon: bolt
    target: any_target
    do: [{damage: 3, to: target}]

  - id: hailstorm
    name: {en: Hailstorm, zh: 冰雹}
    type: spell
    cost: 4
    copies: 2
    icon: hail
    do: [{each: enemy, do: [{damage: 2, to: it}]}]

  - id: windfall
    name: {en: Windfall, zh: 落果}
    type: spell
    cost: 2
    icon: apple
    do: [{draw: 2}, {heal: 2}]

  - id: gust
    name: {en: Gust, zh: 疾风}
    type: spell
    cost: 1
    copies: 2
    icon: wind
    target: enemy
    do: [{send_back: target}]

  - id: high_summer
    name: {en: High Summer, zh: 盛夏}
    type: aura
    cost: 3
    icon: sun
    rules:
      - {modify: power_of, card: ally, add: 1}
      - {modify: health_of, card: ally, add: 1}

  - id: anthill
    name: {en: Anthill, zh: 蚁丘}
    type: aura
    cost: 3
    icon: mound
    rules: [{after: end_turn, who: you, do: [{summon: ant}]}]

  - id: cobweb
    name: {en: Cobweb, zh: 蛛网}
    type: response
    cost: 2
    icon: web
    rules: [{before: attack, attacker: enemy, while: hand, do: [{destroy: attacker}]}]

  - id: frost
    name: {en: Late Frost, zh: 倒春寒}
    type: response
    cost: 2
    icon: snowflake
    rules: [{before: cast, who: another_player, while: hand, do: [cancel]}]

  # A token is in no zone until a card summons it.
  # 衍生物起初不在任何区域，要由别的牌召唤。
  - id: ant
    name: {en: Ant, zh: 工蚁}
    type: creature
    deck: tokens
    power: 1
    health: 1
    copies: 9
    icon: ant
    tags: [token]
    flavor: {en: There are always more., zh: 后面还有。}

  # The second player starts with this in hand.
  # 后手玩家开局时持有这张牌。
  - id: dewdrop
    name: {en: Dewdrop, zh: 晨露}
    type: spell
    deck: tokens
    cost: 0
    copies: 1
    icon: drop
    do: [{gain_energy: 3}, {vanish: self}]
