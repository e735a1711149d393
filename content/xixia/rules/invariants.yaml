# What must hold whenever a player has to choose. `cards simulate --check` tests it.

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
