# Worked examples for the rulebook.

scenarios:
  - id: example_turn
    name:
      zh: 一个回合：行军、存放与兑换
      en: A turn of marching, storing and buying
    given:
      - seat_players
      - {deploy: p1, at: yizhou, supplies: 4}
      - {deploy: p2, at: kedun, supplies: 4}
    when: [{turn: p1}]
    choices:
      - p1: recruit
      - p1: done
      - p1: march p1_army1 guazhou
      - p1: march p1_army1 suzhou
      - p1: store suzhou
      - p1: buy
      - p1: end_turn
    otherwise: ["1"]
    then:
      - p1.ready == 1 and suzhou.stored == 1 and len(p1.hand) == 1

  - id: example_battle
    name:
      zh: 田忌赛马：先输一局，再赢两局
      en: Losing the first bout to win the other two
    given:
      - seat_players
      - {crown: li_jiqian, who: p1}
      - {crown: yeli_yuqi, who: p2}
      - {deploy: p1, at: suzhou, supplies: 4}
      - {deploy: p2, at: ganzhou, supplies: 4}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
      - p1: fight
      - p2: fight
      - p1: li_jiqian
      - p1: wen
      - p1: stake 1
      - p2: yeli_yuqi
      - p2: wu
      - p2: stake 1
      - p2: pay
      - p1: fight
      - p2: fight
      - p1: yu
      - p1: stake 2
      - p2: wen
      - p2: stake 1
      - p2: pay
      - p1: fight
      - p2: fight
      - p1: wu
      - p1: stake 1
      - p2: yu
      - p2: stake 1
      - p2: shandan
    then:
      - ganzhou.holder == p1 and p2_army1.at == shandan
      - supplies(p1) == 2 and supplies(p2) == 1

  - id: example_raid
    name:
      zh: 夺取无人驻守的物资
      en: Raiding an unguarded city
    given:
      - seat_players
      - {deploy: p1, at: suzhou, supplies: 4}
      - {deploy: p2, at: xiliang}
      - {stock: 3, site: ganzhou, who: p2}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 ganzhou
    then:
      - ganzhou.keeper == p1 and ganzhou.stored == 3
      - supply_cap(p2) == base_cap

  - id: example_ritual
    name:
      zh: 在贺兰山完成祭祀
      en: Winning by the ritual
    given:
      - seat_players
      - {deploy: p1, at: shunzhou, supplies: 4}
      - {deploy: p2, at: kedun, supplies: 4}
      - {give_annals: p1}
    when:
      - {turn: p1}
      - {turn: p2}
      - {turn: p1}
    choices:
      - p1: march p1_army1 helan
      - p1: ritual
      - p1: annals_rise
      - p1: skip
      - p1: end_turn
      - p1: supplies
      - p2: end_turn
      - p1: end_turn
    otherwise: [done]
    then:
      - ended(ritual) and winners == [p1]
