# How the game is played, for the computer. Only what differs from the library is here: an entry
# with the name of one of the library's changes the keys that it gives.
# 给电脑看的玩法。这里只写与规则库不同的部分：与规则库同名的条目，只改动它写出的键。

# The rulebook quotes these numbers, so it changes with them.
# 规则书引用这些数字，会跟着它们一起变。
numbers: {hand_size: 5, turn_draws: 0}

zones:
  discards: {name: {en: Pile, zh: 出牌堆}}

# What the table has to remember. Players see whatever has a name.
# 对局中需要记住的事。有名称的会显示给玩家。
state:
  game:
    suit: {type: suit, name: {en: Suit to follow, zh: 当前花色}}
    backwards: {name: {en: Reversed, zh: 反向}}
  player:
    resting: {name: {en: Misses a turn, zh: 跳过回合}}

# A whole game, from the deal to the end.
# 一整局游戏，从发牌到结束。
flow:
  - deal
  - {lay_down: first(deck), who: game.active}
  - take_turns

verbs:
  lay_down:
    do: [{put: card, in: discards}, {set: game.suit, to: card.suit}]
  to_discards:
    do: [{put: card, in: discards, at: bottom}]
  reshuffle:
    do:
      - {put: "[card for card in discards if card != first(discards)]", in: deck}
      - {shuffle: deck}
  end_turn:
    do:
      - {let: finished, be: "[each for each in players if not each.hand]"}
      - {if: finished, do: [{end: empty_hand, winners: finished}]}

terms:
  may_play:
    is: >-
      card.type == wild or game.suit == none
      or card.suit == game.suit or card.design == first(discards).design

# The library lets a player play a card. This is what else they can do on their turn.
# 规则库已经允许玩家打出一张牌。这是他们在回合内还能做的事。
rules:
  - action: main
    id: draw
    label: {en: Draw a card, zh: 摸一张牌}
    if: not any([can(play(card, you)) for card in you.hand])
    do: [{draw: 1}]

endings:
  empty_hand:
    name: {en: An empty hand, zh: 出完手牌}

# How well you stand, for the bots of `cards simulate .`: few cards, wild ones among them, and
# rivals with many.
# `cards simulate .` 的机器人用它判断局势：自己的牌越少越好，最好留着万能牌，对手的牌越多越好。
score: >-
  6 * len([card for card in you.hand if card.type == wild])
  + len([card for card in you.hand if card.suit == game.suit])
  + 3 * min([len(who.hand) for who in players if who != you])
  - 10 * len(you.hand)

# What must always be true. `cards simulate . --check` tests it at every choice.
# 必须始终成立的事。`cards simulate . --check` 会在每次选择时检查。
invariants:
  - "len(deck + discards) + sum([len(who.hand) for who in players]) == len(cards)"
