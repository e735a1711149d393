# One deal of Hearts. Change anything, then run `cards check`, `cards build` and `cards play .`.
# 一局红心大战。随意修改，然后运行 `cards check`、`cards build` 和 `cards play .`。
format: 1
name: {en: Heavy Hearts, zh: 心事重重}
languages: [en, zh]
players: {min: 4, max: 4}
library: tricks-1
minutes: "10"
age: "8+"
tagline: {en: "Duck every heart, or take them all.", zh: 一张红心也别收，要收就全收。}

palette:
  wine: "#A3233B"
  amber: "#B8621B"
  pine: "#1F6651"
  ink: "#232A45"
  gold: "#C9A24B"
  paper: "#FFFBF2"

decks:
  deck: {en: Playing cards, zh: 扑克牌}

# The library's tricks read `suit` and `rank`.
# 规则库的吃墩规则会读取 `suit` 和 `rank`。
fields:
  suit:
    type: choice
    name: {en: Suit, zh: 花色}
    choices:
      clubs: {en: Clubs, zh: 梅花}
      diamonds: {en: Diamonds, zh: 方块}
      hearts: {en: Hearts, zh: 红心}
      spades: {en: Spades, zh: 黑桃}
  rank: {type: number, name: {en: Rank, zh: 点数}}
  penalty: {type: number, name: {en: Penalty, zh: 罚分}}

kinds:
  card:
    defaults:
      layout: pips
      back: lattice
      variants: [{suit: hearts, penalty: 1}, {suit: clubs}, {suit: diamonds}, {suit: spades}]
