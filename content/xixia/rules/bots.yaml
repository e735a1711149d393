# How bots judge a position. Nothing here changes the game.

# All are in the points of `score`, but for the counts at the end.
numbers:
  # What a player owns
  supply_points: 4
  temporary_points: 2
  spendable_points: 3          # more for each temporary supply that one turn can use
  city_points: 5
  depot_points: 20             # a city that stays held when the army leaves
  card_points: 6
  useful_card_points: 8        # more for each card of a small hand
  face_up_points: 17
  trap_points: 24
  hero_points: 10
  rival_army_points: 60
  knocked_out_points: 5000
  # Conquest
  step_points: 20
  ready_step_points: 7         # a step that the player can still take this turn
  capital_points: 180
  capital_run_points: 20       # times the cube of the capitals held
  # The ritual
  fragment_points: 30          # times 2 for one fragment, and times 6 for two
  annals_points: 900
  pilgrim_points: 200          # each army, which must outweigh its way to the mountain
  first_pilgrim_step_points: 40
  pilgrim_step_points: 25
  last_capital_points: 150     # holding a capital that every conqueror needs
  vigil_points: 600
  new_vigil_points: 60         # less while it is being begun, as it bars attacks
  offered_fragment_points: 8
  wasted_ritual_points: 100
  idle_ritual_points: 30
  devout_ritual_points: 12     # Li Renxiao's
  rites_card_points: 30        # a card tagged `rites`, kept for the winning ritual
  rites_in_play_points: 60
  event_slot_points: 10
  # Rivals
  rival_capital_points: 50
  rival_card_points: 3
  rival_vigil_step_points: 40
  # Choices in a battle
  raise_qualm: 6               # each supply staked beyond the first
  own_turn_army_qualm: 10      # an army used as a stake
  off_turn_army_qualm: 3
  attack_zeal: 20
  peace_qualm: 150             # an offer is usually refused
  broken_attack_qualm: 25
  early_surrender_qualm: 150   # the battle can still be won
  late_surrender_qualm: 10     # both know how the last bout ends
  # Counts
  supplies_worth_keeping: 16
  spendable_temporaries: 3
  depots_worth_keeping: 2
  useful_cards: 5
  heroes_worth_keeping: 3
  unraised_army_steps: 4       # beyond its start
  guarded_capital_steps: 2
  last_steps: 3                # steps left over are worth nothing this near the goal
  far_from_battle_steps: 16

state:
  player:
    # A bot sees only a few outcomes of a battle. Left to them it would stake everything on one
    # lucky guess, and give up after one unlucky one, so these choices carry a price of their own.
    qualms: number

rules:
  - {after: reveal, if: who.stake > 1, do: [{add: raise_qualm * (who.stake - 1), to: who.qualms}]}
  - after: exhaust
    do:
      - add: own_turn_army_qualm if army.owner == game.active else off_turn_army_qualm
        to: army.owner.qualms
  - {after: storm, do: [{add: -attack_zeal, to: who.qualms}]}
  - {after: sue_for_peace, do: [{add: peace_qualm, to: who.qualms}]}
  # Peace gives up the attack, as surrender does.
  - {after: make_peace, if: attacking(who), do: [{add: broken_attack_qualm, to: who.qualms}]}
  - after: give_up
    if: not facing_sweep(who)
    do:
      - add: early_surrender_qualm if game.bout < bouts else late_surrender_qualm
        to: who.qualms

terms:
  # A guarded capital counts as further, unless its holder is close to winning.
  way:
    args: {army: army, goal: site}
    is: >-
      (distance(army.at, goal) if army.at else distance(army.owner.home, goal) + unraised_army_steps)
      + (guarded_capital_steps if goal.holder.capitals == 1 else 0)
      if army else 0
  # Each army that holds no capital heads for a different one: the first for its nearest, and so on.
  steps_to_conquest:
    args: {who: player}
    is: >-
      three_ways([a for a in who.armies if a.at not in game.capitals or first(a.at.armies) != a],
                 [s for s in game.capitals if s.holder != who])
  three_ways:
    args: {armies: army list, goals: site list}
    is: ways_from_first(armies, goals, min(goals, key=way(armies[0], it)))
  ways_from_first:
    args: {armies: army list, goals: site list, goal: site}
    is: way(armies[0], goal) + two_ways(armies, [s for s in goals if s != goal])
  two_ways:
    args: {armies: army list, goals: site list}
    is: ways_from_second(armies, goals, min(goals, key=way(armies[1], it))) if len(armies) > 1 else 0
  ways_from_second:
    args: {armies: army list, goals: site list, goal: site}
    is: way(armies[1], goal) + min([way(armies[2], s) for s in goals if s != goal])
  conquest_progress:
    args: {who: player, steps: number}
    is: >-
      who.capitals * (capital_points + capital_run_points * who.capitals * who.capitals)
      - step_points * steps + ready_step_points * min(budget(who), max(steps - last_steps, 0))
      + (lesser_ritual(who, steps) if who.ritual_turn else 0)
  # A ritual that cannot win only bars attacks, but it pays Li Renxiao while his armies are far off.
  lesser_ritual:
    args: {who: player, steps: number}
    is: >-
      devout_ritual_points if steps > far_from_battle_steps and li_renxiao in who.main_hero
      else -idle_ritual_points
  # With every fragment, one army must reach Mount Helan and the others are safest there too,
  # unless one is needed to deny a rival the last capital.
  ritual_progress:
    args: {who: player, steps: number list}
    is: >-
      annals_points + pilgrim_points * len(steps) + ready_step_points * budget(who)
      - first_pilgrim_step_points * min(steps) - pilgrim_step_points * sum(steps)
      + (last_capital_points if who.capitals and len(game.capitals) == capitals_to_win else 0)
      + (vigil_worth(who) if who.vigil and who.annals_whole
         else -wasted_ritual_points if who.ritual_turn else 0)
  vigil_worth:
    args: {who: player}
    is: >-
      offered_fragment_points * len(fragments_in(who.offered))
      + (vigil_points if who.ritual_turn > 1 or who != game.active else new_vigil_points)
  rites_worth:
    args: {who: player}
    is: >-
      rites_card_points * len([c for c in who.hand + who.traps if rites in c.tags])
      - event_slot_points * len(who.events)
      + (rites_in_play_points if who.vigil and rites in first(who.events).tags else 0)
  progress:
    args: {who: player, held: number}
    is: >-
      (rites_worth(who) if held > 1 else 0)
      + (fragment_points * held * (held + 1) + conquest_progress(who, steps_to_conquest(who))
         if held < fragments_to_win
         else ritual_progress(who, [distance(a.at, first(game.mountains)) for a in fielded(who)]))
  supplies_worth:
    args: {lasting: number, temporary: number}
    is: >-
      supply_points * min(lasting, supplies_worth_keeping)
      + temporary_points * temporary + spendable_points * min(temporary, spendable_temporaries)
  means:
    args: {who: player, held: number}
    is: >-
      supplies_worth(lasting_supplies(who), who.temporary + who.temporary_parked)
      + city_points * min(who.cities, max_city_bonus)
      + depot_points * min(len([s for s in who.depots if raises_cap in s.tags]), depots_worth_keeping)
      + card_points * held + useful_card_points * min(held, useful_cards)
      + face_up_points * (len(who.items) + len(who.events)) + trap_points * len(who.traps)
      + hero_points * min(len(who.heroes), heroes_worth_keeping) - who.qualms
  # Any ritual on Mount Helan may be the winning one, and an attack on any army interrupts it.
  threat:
    args: {who: player, to: player}
    is: >-
      rival_capital_points * who.capitals * (1 + who.capitals * who.capitals)
      + rival_card_points * len(who.hand) + who.stored
      + (vigil_points + rival_vigil_step_points
         * min([distance(a.at, b.at) for a in fielded(to) for b in who.armies if battlefield in b.at.tags])
         if who.vigil else 0)

score: >-
  progress(you, fragments(you)) + means(you, len(you.hand) + len(you.offered))
  - max([threat(p, you) for p in players if p != you])
  - rival_army_points * len([a for a in every(army) if a.at and a.owner != you])
  if you.alive else -knocked_out_points

guess:
  - each: "[p for p in players if p != you]"
    as: who
    do:
      - {set: who.annals_whole, to: who.ritual_turn > 0 and fragments(who) >= fragments_to_win}
      - {if: who.planning, do: [{plan_edge: who}]}
      - {if: who.stake_sealed, do: [{plan_stake: who}]}
