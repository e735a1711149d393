# Nights whose results were worked out from the host's script alone.
scenarios:
  - name: {zh: 照台本主持有人死亡的一夜, en: A night with a death by the script}
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p5}
      - {found: tower_masons, leader: p3}
      - {give: wounded, to: p1, count: 2}
      - {charm: p6, who: p3}
      - {draw: 1, who: p1}
      - {draw: 1, who: p3}
      - {deal: hidden_blade, to: p2, colour: black}
      - {deal: scavenge, to: p4, colour: black}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p4
      - p1: groundwork
      - p2: play hidden_blade
      - p2: p1
      - p3: invite
      - p3: p6
      - p3: groundwork
      - p4: play scavenge
      - p1: name_heir
      - p1: p5
      - expect: len(p4.hand) == 2 and game.eyes_closed
      - refused: {p6: refuse}
      - p6: accept
    otherwise: [pass]
    then:
      - not p1.alive and p5.leads and not p4.sect and p6.sect == tower_masons

  - name: {zh: 照台本主持有教主被放逐的第一夜, en: A first night with an exiled leader by the script}
    given:
      - sit_down
      - {set: game.sects_chosen, to: false}
      - {set: p1.leads, to: true}
      - {set: p2.leads, to: true}
      - {give: exiled, to: p1}
      - {draw: 1, who: p2}
      - {reveal_event: thick_fog}
    when: [midnight]
    choices:
      - p1: found
      - p1: tower_masons
      - p2: found
      - refused: {p2: tower_masons}
      - p2: court_of_dawn
      - p6: pass
      - expect: choosing == p2
      - refused: {p2: invite}
    otherwise: [pass]
    then:
      - p1.sect == tower_masons and p2.sect == court_of_dawn
