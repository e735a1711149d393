# Deck-building from supply piles. The game needs the types `action` and `treasure`, a `cost` on
# each card, and a number field `worth` for the points that a card gives at the end.
library: decks-1

kinds:
  card: {defaults: {deck: supply}}

numbers: {empty_piles: 3}

zones:
  supply: {seen_by: all, sorted_by: [cost], name: {en: Supply, zh: 供应区}}
  trash: {seen_by: all, name: {en: Trash, zh: 废牌堆}}

state:
  player:
    actions: {type: number, name: {en: Actions, zh: 行动}}
    buys: {type: number, name: {en: Buys, zh: 购买}}
    coins: {type: number, name: {en: Coins, zh: 金钱}}

flow: [deal, take_turns]

verbs:
  start_turn:
    do: [{set: who.actions, to: 1}, {set: who.buys, to: 1}]

  act:
    do: [play_actions, play_treasures, buy_cards]

  play_actions:
    args: {who: player = you}
    do: [{while: who.actions > 0, do: [{offer: action_phase}]}]

  play_treasures:
    args: {who: player = you}
    do:
      - each: "[card for card in who.hand if card.type == treasure]"
        do: [{play: it}]

  buy_cards:
    args: {who: player = you}
    do: [{while: who.buys > 0, do: [{offer: buy_phase}]}]

  end_turn:
    do:
      - {set: who.coins, to: 0}
      - {put: who.in_play + who.hand, in: who.discard_pile}
      - {draw: hand_size}
      - {each: players, do: [{set: it.points, to: "sum([worth_of(card) for card in all_cards(it)])"}]}
      - {if: sold_out, do: [highest_score_wins]}

  lay_down:
    do: [{put: card, in: who.in_play}]

  buy:
    args: {card: card, who: player = you}
    requires: card in supply and price(card, who) <= who.coins
    log: true
    do:
      - {remove: "price(card, who)", from: who.coins}
      - {put: card, in: who.discard_pile}
    says: {en: "{who} buys {card}", zh: "{who}购买{card}"}
    says_after: {en: "after {who} buys {card}", zh: "当{who}购买{card}后"}

  gain:
    args: {card: card, who: player = you}
    requires: card in supply
    log: true
    do: [{put: card, in: who.discard_pile}]
    says: {en: "{who} gains {card}", zh: "{who}获得{card}"}

  trash_card:
    args: {card: card, who: player = you}
    log: true
    do: [{put: card, in: trash}]
    says: {en: "{who} trashes {card}", zh: "{who}销毁{card}"}

  trash_cards:
    args: {several: card list, who: player = you}
    do: [{each: several, do: [{trash_card: it}]}]
    says: {en: "{who} trashes {several}", zh: "{who}销毁{several}"}

  plus_cards:
    args: {count: number, who: player = you}
    do: [{draw: count}]
    says: {en: "+{count|1\u00a0Card|#\u00a0Cards}", zh: "+{count}张牌"}

  plus_actions:
    args: {count: number, who: player = you}
    do: [{add: count, to: who.actions}]
    says: {en: "+{count|1\u00a0Action|#\u00a0Actions}", zh: "+{count}行动"}

  plus_buys:
    args: {count: number, who: player = you}
    do: [{add: count, to: who.buys}]
    says: {en: "+{count|1\u00a0Buy|#\u00a0Buys}", zh: "+{count}购买"}

  plus_coins:
    args: {count: number, who: player = you}
    do: [{add: count, to: who.coins}]
    says: {en: "+{count|1\u00a0Coin|#\u00a0Coins}", zh: "+{count}金钱"}

  attack:
    args:
      effect: {type: steps for player, says: {en: each other player, zh: 每名其他玩家}}
      who: player = you
    do:
      - each: "[victim for victim in from_seat(who) if victim != who]"
        do: [{hit: it, effect: effect}]
    says: {en: "**Attack:** {effect}", zh: "**攻击：**{effect}"}

  hit:
    args: {victim: player, effect: steps for player}
    do: [{run: effect, for: victim}]
    says_before: {en: "when an attack would affect {victim.object}", zh: "当{victim}受到攻击时"}
    says_cancel: {en: "ignore the attack", zh: "{victim}不受该攻击影响"}

terms:
  price:
    args: {card: card, who: player}
    is: card.cost

  worth_of: {args: {card: card}, is: card.worth}

  sold_out: {is: len(designs(cards)) - len(designs(supply)) >= empty_piles}

selectors:
  supply_card:
    args: {most: number}
    from: supply
    where: it.cost <= most
    says:
      en: a card from the supply costing up to {most} Coins
      zh: 供应区中1张费用不超过{most}的牌

menus:
  action_phase: {prompt: {en: Play an action card, zh: 打出行动牌}}
  buy_phase: {prompt: {en: Buy a card, zh: 购买一张牌}}

rules:
  - action: action_phase
    id: use
    label: {en: "Play {card}", zh: "打出{card}"}
    with: {card: you.hand}
    if: card.type == action and can(play(card, you))
    do: [{remove: 1, from: you.actions}, {play: card}]
  - action: action_phase
    id: start_buying
    label: {en: Go on to buying, zh: 进入购买阶段}
    do: [{set: you.actions, to: 0}]
  - action: buy_phase
    id: buy
    label: {en: "Buy {card}", zh: "购买{card}"}
    with: {card: supply}
    do: [{buy: card}, {remove: 1, from: you.buys}]
  - action: buy_phase
    id: stop_buying
    label: {en: End your turn, zh: 结束回合}
    do: [{set: you.buys, to: 0}]
