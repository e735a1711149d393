# Short ways to lay a table. The deck is unshuffled, so a draw gives white Groundwork.
fixtures:
  # A game in its first round, with no cards dealt and no leader still to choose a sect.
  sit_down:
    args: {phase: {type: phase, default: noon}}
    do:
      - seat_players
      - {set: game.round, to: 1}
      - {set: game.phase, to: phase}
      - {set: game.sects_chosen, to: true}

  deal:
    args: {model: card, to: player, colour: {type: colour, default: white}}
    do:
      - put: first([c for c in cards if c.design == model.design and c.colour == colour and not c.holder])
        in: to.hand

  lay:
    args: {count: number, colour: colour, who: player}
    do:
      - put: take([c for c in actions if c.type == plain and c.colour == colour], count)
        in: who.built

  give_each:
    args: {status: status, to: player list}
    do: [{each: to, do: [{give: status, to: it}]}]

  employ:
    args: {profession: profession, who: player}
    do: [{put: profession, in: who.role}]

  # The venue has been active since yesterday.
  establish:
    args: {profession: profession, who: player}
    do:
      - {employ: profession, who: who}
      - {let: order, be: actions}
      - {activate_venue: who}
      - {set: who.venue_round, to: game.round - 1}
      - {put: order, in: actions}

  enter_era:
    args: {profession: profession, who: player}
    do:
      - {employ: profession, who: who}
      - {open_personal_era: who}

  found:
    args: {sect: sect, leader: player}
    do:
      - {set: leader.sect, to: sect}
      - {set: leader.leads, to: true}

  # The leader's sect rules, and the leader is its only believer.
  reign:
    args: {sect: sect, leader: player}
    do:
      - {found: sect, leader: leader}
      - {open_sect_era: leader}

  # Meets the Tower Masons' task, with no venue card to spare.
  raise_tower:
    args: {who: player}
    do:
      - {lay: 6, colour: white, who: who}
      - {give_each: diligent, to: members(who)}

  # Plays on to the end of the next phase of that name.
  play_through:
    args: {goal: phase}
    do:
      - next_phase
      - {while: game.phase != goal, do: [next_phase]}

  next_phase:
    do:
      - {let: now, be: game.phase}
      - {if: now == dawn, do: [noon]}
      - {if: now == noon, do: [dusk]}
      - {if: now == dusk, do: [midnight]}
      - {if: now == midnight, do: [{add: 1, to: game.round}, dawn]}

  # A choice that changes nothing, so that a scenario can `expect` something part of the way through.
  pause:
    args: {who: player}
    do:
      - together: "[who]"
        do:
          - either: [{id: go_on, label: {zh: 继续, en: Go on}, do: []}]
            by: who
