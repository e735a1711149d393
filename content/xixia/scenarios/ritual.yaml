# The ritual and Mount Helan.

scenarios:
  - name: A fragment cannot be played, and reaching the mountain wins nothing
    given:
      - seat_players
      - {deploy: p1, at: jilantai, supplies: 4}
      - {give_annals: p1}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 helan
      - refused: {p1: play annals_rise}
    then:
      - not winners

  - name: A ritual away from the mountain does not win
    given:
      - face_off
      - {give_annals: p1}
    when:
      - {turn: p1}
      - {turn: p1}
    choices:
      - p1: ritual
      - p1: annals_rise
      - p1: skip
      - refused: {p1: march p1_army1 ganzhou}
      - refused: {p1: ritual}
      - p1: end_turn
      - expect: p1.ritual_turn > 0
      - p1: end_turn
    otherwise: [done]
    then:
      - not winners and p1.ritual_turn == 0 and fragments(p1) == 3 and not p1.offered

  - name: Players share the mountain, and may pay its upkeep with a card
    given:
      - seat_players
      - {deploy: p1, at: jilantai, supplies: 4}
      - {deploy: p2, at: helan}
      - {put: spy, in: p1.hand}
    when:
      - {take_actions: p1}
      - {finish_turn: p1}
    choices:
      - p1: march p1_army1 helan
      - p1: end_turn
      - p1: card
    then:
      - p1_army1.at == helan and p2_army1.at == helan
      - supplies(p1) == 4 and not p1.hand

  - name: The upkeep can be paid in supplies
    given:
      - seat_players
      - {deploy: p1, at: jilantai, supplies: 4}
      - {put: spy, in: p1.hand}
    when:
      - {take_actions: p1}
      - {finish_turn: p1}
    choices:
      - p1: march p1_army1 helan
      - p1: end_turn
      - p1: supplies
    then:
      - supplies(p1) == 2 and len(p1.hand) == 1

  - name: A second turn on the mountain ends in a free retreat
    given:
      - seat_players
      - {deploy: p1, at: helan, supplies: 4}
    when:
      - {turn: p1}
      - {turn: p1}
    choices:
      - p1: shunzhou
    otherwise: [done, end_turn]
    then:
      - p1_army1.at == shunzhou and p1.ready == 4

  - name: A ritual needs a card
    given: [face_off]
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: ritual}
    then:
      - p1.ritual_turn == 0

  - name: An attack ends a ritual, returns the offering and pays 2
    given:
      - face_off
      - {start_ritual: p2}
      - {set: p2.ready, to: 1}
    when: [charge]
    then:
      - p2.ritual_turn == 0 and len(p2.hand) == 1 and p2.ready == 4

  - name: Leaving the mountain during the ritual forfeits the win
    given:
      - seat_players
      - {deploy: p1, at: helan, supplies: 4}
      - {give_annals: p1}
    when:
      - {turn: p1}
      - {turn: p1}
    choices:
      - p1: ritual
      - p1: annals_rise
      - p1: skip
      - p1: march p1_army1 jilantai
      - p1: march p1_army1 helan
    otherwise: [done, end_turn, supplies]
    then:
      - not winners and p1.ritual_turn == 0

  - name: A fragment lost during the ritual forfeits the win
    given:
      - seat_players
      - {deploy: p1, at: helan, supplies: 4}
      - {give_annals: p1}
    when:
      - {turn: p1}
      - {turn: p1}
    choices:
      - p1: ritual
      - p1: annals_rise
      - p1: skip
      - p1: end_turn
      - p1: card
      - p1: annals_fall
    otherwise: [done, end_turn, supplies]
    then:
      - not winners and p1.ritual_turn == 0
