# Trick-taking. The game's cards need the fields `suit` (a choice) and `rank` (a number).
library: basics-1

zones:
  hand: {sorted_by: [suit, rank]}
  trick: {seen_by: all, name: {en: Trick, zh: 本墩}}
  won: {seen_by: all, per_player: true, name: {en: Cards won, zh: 赢得的牌}}
  passing: {seen_by: owner, per_player: true, name: {en: Cards to pass, zh: 待传的牌}}

state:
  game:
    led: {type: suit, name: {en: Suit led, zh: 首引花色}}
    tricks: {type: number, name: {en: Tricks played, zh: 已打墩数}}

flow:
  - deal
  - {repeat: hand_size, do: [play_trick]}
  - highest_score_wins

verbs:
  pass_cards:
    args: {count: number, seats: number = 1}
    do:
      - together: players
        as: who
        do:
          - {let: receiver, be: "from_seat(who)[seats % len(players)]"}
          - choose: who.hand
            count: count
            prompt: {en: "Pass which cards to {receiver}?", zh: "把哪些牌传给{receiver}？"}
            do: [{put: chosen, in: who.passing}]
      - each: players
        as: who
        do:
          - {let: receiver, be: "from_seat(who)[seats % len(players)]"}
          - {put: who.passing, in: receiver.hand}

  # The active player leads, and the winner becomes the active player.
  play_trick:
    do:
      - {let: best, be: none, type: card}
      - {let: winner, be: game.active}
      - each: from_seat(game.active)
        as: who
        do:
          - {set: game.active, to: who}
          - {let: followers, be: "[card for card in who.hand if trick and card.suit == game.led]"}
          - choose: followers if followers else or_any(throws(who) if trick else leads(who), who)
            as: card
            prompt: {en: "Play which card?", zh: 出哪张牌？}
          - {play_to_trick: card}
          - if: best == none or beats(card, best)
            do: [{set: best, to: card}, {set: winner, to: who}]
      - {take_trick: winner}

  play_to_trick:
    args: {card: card, who: player = you}
    log: true
    do:
      - {if: not trick, do: [{set: game.led, to: card.suit}]}
      - {put: card, in: trick, at: bottom}
      - {resolve: card}
    says: {en: "{who} plays {card}", zh: "{who}打出{card}"}
    says_after: {en: "after {who} plays {card}", zh: "当{who}打出{card}后"}

  take_trick:
    args: {who: player}
    log: true
    do:
      - {let: worth, be: trick_worth}
      - {gain_points: worth, if: worth != 0}
      - {put: trick, in: who.won}
      - {add: 1, to: game.tricks}
      - {set: game.led, to: none}
      - {set: game.active, to: who}
    says: {en: "{who} takes the trick", zh: "{who}赢得这一墩"}
    says_after: {en: "after {who} takes a trick", zh: "当{who}赢得一墩后"}

terms:
  trumps: {is: none, type: suit}

  trick_worth: {is: 1}

  beats:
    args: {card: card, best: card}
    is: card.rank > best.rank if card.suit == best.suit else card.suit == trumps

  # What a player may lead, and what they may play when they cannot follow suit. If the game
  # leaves them no card, they may play any.
  leads: {args: {who: player}, is: who.hand}
  throws: {args: {who: player}, is: who.hand}

  or_any:
    args: {preferred: card list, who: player}
    is: preferred if preferred else who.hand
