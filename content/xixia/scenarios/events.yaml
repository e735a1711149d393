# Every event.

scenarios:
  - name: The Qingli Treaty pays both sides for peace
    given:
      - face_off
      - {put: qingli_treaty, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play qingli_treaty
      - expect: p1.event_rounds == 3
      - p1: march p1_army1 ganzhou
      - p1: fight
      - p2: peace
      - p2: "2"
      - p1: accept
    then:
      - len(p1.hand) == 2 and len(p2.hand) == 2

  - name: Silk Road Caravan adds a card to a trade
    given:
      - face_off
      - {put: [silk_road, spy], in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play silk_road
      - expect: p1.event_rounds == 3
      - p1: trade
    then:
      - len(p1.hand) == 1 and spy in discard

  - name: Translating the Canon makes cards cheaper
    given:
      - face_off
      - {put: sutra_translation, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play sutra_translation
      - expect: p1.event_rounds == 2
      - p1: buy
    then:
      - p1.ready == 3

  - name: The King's Canal raises the cap
    given:
      - face_off
      - {put: kings_canal, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play kings_canal
      - expect: p1.event_rounds == 3
    then:
      - supply_cap(p1) == 7 and supply_cap(p2) == 5

  - name: The Great Drought lowers the other caps at once
    given:
      - face_off
      - {set: p2.ready, to: 5}
      - {put: great_drought, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play great_drought
      - expect: p1.event_rounds == 2
    then:
      - p2.ready == 4 and supply_cap(p1) == 5

  - name: The Tiansheng Code stops theft
    given:
      - face_off
      - {put: annals_rise, in: p1.hand}
      - {put: spy, in: p2.hand}
      - {put: tiansheng_code, in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: play tiansheng_code
      - expect: p1.event_rounds == 3
      - p1: end_turn
      - p2: play spy
    then:
      - annals_rise in p1.hand

  - name: The Imperial Preceptor keeps a ritual going until a battle is lost
    given:
      - face_off
      - {deploy: p2, at: ganzhou}
      - {start_ritual: p1}
      - {put: imperial_preceptor, in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: play imperial_preceptor
      - expect: p1.event_rounds == 3
      - p1: end_turn
      - p2: march p2_army1 suzhou
      - expect: strength(p1, wu) == 2
      - p2: surrender
      - expect: p1.ritual_turn == 1
      - p2: march p2_army2 suzhou
      - p2: fight
      - p1: surrender
      - p1: shazhou
    then:
      - p1.ritual_turn == 0 and strength(p1, wu) == 0

  - name: The Mongols Ride South from round 7, and strengthen attacks
    given:
      - face_off
      - {set: game.round, to: 6}
      - {put: mongol_raids, in: p1.hand}
    when:
      - {take_actions: p1}
      - {set: game.round, to: 7}
      - {take_actions: p1}
    choices:
      - refused: {p1: play mongol_raids}
      - p1: end_turn
      - p1: play mongol_raids
      - expect: p1.event_rounds == 3 and strength(p1, wu) == 0
      - p1: march p1_army1 ganzhou
    then:
      - strength(p1, wu) == 3

  - name: The Veritable Records search the deck each turn
    given:
      - face_off
      - {put: annals_fall, in: deck}
      - {put: veritable_records, in: p1.hand}
    when:
      - {take_actions: p1}
      - {turn: p1}
    choices:
      - p1: play veritable_records
      - expect: p1.event_rounds == 3
      - p1: end_turn
    then:
      - p1.hand == [annals_fall] and len(discard) == 4

  - name: Royal Pilgrimage speeds a player with two fragments, and waives the upkeep
    given:
      - face_off
      - {deploy: p1, at: helan}
      - {put: [pilgrimage, annals_rise, annals_fall], in: p1.hand}
    when:
      - {take_actions: p1}
      - {finish_turn: p1}
      - {start_turn: p1}
    choices:
      - p1: play pilgrimage
      - p1: end_turn
    then:
      - p1.event_rounds == 3 and p1.ready == 4 and p1.temporary == 2

  - name: Royal Pilgrimage does not speed a player with one fragment
    given:
      - face_off
      - {put: pilgrimage, in: p1.events}
      - {put: annals_rise, in: p1.hand}
    when: [{start_turn: p1}]
    then:
      - p1.temporary == 0

  - name: Snow on Helan lets one army of each player up the mountain
    given:
      - face_off
      - {deploy: p2, at: shunzhou}
      - {deploy: p2, at: shunzhou}
      - {put: snow_on_helan, in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: play snow_on_helan
      - p1: end_turn
      - p2: march p2_army2 helan
      - refused: {p2: march p2_army3 helan}
    then:
      - p1.event_rounds == 3 and helan.armies == [p2_army2]

  - name: The Siege of Yongle puts a price on surrender
    given:
      - face_off
      - {put: siege_of_yongle, in: p1.hand}
      - {put: spy, in: p2.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play siege_of_yongle
      - p1: march p1_army1 ganzhou
      - p1: fight
      - p2: surrender
      - p2: shandan
    then:
      - p1.event_rounds == 3 and spy in p1.hand and supplies(p2) == 2
