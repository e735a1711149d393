# Stakes, the winner's fee and the bonus. Staked supplies are only named until the bout is lost,
# so a stake that comes back is still parked, temporary or stored, as it was.

numbers:
  card_worth: 2                # a spare hero or a hand card, in place of supplies
  army_worth: 1                # the use of an army for this turn
  winners_fee: 1
  attackers_extra_fee: 1
  outbid_bonus: 1

zones:
  pledged:
    name: {zh: 所押的卡, en: Staked cards}
    per_player: true
    seen_by: owner
    size_seen_by: all

state:
  game:
    owed: {type: number, name: {zh: 尚须支付, en: Still to pay}}
    owed_to: player            # none: the bank
  player:
    stake_sealed: bool
    planned_supplies: {type: number, seen_by: owner, name: {zh: 暗押的物资, en: Supplies to stake}}
    planned_cards: {type: card list, seen_by: owner, name: {zh: 暗押的卡, en: Cards to stake}}
    planned_armies: {type: army list, seen_by: owner, name: {zh: 暗押的军, en: Armies to stake}}
    staked_supplies: number
    stake: {type: number, during: bout, name: {zh: 所押, en: Stake}}

terms:
  idle_armies:
    args: {who: player}
    is: "[a for a in who.armies if a.at and not a.acted]"
  can_stake:
    args: {who: player}
    is: supplies(who) > 0 or len(who.hand + who.heroes) > 0 or len(idle_armies(who)) > 0
  staked_more:
    args: {who: player = you}
    is: who.stake > who.foe.stake
    says: {zh: "{who}的押注多于对手", en: "{who} staked more than {who.possessive} opponent"}
  staked_less:
    args: {who: player = you}
    is: who.stake < who.foe.stake
    says: {zh: "{who}的押注少于对手", en: "{who} staked less than {who.possessive} opponent"}
  fee:
    args: {who: player = you}
    is: winners_fee + (attackers_extra_fee if who == game.attacker else 0)
    says_subtract:
      zh: "{who}赢得一局时少弃置{by}个物资"
      en: "{who.possessive} fee for winning a bout is {by} less"

menus:
  stake:
    prompt:
      zh: 暗中押注：先加押卡或军，再定物资数
      en: "Stake in secret: add any cards or armies, then name the supplies"
  debt:
    prompt:
      zh: 赢家须弃置物资，押得较少的输家须再付。如何支付？
      en: "How will you pay the winner’s fee, or for having staked less?"

verbs:
  plan_stake:
    args: {who: player}
    do:
      - {set: who.stake_sealed, to: false}
      - while: not who.stake_sealed
        do: [{offer: stake, by: who}]

  show_stake:
    args: {who: player}
    do:
      - {let: edge, be: who.edge}
      - {let: cards_staked, be: len(who.planned_cards)}
      - let: worth
        be: who.planned_supplies + card_worth * cards_staked + army_worth * len(who.planned_armies)
      - tell:
          zh: "{who}亮出{edge}，押注{worth}。"
          en: "{who} shows {edge}, with a stake of {worth}."
      - {set: who.stake, to: worth}
      - {set: who.staked_supplies, to: who.planned_supplies}
      - if: cards_staked
        do:
          - tell:
              zh: "其中有{cards_staked}张卡。"
              en: "It includes {cards_staked|a card|# cards}."
          - {put: who.planned_cards, in: who.pledged}
      - each: who.planned_armies
        do: [{exhaust: it}]
      - {set: who.planned_supplies, to: 0}
      - {set: who.planned_cards, to: []}
      - {set: who.planned_armies, to: []}
      - {set: who.stake_sealed, to: false}

  settle_stakes:
    args: {who: player}
    do:
      - {forfeit_stake: who.foe}
      - {owe: fee(who), who: who, creditor: none}
      - if: staked_more(who)
        do: [{owe: outbid_bonus, who: who.foe, creditor: who}]

  forfeit_stake:
    args: {who: player}
    do:
      - {let: lost, be: "min(who.staked_supplies, supplies(who))"}
      - if: lost
        tell:
          zh: "{who.foe}获得{who}所押的{lost}个物资。"
          en: "{who.foe} takes the {lost|1 supply|# supplies} that {who} staked."
      - {spend: lost, who: who}
      - {add: lost, to: who.foe.ready}
      - each: who.pledged
        do: [{pass_card: it, to: who.foe}]
    says_before: {zh: "当{who}输掉一局时", en: "when {who} loses a bout"}
    says_cancel: {zh: 你收回押注, en: keep your stake}

  return_stake:
    args: {who: player}
    do:
      - each: who.pledged
        do: [{keep_card: it, who: who}]
      - {set: who.stake, to: 0}
      - {set: who.staked_supplies, to: 0}

  # Nobody is made to use a substitute, so what supplies cannot cover is waived.
  owe:
    args: {count: number, who: player, creditor: player}
    requires: count > 0
    do:
      - {set: game.owed, to: count}
      - {set: game.owed_to, to: creditor}
      - while: game.owed > 0 and supplies(who)
        do: [{offer: debt, by: who}]
      - if: game.owed > 0
        tell:
          zh: "{who}已没有物资，尚欠的{game.owed}个免除。"
          en: "{who} has no supplies left, so the rest of the payment ({game.owed}) is waived."
      - {set: game.owed, to: 0}

rules:
  - action: stake
    id: stake
    label: {zh: "押{count}个物资，押定", en: "Stake {count|1 supply|# supplies} and finish"}
    with:
      count: between(0 if you.planned_cards or you.planned_armies else 1, supplies(you))
    do:
      - {set: you.planned_supplies, to: count}
      - {set: you.stake_sealed, to: true}

  - action: stake
    id: stake_card
    label: {zh: "加押{card}（抵{card_worth}个）", en: "Add {card} (worth {card_worth})"}
    with: {card: you.hand + you.heroes}
    if: card != you.planned_hero and card not in you.planned_cards
    do: [{add: card, to: you.planned_cards}]

  - action: stake
    id: stake_army
    label:
      zh: "加押{army}的本回合使用权（抵{army_worth}个）"
      en: "Add the use of {army} this turn (worth {army_worth})"
    with: {army: idle_armies(you)}
    if: army not in you.planned_armies
    do: [{add: army, to: you.planned_armies}]

  - action: debt
    id: pay
    label: {zh: 用物资支付, en: Pay in supplies}
    do:
      - {let: paid, be: "min(game.owed, supplies(you))"}
      - if: game.owed_to
        do:
          - tell:
              zh: "{you}押得较少，再交给对手{paid}个物资。"
              en: "{you} staked less, and pays {paid|1 more supply|# more supplies} to the winner."
        else:
          - tell:
              zh: "{you}作为赢家，弃置{paid}个物资。"
              en: "{you} pays the bank a winner’s fee of {paid|1 supply|# supplies}."
      - {spend: paid, who: you}
      - {add: paid, to: game.owed_to.ready}
      - {set: game.owed, to: 0}

  - action: debt
    id: pay_card
    label:
      zh: "用{card}支付（抵{card_worth}个，不找零）"
      en: "Pay with {card} (worth {card_worth}, no change)"
    with: {card: you.hand + you.heroes}
    do:
      - {add: -card_worth, to: game.owed}
      - if: game.owed_to
        do: [{pass_card: card, to: game.owed_to}]
        else: [{discard_card: card}]

  - action: debt
    id: pay_army
    label:
      zh: "用{army}的本回合使用权支付（抵{army_worth}个）"
      en: "Pay with the use of {army} this turn (worth {army_worth})"
    with: {army: idle_armies(you)}
    do:
      - {add: -army_worth, to: game.owed}
      - {exhaust: army}
