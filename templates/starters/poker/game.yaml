# One hand of Leduc poker. Change anything, then run `cards check`, `cards build` and `cards play .`.
# 一手 Leduc 扑克。随意修改，然后运行 `cards check`、`cards build` 和 `cards play .`。
format: 1
name: {en: Pearl Divers, zh: 采珠人}
languages: [en, zh]
players: {min: 2, max: 2}
library: betting-1
minutes: "5"
age: "10+"
tagline: {en: "Six cards, two divers and one good bluff.", zh: 六张牌，两个人，一次虚张声势。}

palette:
  shallows: "#2BA3A0"
  reef: "#1F6FA8"
  deep: "#1B2559"
  coral: "#F2795C"
  pearl: "#FBF6EC"

decks:
  deck: {en: Sea cards, zh: 海洋牌}
  chips: {en: Pearls, zh: 珍珠}

fields:
  rank: {type: number, name: {en: Rank, zh: 点数}}

# A component is printed, and the rules do not move it: they count the pearls as numbers.
# 配件只用于打印，规则不会移动它：珍珠在规则里只是数字。
kinds:
  card:
    defaults: {layout: dive, back: waves, copies: 2}
  chip:
    name: {en: Chip, zh: 筹码}
    component: true
