# The cards. Copy an entry to make another, or let `cards add` or `cards fill` ask you.
# 所有的牌。复制一条就是一张新牌，也可以让 `cards add` 或 `cards fill` 逐项问你。
cards:
  # `do` is what the card does. Its printed text is written from the same lines, so try making
  # the 2 a 3. `cards vocabulary .` lists every word that a card can use.
  # `do` 是这张牌的效果，牌面文字也由它生成：试试把 2 改成 3。
  # `cards vocabulary .` 会列出牌可以用的所有词汇。
  - id: downpour
    name: {en: Downpour, zh: 骤雨}
    type: trick
    icon: rain
    do:
      - {draw: 2, who: next_player}

  - id: eclipse
    name: {en: Eclipse, zh: 天狗食日}
    type: trick
    icon: eclipse
    do:
      - {miss_turn: next_player}

  - id: whirlwind
    name: {en: Whirlwind, zh: 旋风}
    type: trick
    icon: wind
    do: [reverse]

  # For a picture of your own, put it in this folder and add a line such as `art: fox.png`.
  # 想用自己的插图，就把它放进这个文件夹，再加一行，例如 `art: fox.png`。
  - id: shooting_star
    name: {en: Shooting Star, zh: 流星}
    type: wild
    rank: 8
    icon: comet
    copies: 4
    flavor: {en: Make a wish., zh: 许个愿吧。}
    do: [name_suit]

  # These do nothing but leave your hand.
  # 数字牌没有效果。
  - {id: one, type: plain, rank: 1, name: {en: One, zh: 一}}
  - {id: two, type: plain, rank: 2, name: {en: Two, zh: 二}}
  - {id: three, type: plain, rank: 3, name: {en: Three, zh: 三}}
  - {id: four, type: plain, rank: 4, name: {en: Four, zh: 四}}
  - {id: five, type: plain, rank: 5, name: {en: Five, zh: 五}}
  - {id: six, type: plain, rank: 6, name: {en: Six, zh: 六}}
  - {id: seven, type: plain, rank: 7, name: {en: Seven, zh: 七}}
