# The general action cards and the venue action cards.
scenarios:
  - name: Overtime trades weariness for work
    given: [sit_down, {deal: overtime, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play overtime
    then:
      - has(p1, diligent) and has(p1, weary) and len(p1.hand) == 1

  - name: Helping Hand works for another and draws
    given: [sit_down, {deal: helping_hand, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play helping_hand
      - refused: {p1: p1}
      - p1: p2
    then:
      - has(p2, diligent) and len(p1.hand) == 2

  - name: Cornerstone draws, then builds
    given: [sit_down, {deal: cornerstone, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play cornerstone
      - p1: "yes"
    then:
      - len(p1.built) == 1 and not p1.hand

  - name: Scavenge nets two cards
    given: [sit_down, {deal: scavenge, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play scavenge
    then:
      - len(p1.hand) == 2

  - name: Pickpocket takes a card
    given:
      - sit_down
      - {deal: grace, to: p2}
      - {deal: pickpocket, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play pickpocket
      - p1: p2
    then:
      - grace in p1.hand and not p2.hand

  - name: A Brawl that is won wounds the target
    rolls: [3]
    given: [sit_down, {deal: brawl, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play brawl
      - p1: p2
    then:
      - has(p2, wounded) and not has(p1, wounded)

  - name: A Brawl that is lost wounds its player
    rolls: [2]
    given: [sit_down, {deal: brawl, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play brawl
      - p1: p2
    then:
      - has(p1, wounded) and not has(p2, wounded)

  - name: Accusation also costs an established player cards
    given:
      - sit_down
      - {establish: smith, who: p2}
      - {draw: 3, who: p2}
      - {deal: accusation, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play accusation
      - p1: p2
    then:
      - has(p2, guilty) and len(p2.hand) == 1

  - name: Healing Herbs cure one status, but not Tainted
    given:
      - sit_down
      - {give: poisoned, to: p2, count: 2}
      - {give: weary, to: p2}
      - {give: tainted, to: p2}
      - {deal: herbs, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play herbs
      - p1: p2
      - refused: {p1: tainted}
      - p1: poisoned
    then:
      - p2.afflictions == [weary, tainted]

  - name: Shall We Dance replaces an old partner
    given:
      - sit_down
      - {pair_up: p2, who: p3}
      - {deal: shall_we_dance, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play shall_we_dance
      - p1: p2
      - p2: accept
    then:
      - p1.partner == p2 and p2.partner == p1 and not p3.partner

  - name: A dancer draws when their partner works
    given:
      - sit_down
      - {pair_up: p2, who: p1}
      - {draw: 1, who: p1}
    when: [{work: p1}]
    then:
      - len(p2.hand) == 1

  - name: Beguile remembers its player
    given: [sit_down, {deal: beguile, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play beguile
      - p1: p2
    then:
      - has(p2, charmed) and p2.charmers == [p1]

  - name: Keyhole shows a profession to one player
    given:
      - sit_down
      - {employ: smith, who: p2}
      - {deal: keyhole, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play keyhole
      - p1: p2
      - p1: profession
    then:
      - sees(p1, p2.role) and not sees(p3, p2.role) and len(p1.hand) == 1

  - name: The Wishing Well grants luck on a high roll
    rolls: [4]
    given: [sit_down, {deal: wishing_well, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play wishing_well
    then:
      - has(p1, lucky) and not p1.hand

  - name: The Wishing Well gives a card on a low roll
    rolls: [3]
    given: [sit_down, {deal: wishing_well, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play wishing_well
    then:
      - not has(p1, lucky) and len(p1.hand) == 1

  - name: Forced Labour undoes a day's work
    given:
      - sit_down
      - {give: diligent, to: p2, count: 2}
      - {deal: forced_labour, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play forced_labour
      - p1: p2
    then:
      - has(p2, weary) and p2.stacks[diligent] == 1

  - name: Cast Out exiles a player who is already Guilty
    given:
      - sit_down
      - {give: guilty, to: p2}
      - {deal: cast_out, to: p1, colour: black}
    when: [midnight]
    choices:
      - p1: play cast_out
      - p1: p2
    otherwise: [pass]
    then:
      - has(p2, exiled)

  - name: Panacea cures all but Tainted
    given:
      - sit_down
      - {give: poisoned, to: p2}
      - {give: weary, to: p2}
      - {give: tainted, to: p2}
      - {deal: panacea, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play panacea
      - p1: p2
    then:
      - p2.afflictions == [tainted] and len(p1.hand) == 1

  - name: Blood Contract pays for a wound
    given: [sit_down, {deal: blood_contract, to: p1, colour: black}]
    when: [midnight]
    choices:
      - p1: play blood_contract
      - p1: p2
    otherwise: [pass]
    then:
      - has(p2, wounded) and len(p1.hand) == 2

  - name: Caravan enriches the neighbours too
    given: [sit_down, {deal: caravan, to: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: play caravan
    then:
      - len(p1.hand) == 2 and len(p2.hand) == 1 and len(p6.hand) == 1 and not p3.hand

  - name: Backward Glance charms and takes a gift
    given:
      - sit_down
      - {deal: grace, to: p2}
      - {deal: backward_glance, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play backward_glance
      - p1: p2
    then:
      - p2.charmers == [p1] and grace in p1.hand

  - name: Star Chart promises a vision
    given:
      - sit_down
      - {deal: star_chart, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play star_chart
    then:
      - p1.visions == 1 and len(p1.hand) == 1

  - name: Two visions both come at the next midnight
    given: [sit_down, {foresee: p1}, {foresee: p1}]
    when: [midnight]
    otherwise: [profession, pass]
    then: [not p1.visions]

  - name: An exile loses the vision of a midnight that they sleep through
    given: [sit_down, {foresee: p1}, {give: exiled, to: p1}]
    when: [midnight]
    otherwise: [pass]
    then: [not p1.visions, not p1.professions_known]

  - name: Luck that was only lent is won for good at the Wishing Well
    rolls: [4]
    given:
      - sit_down
      - {lend: lucky, to: p1, rounds: 2}
      - {deal: wishing_well, to: p1}
    when: [{noon_turn: p1}]
    choices:
      - p1: play wishing_well
    then:
      - has(p1, lucky) and not p1.timed
