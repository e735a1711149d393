# Small tests of the rules, which `cards test` runs.
# 规则的小测试，由 `cards test` 运行。
fixtures:
  hold:
    args: {who: player, rank: number, suit: suit}
    do:
      - put: "[card for card in deck if card.rank == rank and card.suit == suit]"
        in: who.hand
  # The first player is to lead, after this many tricks.
  # 已经打了这么多墩，轮到一号玩家首引。
  lead_after:
    args: {tricks: number}
    do:
      - {set: game.tricks, to: tricks}
      - {set: game.active, to: first(players)}

scenarios:
  - id: widow
    name: {en: A player with no clubs unloads the Widow, zh: 没有梅花的人甩出黑衣夫人}
    given:
      - {lead_after: 1}
      - {hold: p1, rank: 9, suit: clubs}
      - {hold: p2, rank: 13, suit: clubs}
      - {hold: p2, rank: 3, suit: hearts}
      - {hold: p3, rank: 12, suit: spades}
      - {hold: p4, rank: 14, suit: diamonds}
    when: [play_trick]
    then: [p2.points == 13, len(p2.hand) == 1, game.active == p2, hearts_broken]

  - name: {en: The two of clubs leads a trick without penalties, zh: 第一墩由梅花2首引且不能垫罚分牌}
    given:
      - {lead_after: 0}
      - {hold: p1, rank: 2, suit: clubs}
      - {hold: p1, rank: 14, suit: clubs}
      - {hold: p2, rank: 5, suit: hearts}
      - {hold: p2, rank: 5, suit: diamonds}
      - {hold: p3, rank: 4, suit: spades}
      - {hold: p4, rank: 6, suit: spades}
    when: [play_trick]
    then: [ace in p1.hand, len(p1.won) == 4, p1.points == 0]

  - name: {en: Hearts cannot be led until they are broken, zh: 破心之前不能首引红心}
    given:
      - {lead_after: 1}
      - {hold: p1, rank: 5, suit: hearts}
      - {hold: p1, rank: 6, suit: spades}
      - {hold: p1, rank: 7, suit: spades}
    when: [play_trick]
    choices:
      - refused: {p1: five}
      - p1: six
    then: [five in p1.hand]

  - name: {en: Taking every penalty gives it to the others, zh: 收齐罚分就转嫁给其他人}
    given: [{set: p2.points, to: 26}]
    when: [shoot_the_moon, lowest_score_wins]
    then: ["winners == [p2]", p1.points == 26]
