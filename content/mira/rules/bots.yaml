# What a bot aims for, and how it imagines what it cannot see. None of this is a rule of the game.
score: >-
  (2000 if you in game.triumphant else -2000) if decided else standing(you) if you.alive else -500

guess:
  - {each: "[p for p in players if not p.alive]", do: [{put: it.hand, in: discard_pile}]}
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

terms:
  sects_in_play:
    is: "[s for s in every(sect) if any([p.sect == s for p in game.living])]"

  standing:
    args: {who: player}
    is: >-
      venue_progress(who) + task_progress(who) + sect_progress(who) + era_progress(who)
      + rivals_hindered(who) + 2 * min(len(who.hand), 5) + 3 * len(who.blessings) - 4 * len(who.afflictions)
      - 45 * who.stacks[tainted] - 25 * who.stacks[exiled] - 12 * who.stacks[ghostly]
      - 5 * (who.stacks[wounded] + who.stacks[cursed])
      + 6 * who.visions + 6 * who.stacks[inspired] + 40 * who.stacks[incarnate]

  # Enough to make a spare card worth playing on a rival, but not to spend a useful noon on it.
  rivals_hindered:
    args: {who: player}
    is: >-
      sum([(4 if p.venue else 3) * len(p.afflictions) + 2 * p.stacks[wounded] - len(p.blessings)
           if p.alive else 16
           for p in players if p != who and (p.sect != who.sect or not who.sect)])

  venue_progress:
    args: {who: player}
    is: >-
      150 if who.venue else
      54 - 18 * (still_needed(who, white) + still_needed(who, black)) + 16 * who.stacks[diligent]

  task_progress:
    args: {who: player}
    is: >-
      (100 if who.task_done or meets(first(who.role).task, who) else
       min(task_steps(who, first(who.role)), 5) * (14 if who.venue else 5))

  # A rough count of the steps taken towards each task. A profession that is not named counts none.
  task_steps:
    args: {who: player, role: profession}
    is: >-
      2 * max([p.stacks[guilty] for p in game.living if p != who]) if role == outcast else
      (2 * who.stacks[diligent] if who.venue else 0) if role == smith else
      holders(baptized) if role == priest else
      holders(wounded) if role == assassin else
      holders(poisoned) if role == alchemist else
      holders(guilty) if role == inquisitor else
      max(len(who.hand) - 5, 0) if role == merchant else
      (2 + who.partner.stacks[diligent] if who.partner else 0) if role == dancer else
      2 * min(who.stacks[clear_eyed], 1) + 3 * min(who.stacks[inspired], 1) if role == astrologer else
      (2 * who.stacks[revived] + 2 * holders(ghostly) if who.venue else 0) if role == gravekeeper else
      max(5 - sum([len(p.afflictions) for p in neighbourhood(who)]), 0) if role == physician else
      2 * min(who.stacks[wounded], 1) + 2 * min(who.stacks[favoured], 1) if role == knight else
      who.stacks[lucky] + min(len(who.built), 3) if role == gambler else
      0

  sect_progress:
    args: {who: player}
    is: >-
      0 if not who.sect else
      40 + 10 * len(members(who))
      + (15 if who.invitee and who.invitee not in who.recruits else 0)
      + (80 if who.sect_task_done or meets(who.sect.task, who) else 6 * sect_steps(who))
  sect_steps:
    args: {who: player}
    is: >-
      0 if len(members(who)) < 2 else
      2 * len([p for p in members(who) if p.stacks[baptized]]) if who.sect == court_of_dawn else
      sum([len(p.built) for p in members(who)]) if who.sect == tower_masons else
      len(sect_blessings(who)) if who.sect == heirs_of_the_sages else
      len([p for p in game.living if p.sect != who.sect and p.afflictions]) if who.sect == abyssal_choir else
      0

  era_progress:
    args: {who: player}
    is: >-
      (40 if who.era or who.opens_personal_era else 0)
      + (40 if who.sect and (who.sect == game.ruling_sect or who.opens_sect_era) else 0)
      + (5 if who.sect and who.shown_sect == who.sect and who.sect == game.ruling_sect else 0)
      + (60 if who.met_in_personal_era or who.met_in_sect_era else 0)
