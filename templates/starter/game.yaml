# Your game starts here. Change anything, then run `cards check` to find mistakes,
# `cards build` to print it and `cards play .` to try it. A line that starts with # is a comment.
# 你的游戏从这里开始。随意修改，然后用 `cards check` 查错，
# 用 `cards build` 打印，用 `cards play .` 试玩。以 # 开头的行是注释。
format: 1
name: {en: Shooting Stars, zh: 流星}
languages: [en, zh]
players: {min: 2, max: 5}

# The library gives the game a deck, hands, turns, and words such as `draw` and `discard`.
# 规则库为游戏提供牌堆、手牌、回合，以及 `draw`、`discard` 等词汇。
library: basics-1

# These go on the rulebook's cover.
# 以下内容印在规则书封面上。
minutes: "10"
age: "6+"
tagline: {en: Match the sky and empty your hand., zh: 跟上天象，抢先出完手牌。}

# Change a colour here, and every card that uses it follows.
# 在这里改一种颜色，用到它的牌都会跟着变。
palette:
  sun: "#C9651A"
  moon: "#2F5FA8"
  star: "#1F7F6B"
  bolt: "#B02E4C"
  night: "#27224F"
  gold: "#F0C75A"
  paper: "#FFFAF0"

decks:
  deck: {en: Sky cards, zh: 天象牌}

# What a card of this game has, besides a name and a text.
# 除了名称和效果，本游戏的牌还有这些字段。
fields:
  suit:
    type: choice
    name: {en: Suit, zh: 花色}
    choices:
      sun: {en: Sun, zh: 日}
      moon: {en: Moon, zh: 月}
      star: {en: Star, zh: 星}
      bolt: {en: Bolt, zh: 雷}
  rank:
    type: number
    name: {en: Number, zh: 点数}

# Every card gets these, unless it says otherwise. The layouts are in look.yaml.
# 每张牌默认如此，除非它自己另有说明。版式在 look.yaml 里。
kinds:
  card:
    defaults: {layout: sky, back: night_sky}

# A type holds what several cards share. Variants are copies that differ: here, one of each suit.
# 类型存放几张牌的共同之处。variants 是略有不同的副本：这里是每种花色一张。
types:
  - id: plain
    name: {en: Number, zh: 数字牌}
    variants: [{suit: sun}, {suit: moon}, {suit: star}, {suit: bolt}]
  - id: trick
    name: {en: Trick, zh: 功能牌}
    variants: [{suit: sun}, {suit: moon}, {suit: star}, {suit: bolt}]
  - id: wild
    name: {en: Wild, zh: 万能牌}
    reminder: {en: Play it on any card., zh: 可以接在任何牌后面。}
