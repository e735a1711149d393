# Each player has a draw pile and a discard pile of their own.
library: basics-1

zones:
  draw_pile: {seen_by: none, per_player: true, name: {en: Deck, zh: 牌库}}
  discard_pile: {seen_by: all, per_player: true, name: {en: Discard pile, zh: 弃牌堆}}

verbs:
  deal:
    do:
      - each: players
        as: who
        do: [{shuffle: who.draw_pile}, {put: "take(who.draw_pile, count)", in: who.hand}]
      - {set: game.active, to: first(players)}

  draw_one:
    do:
      - {if: not who.draw_pile, do: [reshuffle]}
      - {put: "take(who.draw_pile, 1)", in: who.hand}

  reshuffle:
    do:
      - {put: who.discard_pile, in: who.draw_pile}
      - {shuffle: who.draw_pile}

  to_discards:
    do: [{put: card, in: who.discard_pile}]

  put_back:
    do:
      - repeat: count
        do:
          - choose: who.hand
            prompt: {en: "Put which card under your deck?", zh: 把哪张牌放到牌库底？}
            do: [{put: chosen, in: who.draw_pile, at: bottom}]
    says:
      en: "{who} puts {count|a card|# cards} from {who.possessive} hand under {who.possessive} deck"
      zh: "{who}将{count}张手牌置于牌库底"

terms:
  all_cards:
    args: {who: player}
    is: who.draw_pile + who.hand + who.in_play + who.discard_pile
