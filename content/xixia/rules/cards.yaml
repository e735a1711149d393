# Where cards lie, and buying, trading and playing them. card_moves.yaml has the verbs that
# draw, take and discard.

numbers:
  base_card_price: 2
  trade_supplies: 2
  item_slots: 1
  stratagem_slots: 2
  stratagem_reward: 1

zones:
  deck:
    name: {zh: 行卡牌堆, en: Action deck}
    seen_by: none
  discard:
    name: {zh: 行卡弃牌堆, en: Action discards}
    seen_by: all
  hero_deck:
    name: {zh: 人杰卡牌堆, en: Hero deck}
    seen_by: none
  hero_discard:
    name: {zh: 人杰卡弃牌堆, en: Hero discards}
    seen_by: all
  retired:
    name: {zh: 移出游戏的卡, en: Out of the game}
    seen_by: all
  resolving:
    name: {zh: 结算中, en: Resolving}
    seen_by: all
  main_hero:
    name: {zh: 主卡, en: Main hero}
    per_player: true
    seen_by: all
    says_while: {zh: 若此牌是你的主卡, en: while this is your main hero}
  heroes:
    name: {zh: 人杰卡, en: Heroes}
    per_player: true
    seen_by: owner
  hand:
    name: {zh: 手牌, en: Hand}
    per_player: true
    seen_by: viewer == owner or viewer in owner.watchers
  browsing:                    # cards from the deck that a player is choosing among
    name: {zh: 查看中, en: Looking at}
    per_player: true
    seen_by: owner
  items:
    name: {zh: 道具, en: Item}
    per_player: true
    seen_by: all
    capacity: item_slots
    activates: true
  traps:
    name: {zh: 奇谋, en: Stratagems}
    per_player: true
    seen_by: viewer == owner or viewer in owner.watchers
    capacity: stratagem_slots
    activates: true
    holds: it.type == stratagem
  events:
    name: {zh: 事件, en: Event}
    per_player: true
    seen_by: all
    capacity: 1                # `event_rounds` counts for one event
    activates: true

state:
  game:
    traded: bool
  player:
    watchers: {type: player list, name: {zh: 本回合可以查看其手牌, en: Hand open this turn to}}
    event_rounds: {type: number, name: {zh: 事件剩余轮数, en: Event rounds left}}

terms:
  card_price:
    args: {who: player = you}
    is: base_card_price
    says_subtract:
      zh: "{who}兑换行卡时少支付{by}个物资"
      en: "{who} pays {by|1 less supply|# fewer supplies} to buy an action card"
  has_place_for:
    args: {card: card, who: player}
    is: >-
      budget(who) > 0 if card.type == strategy
      else budget(who) > 0 and len(who.traps) < stratagem_slots if card.type == stratagem
      else len(who.items) < item_slots if card.type == item
      else not who.events if card.type == event
      else false

verbs:
  play:
    args: {card: card, who: player}
    requires: has_place_for(card, who) and playable(card, who)
    do:
      - {if: parks in card.tags, do: [{park: who}]}
      - if: card.type == stratagem
        do:
          - {put: card, in: who.traps}
          - tell: {zh: "{who}暗置一张奇谋。", en: "{who} sets a stratagem face down."}
          - stop
      - tell: {zh: "{who}使用{card}。", en: "{who} plays {card}."}
      - if: card.type == item
        do: [{put: card, in: who.items}]
      - if: card.type == event
        do:
          - {put: card, in: who.events}
          - {resolve: card, by: who}
          - {each: players, do: [{enforce_cap: it}]}
      - if: card.type == strategy
        do:
          - {put: card, in: resolving}
          - {aim: card, by: who}
          - {carry_out: card, who: who}
          - {clear_away: card}

  carry_out:
    args: {card: card, who: player}
    do: [{resolve: card, by: who}]
    says_before: {zh: "当{who}使用战略时", en: "when {who} plays a strategy"}
    says_cancel: {zh: 令该战略无效, en: cancel it}

  # An item or a stratagem leaves its slot as it triggers, and is discarded once it has resolved.
  trigger:
    args: {card: card, who: player}
    do:
      - tell: {zh: "{who}触发{card}。", en: "{who} triggers {card}."}
      - {put: card, in: resolving}

  clear_away:
    args: {card: card}
    requires: card not in retired
    do: [{put: card, in: discard}]

  # For players' own cards. In the designer's game, every used card is discarded.
  retire:
    args: {card: card}
    log: true
    do: [{put: card, in: retired}]
    says: {zh: "将{card}移出游戏", en: "remove {card} from the game"}

  last_for:
    during: [play, not carry_out]
    args: {count: number, who: player = you}
    do: [{set: who.event_rounds, to: count}]
    says: {zh: "此事件持续{count}轮", en: "this event lasts {count|1 round|# rounds}"}

  count_down_event:
    args: {who: player}
    requires: len(who.events) > 0
    do:
      - {add: -1, to: who.event_rounds}
      - {if: who.event_rounds <= 0, do: [{discard_card: first(who.events)}]}

  trade:
    args: {card: card, who: player}
    do:
      - {set: game.traded, to: true}
      - {discard_card: card}
      - {gain: trade_supplies, who: who}
    says_after: {zh: "当{who}交易后", en: "after {who} trades"}

rules:
  - action: main
    id: play
    label: {zh: "使用{card}", en: "Play {card}"}
    with: {card: you.hand}
    do: [{play: card, who: you}]

  - action: main
    id: buy
    label: {zh: 用物资兑换一张行卡, en: Buy an action card}
    cost: [{pay: "max(card_price(you), 0)"}]
    do: [{draw: 1}]

  - action: main
    id: trade
    label:
      zh: "交易：弃一张卡，获得{trade_supplies}个物资"
      en: "Trade a card for {trade_supplies} supplies"
    if: not game.traded and (you.hand or you.heroes)
    do:
      - choose: you.hand + you.heroes
        prompt: {zh: 弃置哪一张？, en: "Trade which card?"}
        do: [{trade: chosen, who: you}]
