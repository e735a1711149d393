# Sixteen cards, and one in hand. Change anything, then run `cards check` and `cards play .`.
# 十六张牌，手里只留一张。随意修改，然后运行 `cards check` 和 `cards play .`。
format: 1
name: {en: Last Dance, zh: 最后一支舞}
languages: [en, zh]
players: {min: 2, max: 4}
library: knockout-1
minutes: "15"
age: "8+"
tagline: {en: Keep your mask on until midnight., zh: 午夜之前，别让人揭下你的面具。}

palette:
  velvet: "#3A1738"
  gold: "#D9B25F"
  cream: "#FBF3E4"

decks:
  deck: {en: Guests, zh: 宾客}

fields:
  rank: {type: number, name: {en: Rank, zh: 点数}}

kinds:
  card:
    defaults: {layout: guest, back: invitation}
