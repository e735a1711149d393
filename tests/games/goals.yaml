# For record.py: what all seats pursue together, to reach an ending that rivals seldom reach.
xixia:
  ritual: >-
    200 * fragments(first(players)) + 5 * len(discard)
    + (-20 * min([distance(a.at, s) for a in fielded(first(players)) for s in game.mountains])
       + (500 if first(players).vigil and first(players).annals_whole else 0) + 300
       if fragments(first(players)) >= fragments_to_win else 0)
    + 8 * len(first(players).hand) - 300 * fragments(last(players))
    - 100 * sum([p.capitals for p in players])
  annihilation: >-
    -500 * len(fielded(last(players))) - 2 * sum([p.qualms for p in players])
    - 10 * min([distance(a.at, b.at) for a in fielded(first(players)) for b in fielded(last(players))])
    + supplies(first(players)) + len(first(players).heroes) - 20 * sum([p.capitals for p in players])
mira:
  incarnation: >-
    sum([60 * min(p.stacks[inspired], 1) + 10 * p.stacks[inspired] * p.stacks[inspired]
         + 300 * p.stacks[incarnate] * p.stacks[incarnate] + 3 * len(p.hand) - 30 * len(p.built)
         - 60 * p.stacks[tainted] - 5 * len(p.afflictions) + 200
         for p in game.living])
    + 5000 * len(game.triumphant)
  corruption: >-
    sum([30 * min(p.stacks[tainted], 1) + len(p.hand) - 30 * len(p.built) for p in players])
  extinction: >-
    sum([10 * p.stacks[wounded] + 3 * p.stacks[weary] + 3 * p.stacks[poisoned] + len(p.hand)
         - 20 * p.stacks[tainted] - 20 * p.stacks[inspired] - 30 * len(p.built) - 60
         for p in game.living])
