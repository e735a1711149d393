# Every item.

scenarios:
  - name: Xia Sword strengthens War, once
    given:
      - face_off
      - {put: xia_sword, in: p1.items}
    when: [charge]
    choices:
      - p1: wu
      - p2: yu
      - p1: "yes"
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 1 and xia_sword in discard

  - name: An item need not be used
    given:
      - face_off
      - {put: xia_sword, in: p1.items}
    when: [charge]
    choices:
      - p1: wu
      - p2: yu
      - p1: "no"
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p2.bouts_won == 1 and xia_sword in p1.items

  - name: Divine-Arm Crossbow weakens the opponent
    given:
      - face_off
      - {put: divine_crossbow, in: p1.items}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: "yes"
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 1

  - name: Cold-Forged Armour keeps a lost stake
    given:
      - face_off
      - {put: cold_forged_armour, in: p1.items}
    when: [charge]
    choices:
      - p1: wen
      - p1: stake 3
      - p2: wen
      - p1: "yes"
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p2.bouts_won == 1 and p1.ready == 4 and len(p1.hand) == 1

  - name: Whirlwind Catapult adds strength and bars surrender
    given:
      - face_off
      - {put: whirlwind_catapult, in: p1.items}
    when: [charge]
    choices:
      - p1: "yes"
      - p1: fight
      - refused: {p2: surrender}
      - p1: wen
      - p2: wen
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - game.bout == 2 and p2.bouts_won == 0

  - name: Pearl in the Palm strengthens Wit and draws
    given:
      - face_off
      - {put: pearl_in_the_palm, in: p1.items}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: "yes"
      - p1: silk_road
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 1 and len(p1.hand) == 1

  - name: Tangut Horse lets a winning army attack again
    given:
      - face_off
      - {put: tangut_horse, in: p1.items}
    when: [charge]
    choices:
      - p1: fight
      - p2: surrender
      - p2: shandan
      - p1: "yes"
    then:
      - not p1_army1.attacked and p1.temporary == 2

  - name: Tangut Horse is no use to a defender
    given:
      - face_off
      - {put: tangut_horse, in: p2.items}
    when: [charge]
    choices:
      - p1: surrender
    then:
      - choosing == none and tangut_horse in p2.items

  - name: White Camel readies parked supplies
    given:
      - face_off
      - {put: white_camel, in: p1.items}
      - {park: p1}
      - {park: p1}
    when: [{take_actions: p1}]
    choices:
      - p1: white_camel
    then:
      - p1.ready == 4 and white_camel in discard

  - name: Skin Raft carries an army past an enemy
    given:
      - face_off
      - {put: skin_raft, in: p1.items}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: skin_raft p1_army1 ganzhou}
      - refused: {p1: skin_raft p1_army1 xiliang}
      - p1: skin_raft p1_army1 shandan
    then:
      - p1_army1.at == shandan and p1.parked == 0

  - name: Courier's Tally brings an army from its start
    given:
      - face_off
      - {put: courier_tally, in: p1.items}
      - {deploy: p1, at: yizhou}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: courier_tally p1_army2 shandan}
      - p1: courier_tally p1_army2 suzhou
    then:
      - p1_army2.at == suzhou

  - name: Spoils of Lingzhou take a fragment from the loser
    given:
      - face_off
      - {put: spoils_of_lingzhou, in: p1.items}
      - {put: [annals_rise, spy], in: p2.hand}
    when: [charge]
    choices:
      - p1: fight
      - p2: surrender
      - p2: shandan
      - p1: "yes"
    then:
      - annals_rise in p1.hand and len(p1.hand) == 2 and p2.hand == [spy]
