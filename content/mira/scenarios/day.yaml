# Set-up, the four phases, and what stays secret.
scenarios:
  - name: Eight players have two leaders
    players: 8
    when: [set_up]
    then:
      - game.sect_count == 2
      - len([p for p in players if p.leads]) == 2
      - not any([p.sect for p in players])

  - name: Nine players have three leaders
    players: 9
    when: [set_up]
    then:
      - game.sect_count == 3
      - len([p for p in players if p.leads]) == 3

  - name: Set-up deals a profession and two secret cards each
    when: [set_up]
    then:
      - all([len(p.role) == 1 and len(p.hand) == 2 for p in players])
      - len(actions) == len([c for c in cards if c.kind == card and c.type != venue_action]) - 12
      - sees(p1, p1.hand) and not sees(p1, p2.hand) and not sees_size(p1, p2.hand)
      - not sees(p1, p2.role) and not sees(p1, p2.sect) and not sees(p1, p2.leads)
      - not sees_size(p1, actions) and not sees_size(p1, discard_pile)

  - name: Players reach the first noon with three cards
    options: {host_reveals_events: false}
    when: [flow]
    then:
      - game.round == 1 and during(noon) and choosing == p1
      - all([len(p.hand) == 3 for p in players])
      - not current_event

  - name: A dawn event lasts until dusk, and a dusk event until dawn
    given: [sit_down, {put: "[curfew, thick_fog, eclipse]", in: events}]
    when:
      - dawn
      - noon
      - dusk
      - midnight
      - dawn
      - noon
    choices:
      - expect: during(noon) and first(current_event) == curfew
      - p1: work
      - p1: groundwork
      - p1: discard
      - expect: during(dusk) and curfew in past_events
      - p1: groundwork
      - p6: pass
      - p1: pass
      - expect: during(midnight) and len(current_event) == 1 and first(current_event) == thick_fog
    otherwise: [pass]
    then:
      - len(current_event) == 1 and first(current_event) == eclipse

  - name: Spent events are shuffled into a new deck
    given:
      - sit_down
      - {put: events, in: past_events}
      - {put: curfew, in: current_event}
    when: [change_event]
    then:
      - len(current_event) == 1 and not past_events and len(events) == len(every(event)) - 1

  - name: A black card cannot be played at noon
    given:
      - sit_down
      - {deal: scavenge, to: p1}
      - {deal: scavenge, to: p1, colour: black}
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play scavenge.black}
      - p1: play scavenge.white
      - p1: groundwork
    then:
      - len(p1.hand) == 3

  - name: A white card cannot be played at midnight
    given:
      - sit_down
      - {deal: overtime, to: p1}
      - {deal: overtime, to: p1, colour: black}
    when: [midnight]
    choices:
      - refused: {p1: play overtime.white}
      - p1: play overtime.black
    otherwise: [pass]
    then:
      - has(p1, diligent)

  - name: A card of either colour serves as work
    given: [sit_down, {deal: groundwork, to: p1, colour: black}]
    when: [{noon_turn: p1}]
    choices:
      - refused: {p1: play groundwork}
      - p1: work
    then:
      - p1.stacks[diligent] == 1 and not p1.built and not p1.hand

  - name: A noon turn has one action
    given: [sit_down, {draw: 3, who: p1}]
    when: [{noon_turn: p1}]
    choices:
      - p1: build
    then:
      - len(p1.built) == 1 and len(p1.hand) == 2 and not choosing

  - name: A player may discard any number of cards at dusk, and draws none back
    options: {host_reveals_events: false}
    given: [sit_down, {draw: 2, who: p1}]
    when: [dusk]
    choices:
      - p1: discard
      - p1: groundwork
      - p1: discard
      - p1: groundwork
    otherwise: [pass]
    then:
      - len(p1.hand) == 1 and len(discard_pile) == 2

  - name: An empty deck is refilled from the discards
    given:
      - sit_down
      - {draw: 1, who: p2}
      - {put: actions, in: discard_pile}
    when: [{draw: 2, who: p1}]
    then:
      - len(p1.hand) == 2 and not discard_pile

  - name: With both piles empty a draw gives nothing
    given: [sit_down, {put: actions, in: p2.hand}]
    when: [{draw: 1, who: p1}]
    then:
      - not p1.hand

  - name: Midnight plays wait until everyone has chosen
    given: [sit_down, {deal: poisoned_cup, to: p1, colour: black}]
    when: [midnight]
    choices:
      - p1: play poisoned_cup
      - p1: p3
      - p5: pass
      - expect: choosing == p6 and not has(p3, poisoned)
      - expect: not sees(p3, p1.played) and not sees_size(p3, p1.played)
    otherwise: [pass]
    then:
      - has(p3, poisoned) and not p1.played
      - not first(discard_pile).target_player

  - name: Omens are announced unnamed, once a card, even if the card fails
    given:
      - sit_down
      - {deal: grace, to: p1, colour: black}
      - {deal: poisoned_cup, to: p2, colour: black}
    when: [midnight]
    choices:
      - p1: play grace
      - p1: p1
      - p2: play poisoned_cup
      - p2: p1
      - expect: {log_of: p3, lacks: 事件}
    otherwise: [pass]
    then:
      - {log_of: p3, has: 发生污浊事件}
      - {log_of: p3, has: 发生神启事件}
      - {log_of: p3, lacks: 玩家2}
      - {log_of: p3, lacks: 毒酒}
      - {log_of: p2, has: 没有生效}

  - name: Nobody else hears of a player's draws and discards
    given: [sit_down]
    when: [{draw: 2, who: p1}, {discard: 1, who: p1}]
    then:
      - {log_of: p1, has: 弃置}
      - {log_of: p2, lacks: 玩家1}
      - {log_of: p2, lacks: 弃置}

  - name: A low seat can stop a higher seat's midnight card
    given:
      - sit_down
      - {deal: accusation, to: p1, colour: black}
      - {deal: poisoned_cup, to: p2, colour: black}
      - {give: guilty, to: p2, count: 2}
    when: [midnight]
    choices:
      - p1: play accusation
      - p1: p2
      - p2: play poisoned_cup
      - p2: p1
    otherwise: [pass]
    then:
      - has(p2, exiled) and not has(p1, poisoned) and len(discard_pile) == 2

  - name: A midnight card is wasted on a target who has become protected
    given:
      - sit_down
      - {deal: grace, to: p1, colour: black}
      - {deal: poisoned_cup, to: p2, colour: black}
    when: [midnight]
    choices:
      - p1: play grace
      - p1: p1
      - p2: play poisoned_cup
      - p2: p1
    otherwise: [pass]
    then:
      - not has(p1, poisoned) and not p2.hand

  - name: A game with no winner stops at the round limit
    options: {round_limit: 2, host_reveals_events: false}
    when: [flow]
    otherwise: [pass, found, court_of_dawn, tower_masons]
    then:
      - ended(timeout) and game.round == 2 and not winners
