# A deck-building game. Change anything, then run `cards check`, `cards build` and `cards play .`.
# 一个牌库构筑游戏。随意修改，然后运行 `cards check`、`cards build` 和 `cards play .`。
format: 1
name: {en: The Tea Road, zh: 茶马古道}
languages: [en, zh]
players: {min: 2, max: 3}
library: supply-1
minutes: "30"
age: "10+"
tagline: {en: Set out with a sack of leaves. Come home a legend., zh: 背一袋散茶出发，带一段传奇回家。}

palette:
  leaf: "#3F7550"
  ochre: "#B9791F"
  indigo: "#35507F"
  clay: "#A8442F"
  ink: "#2B2620"
  rice: "#F7F0DE"

decks:
  supply: {en: Supply, zh: 供应区}

fields:
  worth: {type: number, name: {en: Points, zh: 分数}}

kinds:
  card:
    defaults: {layout: label, back: road}

# The library plays the `action` and `treasure` cards. It counts every card's `worth` at the end.
# 规则库负责打出 `action` 和 `treasure` 两类牌，并在终局时统计每张牌的 `worth`。
types:
  - {id: treasure, name: {en: Treasure, zh: 财宝}, color: ochre}
  - {id: holding, name: {en: Holding, zh: 产业}, color: leaf, copies: 8}
  - {id: action, name: {en: Action, zh: 行动}, color: indigo, copies: 6}
