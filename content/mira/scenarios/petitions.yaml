# How a player whom nobody has recruited finds a sect.
fixtures:
  # Two sects, of which the Masons are the smaller. P4 and P5 are sectless, and hold a card each.
  leave_two_out:
    args: {round: number}
    do:
      - {sit_down: dusk}
      - {set: game.round, to: round}
      - {found: court_of_dawn, leader: "players[0]"}
      - {join: court_of_dawn, who: "players[1]"}
      - {found: tower_masons, leader: "players[2]"}
      - {each: players, do: [{draw: 1, who: it}]}

scenarios:
  - name: A petitioner joins the smallest sect in secret
    given: [{leave_two_out: 3}]
    when: [midnight]
    choices: [{refused: {p1: petition}}, {p1: pass}, {refused: {p2: petition}}, {p4: petition}, {p4: groundwork}]
    otherwise: [pass]
    then:
      - p4.sect == tower_masons and not p4.hand and not p5.sect
      - not sees(p1, p4.sect)
      - {log_of: p3, lacks: 玩家4}

  - name: The first two nights are the leaders' alone
    given: [{leave_two_out: 2}]
    when: [midnight]
    choices: [{p3: pass}, {refused: {p4: petition}}]
    otherwise: [pass]
    then:
      - not p4.sect

  - name: By invitation only, nobody petitions
    options: {invitation_only: true}
    given: [{leave_two_out: 3}]
    when: [midnight]
    choices: [{p3: pass}, {refused: {p4: petition}}]
    otherwise: [pass]
    then:
      - not p4.sect

  - name: An invitation that is accepted comes before the petition
    given: [{leave_two_out: 3}]
    when: [midnight]
    choices: [{p1: invite}, {p1: p4}, {p4: petition}, {p4: accept}]
    otherwise: [pass, groundwork]
    then:
      - p4.sect == court_of_dawn and not p4.hand and not p4.petitions

  - name: The sects are counted again for each petition
    given: [{leave_two_out: 3}]
    when: [midnight]
    choices: [{p4: petition}, {p5: petition}, {p6: petition}]
    otherwise: [pass, groundwork]
    then:
      - size_of(court_of_dawn) == 3 and size_of(tower_masons) == 3

  - name: A petition fails if its player is Tainted that night
    given: [{leave_two_out: 3}, {deal: tainted_blood, to: p6, colour: black}]
    when: [midnight]
    choices: [{p4: petition}, {p6: play tainted_blood}, {p6: p4}]
    otherwise: [pass, groundwork]
    then:
      - not p4.sect and not p4.hand
      - {log_of: p4, has: 你的自荐没有生效}

  - name: Thick Fog stops petitions as it stops invitations
    given: [{leave_two_out: 3}, {reveal_event: thick_fog}]
    when: [midnight]
    choices: [{p3: pass}, {refused: {p4: petition}}]
    otherwise: [pass]
    then:
      - not p4.sect
