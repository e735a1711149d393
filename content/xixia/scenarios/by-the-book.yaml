# Battles whose numbers were worked out from the rulebook's words alone.

scenarios:
  - name: {zh: 照规则书打完三局, en: Three bouts by the book}
    given: [face_off]
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - p1: wen
      - p1: stake 3
      - p2: wu
      - p2: stake 2
      - p2: pay
      - expect: p1.ready == 5 and p1.parked == 0 and supplies(p2) == 1
      - p1: wu
      - p1: stake 1
      - p2: yu
      - p2: stake 1
      - p2: pay
      - expect: supplies(p1) == 4 and supplies(p2) == 1
      - p1: yu
      - p1: stake 2
      - p2: wen
      - p2: stake 1
    otherwise: [fight, pay, li_renxiao, wo_daochong]
    then:
      - supplies(p1) == 2 and supplies(p2) == 2
      - p1_army1.at == suzhou and ganzhou.holder == p2

  - name: {zh: 输光即投降，胜者弃至上限, en: "The ruined side surrenders, and the winner keeps to the cap"}
    given: [face_off, {exhaust: p2_army1}]
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - p1: yu
      - p1: stake 4
      - p2: wu
      - p2: stake 3
      - p2: shandan
    otherwise: [fight, pay, li_renxiao, wo_daochong, surrender]
    then:
      # 4, plus a stake of 3, less a fee of 2, plus 1 for staking more, is 1 over the cap.
      - supplies(p1) == 5 and supplies(p2) == 0 and ganzhou.holder == p1

  - name: {zh: 出城进攻，先弃至上限, en: An attacker that leaves a city discards before the first bout}
    given: [face_off, {set: p1.ready, to: 5}]
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
    then:
      - game.bout == 1 and p1.ready == 4 and p1.parked == 0
