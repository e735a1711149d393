# Every event.

scenarios:
  - name: The Qingli Treaty bars attacks by and on its owner
    given:
      - face_off
      - {put: qingli_treaty, in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: play qingli_treaty
      - expect: p1.event_rounds == 1
      - refused: {p1: march p1_army1 ganzhou}
      - p1: end_turn
      - refused: {p2: march p2_army1 suzhou}
    then:
      - choosing == p2

  - name: Silk Road Caravan pays as the turn starts
    given:
      - face_off
      - {put: silk_road, in: p1.hand}
    when:
      - {take_actions: p1}
      - {turn: p1}
    choices:
      - p1: play silk_road
      - expect: p1.event_rounds == 3
      - p1: end_turn
    then:
      - p1.temporary == 2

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

  - name: The Imperial Preceptor guards a ritual, and waives the upkeep
    given:
      - face_off
      - {deploy: p1, at: helan}
      - {start_ritual: p1}
      - {put: eclipse, in: p2.hand}
      - {put: imperial_preceptor, in: p1.hand}
    when:
      - {take_actions: p1}
      - {finish_turn: p1}
      - {take_actions: p2}
    choices:
      - p1: play imperial_preceptor
      - expect: p1.event_rounds == 2
      - p1: end_turn
      - p2: play eclipse
    then:
      - p1.ritual_turn == 1 and p1.ready == 4

  - name: The Mongols Ride South tax an army that enters a capital
    players: 5
    given:
      - face_off
      - {deploy: p2, at: yingli}
      - {put: mongol_raids, in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: play mongol_raids
      - expect: p1.event_rounds == 2
      - p1: end_turn
      - p2: march p2_army2 xiliang
    then:
      - supplies(p2) == 2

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

  - name: Royal Pilgrimage carries an army to Mount Helan, and guards the ritual there
    given:
      - face_off
      - {deploy: p1, at: xiazhou}
      - {put: [pilgrimage, annals_rise], in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: play pilgrimage
      - p1: p1_army2
      - refused: {p1: march p1_army2 xingqing}
      - p1: ritual
      - p1: end_turn
      - refused: {p2: march p2_army1 suzhou}
    then:
      - p1_army2.at == helan and p1.event_rounds == 1

  - name: Royal Pilgrimage needs a fragment to move, and a ritual to guard
    given:
      - face_off
      - {put: pilgrimage, in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: play pilgrimage
      - p1: end_turn
      - p2: march p2_army1 suzhou
    then:
      - game.defender == p1

  - name: The Imperial Preceptor keeps armies from a ritual on Mount Helan
    given:
      - face_off
      - {deploy: p1, at: helan}
      - {put: imperial_preceptor, in: p1.events}
      - {put: spy, in: p1.hand}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
    choices:
      - p1: ritual
      - p1: end_turn
      - refused: {p2: march p2_army1 suzhou}
    then:
      - p1.vigil and choosing == p2
