# What Hearts adds to the library's tricks.
# 红心大战在规则库的吃墩规则之上增加的部分。
numbers: {hand_size: 13, cards_passed: 3, moon: 26}

state:
  game:
    seats: {type: number, name: {en: Seats passed to the left, zh: 向左传牌的座位数}}
  player:
    points: {name: {en: Penalty, zh: 罚分}}

flow:
  - deal
  - {pick: "between(0, 3)", do: [{set: game.seats, to: chosen}]}
  - {pass_cards: cards_passed, seats: game.seats, if: game.seats > 0}
  - {set: game.active, to: opener.holder}
  - {repeat: hand_size, do: [play_trick]}
  - shoot_the_moon
  - lowest_score_wins

verbs:
  shoot_the_moon:
    requires: any([who.points == moon for who in players])
    do:
      - tell: {en: One player has taken every penalty!, zh: 有人收齐了全部罚分！}
      - {each: players, do: [{set: it.points, to: moon - it.points}]}

terms:
  opener:
    is: first([card for card in copies(two) if card.suit == clubs])
  trick_worth:
    is: sum([card.penalty for card in trick])
  hearts_broken:
    is: any([who.points > 0 for who in players])
  leads:
    is: >-
      [opener] if game.tricks == 0
      else who.hand if hearts_broken
      else [card for card in who.hand if card.suit != hearts]
  throws:
    is: "[card for card in who.hand if game.tricks > 0 or card.penalty == 0]"

# What a deal is worth to you, and the bots' guess at it on the way.
# 一局结束时你的收益，以及机器人在对局中对它的估计。
payoff: moon - you.points
score: moon - you.points - sum([card.rank for card in you.hand]) // 12
