# How the game is played, for the computer. `cards simulate .` lets bots play it and reports on
# its balance.
# 给电脑看的玩法。`cards simulate .` 会让机器人对局，并报告平衡性。

# The rulebook quotes these numbers, so it changes with them.
# 规则书引用这些数字，会跟着它们一起变。
numbers:
  hand_size: 5

# Where cards can be, and who sees them there.
# 牌可以放在哪里，谁能看见。
zones:
  deck: {seen_by: none, name: {en: Deck, zh: 牌堆}}
  pile: {seen_by: all, name: {en: Pile, zh: 出牌堆}}
  hand: {seen_by: owner, per_player: true, name: {en: Hand, zh: 手牌}}

# What the table has to remember.
# 对局中需要记住的事。
state:
  game:
    suit: {type: suit, name: {en: Suit to follow, zh: 当前花色}}
    backwards: {type: bool, name: {en: Reversed, zh: 反向}}
  player:
    asleep: {type: bool, name: {en: Misses a turn, zh: 跳过回合}}

# A whole game, from the deal to the end.
# 一整局游戏，从发牌到结束。
flow:
  - deal
  - {repeat: turn_limit, do: [turn]}
  - {end: out_of_time}

verbs:
  deal:
    do:
      - {shuffle: deck}
      - {each: players, do: [{put: "take(deck, hand_size)", in: it.hand}]}
      - {put: "take(deck, 1)", in: pile}
      - {set: game.suit, to: first(pile).suit}
      - {set: game.active, to: first(players)}

  turn:
    do:
      - if: game.active.asleep
        do:
          - {set: game.active.asleep, to: false}
          - tell: {en: "{game.active} misses this turn.", zh: "{game.active}跳过本回合。"}
        else:
          - {offer: main, by: game.active}
      - let: finished
        be: "[who for who in players if not who.hand]"
      - {if: finished, do: [{end: empty_hand, winners: finished}]}
      - {set: game.active, to: next_player}

  play:
    args: {card: card, who: player}
    requires: fits(card) and playable(card, who)
    log: true
    do:
      - {aim: card}
      - {put: card, in: pile}
      - {set: game.suit, to: card.suit}
      - {resolve: card}
    says:
      en: "{who} plays {card}"
      zh: "{who}打出{card}"

  refill:
    do:
      - put: "[card for card in pile if card != first(pile)]"
        in: deck
      - {shuffle: deck}

terms:
  fits:
    args: {card: card}
    is: >-
      card.type == wild or game.suit == none
      or card.suit == game.suit or card.design == first(pile).design

# What a player can do on their turn.
# 玩家在自己的回合可以做什么。
menus:
  main:
    prompt: {en: Your turn, zh: 轮到你了}
rules:
  - action: main
    id: play
    label: {en: "Play {card}", zh: "打出{card}"}
    with: {card: you.hand}
    do: [{play: card, who: you}]
  - action: main
    id: draw
    label: {en: Draw a card, zh: 摸一张牌}
    if: not any([can(play(card, you)) for card in you.hand])
    do: [{draw: 1}]

endings:
  empty_hand:
    name: {en: An empty hand, zh: 出完手牌}
  out_of_time:
    name: {en: Out of time, zh: 超时}
    timeout: true

# The rest is for simulations. The limit stops a game that would never end.
# 以下供模拟对局使用。回合上限用来终止没完没了的对局。
options:
  turn_limit: {default: 500, name: {en: Turn limit, zh: 回合上限}}

# How well you stand, for the bots: few cards, wild ones among them, and rivals with many.
# 机器人用它判断局势：自己的牌越少越好，最好留着万能牌，对手的牌越多越好。
score: >-
  6 * len([card for card in you.hand if card.type == wild])
  + len([card for card in you.hand if card.suit == game.suit])
  + 3 * min([len(who.hand) for who in players if who != you])
  - 10 * len(you.hand)

# What must always be true. `cards simulate . --check` tests it at every choice.
# 必须始终成立的事。`cards simulate . --check` 会在每次选择时检查。
invariants:
  - len(deck + pile) + sum([len(who.hand) for who in players]) == len(cards)
