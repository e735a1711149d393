# Set-up, the turn and supplies.

scenarios:
  - name: Each player takes a different start, last seat first, and one face-up hero
    when: [set_up]
    choices:
      - p2: yizhou
      - refused: {p1: yizhou}
      - p1: kedun
    then:
      - len(p1.main_hero) == 1 and len(p2.main_hero) == 1
      - sees(p2, p1.main_hero) and not p1.heroes
      - p1_army1.at == kedun and len(fielded(p1)) == 1
      - supplies(p1) == 0 and not p1.hand

  - name: The cap rises by one a city, by three at most
    players: 3
    given:
      - seat_players
      - {deploy: p1, at: xiping}
      - {stock: 1, site: suzhou, who: p2}
      - {stock: 1, site: ganzhou, who: p2}
      - {stock: 1, site: yinzhou, who: p3}
      - {stock: 1, site: youzhou, who: p3}
      - {stock: 1, site: hongzhou, who: p3}
      - {stock: 1, site: yanzhou, who: p3}
    when: [{enforce_cap: p3}]
    then:
      - supply_cap(p1) == 4
      - supply_cap(p2) == 6
      - supply_cap(p3) == 7

  - name: Stored supplies pay for a card
    given:
      - seat_players
      - {deploy: p1, at: suzhou}
      - {stock: 2, site: suzhou, who: p1}
    when: [{take_actions: p1}]
    choices:
      - p1: buy
    then:
      - suzhou.stored == 0
      - len(p1.hand) == 1

  - name: Temporary supplies cannot be stored, and expire
    given:
      - seat_players
      - {deploy: p1, at: suzhou, supplies: 2}
      - {gain_temporary: 2, who: p1}
    when:
      - {take_actions: p1}
      - {finish_turn: p1}
    choices:
      - p1: store suzhou
      - refused: {p1: "3"}
      - p1: "2"
      - refused: {p1: store suzhou}
      - p1: withdraw suzhou
      - p1: "2"
      - p1: end_turn
    then:
      - supplies(p1) == 2

  - name: Steps park supplies until the turn ends
    given:
      - seat_players
      - {deploy: p1, at: yizhou, supplies: 4}
    when:
      - {take_actions: p1}
      - {finish_turn: p1}
    choices:
      - p1: march p1_army1 guazhou
      - p1: march p1_army1 suzhou
      - p1: march p1_army1 ganzhou
      - expect: p1.parked == 3 and p1.ready == 1
      - p1: end_turn
    then:
      - p1.ready == 4 and p1.parked == 0

  - name: Nobody has a fourth army
    given:
      - seat_players
      - {deploy: p1, at: yizhou, supplies: 4}
      - {deploy: p1, at: yizhou}
      - {deploy: p1, at: yizhou}
    when: [{turn: p1}]
    choices:
      - refused: {p1: recruit}
      - p1: done
    then:
      - len(fielded(p1)) == 3

  - name: Armies and heroes are bought only as the turn starts
    given:
      - seat_players
      - {deploy: p1, at: yizhou, supplies: 4}
    when: [{turn: p1}]
    choices:
      - p1: done
      - p1: march p1_army1 guazhou
      - refused: {p1: recruit}
      - refused: {p1: hire}
      - p1: buy
    then:
      - supplies(p1) == 2 and len(p1.hand) == 1

  - name: One army and one hero a turn, bought before income
    given:
      - seat_players
      - {deploy: p1, at: suzhou, supplies: 5}
    when: [{turn: p1}]
    choices:
      - p1: recruit
      - refused: {p1: recruit}
      - p1: hire
    then:
      - p1_army2.at == yizhou and len(p1.heroes) == 1
      - p1.ready == 5 and choosing == p1

  - name: Both incomes are paid, up to the cap
    given:
      - seat_players
      - {deploy: p1, at: suzhou}
      - {stock: 1, site: ganzhou, who: p1}
      - {deploy: p2, at: kedun}
    when: [round]
    choices:
      - expect: p1.ready == 4 and p2.ready == 4
      - p1: done
    then:
      - p1.ready == 6

  - name: A parked supply can be spent, but not parked again
    given:
      - seat_players
      - {deploy: p1, at: yizhou, supplies: 2}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 guazhou
      - p1: march p1_army1 suzhou
      - refused: {p1: march p1_army1 ganzhou}
      - refused: {p1: store suzhou}
      - p1: buy
    then:
      - supplies(p1) == 0 and len(p1.hand) == 1

  - name: Stored supplies back steps only once withdrawn, within the cap
    given:
      - seat_players
      - {deploy: p1, at: suzhou}
      - {stock: 9, site: suzhou, who: p1}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: march p1_army1 ganzhou}
      - p1: withdraw suzhou
      - refused: {p1: "6"}
      - p1: "5"
      - refused: {p1: store suzhou}
      - p1: march p1_army1 ganzhou
    then:
      - suzhou.stored == 4 and suzhou.holder == p1

  - name: Leaving a city lowers the cap at once
    given:
      - seat_players
      - {deploy: p1, at: suzhou, supplies: 5}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - expect: pool(p1) == 5
      - p1: march p1_army1 shandan
    then:
      - pool(p1) == 4 and p1.ready == 3

  - name: The game ends at the round limit with no winner
    options: {round_limit: 2}
    when: [flow]
    otherwise: [done, end_turn, yunnei, yanan]
    then:
      - ended(timeout) and not winners
      - game.round == 2

  - name: Every seat has the same income in the first round
    given:
      - face_off
      - {set: game.round, to: 1}
    when: [{turn: p2}]
    choices:
      - p2: done
    then:
      - supplies(p2) == 5 and p2.temporary == 0

  - name: With the variant, all but the first player have a head start in the first round
    players: 4
    options: {head_start: true}
    given:
      - face_off
      - {set: game.round, to: 1}
    when:
      - {take_actions: p1}
      - {take_actions: p2}
      - {take_actions: p4}
    choices:
      - expect: p1.temporary == 0
      - p1: end_turn
      - p2: end_turn
    then:
      - p2.temporary == 2 and p4.temporary == 4

  - name: A gain at the cap gives nothing, and the log says why
    given:
      - seat_players
      - {deploy: p1, at: yizhou, supplies: 4}
    when: [{gain: 4, who: p1}]
    then:
      - p1.ready == 4 and supply_cap(p1) == 4
      - {log_of: p1, has: 少获得4个}
