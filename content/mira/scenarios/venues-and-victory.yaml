# Venues, eras, and each way in which the game ends.
scenarios:
  - name: Two Diligent do not activate a venue
    given:
      - sit_down
      - {employ: priest, who: p1}
      - {lay: 2, colour: white, who: p1}
      - {give: diligent, to: p1, count: 2}
      - {draw: 1, who: p1}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: activate}
      - p1: pass
    then:
      - not p1.venue

  - name: With patient work, three Diligent wait for the missing venue card
    options: {patient_work: true}
    given:
      - sit_down
      - {employ: priest, who: p2}
      - {lay: 1, colour: white, who: p2}
      - {lay: 1, colour: black, who: p2}
      - {give: diligent, to: p2, count: 4}
      - {draw: 1, who: p2}
    when: [{noon_turn: p2}]
    choices:
      - expect: p2.stacks[diligent] == 3
      - refused: {p2: activate}
      - p2: build
      - p2: activate
    then:
      - venue_active(p2) and len(p2.built) == 3 and not has(p2, diligent)

  - name: Activating reveals the profession and shuffles its cards in
    given:
      - sit_down
      - {employ: merchant, who: p1}
      - {lay: 2, colour: white, who: p1}
      - {lay: 1, colour: black, who: p1}
      - {give: diligent, to: p1, count: 3}
      - {put: actions, in: discard_pile}
      - {put: "take(discard_pile, 30)", in: actions}
    when: [{noon_turn: p1}]
    choices:
      - expect: not sees(p2, p1.role)
      - p1: activate
    then:
      - len(actions) == 34 and caravan in actions
      - sees(p2, p1.role)
      - dusk_draws(p1) == 2

  - name: The Outcast takes the venue's cards into hand
    given:
      - sit_down
      - {employ: outcast, who: p1}
      - {lay: 1, colour: white, who: p1}
      - {lay: 2, colour: black, who: p1}
      - {give: diligent, to: p1, count: 3}
      - {put: actions, in: discard_pile}
      - {put: "take(discard_pile, 30)", in: actions}
    when: [{noon_turn: p1}]
    choices:
      - p1: activate
    otherwise: [pass]
    then:
      - len(actions) == 30 and len(p1.hand) == 2 and cast_out in p1.hand

  - name: Death ends a venue but not a personal era
    given:
      - sit_down
      - {establish: merchant, who: p1}
      - {open_personal_era: p1}
      - {lay: 1, colour: white, who: p1}
      - {draw: 2, who: p1}
      - {give: lucky, to: p1}
    when: [{give: wounded, to: p1, count: 3}]
    otherwise: [pass]
    then:
      - not p1.alive and not p1.venue and not p1.built and not p1.hand and not has(p1, lucky)
      - dusk_draws(p2) == 1 and age_of_gold in p1.era

  - name: Personal eras do not replace one another
    given:
      - sit_down
      - {enter_era: merchant, who: p1}
      - {employ: priest, who: p2}
      - {deal: first_light, to: p2}
    when: [{noon_turn: p2}]
    choices:
      - p2: play first_light
    otherwise: [pass]
    then:
      - age_of_gold in p1.era and age_of_faith in p2.era
      - not p2.task_done

  - name: A sect era replaces the one before
    given:
      - sit_down
      - {reign: court_of_dawn, leader: p1}
      - {found: tower_masons, leader: p2}
      - {deal: first_light, to: p2}
    when: [{noon_turn: p2}]
    choices:
      - p2: play first_light
      - p2: sect
    otherwise: [pass]
    then:
      - len(ruling_era) == 1 and age_of_towers in ruling_era
      - p2.shown_sect == tower_masons and not p2.sect_task_done

  - name: An era needs a completed task
    given:
      - sit_down
      - {employ: priest, who: p1}
      - {found: court_of_dawn, leader: p1}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: open_personal_era}
      - refused: {p1: open_sect_era}
      - p1: pass
    then:
      - not p1.era and not ruling_era

  - name: One completion of a sect task opens its era once
    given:
      - sit_down
      - {found: tower_masons, leader: p1}
      - {found: court_of_dawn, leader: p2}
      - {raise_tower: p1}
      - end_phase
    when:
      - {noon_turn: p1}
      - {open_sect_era: p2}
      - end_phase
      - {noon_turn: p1}
    choices:
      - p1: open_sect_era
      - p1: pass
      - refused: {p1: open_sect_era}
      - p1: pass
    then:
      - game.ruling_sect == court_of_dawn and p1.sect_task_done

  - name: A sect earns no opening while its own era is in force
    given:
      - sit_down
      - {reign: tower_masons, leader: p1}
      - {raise_tower: p1}
    when: [end_phase]
    then:
      - p1.sect_task_done and not p1.sect_opening

  - name: An era chosen at midnight opens when its seat is resolved
    given:
      - sit_down
      - {employ: priest, who: p1}
      - {set: p1.task_done, to: true}
      - {found: tower_masons, leader: p2}
      - {raise_tower: p2}
      - end_phase
    when: [midnight]
    choices:
      - p1: open_personal_era
      - p2: open_sect_era
      - expect: not p1.era and not ruling_era
    otherwise: [pass]
    then:
      - age_of_faith in p1.era and age_of_towers in ruling_era

  - name: Only the member who meets a personal task in the sect's era wins
    given:
      - sit_down
      - {found: tower_masons, leader: p2}
      - {join: tower_masons, who: p1}
      - {raise_tower: p2}
      - end_phase
      - {use_sect_opening: p2}
      - {establish: merchant, who: p1}
    when: [{draw: 13, who: p1}, end_phase]
    then:
      - ended(sect_victory) and winners == [p1]

  - name: Both tasks without an era do not win
    given:
      - sit_down
      - {found: tower_masons, leader: p1}
      - {raise_tower: p1}
      - {establish: merchant, who: p1}
      - {draw: 13, who: p1}
    when: [end_phase]
    then:
      - p1.task_done and p1.sect_task_done and not winners

  - name: Meeting the sect task in your own era wins
    given:
      - sit_down
      - {found: tower_masons, leader: p1}
      - {establish: merchant, who: p1}
      - {draw: 13, who: p1}
      - end_phase
      - {discard_hand: p1}
    when:
      - {noon_turn: p1}
      - {raise_tower: p1}
      - end_phase
    choices:
      - p1: open_personal_era
    otherwise: [pass]
    then:
      - ended(personal_victory) and winners == [p1]

  - name: Everyone who qualifies in a phase wins
    given:
      - sit_down
      - {reign: tower_masons, leader: p1}
      - {join: tower_masons, who: p2}
      - {raise_tower: p1}
      - {establish: merchant, who: p1}
      - {establish: smith, who: p2}
    when:
      - {draw: 13, who: p1}
      - {give: diligent, to: p2}
      - end_phase
    then:
      - winners == [p1, p2]

  - name: A sectless player cannot win through an era
    given:
      - sit_down
      - {establish: merchant, who: p1}
      - {open_personal_era: p1}
      - {draw: 13, who: p1}
    when: [end_phase]
    then:
      - p1.task_done and not winners

  - name: Everyone loses when the last player is infected
    given:
      - sit_down
      - {give_each: tainted, to: "[p1, p2, p3, p4, p5]"}
      - {deal: malediction, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play malediction
      - p1: p6
    then:
      - ended(corruption) and not winners

  - name: The dead do not count towards total infection
    given: [sit_down, {give_each: tainted, to: "[p1, p2, p3, p4, p5]"}]
    when: [{die: p6}, settle]
    otherwise: [pass]
    then:
      - ended(corruption)

  - name: Infection prevails over a third Incarnate in the same effect
    given: [sit_down, {give_each: tainted, to: players}]
    when: [{give: incarnate, to: p1, count: 3}, settle]
    then:
      - ended(corruption) and not winners

  - name: A lone survivor does not win, and the game ends when nobody is left
    given: [sit_down]
    when:
      - {each: "[p1, p2, p3, p4, p5]", do: [{die: it}]}
      - end_phase
      - {die: p6}
      - settle
    otherwise: [pass]
    then:
      - ended(extinction) and not winners
