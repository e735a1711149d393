# Bouts, stakes, surrender, peace and sweeps.

scenarios:
  - name: Three bouts use three different edges
    given: [face_off]
    when: [charge]
    choices:
      - p1: wu
      - p2: wu
      - p1: fight
      - p2: fight
      - refused: {p1: wu}
      - p1: wen
      - p2: wen
      - p1: fight
      - p2: fight
      - refused: {p1: wu}
      - refused: {p1: wen}
      - p1: yu
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - game.bout == 3

  - name: The defender must stake too
    given:
      - face_off
      - {set: p1.ready, to: 3}
      - {set: p2.ready, to: 3}
    when: [charge]
    choices:
      - p1: fight
      - p2: fight
      - p1: li_renxiao
      - p1: wen
      - p1: stake 1
      - p2: wo_daochong
      - p2: wen
      - refused: {p2: stake 0}
    then:
      - choosing == p2

  - name: The attacker who wins a bout discards 2, and equal stakes earn no bonus
    given:
      - face_off
      - {fix_cap: 6}
      - {set: p1.ready, to: 3}
      - {set: p2.ready, to: 3}
    when: [charge]
    choices:
      - p1: wen
      - p1: stake 2
      - p2: wu
      - p2: stake 2
    otherwise: [fight, li_renxiao, wo_daochong, pay]
    then:
      - supplies(p1) == 3 and supplies(p2) == 1

  - name: The defender who wins a bout discards 1, and takes 1 more for the higher stake
    given: [face_off]
    when: [charge]
    choices:
      - p1: wu
      - p1: stake 1
      - p2: wen
      - p2: stake 2
    otherwise: [fight, li_renxiao, wo_daochong, pay]
    then:
      - supplies(p1) == 2 and supplies(p2) == 5

  - name: A card is staked as 2, and won as a card
    given:
      - face_off
      - {set: p2.ready, to: 0}
      - {put: xia_sword, in: p2.hand}
    when: [charge]
    choices:
      - p1: wen
      - p1: stake 2
      - p2: wu
      - p2: stake_card xia_sword
      - p2: stake 0
    otherwise: [fight, li_renxiao, wo_daochong, pay]
    then:
      - xia_sword in p1.hand
      - supplies(p1) == 2

  - name: The use of an army is staked once, and gives the winner nothing
    given:
      - face_off
      - {set: p2.ready, to: 0}
    when: [charge]
    choices:
      - p1: fight
      - p2: fight
      - p1: li_renxiao
      - p1: wen
      - refused: {p1: stake_army p1_army1}
      - p1: stake 1
      - p2: wo_daochong
      - p2: wu
      - p2: stake_army p2_army1
      - p2: stake 0
      - expect: p2_army1.exhausted and supplies(p1) == 2
      - p1: fight
      - p2: shandan
    then:
      - ganzhou.holder == p1

  - name: Neither the main hero nor the fighting one can be staked
    given:
      - face_off
      - {put: iron_hawks, in: p1.heroes}
      - {put: hill_runners, in: p1.heroes}
    when: [charge]
    choices:
      - p1: fight
      - p2: fight
      - p1: iron_hawks
      - p1: wu
      - refused: {p1: stake_card iron_hawks}
      - refused: {p1: stake_card li_renxiao}
      - p1: stake_card hill_runners
    then:
      - p1.planned_cards == [hill_runners]

  - name: A card pays the fee, with no change
    given:
      - face_off
      - {put: xia_sword, in: p2.hand}
    when: [charge]
    choices:
      - p1: wu
      - p2: wen
      - p2: pay_card xia_sword
    otherwise: [fight, li_renxiao, wo_daochong, stake 1]
    then:
      - xia_sword in discard and supplies(p2) == 5

  - name: Plans are secret until both are made
    given:
      - face_off
      - {put: iron_hawks, in: p1.heroes}
    when: [charge]
    choices:
      - p1: fight
      - p2: fight
      - p1: iron_hawks
      - p1: wu
      - p1: stake 3
    then:
      - choosing == p2
      - not sees(p2, p1.planned_hero) and not sees(p2, p1.planned_edge)
      - not sees(p2, p1.planned_supplies) and p1.ready == 4 and p1.fighter == none

  - name: Tied bouts return the stakes as they were, and the defender holds
    given:
      - face_off
      - {fix_edges: p1, wit: 5, war: 5, rule: 5}
      - {fix_edges: p2, wit: 5, war: 5, rule: 5}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - p1: wen
      - p2: wen
      - p1: wu
      - p2: wu
      - p1: yu
      - p2: yu
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p1_army1.at == suzhou and ganzhou.holder == p2
      - p1.parked == 1 and p1.ready == 3 and p2.ready == 4

  - name: Peace costs at least 2, and nobody surrenders once the last bout has begun
    given:
      - face_off
      - {fix_edges: p1, wit: 5, war: 5, rule: 5}
      - {fix_edges: p2, wit: 5, war: 5, rule: 5}
      - {set: p2.ready, to: 3}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: wu
      - p2: wu
      - p1: fight
      - p2: peace
      - refused: {p2: "1"}
      - p2: "2"
      - p1: refuse
      - refused: {p2: peace}
      - p2: fight
      - p1: yu
      - p1: stake 1
      - refused: {p2: surrender}
    otherwise: [fight, li_renxiao, wo_daochong, stake 1]
    then:
      - game.bout == 3 and choosing == p2

  - name: Supplies lent for peace come back unless they are spent
    given: [face_off]
    when:
      - {take_actions: p1}
      - {finish_turn: p1}
    choices:
      - p1: march p1_army1 ganzhou
      - p1: fight
      - p2: peace
      - p2: "3"
      - p1: accept
      - expect: p1_army1.at == suzhou and p1.temporary == 3 and p2.ready == 1
      - p1: buy
      - p1: end_turn
    then:
      - p2.ready == 2 and supplies(p1) == 4

  - name: A player at 0–2 may surrender to avoid a sweep
    given:
      - face_off
      - {fix_edges: p1, wit: 9, war: 9, rule: 9}
      - {fix_edges: p2, wit: 1, war: 1, rule: 1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: wu
      - p2: wu
      - p2: concede
      - p2: shandan
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p2_army1.at == shandan

  - name: The option forbids surrender at 0–2
    options: {no_surrender_at_0_2: true}
    given:
      - face_off
      - {fix_edges: p1, wit: 9, war: 9, rule: 9}
      - {fix_edges: p2, wit: 1, war: 1, rule: 1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: wu
      - p2: wu
      - p1: fight
      - refused: {p2: surrender}
      - refused: {p2: concede}
      - p2: fight
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - game.bout == 3

  - name: A sweep can take a card instead of an army
    given:
      - face_off
      - {fix_edges: p1, wit: 9, war: 9, rule: 9}
      - {fix_edges: p2, wit: 1, war: 1, rule: 1}
      - {put: annals_rise, in: p2.hand}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: wu
      - p2: wu
      - p1: yu
      - p2: yu
      - p1: card
      - p2: shandan
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - annals_rise in p1.hand and ganzhou.holder == p1

  - name: A sweep destroys an army that has not been staked
    given:
      - face_off
      - {deploy: p2, at: ganzhou, supplies: 4}
      - {exhaust: p2_army2}
      - {fix_edges: p1, wit: 9, war: 9, rule: 9}
      - {fix_edges: p2, wit: 1, war: 1, rule: 1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: wu
      - p2: wu
      - p1: yu
      - p2: yu
      - p1: destroy
      - p2: shandan
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - not p2_army1.at and p2_army2.at == shandan

  - name: The last player with an army wins
    players: 3
    given:
      - face_off
      - {fix_edges: p1, wit: 9, war: 9, rule: 9}
      - {fix_edges: p2, wit: 1, war: 1, rule: 1}
      - {deploy: p1, at: shazhou}
      - {deploy: p3, at: guazhou, supplies: 4}
      - {crown: hill_runners, who: p3}
      - {fix_edges: p3, wit: 1, war: 1, rule: 1}
      - {set: p1.ready, to: 5}
      - {stock: 9, site: shazhou, who: p1}
      - {put: xia_sword, in: p2.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - p1: wen
      - p2: wen
      - p1: wu
      - p2: wu
      - p1: yu
      - p2: yu
      - p1: destroy
      - expect: not p2.alive and xia_sword in discard and not winners
      - p1: withdraw shazhou
      - p1: "2"
      - p1: march p1_army2 guazhou
      - p1: wen
      - p3: wen
      - p1: wu
      - p3: wu
      - p1: yu
      - p3: yu
      - p1: destroy
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay, hill_runners]
    then:
      - ended(annihilation) and winners == [p1]

  - name: Winnings over the cap are lost when the battle ends
    given:
      - face_off
      - {put: spy, in: p1.hand}
    when: [charge]
    choices:
      - p1: wu
      - p1: stake 4
      - p2: wen
      - p2: stake 4
      - p2: pay
      - expect: p2.ready == 7
      - p1: surrender
    otherwise: [fight, li_renxiao, wo_daochong]
    then:
      - p2.ready == 5

  - name: A weaker hero wins two bouts of three by pairing edges well
    given:
      - face_off
      - {fix_cap: 6}
      - {fix_edges: p1, wit: 3, war: 6, rule: 9}
      - {fix_edges: p2, wit: 4, war: 7, rule: 10}
    when: [charge]
    choices:
      - p1: wen
      - p2: yu
      - p1: wu
      - p2: wen
      - p1: yu
      - p2: wu
      - p2: shandan
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - ganzhou.holder == p1 and p2_army1.at == shandan
