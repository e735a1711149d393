# Buying, trading and playing action cards.

scenarios:
  - name: An item and an event need no supplies
    given:
      - seat_players
      - {deploy: p1, at: yizhou}
      - {put: xia_sword, in: p1.hand}
      - {put: silk_road, in: p1.hand}
      - {put: white_salt, in: p1.hand}
      - {put: iron_caltrops, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: play white_salt}
      - refused: {p1: play iron_caltrops}
      - p1: play xia_sword
      - p1: play silk_road
    then:
      - xia_sword in p1.items and silk_road in p1.events
      - sees(p2, p1.items) and sees(p2, p1.events)

  - name: A full slot takes no more cards
    given:
      - face_off
      - {put: xia_sword, in: p1.items}
      - {put: silk_road, in: p1.events}
      - {put: black_wind, in: p1.traps}
      - {put: white_camel, in: p1.hand}
      - {put: kings_canal, in: p1.hand}
      - {put: iron_caltrops, in: p1.hand}
      - {put: ill_omen, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: play white_camel}
      - refused: {p1: play kings_canal}
      - p1: play iron_caltrops
      - refused: {p1: play ill_omen}
    then:
      - p1.parked == 1 and not sees(p2, p1.traps)

  - name: One trade a turn, never of the main hero
    given:
      - seat_players
      - {deploy: p1, at: yizhou}
      - {put: spy, in: p1.hand}
      - {put: iron_hawks, in: p1.heroes}
    when: [{take_actions: p1}]
    choices:
      - p1: trade
      - refused: {p1: li_renxiao}
      - p1: iron_hawks
      - refused: {p1: trade}
    then:
      - p1.ready == 2 and p1.parked == 0 and iron_hawks in hero_discard

  - name: An empty deck is rebuilt from its discards
    given:
      - face_off
      - {put: deck, in: discard}
    when: [{take_actions: p1}]
    choices:
      - p1: buy
    then:
      - len(p1.hand) == 1 and not discard

  - name: With no cards left, none can be bought
    given:
      - face_off
      - {put: deck, in: p2.hand}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: buy}
    then:
      - p1.ready == 4

  - name: An event is discarded after its last round
    given:
      - face_off
      - {put: silk_road, in: p1.hand}
    when:
      - {turn: p1}
      - {turn: p1}
      - {turn: p1}
      - {turn: p1}
    choices:
      - p1: play silk_road
      - p1: end_turn
      - p1: end_turn
      - expect: silk_road in p1.events
      - p1: end_turn
    otherwise: [done]
    then:
      - silk_road in discard and p1.event_rounds == 0
