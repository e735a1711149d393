# yaml-language-server: $schema=./.cards/schema.json
# The words that cards are written in. Each has a meaning for the computer, and what it `says`
# on a card. Add one here, and every card can use it.

# Verbs are what can happen.
# In `says`, {who|draws|draw} picks the form that suits who it is.
verbs:
  draw:
    args: {count: number, who: {type: player, default: you}}
    log: true
    do:
      - repeat: count
        do:
          - {if: not deck, do: [refill]}
          - {put: "take(deck, 1)", in: who.hand}
    says: "{who} {who|draws|draw} {count|a card|# cards}"

  discard:
    args: {count: number, who: {type: player, default: you}}
    log: true
    do:
      - repeat: count
        do:
          - choose: who.hand
            prompt: "Discard which card?"
            do: [{put: chosen, in: pile, at: bottom}]
    says: "{who} {who|discards|discard} {count|a card|# cards}"

  give_card:
    args: {to: player, who: {type: player, default: you}}
    requires: who.hand
    log: true
    do:
      - choose: who.hand
        by: who
        prompt: "Give which card?"
        do: [{put: chosen, in: to.hand}]
    says: "{who} {who|gives|give} a card to {to.object}"

  miss_turn:
    args: {who: player}
    do: [{set: who.asleep, to: true}]
    says: "{who} {who|misses|miss} a turn"

  reverse:
    log: true
    do: [{set: game.backwards, to: not game.backwards}]
    says: play changes direction

  name_suit:
    args: {who: {type: player, default: you}}
    do:
      - choose: every(suit)
        prompt: "Which suit must follow?"
        do:
          - {set: game.suit, to: chosen}
          - tell: "The suit is now {chosen}."
    says: "{who} {who|names|name} the suit to follow"

# Terms are values and conditions.
terms:
  next_player:
    is: last(from_seat(game.active)) if game.backwards else last(take(from_seat(game.active), 2))
    says: the next player

  holds_at_most:
    args: {who: player, count: number}
    is: len(who.hand) <= count
    says: "{who} {who|holds|hold} at most {count|one card|# cards}"

# Selectors are whom a card can be aimed at.
selectors:
  another_player:
    from: players
    where: it != you
    says: another player
    says_each: each other player
