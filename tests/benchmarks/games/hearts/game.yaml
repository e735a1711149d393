# One deal of Hearts, with the rules that OpenSpiel plays by default.
format: 1
name: Hearts
languages: [en]
players: {min: 4, max: 4}

fields:
  rank: {type: number, name: Rank}
  suit:
    type: choice
    name: Suit
    choices: {clubs: Clubs, diamonds: Diamonds, hearts: Hearts, spades: Spades}
kinds:
  card: {defaults: {deck: deck}}
types:
  - id: plain
    variants: [{suit: clubs}, {suit: diamonds}, {suit: hearts}, {suit: spades}]
cards:
  - {id: two, name: Two, type: plain, rank: 2}
  - {id: three, name: Three, type: plain, rank: 3}
  - {id: four, name: Four, type: plain, rank: 4}
  - {id: five, name: Five, type: plain, rank: 5}
  - {id: six, name: Six, type: plain, rank: 6}
  - {id: seven, name: Seven, type: plain, rank: 7}
  - {id: eight, name: Eight, type: plain, rank: 8}
  - {id: nine, name: Nine, type: plain, rank: 9}
  - {id: ten, name: Ten, type: plain, rank: 10}
  - {id: jack, name: Jack, type: plain, rank: 11}
  - {id: queen, name: Queen, type: plain, rank: 12}
  - {id: king, name: King, type: plain, rank: 13}
  - {id: ace, name: Ace, type: plain, rank: 14}

zones:
  deck: {seen_by: none}
  trick: {seen_by: all}
  hand: {seen_by: owner, per_player: true}
  passed: {seen_by: owner, per_player: true}
  taken: {seen_by: all, per_player: true}
state:
  game: {leader: player, broken: bool, tricks: number, passing: number}
  player: {points: number}

flow:
  - {shuffle: deck}
  - {each: players, do: [{put: "take(deck, 13)", in: it.hand}]}
  - {pick: "between(0, 3)", as: seats}
  - {set: game.passing, to: seats}
  - {if: seats > 0, do: [pass_cards]}
  - set: game.leader
    to: first([who for who in players if any([opens(card) for card in who.hand])])
  - {repeat: 13, do: [play_trick]}
  - if: any([who.points == 26 for who in players])
    do: [{each: players, do: [{set: it.points, to: 26 - it.points}]}]
  - end: played_out
    winners: "[who for who in players if who.points == min([each.points for each in players])]"

verbs:
  pass_cards:
    do:
      - together: players
        as: who
        do: [{repeat: 3, do: [{choose: who.hand, do: [{put: chosen, in: who.passed}]}]}]
      - each: players
        as: who
        do:
          - {let: receiver, be: "last(take(from_seat(who), game.passing + 1))"}
          - {put: who.passed, in: receiver.hand}
  play_trick:
    do:
      - {let: best, be: none, type: card}
      - each: from_seat(game.leader)
        as: who
        do:
          - {choose: "following(who, best.suit) if trick else leading(who)", as: card}
          - {put: card, in: trick}
          - {if: penalty(card) > 0, do: [{set: game.broken, to: true}]}
          - if: best == none or (card.suit == best.suit and card.rank > best.rank)
            do: [{set: best, to: card}, {set: game.leader, to: who}]
      - {add: "sum([penalty(card) for card in trick])", to: game.leader.points}
      - {put: trick, in: game.leader.taken}
      - {add: 1, to: game.tricks}

terms:
  opens:
    args: {card: card}
    is: card.rank == 2 and card.suit == clubs
  penalty:
    args: {card: card}
    is: 1 if card.suit == hearts else 13 if card.suit == spades and card.rank == 12 else 0
  or_any:
    args: {preferred: card list, who: player}
    is: preferred if preferred else who.hand
  leading:
    args: {who: player}
    is: >-
      [card for card in who.hand if opens(card)] if game.tricks == 0
      else who.hand if game.broken
      else or_any([card for card in who.hand if card.suit != hearts], who)
  following:
    args: {who: player, led: suit}
    is: >-
      [card for card in who.hand if card.suit == led]
      if any([card.suit == led for card in who.hand])
      else who.hand if game.tricks > 0
      else or_any([card for card in who.hand if penalty(card) == 0], who)

endings:
  played_out: {name: The last trick}
