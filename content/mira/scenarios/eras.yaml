# Each era's rule.
scenarios:
  - name: In the Age of Wandering guilt is for others, and pays
    given: [sit_down, {enter_era: outcast, who: p1}]
    when: [{give: guilty, to: p1}, {give: guilty, to: p2}]
    then:
      - not has(p1, guilty) and len(p1.hand) == 1

  - name: The Age of Iron builds at dusk
    given:
      - sit_down
      - {enter_era: smith, who: p1}
      - {draw: 1, who: p1}
    when: [{evening: p1}]
    choices:
      - p1: "yes"
    then:
      - p1.built

  - name: The Age of Mercy cures at dawn
    given:
      - sit_down
      - {enter_era: physician, who: p1}
      - {give: weary, to: p2}
    when: [{morning: p1}]
    choices:
      - p1: p2
    then:
      - not has(p2, weary)

  - name: The Age of Faith baptizes its opener
    given: [sit_down, {enter_era: priest, who: p1}]
    when: [{morning: p1}, {morning: p2}]
    then:
      - p1.stacks[baptized] == 1 and not has(p2, baptized)

  - name: The Age of Shadows robs the wounded
    given:
      - sit_down
      - {enter_era: assassin, who: p1}
      - {deal: accusation, to: p2}
    when: [{give: wounded, to: p2}]
    then:
      - accusation in p1.hand

  - name: The Age of Quicksilver poisons at dusk
    given: [sit_down, {enter_era: alchemist, who: p1}]
    when: [{evening: p1}]
    choices:
      - p1: p2
    then:
      - has(p2, poisoned)

  - name: The Age of Gold profits from others' work
    given:
      - sit_down
      - {enter_era: merchant, who: p1}
      - {draw: 1, who: p2}
    when: [{work: p2}]
    then:
      - len(p1.hand) == 1

  - name: Nobody refuses in the Age of Revels
    given:
      - sit_down
      - {enter_era: dancer, who: p1}
      - {found: court_of_dawn, leader: p1}
    when: [{invite: p2, who: p1}]
    choices:
      - refused: {p2: refuse}
      - p2: accept
    then:
      - p2.sect == court_of_dawn

  - name: The Age of Law bars other Guilty players from their venues
    given: [sit_down, {enter_era: inquisitor, who: p1}]
    when: [{give_each: guilty, to: "[p1, p2]"}]
    then:
      - can(activate_venue(p1)) and not can(activate_venue(p2)) and can(activate_venue(p3))

  - name: The Age of Stars opens its owner's eyes, and rewards looking
    given: [sit_down, {enter_era: astrologer, who: p1}]
    when: [{morning: p1}, {inspect: p2, who: p1}]
    otherwise: [profession]
    then:
      - len(p1.hand) == 1 and has(p1, clear_eyed)

  - name: The Age of Souls outlives the dead, and learns from them
    given: [sit_down, {enter_era: gravekeeper, who: p1}]
    when: [{give: wounded, to: p1, count: 3}, {die: p2}]
    otherwise: [pass]
    then:
      - p1.alive and has(p1, inspired)

  - name: The Age of Souls reaches its opener in exile
    given: [sit_down, {enter_era: gravekeeper, who: p1}, {give: exiled, to: p1}]
    when: [{die: p2}]
    otherwise: [pass]
    then:
      - has(p1, exiled) and has(p1, inspired)

  - name: The Age of Oaths guards the neighbours and rewards a wound
    given:
      - sit_down
      - {enter_era: knight, who: p1}
      - {deal: malediction, to: p4}
    when: [{give: wounded, to: p1}, {noon_turn: p4}]
    choices:
      - p4: play malediction
      - refused: {p4: p2}
      - refused: {p4: p6}
      - p4: p3
    then:
      - has(p1, favoured) and has(p3, cursed)

  - name: The Age of Fortune loads the die
    rolls: [2]
    given:
      - sit_down
      - {enter_era: gambler, who: p1}
      - {deal: wishing_well, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play wishing_well
    then:
      - has(p1, lucky)

  - name: The Age of Daybreak shields believers, not hidden members
    given:
      - sit_down
      - {reign: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p2}
      - {deal: malediction, to: p3}
    when: [daybreak, {noon_turn: p3}]
    choices:
      - p3: play malediction
      - refused: {p3: p1}
      - p3: p2
    then:
      - has(p1, baptized) and has(p2, cursed)

  - name: In the Age of Towers a believer works and builds
    given:
      - sit_down
      - {reign: tower_masons, leader: p1}
      - {draw: 2, who: p1}
    when: [{work: p1}]
    choices:
      - p1: "yes"
    then:
      - has(p1, diligent) and p1.built

  - name: The Age of the Abyss curses rivals and feeds believers
    given: [sit_down, {reign: abyssal_choir, leader: p1}]
    when: [{establish: smith, who: p1}, {establish: priest, who: p2}]
    then:
      - has(p2, cursed) and not has(p1, cursed)
      - dusk_draws(p1) == 2 and dusk_draws(p2) == 1

  - name: The Age of Wisdom sifts the deck
    given: [sit_down, {reign: heirs_of_the_sages, leader: p1}]
    when: [daybreak]
    then:
      - len(p1.hand) == 1 and not p2.hand

  - name: The Age of Pilgrims brings work at dawn
    given: [sit_down, {reign: lantern_pilgrims, leader: p1}]
    when: [daybreak]
    then:
      - has(p1, diligent) and not has(p2, diligent)
