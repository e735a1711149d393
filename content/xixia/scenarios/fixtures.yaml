# Short ways to lay out a position. Decks stay in the order of the files in cards/.

fixtures:
  # Starts in map order, no armies and no supplies. The first two main heroes have no skill in
  # battle: Li Renxiao (8, 2, 6) and Wo Daochong (9, 1, 5).
  seat_players:
    do:
      - survey
      - {set: game.active, to: first(players)}
      - each: players
        as: who
        do:
          - {set: who.home, to: "last(take([s for s in sites if start in s.tags], who.seat))"}
          - if: who.seat <= 2
            do: [{crown: li_renxiao if who.seat == 1 else wo_daochong, who: who}]
            else: [{crown: last(hero_deck), who: who}]

  crown:
    args: {hero: hero, who: player}
    do:
      - {put: who.main_hero, in: hero_deck}
      - {put: hero, in: who.main_hero}

  # The player's next army, and optionally their ready supplies.
  deploy:
    args: {who: player, at: site, supplies: {type: number, default: 0}}
    do:
      - {relocate: "first([a for a in who.armies if not a.at])", to: at}
      - {add: supplies, to: who.ready}

  # The first player at Suzhou faces the second at Ganzhou. Each has 4 supplies, and a cap of 5.
  face_off:
    do:
      - seat_players
      - {deploy: first(players), at: suzhou, supplies: 4}
      - {deploy: "last(take(players, 2))", at: ganzhou, supplies: 4}

  # The first player attacks at once, without paying for the step.
  charge:
    do:
      - {let: army, be: first(first(players).armies)}
      - {attack: army, site: ganzhou, who: army.owner, defender: ganzhou.holder}

  fix_edges:
    args: {player: player, wit: number, war: number, rule: number}
    do:
      - until: game
        rules:
          - {modify: strength, who: player, edge: wen, set: wit}
          - {modify: strength, who: player, edge: wu, set: war}
          - {modify: strength, who: player, edge: yu, set: rule}

  fix_cap:
    args: {count: number}
    do:
      - until: game
        rules: [{modify: supply_cap, set: count}]

  give_annals:
    args: {who: player}
    do: [{put: "[c for c in cards if c.type == fragment]", in: who.hand}]

  # A ritual of one card, in its first turn.
  start_ritual:
    args: {who: player}
    do:
      - {put: last(deck), in: who.offered}
      - {set: who.ritual_turn, to: 1}
