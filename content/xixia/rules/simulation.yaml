# What bots and simulations need. Nothing here changes the game.

terms:
  # Steps from an army to a capital of its own. One not yet recruited counts as further than any.
  steps_to_capital:
    args: {army: army}
    is: >-
      9 if not army.at
      else 0 if capital in army.at.tags and first(army.at.armies) == army
      else min([distance(army.at, s) + (2 if s.armies else 0)
                for s in game.capitals if s.holder != army.owner])
  steps_to_mountain:
    args: {who: player}
    is: min([distance(a.at, s) for a in fielded(who) for s in game.mountains])
  conquest_progress:
    args: {who: player}
    is: 10 * who.capitals * (who.capitals + 2) - 8 * sum([steps_to_capital(a) for a in who.armies])
  ritual_progress:
    args: {who: player, held: number}
    is: >-
      25 * held * (held + 1) if held < fragments_to_win
      else 700 + 100 * who.ritual_turn if who.vigil and who.annals_whole
      else 500 - 30 * steps_to_mountain(who) - (60 if who.ritual_turn else 0)
  means:
    args: {who: player}
    is: >-
      2 * min(lasting_supplies(who), 12) + 3 * min(who.cities, max_city_bonus)
      + 9 * len(who.hand + who.offered) + 12 * len(who.items + who.traps + who.events)
      + 5 * min(len(who.heroes + who.field), 2) + 12 * who.bouts_won
  standing:
    args: {who: player}
    is: >-
      conquest_progress(who) + ritual_progress(who, fragments(who)) + means(who)
      if who.alive else -1000
  threat:                      # a rival's standing, without the costly distances
    args: {who: player}
    is: >-
      90 * who.capitals * who.capitals + ritual_progress(who, fragments(who))
      + 30 * len(fielded(who)) + 4 * len(who.hand) + min(lasting_supplies(who), 12)

score: 2 * standing(you) - max([threat(p) for p in players if p != you])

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
