# How a bot imagines what it cannot see. None of this is a rule of the game.
guess:
  - if: game.sects_chosen
    do: [{imagine_sects: you}]
    else:
      - repeat: game.sect_count - len([p for p in players if p.leads])
        do:
          - pick: "[p for p in players if p != you and not p.leads and not p.unveiled]"
            as: leader
            do: [{set: leader.leads, to: true}]

verbs:
  imagine_sects:
    args: {who: player}
    do:
      - let: hidden
        be: "[p for p in game.living if p != who and not p.unveiled]"
      - each: hidden
        do: [{set: it.sect, to: who.sect if it in who.recruits else it.shown_sect}]
      # Found the sects that nobody has heard of, then give each sect a leader.
      - repeat: game.sect_count - len(sects_in_play)
        do:
          - {pick: "[s for s in every(sect) if s not in sects_in_play]", as: sect}
          - {pick: "[p for p in hidden if not p.sect]", do: [{set: chosen.sect, to: sect}]}
      - each: sects_in_play
        as: sect
        do:
          - if: not any([p.leads and p.sect == sect for p in game.living])
            do:
              - let: known
                be: "[p for p in hidden if p.sect == sect]"
              - pick: known if known else [p for p in hidden if not p.sect]
                do: [{set: chosen.sect, to: sect}, {set: chosen.leads, to: true}]
      # Each other leader has had about one recruit a night.
      - each: "[p for p in hidden if p.leads]"
        as: leader
        do:
          - repeat: game.round - len(members(leader))
            do:
              - {pick: "[p for p in hidden if not p.sect]", do: [{set: chosen.sect, to: leader.sect}]}
