# Drawing, finding, taking and discarding cards.

state:
  game:
    reshuffled: bool           # once a turn, or a card could be bought and played for ever

terms:
  cards_left:
    is: len(deck) > 0 or (len(discard) > 0 and not game.reshuffled)
  fragments_in:
    args: {pile: card list}
    is: "[c for c in pile if c.type == fragment]"

verbs:
  refill_deck:
    requires: not deck and cards_left
    do:
      - tell: {zh: 行卡弃牌堆洗成新的牌堆。, en: The action discards are shuffled into a new deck.}
      - {put: discard, in: deck}
      - shuffle: deck
      - {set: game.reshuffled, to: true}

  draw:
    args: {count: number, who: player = you}
    requires: who.alive and cards_left
    log: true
    do:
      - repeat: count
        do:
          - refill_deck
          - {let: card, be: first(deck)}
          - if: card
            do:
              - {put: card, in: who.hand}
              - {tell: {zh: "摸到{card}。", en: "It is {card}."}, to: who}
    says:
      zh: "{who}摸{count}张行卡"
      en: "{who} draws {count|an action card|# action cards}"

  draw_hero:
    args: {who: player = you}
    requires: who.alive and (hero_deck or hero_discard)
    log: true
    do:
      - if: not hero_deck
        do: [{put: hero_discard, in: hero_deck}, {shuffle: hero_deck}]
      - {let: card, be: first(hero_deck)}
      - {put: card, in: who.heroes}
      - {tell: {zh: "摸到{card}。", en: "It is {card}."}, to: who}
    says: {zh: "{who}摸1张人杰卡", en: "{who} draws a hero"}

  lift_cards:
    args: {count: number, who: player}
    do:
      - repeat: count
        do:
          - refill_deck
          - {put: "take(deck, 1)", in: who.browsing}

  dig:
    args: {count: number, who: player = you}
    requires: cards_left
    log: true
    do:
      - {lift_cards: count, who: who}
      - choose: who.browsing
        prompt: {zh: 留下哪一张？, en: "Keep which card?"}
        do: [{put: chosen, in: who.hand}]
      - {put: who.browsing, in: deck, at: bottom}
    says:
      zh: "{who}查看牌堆顶的{count}张行卡，获得其中1张，其余置于牌堆底"
      en: >-
        {who} looks at the top {count} action cards, keeping one and
        putting the rest on the bottom of the deck

  sift:
    args: {count: number, who: player = you}
    requires: cards_left
    do:
      - {lift_cards: count, who: who}
      - {let: seen, be: len(who.browsing)}
      - tell:
          zh: "{who}亮出牌堆顶的{seen}张行卡。"
          en: "{who} reveals the top {seen|card|# cards} of the deck."
      - each: fragments_in(who.browsing)
        as: card
        do:
          - tell: {zh: "{who}找到{card}。", en: "{who} finds {card}."}
          - {put: card, in: who.hand}
      - {put: who.browsing, in: discard}
    says:
      zh: "{who}亮出牌堆顶的{count}张行卡，获得其中所有西夏志，并弃置其余的牌"
      en: >-
        {who} reveals the top {count} action cards, {who|keeps|keep} any fragments
        and {who|discards|discard} the rest

  find_fragment:
    args: {who: player = you}
    do:
      - {let: card, be: first(fragments_in(deck))}
      - shuffle: deck
      - if: card
        do:
          - tell: {zh: "{who}找到{card}。", en: "{who} finds {card}."}
          - {put: card, in: who.hand}
        else: [{gather_lone_fragments: who}]
    says:
      zh: "{who}从牌堆中找出最上面的1张西夏志，展示后加入手牌，然后洗牌。若未找到，{who}从每名手牌中恰有1张西夏志的其他角色处夺取该牌"
      en: >-
        {who} searches the deck for its topmost fragment, {who|reveals|reveal} and {who|keeps|keep} it,
        then {who|shuffles|shuffle}. If {who} {who|finds|find} none, {who} {who|takes|take} a fragment from each
        other player who has exactly one fragment in hand

  salvage:
    args: {who: player = you}
    requires: who.alive and len(discard) > 0
    do:
      - choose: discard
        as: card
        prompt: {zh: 从弃牌堆获得哪一张？, en: "Take which discarded card?"}
      - tell: {zh: "{who}从弃牌堆获得{card}。", en: "{who} takes {card} from the discards."}
      - {put: card, in: who.hand}
    says:
      zh: "{who}从弃牌堆中选择1张行卡加入手牌"
      en: "{who} takes any one action card from the discard pile"

  spy_on:
    args: {victim: player, who: player = you}
    log: true
    do:
      - {add: who, to: victim.watchers}
      - each: victim.hand + victim.traps
        as: card
        do:
          - {tell: {zh: "{victim}有{card}。", en: "{victim} has {card}."}, to: who}
    says:
      zh: "{who}查看{victim.possessive}手牌和奇谋（本回合内可随时再看）"
      en: "{who} looks at {victim.possessive} hand and stratagems ({who} may look again at any time this turn)"

  steal_card:
    args: {victim: player, who: player = you}
    requires: len(victim.hand) > 0
    do:
      - pick: victim.hand
        do: [{take_card: chosen, victim: victim, who: who}]
    says:
      zh: "{who}随机获得{victim.possessive}1张手牌"
      en: "{who} takes a random card from {victim.possessive} hand"

  steal_hero:
    args: {victim: player, who: player = you}
    requires: victim.heroes or victim.field
    do:
      - pick: victim.heroes + victim.field
        do: [{take_card: chosen, victim: victim, who: who}]
    says:
      zh: "{who}随机获得{victim.possessive}1张人杰卡（主卡除外）"
      en: "{who} takes a random spare hero from {victim.object}"

  claim_fragment:
    args: {victim: player, who: player = you}
    do:
      - if: not fragments_in(victim.hand)
        tell: {zh: "{victim}手中没有西夏志。", en: "{victim} has no fragment in hand."}
      - pick: fragments_in(victim.hand)
        do: [{take_card: chosen, victim: victim, who: who}]
    says:
      zh: "{who}随机获得{victim}手牌中的1张西夏志（若有）"
      en: "{who} takes a random fragment from {victim.possessive} hand (if there is one)"

  gather_lone_fragments:
    args: {who: player = you}
    do:
      - each: "[p for p in players if p != who and len(fragments_in(p.hand)) == 1]"
        as: victim
        do: [{claim_fragment: victim, who: who}]
    says:
      zh: "{who}从每名手牌中恰有1张西夏志的其他角色处夺取该牌"
      en: "{who} takes the fragment from each other player who has exactly one fragment in hand"

  # Taking by force, which cards can prevent. A lost stake is only passed.
  take_card:
    args: {card: card, victim: player, who: player}
    do: [{pass_card: card, to: who}]
    says_before:
      zh: "当{victim.possessive}卡将要被夺取时（所押的卡除外）"
      en: "when a card would be taken from {victim.object}, except as a stake"
    says_cancel: {zh: 你保留该卡, en: keep it instead}
    says_forbid:
      zh: "{victim.possessive}卡不能被夺取（所押的卡除外）"
      en: "cards cannot be taken from {victim.object}, except as a stake"

  pass_card:
    args: {card: card, to: player}
    do:
      - {let: who, be: card.holder}
      - tell: {zh: "{to}获得{who.possessive}一张卡。", en: "{to} takes a card from {who}."}
      - {tell: {zh: "那是{card}。", en: "It is {card}."}, to: [who, to]}
      - {keep_card: card, who: to}
      - {note_loss: card, who: who}

  keep_card:
    args: {card: card, who: player}
    do:
      - if: card.kind == hero
        do: [{put: card, in: who.heroes}]
        else: [{put: card, in: who.hand}]

  discard:
    args: {count: number, who: player = you}
    requires: len(who.hand) >= count
    do:
      - repeat: count
        do:
          - choose: who.hand
            prompt: {zh: 弃置哪一张？, en: "Discard which card?"}
            do: [{discard_card: chosen}]
    says:
      zh: "{who}弃置{count}张手牌"
      en: "{who} discards {count|a card|# cards} from {who.possessive} hand"

  discard_card:
    args: {card: card}
    do:
      - {let: who, be: card.holder}
      - tell: {zh: "{who}弃置{card}。", en: "{who} discards {card}."}
      - if: card.kind == hero
        do: [{put: card, in: hero_discard}]
        else: [{put: card, in: discard}]
      - {note_loss: card, who: who}

  # What else ends when a card leaves its owner.
  note_loss:
    args: {card: card, who: player}
    do:
      - {if: card.type == fragment, do: [{set: who.annals_whole, to: false}]}
      - {if: card == who.fighter, do: [{set: who.fighter, to: none}]}
      - if: card.type == event and not who.events
        do:
          - {set: who.event_rounds, to: 0}
          - {enforce_cap: who}
