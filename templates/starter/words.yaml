# The words that cards are written in. Each has a meaning for the computer, and what it `says`
# on a card. Add one here, and every card can use it.
# 写牌用的词汇。每个词都有给电脑看的含义，以及印在牌上的说法（`says`）。
# 在这里加一个词，所有的牌就都能用。

# Verbs are what can happen.
# `player = you` means you unless a card says who. "{who} draws" becomes "draw" when it is you.
# 动词是可能发生的事。
verbs:
  draw:
    args: {count: number, who: player = you}
    log: true
    do:
      - repeat: count
        do:
          - {if: not deck, do: [refill]}
          - {put: "take(deck, 1)", in: who.hand}
    says:
      en: "{who} draws {count|a card|# cards}"
      zh: "{who}摸{count}张牌"

  discard:
    args: {count: number, who: player = you}
    log: true
    do:
      - repeat: count
        do:
          - choose: who.hand
            prompt: {en: "Discard which card?", zh: 弃哪张牌？}
            do: [{put: chosen, in: pile, at: bottom}]
    says:
      en: "{who} discards {count|a card|# cards}"
      zh: "{who}弃{count}张牌"

  give_card:
    args: {to: player, who: player = you}
    requires: who.hand
    log: true
    do:
      - choose: who.hand
        by: who
        prompt: {en: "Give which card?", zh: 交出哪张牌？}
        do: [{put: chosen, in: to.hand}]
    says:
      en: "{who} gives a card to {to.object}"
      zh: "{who}交给{to}一张牌"

  miss_turn:
    args: {who: player}
    do: [{set: who.asleep, to: true}]
    says:
      en: "{who} misses a turn"
      zh: "{who}跳过一个回合"

  reverse:
    log: true
    do: [{set: game.backwards, to: not game.backwards}]
    says:
      en: play changes direction
      zh: 出牌方向反转

  name_suit:
    args: {who: player = you}
    do:
      - choose: every(suit)
        prompt: {en: "Which suit must follow?", zh: 接下来要跟哪种花色？}
        do:
          - {set: game.suit, to: chosen}
          - tell: {en: "The suit is now {chosen}.", zh: "现在的花色是{chosen}。"}
    says:
      en: "{who} names the suit to follow"
      zh: "{who}指定接下来的花色"

# Terms are values and conditions.
# 词条是数值和条件。
terms:
  next_player:
    is: last(from_seat(game.active)) if game.backwards else last(take(from_seat(game.active), 2))
    # It means nothing outside a turn, so `cards check` warns of a rule that uses it there.
    # 它在回合之外没有意义，`cards check` 会提醒在回合之外用到它的规则。
    during: turn
    says: {en: the next player, zh: 下家}

  holds_at_most:
    args: {who: player, count: number}
    is: len(who.hand) <= count
    says:
      en: "{who} holds at most {count|one card|# cards}"
      zh: "{who}的手牌不多于{count}张"

# Selectors are whom a card can be aimed at.
# 选择器是一张牌可以指定的对象。
selectors:
  another_player:
    from: players
    where: it != you
    says: {en: another player, zh: 另一名玩家}
    says_each: {en: each other player, zh: 每名其他玩家}
