# Each venue's rule binds everyone.
scenarios:
  - name: The Wasteland Camp feeds the afflicted
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {establish: outcast, who: p1}
      - {give: guilty, to: p2}
    when: [dawn]
    then:
      - len(p2.hand) == 2 and len(p3.hand) == 1

  - name: Building at the Great Forge counts as work too
    given:
      - sit_down
      - {establish: smith, who: p1}
      - {draw: 1, who: p2}
    when: [{build: p2}]
    then:
      - has(p2, diligent)

  - name: The Hospice sells a cure
    given:
      - sit_down
      - {establish: physician, who: p1}
      - {give: guilty, to: p2}
      - {draw: 1, who: p2}
    when: [nightfall]
    choices:
      - p2: "yes"
    then:
      - not has(p2, guilty) and not p2.hand

  - name: Work at the Chapel of Springs baptizes
    given:
      - sit_down
      - {establish: priest, who: p1}
      - {draw: 1, who: p2}
    when: [{work: p2}]
    then:
      - has(p2, baptized)

  - name: The wounded are robbed in the Blind Alley
    given:
      - sit_down
      - {establish: assassin, who: p1}
      - {draw: 1, who: p2}
    when: [{give: wounded, to: p2}]
    then:
      - not p2.hand

  - name: The Fuming Laboratory poisons open play
    given:
      - sit_down
      - {establish: alchemist, who: p1}
      - {deal: overtime, to: p2}
    when: [{noon_turn: p2}]
    choices:
      - p2: play overtime
    then:
      - has(p2, poisoned)

  - name: The Grand Bazaar adds to the dusk draw
    options: {host_reveals_events: false}
    given: [sit_down, {establish: merchant, who: p1}]
    when: [dusk]
    then:
      - len(p1.hand) == 2 and len(p2.hand) == 2

  - name: Partners in the Masked Ballroom grow Diligent
    given:
      - sit_down
      - {establish: dancer, who: p1}
      - {pair_up: p2, who: p3}
    when: [daybreak]
    then:
      - has(p2, diligent) and not has(p4, diligent)

  - name: The Tribunal convicts those who play Taint at noon
    given:
      - sit_down
      - {establish: inquisitor, who: p1}
      - {deal: miasma, to: p3}
    when: [{noon_turn: p3}]
    choices:
      - p3: play miasma
    then:
      - has(p3, guilty)

  - name: The Observatory inspires the Clear-eyed
    rolls: [5]
    given:
      - sit_down
      - {establish: astrologer, who: p1}
      - {give: clear_eyed, to: p2}
    when: [daybreak]
    then:
      - has(p2, inspired) and not has(p3, inspired)

  - name: The Catacombs shelter those who pay, and ask even those who cannot
    given:
      - sit_down
      - {establish: gravekeeper, who: p1}
      - {give_each: weary, to: players}
      - {draw: 1, who: p2}
    options: {host_reveals_events: false}
    when: [dusk]
    choices:
      - refused: {p1: "yes"}
      - p1: "no"
      - p2: "yes"
      - p2: groundwork
    then:
      - has(p2, revived) and not p2.hand

  - name: The Citadel favours the Wounded
    given:
      - sit_down
      - {establish: knight, who: p1}
      - {receive: wounded, to: p2, count: 1}
    when: [daybreak]
    then:
      - has(p2, favoured) and not has(p3, favoured)

  - name: Builders try their luck at the Dice Den
    rolls: [5]
    given:
      - sit_down
      - {establish: gambler, who: p1}
      - {draw: 1, who: p2}
    when: [{build: p2}]
    then:
      - has(p2, lucky)
