# Movement, holding sites and retreats.

scenarios:
  - name: An army inside the border cannot leave
    given:
      - seat_players
      - {deploy: p1, at: guazhou, supplies: 4}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: march p1_army1 yizhou}
    then:
      - p1_army1.at == guazhou

  - name: A supply holds a city, but only an army holds a capital or an armoury
    players: 6
    given:
      - seat_players
      - {deploy: p1, at: xiliang, supplies: 4}
      - {stock: 1, site: xiliang, who: p1}
      - {stock: 1, site: suzhou, who: p1}
    when: [{take_actions: p1}]
    choices:
      - expect: p1.capitals == 1
      - p1: march p1_army1 yingli
      - p1: march p1_army1 tiandu
      - p1: march p1_army1 mingsha
    then:
      - suzhou.holder == p1
      - xiliang.holder == none and xiliang.stored == 1
      - tiandu.holder == none

  - name: Armouries and capitals pay as the turn starts
    players: 6
    given:
      - seat_players
      - {deploy: p1, at: shandan}
      - {deploy: p1, at: xiliang}
      - {deploy: p1, at: xingqing}
    when: [{turn: p1}]
    choices:
      - refused: {p1: army}
      - p1: supplies
      - p1: hero
    then:
      - len(p1.hand) == 1 and len(p1.heroes) == 1
      - p1.ready == 2 and p1.stored == 0

  - name: Each army attacks once a turn
    given:
      - face_off
      - {deploy: p1, at: suzhou}
      - {deploy: p2, at: ganzhou}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - p1: surrender
      - refused: {p1: march p1_army1 ganzhou}
      - p1: march p1_army2 ganzhou
    then:
      - game.invader == p1_army2

  - name: Three capitals win at once
    players: 6
    given:
      - seat_players
      - {deploy: p1, at: xiliang, supplies: 4}
      - {deploy: p1, at: xiazhou}
      - {deploy: p1, at: shunzhou}
      - {deploy: p2, at: kedun}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army3 xingqing
    then:
      - ended(conquest) and winners == [p1]

  - name: With five players, Xingqing gives no reward and does not count
    players: 5
    given:
      - seat_players
      - {deploy: p1, at: heishui}
      - {deploy: p1, at: xingqing}
      - {deploy: p1, at: xiping}
    when: [{turn: p1}]
    choices:
      - p1: hero
      - p1: hero
    then:
      - p1.capitals == 2 and len(p1.heroes) == 2 and not winners

  - name: Four players have three capitals
    players: 4
    given: [seat_players]
    then:
      - game.capitals == [heishui, xiliang, xiazhou]

  - name: Six players have Xingqing in place of Xiping
    players: 6
    given: [seat_players]
    then:
      - game.capitals == [heishui, xingqing, xiliang, xiazhou]

  - name: Three cities do not win
    given:
      - seat_players
      - {deploy: p1, at: suzhou, supplies: 4}
      - {deploy: p1, at: ganzhou}
      - {deploy: p1, at: xiping}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army3 dingzhou
    then:
      - p1.cities == 3 and not winners

  - name: Beaten defenders retreat together, never to Mount Helan
    given:
      - seat_players
      - {deploy: p1, at: xiutu, supplies: 4}
      - {deploy: p2, at: shunzhou, supplies: 1}
      - {deploy: p2, at: shunzhou}
      - {stock: 3, site: shunzhou, who: p2}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 shunzhou
      - p1: fight
      - p2: surrender
      - refused: {p2: helan}
      - p2: mingsha
    then:
      - p2_army1.at == mingsha and p2_army2.at == mingsha
      - shunzhou.keeper == p1 and shunzhou.stored == 3

  - name: An attacker from a start retreats to the nearest open site
    given:
      - seat_players
      - {deploy: p1, at: yizhou, supplies: 4}
      - {deploy: p2, at: guazhou, supplies: 4}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 guazhou
      - p1: surrender
      - refused: {p1: yizhou}
      - p1: shazhou
    then:
      - p1_army1.at == shazhou

  - name: A surrounded defender retreats past the enemy
    given:
      - seat_players
      - {deploy: p1, at: zhenyan, supplies: 4}
      - {deploy: p1, at: zhenyan}
      - {deploy: p1, at: juyan}
      - {deploy: p2, at: heishui, supplies: 4}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 heishui
      - p1: fight
      - p2: surrender
      - p2: baiting
    then:
      - p2_army1.at == baiting and heishui.holder == p1
