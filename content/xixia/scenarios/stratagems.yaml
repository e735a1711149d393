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

  - name: Black Wind keeps an army out of an empty capital
    given:
      - seat_players
      - {deploy: p1, at: heishui, supplies: 4}
      - {deploy: p1, at: xiliang}
      - {deploy: p1, at: youzhou}
      - {deploy: p2, at: kedun}
      - {put: black_wind, in: p2.traps}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army3 xiazhou
      - p2: "yes"
    then:
      - not winners and p1_army3.at == youzhou and p1_army3.exhausted

  - name: No stratagem undoes a third capital that is won in battle
    given:
      - seat_players
      - {deploy: p1, at: heishui, supplies: 4}
      - {deploy: p1, at: xiliang}
      - {deploy: p1, at: youzhou}
      - {deploy: p2, at: xiazhou, supplies: 4}
      - {put: [black_wind, loyalists_rise], in: p2.traps}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army3 xiazhou
      - p2: "yes"
      - p1: fight
      - p2: surrender
      - p2: yinzhou
    then:
      - ended(conquest) and winners == [p1] and black_wind in p2.traps

  - name: The Loyalists Rise against a player with two capitals
    given:
      - face_off
      - {deploy: p1, at: heishui}
      - {deploy: p1, at: xiliang}
      - {put: loyalists_rise, in: p2.traps}
    when: [charge]
    choices:
      - p2: "yes"
    then:
      - strength(p2, wu) == 3 and loyalists_rise in discard

  - name: The Loyalists do not rise against one capital
    given:
      - face_off
      - {deploy: p1, at: heishui}
      - {put: loyalists_rise, in: p2.traps}
    when: [charge]
    then:
      - choosing == p1 and loyalists_rise in p2.traps

  - name: The Palace Guard saves a ritual by winning the battle
    given:
      - face_off
      - {start_ritual: p2}
      - {put: palace_guard, in: p2.traps}
    when: [charge]
    choices:
      - p2: "yes"
      - expect: strength(p2, wu) == 2
      - p1: surrender
    then:
      - p2.ritual_turn == 1 and palace_guard in discard

  - name: The Palace Guard loses the ritual with the battle
    given:
      - face_off
      - {start_ritual: p2}
      - {put: palace_guard, in: p2.traps}
    when: [charge]
    choices:
      - p2: "yes"
      - p1: fight
      - p2: surrender
      - p2: shandan
    then:
      - p2.ritual_turn == 0 and len(p2.hand) == 1

  - name: The Bridge at Dingchuan forces the third bout, and turns it
    given:
      - face_off
      - {put: dingchuan_bridge, in: p1.traps}
      - {fix_edges: p1, wit: 6, war: 6, rule: 4}
      - {fix_edges: p2, wit: 5, war: 5, rule: 5}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: "no"
      - p1: wu
      - p2: wu
      - p1: "yes"
      - p1: fight
      - refused: {p2: concede}
      - p1: destroy
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay, yu]
    then:
      - ended(annihilation)

  - name: Scorched Bone sends an army towards a ritual
    given:
      - face_off
      - {deploy: p1, at: helan}
      - {put: ill_omen, in: p2.traps}
      - {put: spy, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: ritual
      - p2: "yes"
      - refused: {p2: biluo}
      - p2: zhenyan
    then:
      - p1.ritual_turn == 1 and p2_army1.at == zhenyan and ill_omen in discard

  - name: Bandits on the Pass take a pilgrim's fragment
    given:
      - seat_players
      - {deploy: p1, at: jilantai, supplies: 4}
      - {deploy: p2, at: kedun}
      - {put: annals_rise, in: p1.hand}
      - {put: mountain_bandits, in: p2.traps}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 helan
      - p2: "yes"
    then:
      - annals_rise in p2.hand and mountain_bandits in discard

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

  - name: Scorched Bone ignores a ritual away from the mountain
    given:
      - face_off
      - {put: ill_omen, in: p2.traps}
      - {put: spy, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: ritual
    then:
      - choosing == p1 and ill_omen in p2.traps

  - name: The Palace Guard adds its strength to the Imperial Preceptor's
    given:
      - face_off
      - {start_ritual: p2}
      - {put: palace_guard, in: p2.traps}
      - {put: imperial_preceptor, in: p2.events}
    when: [charge]
    choices:
      - p2: "yes"
    then:
      - strength(p2, wu) == 4 and p2.ritual_turn == 1
