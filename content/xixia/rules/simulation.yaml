# What bots and simulations need. Nothing here changes the game.
#
# In `score` a supply is worth 4, a card 14 and a step towards a goal 20.

state:
  player:
    # A bot sees only a few outcomes of a battle. Left to them it would stake everything on one
    # lucky guess, and give up after one unlucky one, so these choices carry a price of their own.
    qualms: number

rules:
  - {after: reveal, if: who.stake > 1, do: [{add: 6 * (who.stake - 1), to: who.qualms}]}
  - {after: exhaust, do: [{add: 10 if army.owner == game.active else 3, to: army.owner.qualms}]}
  - {after: storm, do: [{add: -15, to: who.qualms}]}
  - {after: sue_for_peace, do: [{add: 40, to: who.qualms}]}
  - {after: give_up, if: not facing_sweep(who), do: [{add: 40, to: who.qualms}]}

terms:
  # Steps for each army to reach a capital of its own. A guarded one counts as further, unless its
  # holder is close to winning, and an army not yet recruited as further than any.
  steps_to_conquest:
    args: {who: player}
    is: >-
      sum([12 if not a.at
           else 0 if a.at in game.capitals and first(a.at.armies) == a
           else min([distance(a.at, s) + (2 if s.holder.capitals == 1 else 0)
                     for s in game.capitals if s.holder != who])
           for a in who.armies])
  conquest_progress:
    args: {who: player, steps: number}
    is: >-
      who.capitals * (180 + 20 * who.capitals * who.capitals) - 20 * steps
      + 7 * min(budget(who), max(steps - 3, 0)) + (lesser_ritual(who, steps) if who.ritual_turn else 0)
  # A ritual that cannot win only bars attacks, but it pays Li Renxiao while his armies are far off.
  lesser_ritual:
    args: {who: player, steps: number}
    is: 12 if steps > 10 and li_renxiao in who.main_hero else -30
  # With every fragment, one army must reach Mount Helan and the others are safest there too,
  # unless one is needed to deny a rival the last capital.
  ritual_progress:
    args: {who: player, steps: number list}
    is: >-
      900 + 200 * len(steps) - 40 * min(steps) - 25 * sum(steps) + 7 * budget(who)
      + (150 if who.capitals and len(game.capitals) == capitals_to_win else 0)
      + (vigil_worth(who) if who.vigil and who.annals_whole else -100 if who.ritual_turn else 0)
  # A ritual bars attacks, so beginning one is worth less than a step, and is left until last.
  vigil_worth:
    args: {who: player}
    is: >-
      8 * len(fragments_in(who.offered))
      + (600 if who.ritual_turn > 1 or who != game.active else 10)
  # Cards tagged `rites`, and a free event slot, are worth keeping for the winning ritual.
  rites_worth:
    args: {who: player}
    is: >-
      30 * len([c for c in who.hand if rites in c.tags]) - 10 * len(who.events)
      + (60 if who.vigil and rites in first(who.events).tags else 0)
  progress:
    args: {who: player, held: number}
    is: >-
      (rites_worth(who) if held > 1 else 0)
      + (30 * held * (held + 1) + conquest_progress(who, steps_to_conquest(who))
         if held < fragments_to_win
         else ritual_progress(who, [distance(a.at, first(game.mountains)) for a in fielded(who)]))
  # Enough to play a card for, and little enough to spend on one before the turn ends.
  temporary_worth:
    args: {count: number}
    is: 2 * count + 3 * min(count, 3)
  means:
    args: {who: player, held: number}
    is: >-
      4 * min(lasting_supplies(who), 16) + 5 * min(who.cities, max_city_bonus)
      + 20 * min(len([s for s in who.depots if raises_cap in s.tags]), 2)
      + 6 * held + 8 * min(held, 5) + 17 * (len(who.items) + len(who.events))
      + 24 * len(who.traps) + 10 * min(len(who.heroes), 3) - who.qualms
      + temporary_worth(who.temporary + who.temporary_parked)
  # Any ritual on Mount Helan may be the winning one, and an attack on any army breaks it off.
  threat:
    args: {who: player, to: player}
    is: >-
      50 * who.capitals * (1 + who.capitals * who.capitals) + 3 * len(who.hand) + who.stored
      + (600 + 40 * min([distance(a.at, b.at) for a in fielded(to) for b in who.armies
                         if battlefield in b.at.tags])
         if who.vigil else 0)

score: >-
  progress(you, fragments(you)) + means(you, len(you.hand) + len(you.offered))
  - max([threat(p, you) for p in players if p != you])
  - 60 * len([a for a in every(army) if a.at and a.owner != you])
  if you.alive else -5000

guess:
  - each: "[p for p in players if p != you]"
    as: who
    do:
      - {set: who.annals_whole, to: who.ritual_turn > 0 and fragments(who) >= fragments_to_win}
      - {if: who.planning, do: [{plan_edge: who}]}
      - {if: who.stake_sealed, do: [{plan_stake: who}]}

invariants:
  # Supplies
  - all([min([p.ready, p.parked, p.temporary, p.temporary_parked]) >= 0 for p in players])
  - all([p.foe != none or pool(p) <= supply_cap(p) for p in players])
  - all([p.stored == sum([s.stored for s in sites if s.keeper == p]) for p in players])
  - all([len(p.depots) == len([s for s in sites if s.keeper == p]) for p in players])
  - all([(s.stored > 0) == (s.keeper != none) for s in sites])
  # The map
  - all([a in a.at.armies for a in every(army) if a.at])
  - sum([len(s.armies) for s in sites]) == len([a for a in every(army) if a.at])
  - all([a.at == game.front or not hostile(a.at, a.owner) for a in every(army)])
  - all([a.at == a.owner.home for a in every(army) if start in a.at.tags])
  - all([s.holder == rightful_holder(s) for s in sites])
  - all([p.cities == len([s for s in sites if s.holder == p and raises_cap in s.tags]) for p in players])
  - all([p.capitals == len([s for s in game.capitals if s.holder == p]) for p in players])
  # Players and cards
  - all([p.alive == (len(fielded(p)) > 0) for p in players if p.home])
  - all([len(p.main_hero) == 1 for p in players if p.alive])
  - all([(p.ritual_turn > 0) == (len(p.offered) > 0) for p in players if p != game.active])
  - all([p.foe != none or not (p.pledged or p.field) for p in players])
