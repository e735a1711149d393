# Drafting: packs are dealt from the deck, and go round the table until they are empty.
library: basics-1

numbers: {packs: 3, pack_size: 7}

zones:
  pack: {seen_by: owner, per_player: true, name: {en: Pack, zh: 牌包}}
  picks: {seen_by: owner, per_player: true, name: {en: Picks, zh: 已选的牌}}

verbs:
  draft:
    do:
      - {shuffle: deck}
      - each: between(1, packs)
        as: pack_number
        do:
          - {each: players, do: [{put: "take(deck, pack_size)", in: it.pack}]}
          - {repeat: pack_size, do: [pick_cards, {pass_packs: pack_number % 2 == 1}]}
      - {each: players, do: [{keep_picks: it}]}

  pick_cards:
    do:
      - together: players
        as: who
        do:
          - choose: who.pack
            prompt: {en: "Keep which card?", zh: 留下哪张牌？}
            do: [{put: chosen, in: who.picks}]

  # Odd packs go clockwise, and even ones the other way.
  pass_packs:
    args: {clockwise: bool}
    do:
      - {let: order, be: players if clockwise else reversed(players)}
      - {let: moving, be: "[card for card in last(order).pack]"}
      - each: order
        as: who
        do:
          - {let: held, be: "[card for card in who.pack if card not in moving]"}
          - {put: moving, in: who.pack}
          - {set: moving, to: held}

  keep_picks:
    args: {who: player}
    do: [{put: who.picks, in: who.hand}]
