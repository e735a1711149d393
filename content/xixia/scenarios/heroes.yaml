# Every hero's skill.

scenarios:
  - name: Li Jiqian recovers a card after a defeat
    given:
      - face_off
      - {crown: li_jiqian, who: p1}
      - {put: spy, in: discard}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p1: surrender
    otherwise: [fight, li_jiqian, wo_daochong, stake 1, pay]
    then:
      - spy in p1.hand

  - name: Li Deming raises the cap
    given:
      - face_off
      - {crown: li_deming, who: p1}
    when: [{gain: 4, who: p1}]
    then:
      - p1.ready == 6

  - name: Li Yuanhao uses War twice, but not three times
    given:
      - face_off
      - {crown: yuanhao, who: p1}
    when: [charge]
    choices:
      - p1: wu
      - p2: yu
      - p1: wu
      - p2: wu
      - p1: fight
      - p2: fight
      - refused: {p1: wu}
    otherwise: [fight, yuanhao, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 2

  - name: Yeli Renrong draws for a win with Wit alone
    given:
      - face_off
      - {crown: yeli_renrong, who: p1}
    when: [charge]
    choices:
      - p1: wen
      - p2: yu
      - p1: wu
      - p2: wu
    otherwise: [fight, yeli_renrong, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 2 and len(p1.hand) == 1

  - name: Yeli Wangrong pays a smaller fee
    given:
      - face_off
      - {crown: yeli_wangrong, who: p1}
    when: [charge]
    choices:
      - p1: wu
      - p2: wu
    otherwise: [fight, yeli_wangrong, wo_daochong, stake 1, pay]
    then:
      - supplies(p1) == 4

  - name: Yeli Yuqi is stronger at an armoury
    given:
      - seat_players
      - {crown: yeli_yuqi, who: p2}
      - {deploy: p1, at: ganzhou, supplies: 4}
      - {deploy: p2, at: shandan, supplies: 4}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 shandan
      - p1: yu
      - p2: yu
    otherwise: [fight, li_renxiao, yeli_yuqi, stake 1, pay]
    then:
      - p2.bouts_won == 1

  - name: Yeli Yuqi is no stronger at a city
    given:
      - face_off
      - {crown: yeli_yuqi, who: p2}
    when: [charge]
    choices:
      - p1: yu
      - p2: yu
    otherwise: [fight, yeli_yuqi, li_renxiao, stake 1, pay]
    then:
      - p1.bouts_won == 1

  - name: Zhang Yuan gains by the lower stake
    given:
      - face_off
      - {crown: zhang_yuan, who: p1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
      - p2: stake 2
    otherwise: [fight, zhang_yuan, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 1

  - name: Zhang Yuan gains nothing by an equal stake
    given:
      - face_off
      - {crown: zhang_yuan, who: p1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
    otherwise: [fight, zhang_yuan, wo_daochong, stake 1, pay]
    then:
      - p2.bouts_won == 1

  - name: Wu Hao sees the other hand
    given:
      - face_off
      - {crown: wu_hao, who: p1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wen
    otherwise: [fight, wu_hao, wo_daochong, stake 1, pay]
    then:
      - sees(p1, p2.hand) and not sees(p2, p1.hand)

  - name: Mozang Epang takes a supply for each win
    given:
      - face_off
      - {crown: mozang_epang, who: p1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wu
    otherwise: [fight, mozang_epang, wo_daochong, stake 1, pay]
    then:
      - supplies(p1) == 4 and supplies(p2) == 2

  - name: Lady Mozang discards a card for strength
    given:
      - face_off
      - {crown: lady_mozang, who: p1}
      - {fix_edges: p2, wit: 3, war: 3, rule: 3}
      - {put: spy, in: p1.hand}
    when: [charge]
    choices:
      - p1: wu
      - p2: wu
      - p1: "yes"
    otherwise: [fight, lady_mozang, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 1 and spy in discard

  - name: Li Liangzuo is stronger only when behind
    given:
      - face_off
      - {crown: li_liangzuo, who: p2}
    when: [charge]
    choices:
      - p1: yu
      - p2: yu
      - p1: wen
      - p2: wu
    otherwise: [fight, li_liangzuo, li_renxiao, stake 1, pay]
    then:
      - p1.bouts_won == 1 and p2.bouts_won == 1

  - name: Lady Liang allows no surrender
    given:
      - face_off
      - {crown: lady_liang, who: p1}
    when: [charge]
    choices:
      - p1: wen
      - p2: wu
      - p1: fight
      - refused: {p2: surrender}
      - p2: fight
    otherwise: [fight, lady_liang, wo_daochong, stake 1, pay]
    then:
      - choosing == p1

  - name: Liang Yimai gains by the higher stake
    given:
      - face_off
      - {crown: liang_yimai, who: p1}
    when: [charge]
    choices:
      - p1: wu
      - p1: stake 2
      - p2: yu
    otherwise: [fight, liang_yimai, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 1

  - name: Liang Yimai gains nothing by an equal stake
    given:
      - face_off
      - {crown: liang_yimai, who: p1}
    when: [charge]
    choices:
      - p1: wu
      - p2: yu
    otherwise: [fight, liang_yimai, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 0

  - name: Renduo Baozhong is stronger in defence
    given:
      - face_off
      - {crown: renduo_baozhong, who: p2}
    when: [charge]
    choices:
      - p1: yu
      - p2: wu
    otherwise: [fight, renduo_baozhong, li_renxiao, stake 1, pay]
    then:
      - p2.bouts_won == 1

  - name: Renduo Baozhong is no stronger in attack
    given:
      - face_off
      - {crown: renduo_baozhong, who: p1}
    when: [charge]
    choices:
      - p1: yu
      - p2: yu
    otherwise: [fight, renduo_baozhong, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 0

  - name: Li Qianshun wins a tie
    given:
      - face_off
      - {crown: li_qianshun, who: p2}
    when: [charge]
    choices:
      - p1: yu
      - p2: yu
    otherwise: [fight, li_qianshun, li_renxiao, stake 1, pay]
    then:
      - p2.bouts_won == 1

  - name: Weiming Chage settles a battle in one bout, which is no sweep
    given:
      - face_off
      - {crown: weiming_chage, who: p1}
    when: [charge]
    choices:
      - p1: wu
      - p2: yu
      - p2: shandan
    otherwise: [fight, weiming_chage, wo_daochong, stake 1, pay]
    then:
      - ganzhou.holder == p1 and game.front == none

  - name: Li Renxiao draws after a ritual
    given:
      - face_off
      - {start_ritual: p1}
    when: [{turn: p1}]
    otherwise: [done, end_turn]
    then:
      - len(p1.hand) == 3

  - name: Ren Dejing takes a card after a victory
    given:
      - face_off
      - {crown: ren_dejing, who: p1}
      - {put: spy, in: p2.hand}
    when: [charge]
    choices:
      - p1: wen
      - p2: wu
      - p2: surrender
      - p2: shandan
    otherwise: [fight, ren_dejing, wo_daochong, stake 1, pay]
    then:
      - spy in p1.hand

  - name: Wo Daochong gains by a trade
    given:
      - face_off
      - {put: spy, in: p2.hand}
    when: [{take_actions: p2}]
    choices:
      - p2: trade
    then:
      - p2.temporary == 1

  - name: Weiming Linggong rises against a player with two capitals
    given:
      - face_off
      - {crown: weiming_linggong, who: p2}
      - {deploy: p1, at: xiliang}
      - {deploy: p1, at: xiazhou}
    when: [charge]
    choices:
      - p1: yu
      - p2: wu
    otherwise: [fight, weiming_linggong, li_renxiao, stake 1, pay]
    then:
      - p2.bouts_won == 1

  - name: Weiming Linggong has no bonus against a player with one capital
    given:
      - face_off
      - {crown: weiming_linggong, who: p2}
      - {deploy: p1, at: xiping}
    when: [charge]
    choices:
      - p1: yu
      - p2: wu
    otherwise: [fight, weiming_linggong, li_renxiao, stake 1, pay]
    then:
      - p1.bouts_won == 1

  - name: Iron Hawks charge harder in attack
    given:
      - face_off
      - {crown: iron_hawks, who: p1}
    when: [charge]
    choices:
      - p1: wu
      - p2: wen
    otherwise: [fight, iron_hawks, wo_daochong, stake 1, pay]
    then:
      - p2.bouts_won == 0

  - name: Iron Hawks gain nothing in defence
    given:
      - face_off
      - {crown: iron_hawks, who: p2}
    when: [charge]
    choices:
      - p1: wen
      - p2: wu
    otherwise: [fight, iron_hawks, li_renxiao, stake 1, pay]
    then:
      - p1.bouts_won == 1

  - name: Hill Runners press on after a victory
    given:
      - face_off
      - {crown: hill_runners, who: p1}
      - {park: p1}
      - {park: p1}
      - {park: p1}
      - {park: p1}
    when: [charge]
    choices:
      - p1: wu
      - p2: wu
      - p2: surrender
      - p2: shandan
    otherwise: [fight, hill_runners, wo_daochong, stake 1, pay]
    then:
      - p1.parked == 0

  - name: Camel Gunners break the other side's Rule
    given:
      - face_off
      - {crown: camel_gunners, who: p1}
    when: [charge]
    choices:
      - p1: yu
      - p2: yu
    otherwise: [fight, camel_gunners, wo_daochong, stake 1, pay]
    then:
      - p1.bouts_won == 1

  - name: Captive Takers take a hero after a victory
    given:
      - face_off
      - {crown: captive_takers, who: p1}
      - {put: iron_hawks, in: p2.heroes}
    when: [charge]
    choices:
      - p1: wu
      - p2: wu
      - p2: surrender
      - p2: shandan
    otherwise: [fight, captive_takers, wo_daochong, stake 1, pay]
    then:
      - iron_hawks in p1.heroes

  - name: Only the fighting hero's skill works, and the hero is kept
    given:
      - face_off
      - {crown: weiming_chage, who: p1}
      - {put: hill_runners, in: p1.heroes}
    when: [charge]
    choices:
      - p1: hill_runners
      - p1: wen
      - p2: wen
      - expect: game.front == ganzhou
      - p1: surrender
    otherwise: [fight, wo_daochong, stake 1, pay]
    then:
      - hill_runners in p1.heroes

  - name: Garrison Command is stronger in defence of a capital
    given:
      - seat_players
      - {crown: city_garrison, who: p2}
      - {deploy: p1, at: youzhou, supplies: 4}
      - {deploy: p2, at: xiazhou, supplies: 4}
    when: [{take_actions: p1}]
    choices:
      - p1: march p1_army1 xiazhou
      - p1: yu
      - p2: wen
    otherwise: [fight, li_renxiao, city_garrison, stake 1, pay]
    then:
      - p2.bouts_won == 1

  - name: Garrison Command is no stronger in a city
    given: [face_off, {crown: city_garrison, who: p2}]
    when: [charge]
    choices:
      - p1: yu
      - p2: wen
    otherwise: [fight, li_renxiao, city_garrison, stake 1, pay]
    then:
      - p1.bouts_won == 1
