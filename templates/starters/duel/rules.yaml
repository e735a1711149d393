# The library has the draft, energy, attacks and responses. This joins them into one game.
# 规则库提供轮抽、能量、攻击和响应，这里把它们连成一个游戏。
numbers:
  packs: 3
  pack_size: 7
  hand_size: 4
  starting_life: 30
  energy_limit: 8

# A response's reminder says that it is used from the hand, so its text need not.
# 响应牌的提示已经说明它从手牌发动，牌面文字不必重复。
zones:
  hand: {says_while: ""}

flow:
  - draft
  - set_life
  - deal
  - {draw: 1, who: last(players)}
  - {summon: ant, count: 2, who: last(players)}
  - {create: dewdrop, in: last(players).hand}
  - take_turns

verbs:
  keep_picks:
    do: [{put: who.picks, in: who.draw_pile}]

  gain_energy:
    args: {count: number, who: player = you}
    do: [{add: count, to: who.energy}]
    says: {en: "{who} gains {count} energy", zh: "{who}获得{count}点能量"}

  vanish:
    args: {card: card}
    do: [{put: card, in: aside}]
    says: {en: "remove {card} from the game", zh: "将{card}移出游戏"}

# For the bots: life, and the strength of what is in play and in hand.
# 供机器人使用：生命，以及场上和手中的实力。
terms:
  standing:
    args: {who: player}
    is: >-
      who.life + 2 * len(who.hand)
      + sum([4 + 3 * card.cost for card in who.in_play])

score: 2 * standing(you) - sum([standing(who) for who in players])
