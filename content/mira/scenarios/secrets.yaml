# What the table, or a woken player, could work out from the order of things.
scenarios:
  - name: A player's statuses do not keep the order of the night's plays
    given:
      - {sit_down: dusk}
      - {deal: malediction, to: p2, colour: black}
      - {deal: poisoned_cup, to: p5, colour: black}
    when: [midnight]
    choices: [{p2: play malediction}, {p2: p4}, {p5: play poisoned_cup}, {p5: p4}]
    otherwise: [pass]
    then:
      - p4.afflictions == [poisoned, cursed]

  - name: A guest hears invitations by sect, wherever the leaders sit
    given:
      - {sit_down: dusk}
      - {found: tower_masons, leader: p1}
      - {found: court_of_dawn, leader: p6}
      - {draw: 1, who: p1}
      - {draw: 1, who: p6}
    when: [midnight]
    choices:
      - p1: invite
      - p1: p3
      - p1: groundwork
      - p6: invite
      - p6: p3
      - p6: groundwork
      - p3: accept
      - p3: refuse
    otherwise: [pass]
    then:
      - p3.sect == court_of_dawn and p6.recruits == [p3] and not p1.recruits

  - name: An invitation fails if a card has put its guest out of reach
    given:
      - {sit_down: dusk}
      - {found: tower_masons, leader: p1}
      - {draw: 1, who: p1}
      - {deal: spirit_walk, to: p6, colour: black}
    when: [midnight]
    choices: [{p1: invite}, {p1: p3}, {p1: groundwork}, {p6: play spirit_walk}, {p6: p3}]
    otherwise: [pass]
    then:
      - not p3.sect and not p1.invitee
      - {log_of: p1, has: 你的入教牌没有生效}

  - name: The Carnival does not pass over an empty hand
    given: [sit_down]
    when: [{reveal_event: carnival}]
    then:
      - choosing == p1

  - name: A discard at daybreak is asked even of a hand of one kind
    given: [sit_down, {reign: heirs_of_the_sages, leader: p3}]
    when: [dawn]
    options: {host_reveals_events: false}
    then:
      - choosing == p3
