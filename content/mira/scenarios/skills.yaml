# Each profession's skill, and the sects' joint actions.
scenarios:
  - name: The Outcast tires to draw, once a round, and is revealed
    given: [sit_down, {employ: outcast, who: p1}]
    when: [{noon_turn: p1}]
    choices:
      - expect: not sees(p2, p1.role)
      - p1: outcast
      - refused: {p1: outcast}
      - p1: work
    then:
      - has(p1, weary) and has(p1, diligent) and len(p1.hand) == 1 and sees(p2, p1.role)

  - name: The Smith pays to work twice as hard
    given:
      - sit_down
      - {employ: smith, who: p1}
      - {draw: 3, who: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: work
      - p1: "yes"
    then:
      - p1.stacks[diligent] == 2 and not p1.hand and p1.profession_shown

  - name: A skill that is declined keeps the profession secret
    given:
      - sit_down
      - {employ: smith, who: p1}
      - {draw: 3, who: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: work
      - p1: "no"
    then:
      - p1.stacks[diligent] == 1 and not sees(p2, p1.role)

  - name: The Physician treats a patient
    given:
      - sit_down
      - {employ: physician, who: p1}
      - {draw: 1, who: p1}
      - {give: poisoned, to: p2}
    when: [{noon_turn: p1}]
    choices:
      - p1: physician p2
    then:
      - not has(p2, poisoned) and not p1.hand and p1.profession_shown

  - name: The Priest baptizes at dusk
    given:
      - sit_down
      - {employ: priest, who: p1}
      - {draw: 2, who: p1}
    when: [{dusk_turn: p1}]
    choices:
      - p1: priest p2
    then:
      - has(p2, baptized) and has(p1, baptized) and not p1.hand and p1.profession_shown

  - name: The Assassin strikes on any roll but a 1
    rolls: [2]
    given:
      - sit_down
      - {employ: assassin, who: p1}
      - {draw: 1, who: p1}
    when: [{dusk_turn: p1}]
    choices:
      - p1: assassin
      - p1: p2
    then:
      - has(p2, wounded) and not p1.hand and p1.profession_shown

  - name: The Alchemist shares a poison
    given: [sit_down, {employ: alchemist, who: p1}]
    when: [{dusk_turn: p1}]
    choices:
      - p1: alchemist p3
    then:
      - has(p3, poisoned) and has(p1, poisoned) and p1.profession_shown

  - name: An exile has no skill
    given:
      - sit_down
      - {employ: alchemist, who: p1}
      - {receive: exiled, to: p1, count: 1}
    when: [{offer: dusk, by: p1}]
    then:
      - not choosing and not p1.profession_shown

  - name: The Merchant trades one card for two
    given:
      - sit_down
      - {employ: merchant, who: p1}
      - {deal: grace, to: p1}
    when: [{dusk_turn: p1}]
    choices:
      - p1: merchant p2
    otherwise: [pass]
    then:
      - grace in p2.hand and len(p1.hand) == 2 and p1.profession_shown

  - name: The Dancer shows their profession to ask for a dance
    given:
      - sit_down
      - {employ: dancer, who: p1}
      - {draw: 1, who: p1}
    when: [{dusk_turn: p1}]
    choices:
      - p1: dancer p2
      - p2: accept
    then:
      - p1.partner == p2 and p1.profession_shown

  - name: The Inquisitor interrogates
    given:
      - sit_down
      - {employ: inquisitor, who: p1}
      - {employ: smith, who: p2}
      - {draw: 1, who: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: inquisitor p2
      - p1: profession
    then:
      - has(p2, guilty) and sees(p1, p2.role) and p1.profession_shown

  - name: The Astrologer reads the stars
    rolls: [4]
    given:
      - sit_down
      - {employ: astrologer, who: p1}
      - {draw: 1, who: p1}
    when: [{dusk_turn: p1}]
    choices:
      - p1: astrologer
    then:
      - has(p1, clear_eyed) and p1.profession_shown

  - name: The Gravekeeper calls a spirit out
    rolls: [3]
    given:
      - sit_down
      - {employ: gravekeeper, who: p1}
      - {draw: 1, who: p1}
    when: [{dusk_turn: p1}]
    choices:
      - p1: gravekeeper
      - p1: p2
    then:
      - has(p2, ghostly) and p2.last_round[ghostly] == 2 and p1.profession_shown

  - name: The Knight suffers for another at dusk, and is not marked by a question before then
    given: [sit_down, {employ: knight, who: p1}]
    when: [{give: poisoned, to: p2}, {dusk_turn: p1}]
    choices:
      - refused: {p1: "yes"}
      - refused: {p1: knight p3}
      - p1: knight p2
    then:
      - has(p1, wounded) and not has(p2, poisoned) and len(p1.hand) == 2 and p1.profession_shown

  - name: The Gambler wins a bet
    rolls: [4]
    given:
      - sit_down
      - {employ: gambler, who: p1}
      - {draw: 1, who: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: gambler
    otherwise: [pass]
    then:
      - len(p1.hand) == 3 and p1.profession_shown

  - name: Morning prayer baptizes those who show their cards
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p3}
      - {join: court_of_dawn, who: p4}
    when: [{noon_turn: p1}]
    choices:
      - p1: court_of_dawn
      - refused: {p2: answer}
      - p2: stay_silent
      - p3: answer
    otherwise: [stay_silent, pass]
    then:
      - has(p1, baptized) and has(p3, baptized) and not has(p4, baptized)
      - p3.shown_sect == court_of_dawn and not p4.shown_sect

  - name: A joint action that nobody answers does nothing
    given: [sit_down, {found: court_of_dawn, leader: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: court_of_dawn
    otherwise: [stay_silent, pass]
    then:
      - not has(p1, baptized) and p1.shown_sect == court_of_dawn

  - name: The Masons build together
    given:
      - sit_down
      - {found: tower_masons, leader: p1}
      - {join: tower_masons, who: p2}
      - {draw: 1, who: p1}
      - {draw: 1, who: p2}
    when: [{noon_turn: p2}]
    choices:
      - p2: tower_masons
      - p1: answer
    otherwise: [stay_silent, pass]
    then:
      - p1.built and p2.built and p1.shown_sect == tower_masons

  - name: The Choir's dirge curses a player of the caller's choice
    given: [sit_down, {found: abyssal_choir, leader: p1}, {join: abyssal_choir, who: p2}]
    when: [{noon_turn: p1}]
    choices: [{p1: abyssal_choir}, {p2: answer}, {p1: p5}]
    otherwise: [stay_silent]
    then:
      - "[p for p in players if has(p, cursed)] == [p5]"

  - name: The Heirs study together
    given:
      - sit_down
      - {found: heirs_of_the_sages, leader: p1}
      - {join: heirs_of_the_sages, who: p2}
      - {join: heirs_of_the_sages, who: p3}
    when: [{noon_turn: p1}]
    choices: [{p1: heirs_of_the_sages}, {p2: answer}]
    otherwise: [stay_silent]
    then:
      - len(p1.hand) == 2 and len(p2.hand) == 2 and not p3.hand

  - name: Each Pilgrim who lights a lantern chooses their own cure
    given:
      - sit_down
      - {found: lantern_pilgrims, leader: p1}
      - {join: lantern_pilgrims, who: p2}
      - {give_each: weary, to: "[p1, p2, p3]"}
      - {give: poisoned, to: p2}
    when: [{noon_turn: p1}]
    choices: [{p1: lantern_pilgrims}, {p2: answer}, {p2: poisoned}]
    otherwise: [stay_silent]
    then:
      - not p1.afflictions and p2.afflictions == [weary] and has(p3, weary)
