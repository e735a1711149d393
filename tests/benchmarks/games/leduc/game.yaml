# One hand of Leduc hold'em, with blinds, as RLCard plays it.
format: 1
name: Leduc hold'em
languages: [en]
players: {min: 2, max: 2}

fields:
  rank: {type: number, name: Rank}
kinds:
  card: {defaults: {deck: deck}}
cards:
  - {id: jack, name: Jack, rank: 1, copies: 2}
  - {id: queen, name: Queen, rank: 2, copies: 2}
  - {id: king, name: King, rank: 3, copies: 2}

zones:
  deck: {seen_by: none}
  board: {seen_by: all}
  hand: {seen_by: owner, per_player: true}
state:
  game: {step: number, raises: number, calls: number}
  player: {chips: number}

flow:
  - {shuffle: deck}
  - {each: players, do: [{put: first(deck), in: it.hand}]}
  - {pick: players, as: small}
  - {set: small.chips, to: 1}
  - {set: game.active, to: small}
  - {let: big, be: rival(small)}
  - {set: big.chips, to: 2}
  - {betting: 2}
  - {put: first(deck), in: board}
  - {betting: 4}
  - end: showdown
    winners: "[who for who in players if strength(who) >= strength(rival(who))]"

verbs:
  betting:
    args: {step: number}
    do:
      - {set: game.step, to: step}
      - {set: game.raises, to: 0}
      - {set: game.calls, to: 0}
      - while: game.calls < 2
        do:
          - {offer: bet, by: game.active}
          - {set: game.active, to: rival(game.active)}

terms:
  rival:
    args: {who: player}
    is: last(players) if who == first(players) else first(players)
  strength:
    args: {who: player}
    is: 4 if first(who.hand).rank == first(board).rank else first(who.hand).rank

menus:
  bet: {prompt: Your bet}
rules:
  - action: bet
    id: call
    label: Call
    if: you.chips < rival(you).chips
    do: [{set: you.chips, to: rival(you).chips}, {add: 1, to: game.calls}]
  - action: bet
    id: raise
    label: Raise
    if: game.raises < 2
    do:
      - {set: you.chips, to: rival(you).chips + game.step}
      - {add: 1, to: game.raises}
      - {set: game.calls, to: 1}
  - action: bet
    id: fold
    label: Fold
    do: [{end: fold, winners: rival(you)}]
  - action: bet
    id: check
    label: Check
    if: you.chips == rival(you).chips
    do: [{add: 1, to: game.calls}]

endings:
  fold: {name: A fold}
  showdown: {name: A showdown}
