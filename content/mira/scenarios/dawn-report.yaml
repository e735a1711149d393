# The report tells how the table has changed, and nothing of the order in which it did.
scenarios:
  - name: Nothing is announced while the night resolves
    given:
      - sit_down
      - {deal: malediction, to: p1, colour: black}
      - {deal: scavenge, to: p2, colour: black}
      - {deal: grace, to: p2}
    when: [midnight]
    choices:
      - p1: play malediction
      - p1: p5
      - p2: play scavenge
      - p6: pass
      - expect: has(p5, cursed)
      - expect: {log_of: p5, lacks: 诅咒}
      - p2: groundwork
    otherwise: [pass]
    then:
      - {log_of: p3, has: 玩家5获得1张【诅咒】}
      - {log_of: p3, has: 玩家5的【诅咒】持续到第3回合午夜结束}

  - name: Two cards on one player are reported as one change
    given:
      - sit_down
      - {deal: poisoned_cup, to: p1, colour: black}
      - {deal: poisoned_cup, to: p6, colour: black}
    when: [midnight]
    choices:
      - p1: play poisoned_cup
      - p1: p4
      - p6: play poisoned_cup
      - p6: p4
    otherwise: [pass]
    then:
      - {log_of: p2, has: 玩家4获得2张【中毒】}

  - name: A status that comes and goes in one night is not reported
    given:
      - sit_down
      - {deal: baptism, to: p1, colour: black}
      - {deal: malediction, to: p6, colour: black}
    when: [midnight]
    choices:
      - p1: play baptism
      - p1: p4
      - p6: play malediction
      - p6: p4
    otherwise: [pass]
    then:
      - {log_of: p2, has: 玩家1获得1张【受洗】}
      - {log_of: p2, lacks: 玩家4}

  - name: The report names an era and the card shown to open it
    given:
      - sit_down
      - {found: tower_masons, leader: p2}
      - {employ: smith, who: p3}
      - {deal: first_light, to: p2, colour: black}
      - {deal: first_light, to: p3, colour: black}
    when: [midnight]
    choices:
      - p2: play first_light
      - p3: play first_light
      - p2: sect
    otherwise: [pass]
    then:
      - {log_of: p1, has: 玩家2公开教派牌：「筑塔会」教主}
      - {log_of: p1, has: 玩家3公开职业：「铁匠」}
      - {log_of: p1, has: 玩家3开启个人时代「钢铁时代」}
      - {log_of: p1, has: 教派时代「高塔时代」开启了}

  - name: A night that ends the game is still reported
    given:
      - sit_down
      - {give_each: tainted, to: "[p1, p2, p3, p4, p5]"}
      - {deal: tainted_blood, to: p1, colour: black}
    when: [midnight]
    choices:
      - p1: play tainted_blood
      - p1: p6
    otherwise: [pass]
    then:
      - ended(corruption)
      - {log_of: p2, has: 玩家6获得2张【污浊】}
