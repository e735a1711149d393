# The rulebook's worked examples.
scenarios:
  - name:
      zh: 第三次工作之后发动场地
      en: Activating a venue after the third day's work
    id: example_venue
    given:
      - sit_down
      - {employ: priest, who: p1}
      - {lay: 2, colour: white, who: p1}
      - {give: diligent, to: p1, count: 2}
      - {draw: 1, who: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: work
      - p1: activate
    then:
      - chapel_of_springs in p1.venue and not has(p1, diligent)

  - name:
      zh: 负伤使疲惫加倍
      en: A wound makes weariness worse
    id: example_status_chain
    given:
      - sit_down
      - {give: wounded, to: p2}
      - {give: weary, to: p2}
      - {deal: forced_labour, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play forced_labour
      - p1: p2
    then:
      - p2.stacks[weary] == 1 and p2.stacks[wounded] == 2

  - name:
      zh: 午夜按序号结算
      en: Midnight resolves by seat
    id: example_midnight
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {draw: 1, who: p1}
      - {deal: grace, to: p2, colour: black}
      - {deal: poisoned_cup, to: p3, colour: black}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p4
      - p1: groundwork
      - p2: play grace
      - p2: p2
      - p3: play poisoned_cup
      - p3: p2
      - p4: accept
    otherwise: [pass]
    then:
      - p4.sect == court_of_dawn and has(p2, favoured) and not has(p2, poisoned)

  - name:
      zh: 在教派时代中获胜
      en: Winning in a sect era
    id: example_victory
    given:
      - sit_down
      - {found: tower_masons, leader: p2}
      - {join: tower_masons, who: p1}
      - {lay: 1, colour: white, who: p1}
      - {lay: 2, colour: black, who: p1}
      - {join: tower_masons, who: p3}
      - {lay: 4, colour: black, who: p2}
      - {lay: 3, colour: black, who: p3}
      - {establish: smith, who: p1}
      - {give_each: diligent, to: "[p1, p2]"}
      - {draw: 1, who: p1}
      - end_phase
    when: [{noon_turn: p1}, end_phase]
    choices:
      - p1: open_sect_era
      - p1: work
    otherwise: ["no", pass]
    then:
      - ended(sect_victory) and winners == [p1]
