# How a card that nobody is dealt comes into play when its designer tries it. These run after the
# set-up of a trial, and never in a real game.
verbs:
  # As if it had been given on the night before the first day.
  try_status:
    args: {status: status, who: player}
    do:
      - {set: game.phase, to: midnight}
      - {receive: status, to: who, count: 1}

  # You lead it, with one member to answer your call. The other leaders found theirs at once too.
  try_sect:
    args: {sect: sect, who: player}
    do:
      - if: not who.leads
        do:
          - {pick: "[p for p in players if p.leads]", as: leader, do: [{set: leader.leads, to: false}]}
          - {set: who.leads, to: true}
      - {join: sect, who: who}
      - {pick: "[p for p in players if not p.leads]", as: member, do: [{join: sect, who: member}]}
      - each: "[p for p in players if p.leads and p != who]"
        as: leader
        do:
          - pick: "[s for s in every(sect) if s not in [p.sect for p in players]]"
            as: other
            do: [{join: other, who: leader}]
      - {set: game.sects_chosen, to: true}

  try_venue:
    args: {venue: venue, who: player}
    do: [{show_profession: who}, {put: venue, in: who.venue}]

  # A sect era that no sect names yet opens for the first sect.
  try_era:
    args: {era: era, who: player}
    do:
      - if: era.type == personal_era
        do: [{show_profession: who}, {put: era, in: who.era}, stop]
      - {let: sect, be: "first([s for s in every(sect) if s.era == era]) or first(every(sect))"}
      - {try_sect: sect, who: who}
      - {show_sect: who}
      - {put: era, in: ruling_era}
      - {set: game.ruling_sect, to: sect}
