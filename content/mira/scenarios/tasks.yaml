# Each task is unmet one step short, and met after that step.
scenarios:
  - name: The Outcast needs someone in exile
    given:
      - sit_down
      - {establish: outcast, who: p1}
      - {give: guilty, to: p2, count: 2}
      - end_phase
    when:
      - {pause: p1}
      - {give: guilty, to: p2}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Smith goes back to work
    given:
      - sit_down
      - {establish: smith, who: p1}
      - {give: diligent, to: p1}
      - end_phase
    when:
      - {pause: p1}
      - {give: diligent, to: p1}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Physician needs healthy neighbours
    given:
      - sit_down
      - {establish: physician, who: p1}
      - {give: weary, to: p6}
      - {give: weary, to: p3}
      - end_phase
    when:
      - {pause: p1}
      - {cleanse: p6}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Priest needs two thirds of the table
    players: 9
    given:
      - sit_down
      - {establish: priest, who: p1}
      - {give_each: baptized, to: "[p1, p2, p3, p4, p6]"}
      - end_phase
    when:
      - {pause: p1}
      - {give: baptized, to: p5}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Assassin needs three victims
    given:
      - sit_down
      - {establish: assassin, who: p1}
      - {give: wounded, to: p2, count: 2}
      - {give: wounded, to: p3}
      - end_phase
    when:
      - {pause: p1}
      - {give: wounded, to: p4}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Alchemist needs the poison to spread
    given:
      - sit_down
      - {establish: alchemist, who: p1}
      - {give_each: poisoned, to: "[p2, p3, p4]"}
      - end_phase
    when:
      - {pause: p1}
      - {give: poisoned, to: p5}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Merchant needs a full hand
    given:
      - sit_down
      - {establish: merchant, who: p1}
      - {draw: 12, who: p1}
      - end_phase
    when:
      - {pause: p1}
      - {draw: 1, who: p1}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Dancer needs an established partner
    given:
      - sit_down
      - {establish: dancer, who: p1}
      - {pair_up: p2, who: p1}
      - end_phase
    when:
      - {pause: p1}
      - {establish: smith, who: p2}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Inquisitor needs a fourth conviction at a table of nine
    players: 9
    given:
      - sit_down
      - {establish: inquisitor, who: p1}
      - {give: guilty, to: p2}
      - {give: guilty, to: p3}
      - {give: guilty, to: p5}
      - end_phase
    when:
      - {pause: p1}
      - {give: guilty, to: p4}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Astrologer needs to be Clear-eyed and Inspired
    given:
      - sit_down
      - {establish: astrologer, who: p1}
      - {give: clear_eyed, to: p1}
      - end_phase
    when:
      - {pause: p1}
      - {give: inspired, to: p1}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Gravekeeper stands between life and death
    given:
      - sit_down
      - {establish: gravekeeper, who: p1}
      - {give: revived, to: p1}
      - end_phase
    when:
      - {pause: p1}
      - {give: ghostly, to: p2}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Knight needs to be Wounded and Favoured
    given:
      - sit_down
      - {establish: knight, who: p1}
      - {give: wounded, to: p1}
      - end_phase
    when:
      - {pause: p1}
      - {give: favoured, to: p1}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: The Gambler needs luck and a big house
    given:
      - sit_down
      - {establish: gambler, who: p1}
      - {give: lucky, to: p1}
      - {lay: 3, colour: black, who: p1}
      - end_phase
    when:
      - {pause: p1}
      - {lay: 1, colour: white, who: p1}
      - end_phase
    choices:
      - expect: not p1.task_done
      - p1: go_on
    then:
      - p1.task_done

  - name: A task needs its venue
    given:
      - sit_down
      - {employ: merchant, who: p1}
      - {draw: 13, who: p1}
    when: [end_phase]
    then:
      - not p1.task_done

  - name: A venue activated today completes no task until tomorrow
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {employ: merchant, who: p1}
      - {activate_venue: p1}
      - {draw: 13, who: p1}
    when: [{play_through: midnight}, {pause: p1}, {play_through: dawn}]
    choices:
      - expect: not p1.task_done
      - p1: go_on
    otherwise: [pass]
    then:
      - p1.task_done and game.round == 2

  - name: The Court of Dawn needs most of its members Baptized
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p2}
      - {join: court_of_dawn, who: p3}
      - {join: court_of_dawn, who: p4}
      - {give_each: baptized, to: "[p1, p2, p6]"}
      - end_phase
    when:
      - {pause: p1}
      - {give: baptized, to: p3}
      - end_phase
    choices:
      - expect: not p1.sect_task_done
      - p1: go_on
    then:
      - p1.sect_task_done and p2.sect_task_done and not p6.sect_task_done

  - name: A leader alone is not most of a sect
    given: [sit_down, {found: court_of_dawn, leader: p1}, {give: baptized, to: p1}]
    when: [end_phase]
    then:
      - not p1.sect_task_done

  - name: The Tower Masons pool their venue cards
    given:
      - sit_down
      - {found: tower_masons, leader: p1}
      - {join: tower_masons, who: p2}
      - {give_each: diligent, to: "[p1, p2]"}
      - {lay: 5, colour: white, who: p1}
      - {lay: 1, colour: black, who: p6}
      - end_phase
    when:
      - {pause: p1}
      - {lay: 1, colour: black, who: p2}
      - end_phase
    choices:
      - expect: not p1.sect_task_done
      - p1: go_on
    then:
      - p1.sect_task_done and p2.sect_task_done and not p6.sect_task_done

  - name: The Tower Masons need most of their members at work
    given:
      - sit_down
      - {found: tower_masons, leader: p1}
      - {raise_tower: p1}
      - {join: tower_masons, who: p2}
    when: [end_phase]
    then:
      - not p1.sect_task_done

  - name: The Abyssal Choir needs half of the outsiders afflicted
    given:
      - sit_down
      - {found: abyssal_choir, leader: p1}
      - {join: abyssal_choir, who: p2}
      - {join: abyssal_choir, who: p3}
      - {give_each: weary, to: "[p3, p4]"}
      - end_phase
    when:
      - {pause: p1}
      - {give: guilty, to: p6}
      - end_phase
    choices:
      - expect: not p1.sect_task_done
      - p1: go_on
    then:
      - p1.sect_task_done and p2.sect_task_done and not p6.sect_task_done

  - name: The Heirs of the Sages pool their blessings
    given:
      - sit_down
      - {found: heirs_of_the_sages, leader: p1}
      - {join: heirs_of_the_sages, who: p2}
      - {give: diligent, to: p1}
      - {give: diligent, to: p2}
      - {give: favoured, to: p2}
      - {give: baptized, to: p2}
      - end_phase
    when:
      - {pause: p1}
      - {give: clear_eyed, to: p2}
      - end_phase
    choices:
      - expect: not p1.sect_task_done
      - p1: go_on
    then:
      - p1.sect_task_done and p2.sect_task_done and not p6.sect_task_done

  - name: The Lantern Pilgrims need most of their members known and well
    given:
      - sit_down
      - {found: lantern_pilgrims, leader: p1}
      - {each: "[p2, p3, p4]", do: [{join: lantern_pilgrims, who: it}]}
      - {each: "[p1, p2, p3]", do: [{show_sect: it}]}
      - {give: weary, to: p3}
      - end_phase
    when:
      - {pause: p1}
      - {cleanse: p3}
      - end_phase
    choices:
      - expect: not p1.sect_task_done
      - p1: go_on
    then:
      - p1.sect_task_done and p4.sect_task_done and not p6.sect_task_done
