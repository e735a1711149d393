# Supplies. The pool holds ready and parked ones, and is capped. A step or a card parks a ready
# supply until the turn ends; a parked supply can still be spent. Temporary and stored supplies
# lie outside the cap.

numbers:
  base_cap: 4
  max_city_bonus: 3

state:
  game:
    drawn_from: site list      # nothing goes back into these this turn, so a turn must end
  player:
    ready: {type: number, name: {zh: 物资, en: Ready supplies}}
    parked: {type: number, name: {zh: 已占用物资, en: Parked supplies}}
    temporary: {type: number, name: {zh: 临时物资, en: Temporary supplies}}
    temporary_parked: {type: number, name: {zh: 已占用临时物资, en: Parked temporary supplies}}
    stored: {type: number, name: {zh: 存放的物资, en: Stored supplies}}
    depots: site list          # where they are stored
    creditors: player list     # the lender of each borrowed temporary supply
  site:
    stored: {type: number, name: {zh: 存放的物资, en: Stored supplies}}
    keeper: {type: player, name: {zh: 物资属于, en: Stored by}}

terms:
  supply_cap:
    args: {who: player = you}
    is: base_cap + min(max_city_bonus, who.cities)
    says: {zh: "{who.possessive}物资上限", en: "{who.possessive} supply cap"}
  pool:
    args: {who: player}
    is: who.ready + who.parked
  room:
    args: {who: player}
    is: max(0, supply_cap(who) - who.ready - who.parked)
  budget:                      # steps and cards left this turn
    args: {who: player}
    is: who.ready + who.temporary
  lasting_supplies:
    args: {who: player}
    is: who.ready + who.parked + who.stored
  supplies:                    # all that can be spent
    args: {who: player}
    is: who.ready + who.parked + who.stored + who.temporary + who.temporary_parked

verbs:
  gain:
    args: {count: number, who: player = you}
    requires: who.alive
    do:
      # In a battle the cap waits until the end.
      - {let: kept, be: "count if who.foe else min(count, room(who))"}
      - if: kept
        do:
          - {add: kept, to: who.ready}
          - tell: {zh: "{who}获得{kept}个物资。", en: "{who} gains {kept|1 supply|# supplies}."}
      - if: count > kept
        tell:
          zh: "{who}已达物资上限（已占用的也计入），少获得{count - kept}个。"
          en: "{who} is at the cap, parked supplies included, and forgoes {count - kept}."
    says: {zh: "{who}获得{count}个物资", en: "{who} gains {count|1 supply|# supplies}"}

  gain_temporary:
    args: {count: number, who: player = you}
    requires: who.alive
    log: true
    do: [{add: count, to: who.temporary}]
    says:
      zh: "{who}获得{count}个临时物资"
      en: "{who} gains {count|1 temporary supply|# temporary supplies}"

  pay:
    args: {count: number, who: player = you}
    requires: supplies(who) >= count
    log: true
    do: [{spend: count, who: who}]
    says: {zh: "{who}支付{count}个物资", en: "{who} pays {count|1 supply|# supplies}"}

  lose:
    args: {count: number, who: player = you}
    do:
      - {let: lost, be: "min(count, supplies(who))"}
      - if: lost
        do:
          - tell: {zh: "{who}失去{lost}个物资。", en: "{who} loses {lost|1 supply|# supplies}."}
          - {spend: lost, who: who}
    says: {zh: "{who}失去{count}个物资", en: "{who} loses {count|1 supply|# supplies}"}

  seize:
    args: {count: number, victim: player, who: player = you}
    do:
      - {let: taken, be: "min(count, supplies(victim))"}
      - {lose: taken, who: victim}
      - {gain: taken, who: who}
    says:
      zh: "{who}获得{victim.possessive}{count}个物资"
      en: "{who} takes {count|1 supply|# supplies} from {victim.object}"

  # The least useful supplies go first: temporary, then parked, then ready, then stored.
  spend:
    args: {count: number, who: player}
    do:
      - if: who.temporary_parked or who.temporary
        do:
          - {let: from_parked, be: "min(count, who.temporary_parked)"}
          - {let: from_ready, be: "min(count - from_parked, who.temporary)"}
          - {add: -from_parked, to: who.temporary_parked}
          - {add: -from_ready, to: who.temporary}
          - {spend_lasting: count - from_parked - from_ready, who: who}
        else: [{spend_lasting: count, who: who}]

  spend_lasting:
    args: {count: number, who: player}
    do:
      - {let: from_parked, be: "min(count, who.parked)"}
      - {let: from_ready, be: "min(count - from_parked, who.ready)"}
      - {add: -from_parked, to: who.parked}
      - {add: -from_ready, to: who.ready}
      - repeat: count - from_parked - from_ready
        do: [{spend_stored: who}]

  # The fullest store pays, so the player is asked only when one must be emptied.
  spend_stored:
    args: {who: player}
    do:
      - {let: most, be: "max([s.stored for s in who.depots])"}
      - choose: "take([s for s in who.depots if s.stored == most], 1) if most > 1 else who.depots"
        as: site
        prompt: {zh: 动用哪座城的最后一个物资？, en: "Spend the last supply stored at which site?"}
        do: [{set_store: site, count: site.stored - 1, who: who}]

  park:
    args: {who: player = you}
    requires: who.ready or who.temporary
    do:
      - if: who.temporary
        do: [{add: -1, to: who.temporary}, {add: 1, to: who.temporary_parked}]
        else: [{add: -1, to: who.ready}, {add: 1, to: who.parked}]

  unpark:
    args: {count: number, who: player = you}
    requires: who.parked
    log: true
    do:
      - {let: freed, be: "min(count, who.parked)"}
      - {add: -freed, to: who.parked}
      - {add: freed, to: who.ready}
    says:
      zh: "{who}将{count}个已占用的物资（临时物资除外）移回物资区"
      en: "{who} readies {count|1 parked supply|# parked supplies} (not temporary ones)"

  return_parked:
    args: {who: player}
    do:
      - {add: who.parked, to: who.ready}
      - {set: who.parked, to: 0}
      - {set: who.offered_parked, to: 0}

  lend:
    args: {count: number, who: player, borrower: player}
    do:
      - {spend_lasting: count, who: who}
      - {gain_temporary: count, who: borrower}
      - repeat: count
        do: [{add: who, to: borrower.creditors}]

  expire_temporary:
    args: {who: player}
    do:
      - {let: unspent, be: who.temporary + who.temporary_parked}
      - if: unspent
        tell:
          zh: "{who}的{unspent}个临时物资到期。"
          en: "{who} gives up {unspent|1 unspent temporary supply|# unspent temporary supplies}."
      - {let: repaid, be: "take(who.creditors, unspent)"}
      - each: players
        as: lender
        do: [{gain: "len([p for p in repaid if p == lender])", who: lender}]
      - {set: who.temporary, to: 0}
      - {set: who.temporary_parked, to: 0}
      - {set: who.creditors, to: []}

  enforce_cap:
    args: {who: player}
    requires: not who.foe and pool(who) > supply_cap(who)
    do:
      - {let: excess, be: pool(who) - supply_cap(who)}
      - {spend_lasting: excess, who: who}
      - tell:
          zh: "{who}弃置超出上限的{excess}个物资。"
          en: "{who} discards {excess|1 supply|# supplies} over the cap."

  # Every change to a store goes through here.
  set_store:
    args: {site: site, count: number, who: player}
    do:
      - {add: -site.stored, to: site.keeper.stored}
      - {remove: site, from: site.keeper.depots}
      - {set: site.stored, to: count}
      - {set: site.keeper, to: who if count else none}
      - {add: count, to: site.keeper.stored}
      - {add: site, to: site.keeper.depots}
      - {update_holder: site}

  stock:
    args: {count: number, site: site, who: player = you}
    log: true
    do: [{set_store: site, count: site.stored + count, who: who}]
    says:
      zh: "{who}获得{count}个物资并存放于{site}"
      en: "{who} takes {count|1 supply|# supplies} from the bank and {who|stores|store} {count|it|them} at {site}"

  burn_store:
    args: {site: site}
    requires: site.stored
    do:
      - tell: {zh: "{site}存放的物资被焚毁。", en: "The supplies stored at {site} are burnt."}
      - {set_store: site, count: 0, who: none}
    says: {zh: "弃置{site}中存放的全部物资", en: "discard all supplies stored at {site}"}

rules:
  - action: main
    id: store
    label: {zh: "在{site}存放物资", en: "Store supplies at {site}"}
    with:
      site: "[s for s in you.holdings if s.armies and stores in s.tags] if you.ready else []"
    if: site not in game.drawn_from
    do:
      - choose: between(1, you.ready)
        as: count
        prompt: {zh: 存放几个？, en: "Store how many?"}
      - {add: -count, to: you.ready}
      - {set_store: site, count: site.stored + count, who: you}
      - tell:
          zh: "{you}在{site}存放{count}个物资。"
          en: "{you} stores {count|1 supply|# supplies} at {site}."

  - action: main
    id: withdraw
    label: {zh: "从{site}取回物资", en: "Withdraw supplies from {site}"}
    with:
      site: you.depots if you.depots and room(you) else []
    do:
      - choose: between(1, min(site.stored, room(you)))
        as: count
        prompt: {zh: 取回几个？, en: "Withdraw how many?"}
      - tell:
          zh: "{you}从{site}取回{count}个物资。"
          en: "{you} withdraws {count|1 supply|# supplies} from {site}."
      - {add: count, to: you.ready}
      - {add: site, to: game.drawn_from}
      - {set_store: site, count: site.stored - count, who: you}
