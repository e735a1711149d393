# Players can be knocked out. Turns and selectors then pass them by.
library: basics-1

state:
  player:
    out: {type: bool, name: {en: Out, zh: 已出局}}

flow:
  - deal
  - {repeat: turn_limit, do: [next_turn, last_player_wins]}
  - {end: out_of_time}

verbs:
  draw: {requires: not who.out}

  knock_out:
    args: {who: player}
    requires: not who.out
    log: true
    do:
      - {set: who.out, to: true}
      - {each: who.hand, do: [{to_discards: it}]}
    says: {en: "{who} is out", zh: "{who}出局"}
    says_after: {en: "after {who} is knocked out", zh: "当{who}出局后"}

  last_player_wins:
    do: [{if: len(survivors) < 2, do: [{end: last_player, winners: survivors}]}]

  # Everyone is back in, with a new hand. The active player stays the same.
  deal_again:
    args: {count: number = hand_size}
    do:
      - {let: starter, be: game.active}
      - {each: players, do: [{set: it.out, to: false}]}
      - {put: cards, in: deck}
      - {deal: count}
      - {set: game.active, to: starter, if: starter}

terms:
  in_game: {is: not who.out}

  survivors: {is: "[who for who in players if not who.out]"}

rules:
  - action: main
    id: discard
    label: {en: "Discard {card}", zh: "弃置{card}"}
    with: {card: you.hand}
    if: not playable(card, you)
    do: [{discard_card: card}]

endings:
  last_player: {name: {en: The last player left, zh: 坚持到最后}}
