# Choosing a sect, recruiting, and succession.
scenarios:
  - name: Leaders choose different sects on the first midnight, even from exile
    given:
      - seat_players
      - {set: p2.leads, to: true}
      - {set: p5.leads, to: true}
      - {give: exiled, to: p5}
    when: [midnight]
    choices:
      - p2: found
      - p2: tower_masons
      - p5: found
      - refused: {p5: tower_masons}
      - p5: court_of_dawn
    otherwise: [pass]
    then:
      - p2.sect == tower_masons and p5.sect == court_of_dawn
      - not sees(p1, p2.sect)

  - name: A guest who accepts joins the sect and keeps their profession
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {employ: smith, who: p4}
      - {draw: 1, who: p1}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p4
      - p1: groundwork.white
      - p4: accept
    otherwise: [pass]
    then:
      - p4.sect == court_of_dawn and not p4.leads and smith in p4.role
      - not p1.hand and not sees(p2, p4.sect)
      - {log_of: p4, lacks: 玩家1}
      - {log_of: p2, lacks: 曙光圣庭}

  - name: A refused invitation still costs its card
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {draw: 1, who: p1}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p4
      - p1: groundwork
      - p4: refuse
    otherwise: [pass]
    then:
      - not p4.sect and not p1.hand and len(discard_pile) == 1

  - name: A member may be invited again
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p2}
      - {give: charmed, to: p2, source: p1}
    when: [{invite: p2, who: p1}]
    choices:
      - p2: accept
    then:
      - p2.sect == court_of_dawn and p1.recruits == [p2]

  - name: Only a leader invites
    given:
      - sit_down
      - {join: court_of_dawn, who: p1}
      - {draw: 1, who: p1}
    when: [midnight]
    choices:
      - refused: {p1: invite}
    otherwise: [pass]
    then:
      - len(p1.hand) == 1

  - name: The last invitation accepted stands, and a convert loses the old sect's credit
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {found: tower_masons, leader: p2}
      - {join: court_of_dawn, who: p4}
      - {set: p4.sect_task_done, to: true}
      - {draw: 1, who: p1}
      - {draw: 1, who: p2}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p4
      - p2: invite
      - p2: p4
      - p4: accept
      - p4: accept
    otherwise: [pass, groundwork]
    then:
      - p4.sect == tower_masons and not p4.sect_task_done

  - name: Even a charmed leader cannot be recruited
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {found: tower_masons, leader: p2}
      - {give: charmed, to: p2, source: p1}
      - {draw: 1, who: p1}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p2
      - p1: groundwork
      - p6: pass
      - refused: {p2: accept}
      - p2: refuse
    otherwise: [pass]
    then:
      - p2.sect == tower_masons

  - name: A Taint card used as an invitation is not announced, and reaches the Favoured
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {deal: poisoned_cup, to: p1, colour: black}
      - {give: favoured, to: p4}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p4
      - p1: poisoned_cup
      - expect: game.taint_omens == 0
      - p4: accept
    otherwise: [pass]
    then:
      - p4.sect == court_of_dawn and not has(p4, poisoned)

  - name: A convert's shown card stays as it was
    given:
      - sit_down
      - {reign: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p2}
    when: [{noon_turn: p2}, {join: tower_masons, who: p2}]
    choices:
      - p2: declare
    otherwise: [pass]
    then:
      - p2.shown_sect == court_of_dawn and not sees(p3, p2.sect)

  - name: A dying leader names a successor in secret
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p3}
      - {join: court_of_dawn, who: p4}
    when: [{die: p1}]
    choices:
      - p1: name_heir
      - refused: {p1: p2}
      - p1: p4
    then:
      - p4.leads and not p3.leads and p3.sect == court_of_dawn
      - not sees(p2, p4.leads) and not sees(p2, p1.sect)

  - name: With no successor the sect and its era end
    given:
      - sit_down
      - {reign: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p3}
    when: [{die: p1}]
    choices:
      - p1: pass
    then:
      - not p3.sect and not ruling_era and not game.ruling_sect
