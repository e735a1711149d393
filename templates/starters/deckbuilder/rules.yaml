# The library has the turn: play actions, play treasures, buy, and draw a new hand.
# 规则库提供回合：打出行动牌，打出财宝牌，购买，再摸一手新牌。
numbers: {hand_size: 5, empty_piles: 4}

zones:
  draw_pile:
    starts_with: {loose_leaf: 7, stall: 3}
  hand: {says_while: ""}

# A reaction says "from your hand" as it is shown, so it need not start "While this card is…".
# 反应牌在展示时已写明“从手牌中”，不必再以“若此牌在你手中”开头。
verbs:
  show:
    says: {en: "{who} reveals {card} from {who.possessive} hand", zh: "{who}从手牌中展示{card}"}

terms:
  sold_out:
    is: >-
      tea_mountain not in supply
      or len(designs(cards)) - len(designs(supply)) >= empty_piles

  # For the bots: the price of the average card that a player owns, in hundredths.
  # 供机器人使用：玩家所有牌的平均费用，以百分之一计。
  quality:
    args: {who: player}
    is: >-
      100 * sum([card.cost for card in all_cards(who) if not card.worth])
      // len(all_cards(who))

  fame:
    args: {who: player}
    is: sum([card.worth for card in all_cards(who)])

# Bots build a better deck at first, and want points more as the mountains run out.
# 机器人先改善牌库；茶山越少，越看重分数。
score: >-
  quality(you) + 3 * you.coins + you.actions + len(you.hand) + 5 * len(you.in_play)
  + (fame(you) - max([fame(who) for who in players if who != you]))
  * (20 - 2 * count(supply, tea_mountain))
