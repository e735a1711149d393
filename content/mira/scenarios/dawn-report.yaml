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

  - name: A sect card that was already face up is not announced, so the opener stays unnamed
    given:
      - sit_down
      - {found: tower_masons, leader: p2}
      - {set: p2.shown_sect, to: tower_masons}
      - {set: p2.shown_leading, to: true}
      - {set: p2.sect_opening, to: true}
    when: [midnight]
    choices: [{p2: open_sect_era}]
    otherwise: [pass]
    then:
      - {log_of: p1, has: 教派时代「高塔时代」开启了}
      - {log_of: p1, lacks: 玩家2}

  - name: A member whose card is already face up is still heard to answer a call
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p2}
      - {set: p2.shown_sect, to: court_of_dawn}
    when: [{noon_turn: p1}]
    choices: [{p1: court_of_dawn}, {p2: answer}]
    otherwise: [stay_silent, pass]
    then:
      - {log_of: p3, has: 玩家2响应号召}
      - {log_of: p3, lacks: 玩家2公开教派牌}

  - name: A sect era that is replaced and opened again in one night is reported
    given:
      - sit_down
      - {reign: tower_masons, leader: p2}
      - {found: court_of_dawn, leader: p1}
      - {set: p1.sect_opening, to: true}
      - {deal: first_light, to: p2, colour: black}
      - {add: 1, to: game.clock}
    when: [midnight]
    choices: [{p1: open_sect_era}, {p2: play first_light}, {p2: sect}]
    otherwise: [pass]
    then:
      - {log_of: p3, has: 教派时代「高塔时代」开启了}

  - name: A timer that the night did not touch is not reported
    given:
      - {sit_down: midnight}
      - {give: cursed, to: p4}
      - {set: "p4.last_round[cursed]", to: 4}
      - {set: game.round, to: 3}
    when: [midnight]
    otherwise: [pass]
    then:
      - has(p4, cursed)
      - {log_of: p1, lacks: 持续到第4回合}

  - name: A timer that restarts at night is reported
    given:
      - sit_down
      - {lend: lucky, to: p4, rounds: 2}
      - {deal: godsend, to: p1, colour: black}
    when: [midnight]
    choices: [{p1: play godsend}, {p1: p4}]
    otherwise: [pass]
    then:
      - {log_of: p2, has: 玩家4的【强运】持续到第3回合午夜结束}

  - name: A timer that is removed at night is reported
    given: [sit_down, {lend: lucky, to: p4, rounds: 2}]
    when: [close_eyes, {give: lucky, to: p4}, report_night]
    then:
      - {log_of: p2, has: 玩家4的【强运】不再有期限}

  # What the host tells one player before dawn.
  - name: Two leaders hear only that their one guest accepted
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {found: tower_masons, leader: p2}
      - {each: "[p1, p2]", do: [{draw: 1, who: it}]}
    when: [midnight]
    choices: [{p1: invite}, {p1: p4}, {p2: invite}, {p2: p4}, {p4: accept}, {p4: accept}]
    otherwise: [pass, groundwork]
    then:
      - p4.sect == tower_masons
      - {log_of: p1, has: 玩家4接受了你的邀请}
      - {log_of: p2, has: 玩家4接受了你的邀请}

  - name: A refusal sounds like a void invitation, even one to an earlier recruit
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {found: tower_masons, leader: p2}
      - {add: p5, to: p2.recruits}
      - {each: "[p1, p2]", do: [{draw: 1, who: it}]}
      - {deal: spirit_walk, to: p6, colour: black}
    when: [midnight]
    choices:
      [{p1: invite}, {p1: p4}, {p2: invite}, {p2: p5}, {p6: play spirit_walk}, {p6: p5}, {p4: refuse}]
    otherwise: [pass, groundwork]
    then:
      - {log_of: p1, has: 你的入教牌没有生效}
      - {log_of: p2, has: 你的入教牌没有生效}

  - name: The dead hear nothing of their invitation or petition
    given:
      - {leave_two_out: 3}
      - {each: "[p1, p4]", do: [{give: wounded, to: it, count: 2}]}
      - {deal: hidden_blade, to: p5, colour: black}
      - {deal: hidden_blade, to: p6, colour: black}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p3
      - p4: petition
      - p5: play hidden_blade
      - p5: p1
      - p6: play hidden_blade
      - p6: p4
    otherwise: [pass, groundwork]
    then:
      - not p1.alive and not p4.alive
      - {log_of: p1, lacks: 没有生效}
      - {log_of: p4, lacks: 没有生效}

  - name: First Light is spent for nothing when neither era can open
    given: [sit_down, {enter_era: smith, who: p1}, {deal: first_light, to: p1, colour: black}]
    when: [midnight]
    choices: [{p1: play first_light}]
    otherwise: [pass]
    then:
      - not p1.hand and not ruling_era

  - name: The second member to signal one sect era is told that it fails, and stays hidden
    given:
      - sit_down
      - {found: tower_masons, leader: p2}
      - {join: tower_masons, who: p4}
      - {each: "[p2, p4]", do: [{set: it.sect_opening, to: true}]}
    when: [midnight]
    choices: [{p2: open_sect_era}, {p4: open_sect_era}]
    otherwise: [pass]
    then:
      - not p4.shown_sect
      - {log_of: p4, has: 你未能开启教派时代}
      - {log_of: p2, lacks: 未能开启}

  - name: A player exiled before their seat is told that their era fails
    given:
      - sit_down
      - {employ: smith, who: p4}
      - {set: p4.task_done, to: true}
      - {give: guilty, to: p4}
      - {deal: false_witness, to: p1, colour: black}
    when: [midnight]
    choices: [{p1: play false_witness}, {p1: p4}, {p4: open_personal_era}]
    otherwise: [pass]
    then:
      - has(p4, exiled) and not p4.era
      - {log_of: p4, has: 你未能开启个人时代}

  - name: The dead hear nothing of their era or card
    given:
      - sit_down
      - {employ: smith, who: p4}
      - {set: p4.task_done, to: true}
      - {give: wounded, to: p4, count: 2}
      - {deal: hidden_blade, to: p1, colour: black}
      - {deal: overtime, to: p4, colour: black}
    when: [midnight]
    choices: [{p1: play hidden_blade}, {p1: p4}, {p4: open_personal_era}, {p4: play overtime}]
    otherwise: [pass]
    then:
      - not p4.alive
      - {log_of: p4, lacks: 未能开启}
      - {log_of: p4, lacks: 没有生效}
