# What a bot aims for. None of this is a rule of the game.
score: >-
  (victory_points if you in game.triumphant else -victory_points) if decided else
  standing(you) if you.alive else -death_points

numbers:
  victory_points: 2000
  death_points: 500
  # The bot's own cards and statuses
  card_points: 2
  useful_hand: 5                # cards past this many are worth nothing
  blessing_points: 3            # each kind of positive status
  affliction_points: 4          # each kind of negative status
  tainted_points: 45
  exiled_points: 25
  ghostly_points: 12
  mortal_points: 5              # each Wounded or Cursed
  vision_points: 6
  inspired_points: 6
  incarnate_points: 40
  # Rivals: enough to make a spare card worth playing on one, but not to spend a useful noon on it
  rival_affliction_points: 3
  leading_rival_affliction_points: 4    # in place of that, if the rival's venue is active
  rival_wound_points: 2
  rival_death_points: 16
  # The venue
  venue_points: 150
  venue_card_points: 18
  most_venue_cards: 3           # that a profession needs
  diligent_points: 16
  # The personal task
  task_points: 100
  most_task_steps: 7
  task_step_points: 13
  early_task_step_points: 5     # in place of that, until the venue is active
  half_task_steps: 2            # for each part of a task that has two or three
  rare_part_steps: 3            # for a part that few cards give
  gambler_venue_cards: 4
  # The sect
  sect_points: 40
  member_points: 10
  ruling_members: 4             # counted for a ruling sect, whose recruits would only be rivals
  sect_task_points: 80
  sect_step_points: 6
  member_steps: 2               # for each member who does their part of the task
  # Eras
  era_points: 40
  believer_points: 5
  met_in_era_points: 60

terms:
  standing:
    args: {who: player}
    is: >-
      venue_progress(who) + task_progress(who) + sect_progress(who) + era_progress(who)
      + rivals_hindered(who) + card_points * min(len(who.hand), useful_hand)
      + blessing_points * len(who.blessings) - affliction_points * len(who.afflictions)
      - tainted_points * who.stacks[tainted] - exiled_points * who.stacks[exiled]
      - ghostly_points * who.stacks[ghostly] - mortal_points * (who.stacks[wounded] + who.stacks[cursed])
      + vision_points * who.visions + inspired_points * who.stacks[inspired]
      + incarnate_points * who.stacks[incarnate]

  rivals_hindered:
    args: {who: player}
    is: >-
      sum([(leading_rival_affliction_points if p.venue else rival_affliction_points) * len(p.afflictions)
           + rival_wound_points * p.stacks[wounded] - len(p.blessings)
           if p.alive else rival_death_points
           for p in players if p != who and (p.sect != who.sect or not who.sect)])

  venue_progress:
    args: {who: player}
    is: >-
      venue_points if who.venue else
      venue_card_points * (most_venue_cards - still_needed(who, white) - still_needed(who, black))
      + diligent_points * who.stacks[diligent]

  # A completed task must be met again in the sect's era, so the bot goes on with it.
  task_progress:
    args: {who: player}
    is: >-
      (task_points if who.task_done else 0)
      + (task_points if meets(first(who.role).task, who) else
         min(task_steps(who, first(who.role)), most_task_steps)
         * (task_step_points if who.venue else early_task_step_points))

  # A rough count of the steps taken towards each task. A profession that is not named counts none.
  task_steps:
    args: {who: player, role: profession}
    is: >-
      half_task_steps * max([p.stacks[guilty] for p in game.living if p != who]) if role == outcast else
      (half_task_steps * who.stacks[diligent] if who.venue else 0) if role == smith else
      holders(baptized) if role == priest else
      holders(wounded) if role == assassin else
      holders(poisoned) if role == alchemist else
      holders(guilty) if role == inquisitor else
      max(len(who.hand) - useful_hand, 0) if role == merchant else
      (0 if not who.partner else most_task_steps if who.partner.venue else
       half_task_steps + who.partner.stacks[diligent]) if role == dancer else
      half_task_steps * held(who, clear_eyed) + rare_part_steps * held(who, inspired) if role == astrologer else
      (half_task_steps * (who.stacks[revived] + holders(ghostly)) if who.venue else 0) if role == gravekeeper else
      max(most_task_steps - sum([len(p.afflictions) for p in neighbourhood(who)]), 0) if role == physician else
      half_task_steps * (held(who, wounded) + held(who, favoured)) if role == knight else
      who.stacks[lucky] + min(len(who.built), gambler_venue_cards) if role == gambler else
      0
  held:
    args: {who: player, status: status}
    is: min(who.stacks[status], 1)

  # Once it is complete, the sect's task matters again only in the bot's own era.
  sect_progress:
    args: {who: player}
    is: >-
      0 if not who.sect else
      sect_points + member_points * (ruling_members if who.sect == game.ruling_sect else len(members(who)))
      + (sect_task_points if who.sect_task_done else 0)
      + (sect_task_points if (who.era or not who.sect_task_done) and meets(who.sect.task, who) else
         sect_step_points * sect_steps(who))
  sect_steps:
    args: {who: player}
    is: >-
      0 if members(who) == [who] else
      member_steps * len([p for p in members(who) if p.stacks[baptized]]) if who.sect == court_of_dawn else
      sum([len(p.built) + held(p, diligent) for p in members(who)]) if who.sect == tower_masons else
      len(sect_blessings(who)) if who.sect == heirs_of_the_sages else
      len([p for p in game.living if p.sect != who.sect and p.afflictions]) if who.sect == abyssal_choir else
      member_steps * len(shown_and_well(who)) if who.sect == lantern_pilgrims else
      0

  era_progress:
    args: {who: player}
    is: >-
      (era_points if who.era or who.opens_personal_era else 0)
      + (era_points if who.sect and (who.sect == game.ruling_sect or who.opens_sect_era) else 0)
      + (believer_points if who.sect and who.shown_sect == who.sect and who.sect == game.ruling_sect else 0)
      + (met_in_era_points if who.met_in_personal_era or who.met_in_sect_era else 0)
