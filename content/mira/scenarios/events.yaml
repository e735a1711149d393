# The events.
scenarios:
  - name: Harvest feeds everyone but an exile
    given: [sit_down, {give: exiled, to: p2}]
    when: [{reveal_event: harvest}]
    then:
      - len(p1.hand) == 1 and len(p6.hand) == 1 and not p2.hand

  - name: Famine stops the dawn draw
    given: [sit_down, {put: famine, in: events}]
    when: [dawn]
    then:
      - not any([len(p.hand) for p in players])

  - name: The Sabbath brings rest and forbids work
    given:
      - sit_down
      - {give: weary, to: p1}
      - {draw: 1, who: p1}
      - {reveal_event: sabbath}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: work}
      - p1: build
    then:
      - not has(p1, weary)

  - name: The Holy Truce forbids a Taint card's effect, not its use as work
    given:
      - sit_down
      - {deal: miasma, to: p1}
      - {reveal_event: holy_truce}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play miasma}
      - p1: work
    then:
      - has(p1, diligent)

  - name: No Revelation is played while the gods are silent
    given:
      - sit_down
      - {deal: grace, to: p1}
      - {deal: scavenge, to: p1}
      - {reveal_event: silent_gods}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play grace}
      - p1: play scavenge
      - p1: grace
    then:
      - len(p1.hand) == 3

  - name: The Edict of Silence binds everyone
    given: [sit_down, {put: curfew, in: events}]
    when: [dawn]
    then:
      - not any([p.may_speak for p in players])

  - name: The Blood Moon adds to negative statuses only
    given: [sit_down, {reveal_event: blood_moon}]
    when: [{give: weary, to: p1}, {give: diligent, to: p1}]
    then:
      - p1.stacks[weary] == 2 and p1.stacks[diligent] == 1

  - name: Holy Rain falls on those with no positive status
    given: [sit_down, {give: lucky, to: p1}]
    when: [{reveal_event: holy_rain}]
    then:
      - not has(p1, baptized) and has(p2, baptized)

  - name: Plague poisons on a low roll
    rolls: [2, 3, 6, 6, 6, 1]
    given: [sit_down]
    when: [{reveal_event: plague}]
    then:
      - "[p for p in players if has(p, poisoned)] == [p1, p6]"

  - name: Yegen's whisper taints one player
    rolls: [p4]
    given: [sit_down]
    when: [{reveal_event: yegen_whispers}]
    then:
      - "[p for p in players if has(p, tainted)] == [p4]"

  - name: Amnesty clears guilt and keeps it off
    given: [sit_down, {give: guilty, to: p1, count: 2}]
    when: [{reveal_event: amnesty}, {give: guilty, to: p2}]
    then:
      - not has(p1, guilty) and not has(p2, guilty)

  - name: Great Works turn two cards into Diligent, and ask even those who cannot pay
    given:
      - sit_down
      - {draw: 2, who: p1}
      - {draw: 1, who: p2}
    when: [{reveal_event: great_works}]
    choices:
      - p1: "yes"
      - refused: {p2: "yes"}
      - p2: "no"
    otherwise: [groundwork, "no"]
    then:
      - has(p1, diligent) and not p1.hand and not has(p2, diligent) and not choosing

  - name: An Earthquake takes a venue card on a low roll
    rolls: [2, 3]
    given:
      - sit_down
      - {lay: 2, colour: white, who: p2}
      - {lay: 2, colour: white, who: p4}
    when: [{reveal_event: earthquake}]
    otherwise: [groundwork]
    then:
      - len(p2.built) == 1 and len(p4.built) == 2

  - name: The Tithe takes a card from each hand, and asks even those who have none
    given:
      - sit_down
      - {draw: 2, who: p1}
      - {draw: 1, who: p2}
    when: [{reveal_event: tithe}]
    choices:
      - p1: groundwork
      - p2: groundwork
      - p3: pass
    then:
      - len(p1.hand) == 1 and not p2.hand

  - name: Falling Stars inspire on a six
    rolls: [5, 6, 1, 1, 1, 1]
    given: [sit_down]
    when: [{reveal_event: falling_stars}]
    then:
      - "[p for p in players if has(p, inspired)] == [p2]"

  - name: Thick Fog leaves no target
    given:
      - sit_down
      - {deal: accusation, to: p1}
      - {deal: overtime, to: p1}
      - {reveal_event: thick_fog}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play accusation}
      - p1: play overtime
    then:
      - has(p1, diligent)

  - name: Mercy heals a wound and keeps everyone alive
    given: [sit_down, {give: wounded, to: p1, count: 2}]
    when: [{reveal_event: mercy}, {give: cursed, to: p2, count: 3}]
    then:
      - p1.stacks[wounded] == 1 and p2.alive

  - name: At the Carnival a card passes to the next seat
    given: [sit_down, {deal: grace, to: p6}]
    when: [{reveal_event: carnival}]
    otherwise: [grace, pass]
    then:
      - grace in p1.hand

  - name: The Sages' Counsel shows each player the next
    given: [sit_down]
    when: [{reveal_event: sages_counsel}]
    otherwise: [profession]
    then:
      - p1.professions_known == [p2] and p6.professions_known == [p1]

  - name: An Eclipse holds back venues and eras
    given:
      - sit_down
      - {employ: priest, who: p1}
      - {lay: 2, colour: white, who: p1}
      - {give: diligent, to: p1, count: 3}
      - {set: p1.task_done, to: true}
      - {draw: 1, who: p1}
      - {reveal_event: eclipse}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: activate}
      - refused: {p1: open_personal_era}
      - p1: pass
    then:
      - not p1.venue and not p1.era

  - name: Famine forbids a card that draws
    given:
      - sit_down
      - {deal: scavenge, to: p1}
      - {deal: herbs, to: p1}
      - {reveal_event: famine}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play scavenge}
      - p1: play herbs
      - p1: p1
    then:
      - scavenge in p1.hand

  - name: Amnesty forbids a card that gives Guilty
    given: [sit_down, {deal: accusation, to: p1}, {reveal_event: amnesty}]
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play accusation}
      - p1: work
    then:
      - has(p1, diligent)

  - name: An Eclipse forbids First Light
    given: [sit_down, {deal: first_light, to: p1}, {reveal_event: eclipse}]
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play first_light}
      - p1: work
    then:
      - has(p1, diligent)

  - name: Taint passes an exile by, and the Blood Moon adds to it
    given: [sit_down, {give: exiled, to: p2}, {reveal_event: blood_moon}]
    when: [{give: tainted, to: p1, count: 2}]
    otherwise: [pass]
    then:
      - not p1.alive and p2.stacks[tainted] == 0 and p3.stacks[tainted] == 2

  - name: Mercy passes an exile by
    given: [sit_down, {give: exiled, to: p2}, {reveal_event: mercy}]
    when: [{give: tainted, to: p2, count: 3}]
    otherwise: [pass]
    then:
      - not p2.alive

  - name: The Edict of Silence binds from when it is revealed until it ends
    options: {host_reveals_events: false}
    given: [sit_down]
    when: [{reveal_event: curfew}, {pause: p1}, change_event]
    choices: [{expect: not p1.may_speak}, {p1: go_on}]
    then:
      - p1.may_speak
