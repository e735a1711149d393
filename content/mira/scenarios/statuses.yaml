# Each status, and the chains between them.
scenarios:
  - name: Wounded adds one card to another negative status, however many wounds
    given:
      - sit_down
      - {give: wounded, to: p1}
      - {give: wounded, to: p1}
    when:
      - {give: poisoned, to: p1}
      - {give: lucky, to: p1}
      - {give: poisoned, to: p2}
    then:
      - p1.stacks[wounded] == 2 and p1.stacks[poisoned] == 2
      - p2.stacks[poisoned] == 1

  - name: Three Wounded kill
    given: [sit_down, {give: wounded, to: p1, count: 2}]
    when: [{give: wounded, to: p1}]
    otherwise: [pass]
    then:
      - not p1.alive and p1 not in game.living

  - name: Poisoned costs one card at dusk
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {give: poisoned, to: p1}
      - {draw: 3, who: p1}
    when: [dusk]
    otherwise: [pass, groundwork]
    then:
      - len(p1.hand) == 3 and p1.stacks[poisoned] == 1

  - name: Three Poisoned discard the hand but not the venue cards
    given:
      - sit_down
      - {give: poisoned, to: p1, count: 2}
      - {draw: 5, who: p1}
      - {lay: 1, colour: white, who: p1}
    when: [{give: poisoned, to: p1}]
    then:
      - not p1.hand and not has(p1, poisoned) and p1.alive and p1.built

  - name: The Guilty may play but not speak
    given:
      - sit_down
      - {give: guilty, to: p1}
      - {draw: 1, who: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: work
    then:
      - not p1.may_speak and p2.may_speak and has(p1, diligent)

  - name: Three Guilty become one Exiled, which Baptized does not stop
    given:
      - sit_down
      - {give: wounded, to: p1}
      - {give: guilty, to: p1}
      - {give: baptized, to: p1}
    when: [{receive: guilty, to: p1, count: 1}]
    then:
      - p1.stacks[exiled] == 1 and not has(p1, guilty) and has(p1, baptized)

  - name: An exile keeps everything, and neither draws, discards nor is targeted
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {draw: 2, who: p2}
      - {give: poisoned, to: p2}
      - {give: exiled, to: p2}
      - {deal: herbs, to: p1}
    when:
      - noon
      - dusk
      - {reveal_event: tithe}
    choices:
      - p1: play herbs
      - refused: {p1: p2}
      - p1: p3
    otherwise: [pass]
    then:
      - len(p2.hand) == 2 and has(p2, poisoned) and not p2.may_speak

  - name: Exile ends with the same phase two rounds later
    options: {host_reveals_events: false}
    given: [{sit_down: midnight}, {give: exiled, to: p2}]
    when: [{play_through: midnight}, {play_through: midnight}]
    choices:
      - p1: work
      - p1: groundwork
      - p1: work
      - expect: game.round == 3 and not p2.present
      - p1: groundwork
    otherwise: [pass]
    then:
      - game.round == 3 and p2.present and p2.may_speak and not p2.hand

  - name: The Charmed cannot refuse their charmer, but can refuse anyone else
    given: [sit_down, {give: charmed, to: p2, source: p1}]
    when: [{ask_to_dance: p2, who: p3}, {ask_to_dance: p2, who: p1}]
    choices:
      - p2: refuse
    then:
      - p2.partner == p1 and not choosing
      - sees(p2, p2.charmers) and not sees(p3, p2.charmers)

  - name: The Charmed cannot refuse their charmer's invitation
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {give: charmed, to: p2, source: p1}
    when: [{invite: p2, who: p1}]
    choices:
      - refused: {p2: refuse}
      - p2: accept
    then:
      - p2.sect == court_of_dawn

  - name: The Charmed cannot play a Taint card on any of their charmers
    given:
      - sit_down
      - {give: charmed, to: p2, source: p1}
      - {give: charmed, to: p2, source: p3}
      - {deal: malediction, to: p2}
    when: [{noon_turn: p2}]
    choices:
      - p2: play malediction
      - refused: {p2: p1}
      - refused: {p2: p3}
      - p2: p4
    then:
      - p2.stacks[charmed] == 1 and has(p4, cursed)

  - name: Curing a charm forgets who cast it
    given: [sit_down, {give: charmed, to: p2, source: p1}]
    when: [{cleanse: p2}, {give: charmed, to: p2, source: p3}]
    then:
      - p2.charmers == [p3]

  - name: The Cursed draw nothing, not even for Lucky
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {draw: 2, who: p1}
      - {give: lucky, to: p1}
      - {give: cursed, to: p1}
    when: [{play_through: dawn}]
    otherwise: [pass]
    then:
      - len(p1.hand) == 2 and p1.alive and p1.may_speak and can(use_cards(p1))

  - name: A second curse restarts the timer, and both leave together
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {give: cursed, to: p1}
      - {draw: 1, who: p1}
    when:
      - {play_through: noon}
      - {give: cursed, to: p1}
      - {play_through: noon}
      - {pause: p1}
      - {pause: p1}
      - {play_through: noon}
    choices:
      - p1: go_on
      - expect: game.round == 3 and p1.stacks[cursed] == 2
      - p1: go_on
    otherwise: [pass]
    then:
      - game.round == 4 and not has(p1, cursed)

  - name: Two curses kill a Wounded player
    given: [sit_down, {give: wounded, to: p1}]
    when: [{give: cursed, to: p1}, {give: cursed, to: p1}]
    otherwise: [pass]
    then:
      - not p1.alive

  - name: The Weary draw at dawn but not at dusk
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {give: weary, to: p1}
      - {draw: 2, who: p1}
    when:
      - dawn
      - {pause: p1}
      - dusk
    choices:
      - expect: len(p1.hand) == 3
      - p1: go_on
    otherwise: [pass]
    then:
      - len(p1.hand) == 3 and p1.stacks[weary] == 1

  - name: Three Weary become one Wounded
    options: {host_reveals_events: false}
    given: [sit_down, {give: weary, to: p1, count: 2}]
    when: [{give: weary, to: p1}, dusk]
    otherwise: [pass]
    then:
      - not has(p1, weary) and p1.stacks[wounded] == 1 and len(p1.hand) == 1

  - name: Five Weary leave a player one hit from death
    given: [sit_down]
    when: [{repeat: 5, do: [{give: weary, to: p1}]}]
    then:
      - p1.stacks[weary] == 1 and p1.stacks[wounded] == 2

  - name: Six Weary kill
    given: [sit_down]
    when: [{repeat: 6, do: [{give: weary, to: p1}]}]
    otherwise: [pass]
    then:
      - not p1.alive

  - name: The Tainted play only Taint cards, and infect their target
    given:
      - sit_down
      - {give: tainted, to: p1}
      - {deal: absolution, to: p1}
      - {deal: poisoned_cup, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play absolution}
      - refused: {p1: work}
      - refused: {p1: build}
      - p1: play poisoned_cup
      - p1: p2
    then:
      - has(p2, poisoned) and p2.stacks[tainted] == 1 and p1.stacks[tainted] == 1

  - name: A Tainted leader cannot invite
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {give: tainted, to: p1}
      - {draw: 1, who: p1}
    when: [midnight]
    choices:
      - refused: {p1: invite}
    otherwise: [pass]
    then:
      - len(p1.hand) == 1

  - name: Three Tainted kill and pass to the next living seat, Favoured or not
    given:
      - sit_down
      - {die: p1}
      - {give: tainted, to: p6, count: 2}
      - {give: tainted, to: p2, count: 2}
      - {give: favoured, to: p3}
    when: [{give: tainted, to: p6}]
    otherwise: [pass]
    then:
      - not p6.alive and not p2.alive and p3.stacks[tainted] == 1

  - name: A death that is prevented leaves two cards and infects nobody
    given:
      - sit_down
      - {give: revived, to: p1}
      - {give: tainted, to: p1, count: 2}
    when: [{give: tainted, to: p1}]
    then:
      - p1.alive and p1.stacks[tainted] == 2 and not has(p2, tainted)

  - name: One Baptized cancels a whole application, Wounded's extra card included
    given:
      - sit_down
      - {give: wounded, to: p1}
      - {give: baptized, to: p1, count: 2}
    when: [{give: tainted, to: p1}, {give: diligent, to: p1}]
    then:
      - not has(p1, tainted) and p1.stacks[baptized] == 1 and has(p1, diligent)

  - name: Three Baptized cure a player, even in exile, of all but Tainted
    given:
      - sit_down
      - {give: poisoned, to: p2}
      - {give: tainted, to: p2}
      - {give: exiled, to: p2}
    when: [{give: baptized, to: p1, count: 3}]
    choices:
      - p1: p2
    then:
      - p2.afflictions == [tainted] and p2.present and not has(p1, baptized)

  - name: Lucky draws one more at dawn, and does not stack
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {give: lucky, to: p1, count: 3}
      - {draw: 2, who: p1}
    when:
      - dawn
      - {pause: p1}
      - dusk
    choices:
      - expect: len(p1.hand) == 4 and len(p2.hand) == 1
      - p1: go_on
    otherwise: [pass]
    then:
      - len(p1.hand) == 5 and p1.stacks[lucky] == 1

  - name: A Taint card cannot target the Favoured
    given:
      - sit_down
      - {give: favoured, to: p1}
      - {deal: poisoned_cup, to: p2}
      - {deal: accusation, to: p2}
    when: [{noon_turn: p2}, {noon_turn: p2}]
    choices:
      - p2: play poisoned_cup
      - refused: {p2: p1}
      - p2: p3
      - p2: play accusation
      - p2: p1
    then:
      - has(p1, guilty) and not has(p1, poisoned)

  - name: Three Favoured cure the holder's sect
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p2}
      - {give_each: weary, to: "[p1, p2, p3]"}
      - {give: tainted, to: p2}
    when: [{give: favoured, to: p1, count: 3}]
    choices:
      - p1: "yes"
    then:
      - not p1.afflictions and p2.afflictions == [tainted] and has(p3, weary)
      - not has(p1, favoured)

  - name: The Clear-eyed look at one identity card each midnight
    given:
      - sit_down
      - {give: clear_eyed, to: p1}
      - {employ: smith, who: p2}
    when: [midnight]
    choices:
      - p1: p2
      - p1: profession
    otherwise: [pass]
    then:
      - sees(p1, p2.role) and not sees(p3, p2.role) and has(p1, clear_eyed)

  - name: Three Clear-eyed look at everyone, once, at the next midnight
    given: [sit_down, {give: clear_eyed, to: p1, count: 3}]
    when: [midnight]
    choices:
      - expect: not p1.professions_known
    otherwise: [profession, pass]
    then:
      - len(p1.professions_known) == 5 and not p1.visions and not has(p1, clear_eyed)

  - name: The Ghostly draw, but neither play nor are targeted
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {give: ghostly, to: p1}
      - {deal: scavenge, to: p1}
      - {draw: 1, who: p1}
      - {deal: accusation, to: p2}
    when: [dawn, noon]
    choices:
      - refused: {p1: play scavenge}
      - refused: {p1: work}
      - p1: pass
      - p2: play accusation
      - refused: {p2: p1}
      - p2: p3
    otherwise: [pass]
    then:
      - len(p1.hand) == 3 and p1.may_speak

  - name: Three Inspired become Incarnate, who leads the sect in the open
    given:
      - sit_down
      - {found: court_of_dawn, leader: p1}
      - {join: court_of_dawn, who: p3}
      - {employ: smith, who: p3}
      - {give: inspired, to: p3, count: 2}
    when: [{give: inspired, to: p3}, end_phase]
    choices:
      - p3: "yes"
    then:
      - not has(p3, inspired) and p3.stacks[incarnate] == 1
      - sees(p2, p3.hand) and sees(p2, p3.role) and sees(p2, p3.sect)
      - p3.leads and not p1.leads and p1.sect == court_of_dawn
      - not winners

  - name: The Incarnate cannot die
    given: [sit_down, {give: incarnate, to: p1}]
    when: [{give: wounded, to: p1, count: 3}]
    then:
      - p1.alive and p1.stacks[wounded] == 2

  - name: Three Incarnate win at once
    given:
      - sit_down
      - {give: incarnate, to: p1, count: 2}
      - {give: inspired, to: p2}
    when: [dawn]
    options: {host_reveals_events: false}
    choices:
      - p2: raise
      - p2: p1
    then:
      - ended(incarnation) and winners == [p1]

  - name: Inspired cures its own holder of Tainted
    given:
      - sit_down
      - {give: inspired, to: p1}
      - {give: tainted, to: p1, count: 2}
    when: [{morning: p1}]
    choices:
      - p1: purify
    then:
      - not has(p1, tainted) and has(p1, inspired)

  - name: Inspired raises each status of each player once a game
    given: [sit_down, {give: inspired, to: p1}]
    when: [{morning: p1}, {morning: p1}]
    choices:
      - p1: raise
    then:
      - p1.stacks[inspired] == 2 and not choosing

  - name: Three Inspired are removed even if they are not replaced
    given: [sit_down]
    when: [{give: inspired, to: p1, count: 4}]
    choices:
      - p1: "no"
    then:
      - not has(p1, incarnate) and p1.stacks[inspired] == 1

  - name: Three Diligent are lost if no venue is built, or if it is already active
    given:
      - sit_down
      - {employ: priest, who: p1}
      - {lay: 1, colour: black, who: p1}
      - {establish: smith, who: p2}
      - {lay: 2, colour: black, who: p2}
      - {lay: 1, colour: white, who: p2}
    when: [{give: diligent, to: p1, count: 3}, {give: diligent, to: p2, count: 3}]
    then:
      - not has(p1, diligent) and not has(p2, diligent)

  - name: The Revived cannot die or speak
    given: [sit_down, {give: revived, to: p1}]
    when: [{give: wounded, to: p1, count: 3}]
    then:
      - p1.alive and not p1.may_speak

  - name: Revived leaves after two rounds, with no delayed death
    options: {host_reveals_events: false}
    given:
      - sit_down
      - {give: revived, to: p1}
      - {give: wounded, to: p1, count: 3}
    when: [{play_through: noon}, {play_through: noon}]
    otherwise: [pass]
    then:
      - p1.alive and p1.may_speak and not has(p1, revived) and p1.stacks[wounded] == 2

  - name: Inspired cannot raise a status that is at its limit, and so cannot prolong Ghostly
    given: [sit_down, {give: inspired, to: p1}, {lend: ghostly, to: p1, rounds: 1}]
    when: [{morning: p1}]
    choices:
      - p1: raise
    then:
      - p1.boosted == [inspired] and ghostly in p1.timed
