# Small tests of the rules, which `cards test` runs.
# 规则的小测试，由 `cards test` 运行。

# The first player holds `mine` and is about to draw `drawn`. The second holds `theirs`.
# 一号玩家持有 `mine`，即将摸到 `drawn`；二号玩家持有 `theirs`。
fixtures:
  seat:
    args: {mine: card, drawn: card, theirs: card}
    do:
      - {put: mine, in: first(players).hand}
      - {put: theirs, in: last(players).hand}
      - {put: drawn, in: deck}

scenarios:
  - id: good_guess
    name: {en: A good guess, zh: 一猜就中}
    given: [{seat: gossip, drawn: dancer, theirs: seer}]
    when: [{turn: p1}]
    choices: [{p1: play gossip}, {refused: {p1: gossip}}, {p1: seer}]
    then: [p2.out, seer in discards]

  - name: {en: A wrong guess does nothing, zh: 猜错了无事发生}
    given: [{seat: gossip, drawn: dancer, theirs: seer}]
    when: [{turn: p1}]
    choices: [{p1: play gossip}, {p1: jester}]
    then: [not p2.out]

  # The extra rule marks whoever is looked at with a point.
  # 附加的规则给被查看的人记一分，作为标记。
  - name: {en: The Footman sees a hand, zh: 侍者查看手牌}
    given:
      - {seat: footman, drawn: dancer, theirs: seer}
      - {until: game, rules: [{after: look_at_hand, do: [{add: 1, to: other.points}]}]}
    when: [{turn: p1}]
    choices: [{p1: play footman}]
    then: [p2.points == 1, p1.points == 0]

  - name: {en: The Fencer can lose, zh: 剑客也会输}
    given: [{seat: fencer, drawn: dancer, theirs: seer}]
    when: [{turn: p1}]
    choices: [{p1: play fencer}]
    then: [p1.out, not p2.out]

  - name: {en: A card with nobody to choose is discarded, zh: 无人可选的牌只能弃置}
    given: [{seat: chaperone, drawn: dancer, theirs: fencer}]
    when: [{turn: p1}, {turn: p2}]
    choices: [{p1: play chaperone}, {refused: {p2: play fencer}}, {p2: discard fencer}]
    then: [not p1.out, not p2.out]

  - name: {en: The Chaperone leaves when the dance ends, zh: 一支舞结束，监护人就离开}
    given: [{seat: chaperone, drawn: dancer, theirs: fencer}]
    when: [{turn: p1}, {add: 1, to: game.round}, {turn: p2}]
    choices: [{p1: play chaperone}, {p2: play fencer}]
    then: [p2.out != p1.out]

  - name: {en: The Jester trips the Heiress, zh: 弄臣绊倒千金}
    given: [{seat: jester, drawn: dancer, theirs: heiress}]
    when: [{turn: p1}]
    choices: [{p1: play jester}, {p1: p2}]
    then: [p2.out, not p2.hand]

  - name: {en: The Dancer swaps hands, zh: 舞者交换手牌}
    given: [{seat: gossip, drawn: dancer, theirs: heiress}]
    when: [{turn: p1}]
    choices: [{p1: play dancer}]
    then: [heiress in p1.hand, gossip in p2.hand]

  - name: {en: The Seer hides a card under the deck, zh: 占卜师把牌藏到牌堆底}
    given: [{seat: seer, drawn: dancer, theirs: heiress}]
    when: [{turn: p1}]
    choices: [{p1: play seer}, {p1: dancer}]
    then: [last(deck) == dancer, len(p1.hand) == 1]
