# The Revelation and Taint cards.
scenarios:
  - name: First Light opens one era and gives no task credit
    given:
      - sit_down
      - {employ: smith, who: p1}
      - {found: court_of_dawn, leader: p1}
      - {deal: first_light, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play first_light
      - p1: personal
    then:
      - age_of_iron in p1.era and not ruling_era and not p1.task_done

  - name: Baptism blesses two
    given: [sit_down, {deal: baptism, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play baptism
      - p1: p2
    then:
      - has(p1, baptized) and has(p2, baptized)

  - name: Absolution removes Tainted
    given:
      - sit_down
      - {give: tainted, to: p2, count: 2}
      - {deal: absolution, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play absolution
      - p1: p2
    then:
      - not has(p2, tainted)

  - name: Grace gives Favoured
    given: [sit_down, {deal: grace, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play grace
      - p1: p1
    then:
      - has(p1, favoured)

  - name: Epiphany gives Inspired
    given: [sit_down, {deal: epiphany, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play epiphany
      - p1: p2
    then:
      - has(p2, inspired)

  - name: True Sight opens the eyes and breaks a charm
    given:
      - sit_down
      - {give: charmed, to: p2, source: p3}
      - {deal: true_sight, to: p1, colour: black}
    when: [midnight]
    choices:
      - p1: play true_sight
      - p1: p2
    otherwise: [pass]
    then:
      - has(p2, clear_eyed) and not has(p2, charmed)

  - name: Second Breath heals every wound
    given:
      - sit_down
      - {give: wounded, to: p2, count: 2}
      - {deal: second_breath, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play second_breath
      - p1: p2
    then:
      - has(p2, revived) and not has(p2, wounded)

  - name: Spirit Walk makes a ghost until the next midnight
    given: [sit_down, {deal: spirit_walk, to: p1, colour: black}]
    when: [midnight]
    choices:
      - p1: play spirit_walk
      - p1: p2
    otherwise: [pass]
    then:
      - has(p2, ghostly) and len(p2.hand) == 3 and p2.last_round[ghostly] == 2

  - name: A ghost returns when the time is up
    options: {host_reveals_events: false}
    given: [sit_down, {lend: ghostly, to: p1, rounds: 1}]
    when: [{play_through: noon}]
    otherwise: [pass]
    then:
      - not has(p1, ghostly)

  - name: Radiance takes one Tainted from everyone
    given:
      - sit_down
      - {give: tainted, to: p2, count: 2}
      - {give: tainted, to: p3}
      - {deal: radiance, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play radiance
    then:
      - p2.stacks[tainted] == 1 and not has(p3, tainted) and has(p1, baptized)

  - name: Godsend lends luck and gives work
    given: [sit_down, {deal: godsend, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play godsend
      - p1: p2
    then:
      - has(p2, diligent) and p2.last_round[lucky] == 3

  - name: Godsend puts no end to lasting luck
    given:
      - sit_down
      - {give: lucky, to: p2}
      - {deal: godsend, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play godsend
      - p1: p2
    then:
      - has(p2, lucky) and not p2.timed

  - name: Poisoned Cup also costs the Wounded a card
    given:
      - sit_down
      - {give: wounded, to: p2}
      - {draw: 2, who: p2}
      - {deal: poisoned_cup, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play poisoned_cup
      - p1: p2
    then:
      - p2.stacks[poisoned] == 2 and len(p2.hand) == 1

  - name: Hidden Blade wounds once
    given: [sit_down, {deal: hidden_blade, to: p1, colour: black}]
    when: [midnight]
    choices:
      - p1: play hidden_blade
      - p1: p2
    otherwise: [pass]
    then:
      - p2.stacks[wounded] == 1

  - name: Hidden Blade wounds the Weary twice
    given:
      - sit_down
      - {give: weary, to: p2}
      - {deal: hidden_blade, to: p1, colour: black}
    when: [midnight]
    choices:
      - p1: play hidden_blade
      - p1: p2
    otherwise: [pass]
    then:
      - p2.stacks[wounded] == 2

  - name: Malediction curses for two rounds
    given: [sit_down, {deal: malediction, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play malediction
      - p1: p2
    then:
      - has(p2, cursed) and p2.last_round[cursed] == 3

  - name: Tainted Blood brings the first infection
    given: [sit_down, {deal: tainted_blood, to: p1, colour: black}]
    when: [midnight]
    choices:
      - p1: play tainted_blood
      - p1: p2
      - expect: game.taint_omens == 1
    otherwise: [pass]
    then:
      - p2.stacks[tainted] == 1 and not has(p1, tainted)

  - name: False Witness gives two Guilty at the price of a card
    given:
      - sit_down
      - {draw: 1, who: p1}
      - {deal: false_witness, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play false_witness
      - p1: p2
    then:
      - p2.stacks[guilty] == 2 and not p1.hand

  - name: Nightmare tires and robs
    given:
      - sit_down
      - {deal: grace, to: p2}
      - {deal: nightmare, to: p1, colour: black}
    when: [midnight]
    choices:
      - p1: play nightmare
      - p1: p2
    otherwise: [pass]
    then:
      - has(p2, weary) and grace in p1.hand

  - name: Desecration takes one positive card, but not Incarnate
    given:
      - sit_down
      - {give: diligent, to: p2, count: 2}
      - {give: lucky, to: p2}
      - {give: incarnate, to: p2}
      - {deal: desecration, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play desecration
      - p1: p2
      - refused: {p1: incarnate}
      - p1: diligent
    then:
      - p2.stacks[diligent] == 1 and has(p2, lucky) and has(p2, incarnate)

  - name: Miasma reaches both neighbours, Favoured or not
    given:
      - sit_down
      - {give: favoured, to: p2}
      - {deal: miasma, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play miasma
    then:
      - has(p2, poisoned) and has(p6, poisoned) and not has(p1, poisoned) and not has(p3, poisoned)

  - name: The Abyssal Pact taints on a low roll
    rolls: [3]
    given: [sit_down, {deal: abyssal_pact, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play abyssal_pact
    then:
      - p1.stacks[diligent] == 2 and has(p1, tainted)

  - name: The Abyssal Pact is free on a high roll
    rolls: [4]
    given: [sit_down, {deal: abyssal_pact, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play abyssal_pact
    then:
      - p1.stacks[diligent] == 2 and not has(p1, tainted)

  - name: Rot brings down a venue card on a high roll
    rolls: [4]
    given:
      - sit_down
      - {lay: 2, colour: white, who: p2}
      - {deal: rot, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play rot
      - p1: p2
    then:
      - len(p2.built) == 1 and not has(p2, weary)

  - name: Rot only tires on a low roll
    rolls: [3]
    given:
      - sit_down
      - {lay: 2, colour: white, who: p2}
      - {deal: rot, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play rot
      - p1: p2
    then:
      - len(p2.built) == 2 and has(p2, weary)
