# For its first round, an era does not count a task that was complete before it opened.
fixtures:
  # A Merchant of the Tower Masons, both of whose tasks are complete and still hold.
  complete_both:
    args: {who: player}
    do:
      - sit_down
      - {found: tower_masons, leader: who}
      - {raise_tower: who}
      - {establish: merchant, who: who}
      - {draw: 13, who: who}
      - end_phase

scenarios:
  - name: A personal era opened at noon wins at the next noon, and no sooner
    given: [{complete_both: p1}, {open_personal_era: p1}]
    when: [{repeat: 4, do: [end_phase]}, {pause: p1}, end_phase]
    choices: [{expect: p1.era_young and not winners}, {p1: go_on}]
    then:
      - ended(personal_victory) and winners == [p1]

  - name: So does a sect era
    given: [{complete_both: p1}, {use_sect_opening: p1}]
    when: [{repeat: 4, do: [end_phase]}, {pause: p1}, end_phase]
    choices: [{expect: game.sect_era_young and not winners}, {p1: go_on}]
    then:
      - ended(sect_victory) and winners == [p1]

  - name: The table has a round in which to spoil the task
    given: [{complete_both: p1}, {open_personal_era: p1}, end_phase]
    when: [{demolish: p1}, {repeat: 4, do: [end_phase]}]
    otherwise: [groundwork]
    then:
      - not p1.era_young and not winners

  - name: A sect era that replaces another is young for a round of its own
    given:
      - {complete_both: p1}
      - {reign: court_of_dawn, leader: p2}
      - {repeat: 2, do: [end_phase]}
      - {use_sect_opening: p1}
    when: [{repeat: 4, do: [end_phase]}]
    then:
      - game.sect_era_young and not winners

  - name: With sudden eras, opening one wins in the same phase
    options: {sudden_eras: true}
    given: [{complete_both: p1}, {open_personal_era: p1}]
    when: [end_phase]
    then:
      - ended(personal_victory)
