# Every stratagem.

scenarios:
  - name: Ambush at Haoshui robs the attacker, and pays 1 supply like every stratagem
    given:
      - face_off
      - {put: haoshui_ambush, in: p2.traps}
    when: [charge]
    choices:
      - p2: "yes"
      - expect: p1.ready == 2 and p2.ready == 5 and haoshui_ambush in discard
      - p1: yu
      - p2: yu
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - game.bout == 2 and p1.bouts_won == 0

  - name: Caltrops stop an attack
    given:
      - face_off
      - {put: iron_caltrops, in: p2.traps}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - p2: "yes"
      - refused: {p1: march p1_army1 shazhou}
    then:
      - p1_army1.at == suzhou and game.front == none

  - name: Scorched Earth leaves a raider nothing
    given:
      - face_off
      - {put: scorched_earth, in: p2.traps}
      - {stock: 3, site: shazhou, who: p2}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 shazhou
      - p2: "yes"
    then:
      - shazhou.stored == 0 and p1_army1.exhausted

  - name: Intercepted Orders cancel a strategy
    given:
      - face_off
      - {put: intercepted_orders, in: p2.traps}
      - {put: white_salt, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play white_salt
      - p2: "yes"
    then:
      - p1.temporary == 0 and white_salt in discard

  - name: Black Wind turns an army back from the third capital
    players: 5
    given:
      - seat_players
      - {deploy: p1, at: xiliang, supplies: 4}
      - {deploy: p1, at: xiping}
      - {deploy: p1, at: shunzhou}
      - {deploy: p2, at: kedun}
      - {put: black_wind, in: p2.traps}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army3 xingqing
      - p2: "yes"
      - p1: dingzhou
    then:
      - not winners and p1_army3.at == dingzhou and p1_army3.exhausted

  - name: The Loyalists Rise only against the last capital, and only once
    given:
      - seat_players
      - {deploy: p1, at: xiazhou, supplies: 4}
      - {deploy: p1, at: shunzhou}
      - {deploy: p1, at: shunzhou}
      - {deploy: p2, at: xiping}
      - {deploy: p2, at: xingqing}
      - {put: loyalists_rise, in: p2.traps}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army2 xiping
      - p1: fight
      - p2: surrender
      - p2: weizhou
      - p1: march p1_army3 xingqing
      - p1: fight
      - p2: surrender
      - p2: dingzhou
      - p2: "yes"
      - refused: {p1: march p1_army2 shunzhou}
    then:
      - not winners and p1_army3.at == shunzhou
      - loyalists_rise in retired and not discard

  - name: Scorched Bone breaks a ritual as it begins
    given:
      - face_off
      - {put: ill_omen, in: p2.traps}
      - {put: spy, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: ritual
      - p2: "yes"
    then:
      - p1.ritual_turn == 0 and spy in p1.hand and pool(p1) == 3
      - ill_omen in retired

  - name: Bandits on the Pass take a pilgrim's fragment
    given:
      - seat_players
      - {deploy: p1, at: baiting, supplies: 4}
      - {deploy: p2, at: kedun}
      - {put: annals_rise, in: p1.hand}
      - {put: mountain_bandits, in: p2.traps}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 helan
      - p2: "yes"
    then:
      - annals_rise in p2.hand

  - name: Hidden in the Buddha foils a theft
    given:
      - face_off
      - {put: hidden_in_the_buddha, in: p2.traps}
      - {put: annals_rise, in: p2.hand}
      - {put: spy, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play spy
      - p2: "yes"
    then:
      - annals_rise in p2.hand and len(p2.hand) == 2

  - name: Feigned Flight robs the winner
    given:
      - face_off
      - {put: feigned_flight, in: p2.traps}
      - {put: spy, in: p1.hand}
    when: [charge]
    choices:
      - p1: fight
      - p2: surrender
      - p2: shandan
      - p2: "yes"
    then:
      - p1.ready == 2 and spy in p2.hand
