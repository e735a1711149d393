# A fight between creatures and their players. The game needs the types `creature`, `aura` and
# `response`, a `cost` on each card, and the number fields `power` and `health`.
library: decks-1

numbers: {starting_life: 20, energy_limit: 8}

state:
  player:
    life: {type: number, name: {en: Life, zh: 生命}}
    energy: {type: number, name: {en: Energy, zh: 能量}}
    full_energy: {type: number, name: {en: Full energy, zh: 能量上限}}
    done: {type: bool}
  card:
    wounds: {type: number, name: {en: Damage, zh: 已受伤害}}
    tired: {type: bool, name: {en: Tired, zh: 疲劳}}

keywords:
  guard:
    name: {en: Guard, zh: 守卫}
    reminder:
      en: While you have a Guard, enemies can attack only Guards.
      zh: 你有守卫时，敌方只能攻击守卫。
  swift:
    name: {en: Swift, zh: 迅捷}
    reminder: {en: It can attack the turn it enters play., zh: 进场当回合即可攻击。}
  token:
    name: {en: Token, zh: 衍生物}
    reminder: {en: It vanishes when it leaves play., zh: 离场后即消失。}

flow: [set_life, deal, take_turns]

verbs:
  set_life:
    do: [{each: players, do: [{set: it.life, to: starting_life}]}]

  start_turn:
    do:
      - {set: who.full_energy, to: "min(who.full_energy + 1, energy_limit)"}
      - {set: who.energy, to: who.full_energy}
      - {each: who.in_play, do: [{set: it.tired, to: false}]}
      - {draw: turn_draws}

  act:
    do:
      - {set: who.done, to: false}
      - settle
      - {while: not who.done, do: [{offer: main}]}

  end_turn:
    do: [{each: creatures, do: [{set: it.wounds, to: 0}]}]

  # Destroys the beaten creatures, and ends the game when a player has no life.
  settle:
    do:
      - while: beaten
        do: [{destroy: first(beaten)}]
      - if: any([who.life <= 0 for who in players])
        do:
          - {let: most, be: "max([who.life for who in players])"}
          - {end: defeat, winners: "[who for who in players if who.life == most]"}

  play:
    do:
      - {remove: card.cost, from: who.energy}
      - {aim: card}
      - {to_discards: card}
      - {cast: card}
      - settle

  # A response that cancels this leaves the card in the discard pile.
  cast:
    args: {card: card, who: player = you}
    do:
      - {if: "card.type in [creature, aura]", do: [{enter: card}]}
      - {resolve: card}
    says_before: {en: "when {who} plays {card}", zh: "当{who}打出{card}时"}
    says_cancel:
      en: "cancel {card.again}. (Its owner discards it, and its cost stays paid.)"
      zh: "令{card.again}无效。（该牌被弃置，已付的费用不退还。）"

  enter:
    args: {card: card, who: player = you}
    do:
      - {put: card, in: who.in_play, at: bottom}
      - {set: card.wounds, to: 0}
      - {set: card.tired, to: card.type == creature and swift not in card.tags}
    says_after: {en: "when {card} enters play", zh: "当{card}进场时"}

  respond:
    args: {card: card, who: player = you}
    log: true
    do: [{remove: card.cost, from: who.energy}, {to_discards: card}]
    says: {en: "{who} responds with {card}", zh: "{who}以{card}响应"}

  attack:
    args: {attacker: card, defender: player or card}
    log: true
    do:
      - {if: attacker not in creatures, do: [stop]}
      - {let: blow, be: power_of(attacker)}
      - {let: answer, be: power_of(defender.card) if defender.card else 0}
      - {damage: blow, to: defender, if: blow > 0}
      - {damage: answer, to: attacker, if: answer > 0}
    says: {en: "{attacker} attacks {defender.object}", zh: "{attacker}攻击{defender}"}
    says_before:
      en: "when {attacker} would attack[[ {defender.object}]]"
      zh: "当{attacker}将要攻击[[{defender}]]时"
    says_after: {en: "after {attacker} attacks", zh: "当{attacker}攻击后"}
    says_cancel: {en: cancel the attack, zh: 取消该攻击}

  damage:
    args: {count: number, to: player or card}
    do:
      - tell: {en: "{to} takes {count} damage.", zh: "{to}受到{count}点伤害。"}
      - {remove: count, from: to.player.life}
      - {add: count, to: to.card.wounds}
    says: {en: "deal {count} damage to {to.object}", zh: "对{to}造成{count}点伤害"}

  heal:
    args: {count: number, who: player = you}
    log: true
    do: [{add: count, to: who.life}]
    says: {en: "{who} gains {count} life", zh: "{who}获得{count}点生命"}

  destroy:
    args: {card: card}
    requires: card.holder and card in card.holder.in_play
    do:
      - tell: {en: "{card} is destroyed.", zh: "{card}被消灭。"}
      - {to_discards: card, who: card.holder}
      - {leave: card}
    says: {en: "destroy {card}", zh: "消灭{card}"}
    says_after: {en: "after {card} is destroyed", zh: "当{card}被消灭后"}

  send_back:
    args: {card: card}
    requires: card.holder and card in card.holder.in_play
    do:
      - tell: {en: "{card} returns to its owner’s hand.", zh: "{card}回到其拥有者的手牌。"}
      - {put: card, in: card.holder.hand}
      - {leave: card}
    says: {en: "return {card} to its owner’s hand", zh: "将{card}移回其拥有者的手牌"}

  leave:
    args: {card: card}
    do:
      - {set: card.wounds, to: 0}
      - {set: card.tired, to: false}
      - {put: card, in: aside, if: is_token(card)}

  summon:
    args: {token: design, count: number = 1, who: player = you}
    log: true
    do:
      - repeat: count
        do:
          - {create: token, in: who.in_play, as: made}
          - {set: made.tired, to: swift not in made.tags}
    says: {en: "{who} summons {count} {token} {count|token|tokens}", zh: "{who}召唤{count}个{token}"}

terms:
  may_play: {is: card.type != response and card.cost <= who.energy}

  creatures:
    is: "[card for card in cards if card.type == creature and card in card.holder.in_play]"

  is_token: {args: {card: card}, is: token in card.tags}

  beaten: {is: "[card for card in creatures if card.wounds >= health_of(card)]"}

  power_of:
    args: {card: card}
    is: card.power
    says: {en: "{card.possessive} power", zh: "{card}的力量"}
    says_add: {en: "{card} {card|has|have} +{by} power", zh: "{card}力量+{by}"}
    says_subtract: {en: "{card} {card|has|have} −{by} power", zh: "{card}力量−{by}"}

  health_of:
    args: {card: card}
    is: card.health
    says: {en: "{card.possessive} health", zh: "{card}的体力"}
    says_add: {en: "{card} {card|has|have} +{by} health", zh: "{card}体力+{by}"}

  guards:
    args: {who: player}
    is: "[card for card in creatures if card.holder != who and guard in card.tags]"

selectors:
  any_creature:
    from: creatures
    says: {en: a creature, zh: 一个生物}
    says_again: {en: that creature, zh: 该生物}
    says_each: {en: each creature, zh: 每个生物}
    says_all: {en: creatures, zh: 所有生物}

  ally:
    from: you.in_play
    where: it.type == creature
    says: {en: one of your creatures, zh: 一个己方生物}
    says_again: {en: that creature, zh: 该生物}
    says_each: {en: each of your creatures, zh: 每个己方生物}
    says_all: {en: your creatures, zh: 己方生物}

  other_ally:
    from: you.in_play
    where: it.type == creature and it != self
    says: {en: another of your creatures, zh: 另一个己方生物}
    says_again: {en: that creature, zh: 该生物}
    says_each: {en: each of your other creatures, zh: 每个其他己方生物}
    says_all: {en: your other creatures, zh: 其他己方生物}

  enemy:
    from: creatures
    where: it.holder != you
    says: {en: an enemy creature, zh: 一个敌方生物}
    says_again: {en: that creature, zh: 该生物}
    says_each: {en: each enemy creature, zh: 每个敌方生物}
    says_all: {en: enemy creatures, zh: 敌方生物}

  any_target:
    from: players + creatures
    says: {en: a player or creature, zh: 一名玩家或一个生物}

  open_defender:
    from: players + creatures
    where: it.card in guards(you) if guards(you) else you not in [it.player, it.card.holder]

rules:
  - action: main
    id: attack
    label: {en: "Attack {defender} with {attacker}", zh: "用{attacker}攻击{defender}"}
    with: {attacker: ally, defender: open_defender}
    if: not attacker.tired and power_of(attacker) > 0
    do: [{set: attacker.tired, to: true}, {attack: attacker, defender: defender}, settle]
  - action: main
    id: end_turn
    label: {en: End your turn, zh: 结束回合}
    do: [{set: you.done, to: true}]

endings:
  defeat: {name: {en: Out of life, zh: 生命归零}}
