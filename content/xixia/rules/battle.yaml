# A battle from the attack to the retreat. bouts.yaml has what happens in between.

numbers:
  bouts: 3
  least_peace_offer: 2
  sweep_supplies: 2

options:
  no_surrender_at_0_2:
    default: false
    name: {zh: 0比2时不可投降, en: No surrender at 0–2}

state:
  game:
    front: {type: site, during: battle, name: {zh: 对战地点, en: Battle at}}
    attacker: {type: player, during: battle, name: {zh: 进攻方, en: Attacker}}
    defender: {type: player, during: battle, name: {zh: 防守方, en: Defender}}
    invader: {type: army, during: attack}
    invaded_from: site
    bout: {type: number, during: battle, name: {zh: 局, en: Bout}}
    yielding: player           # who gives way before the bouts are over
    at_peace: bool
    parleying: bool
    peace_offered: bool
  player:
    foe: {type: player, during: battle}
    bouts_won: {type: number, during: battle, name: {zh: 胜局, en: Bouts won}}

terms:
  sides:
    is: "[game.attacker, game.defender]"
  opponent:
    args: {who: player = you}
    is: who.foe
    says: {zh: 对手, en: your opponent}
  battle_length:
    is: bouts
    says_set: {zh: "本次对战只进行{by}局", en: "this battle lasts only {by|one bout|# bouts}"}
  between_bouts:
    args: {who: player = you}
    is: who.foe != none
    says: {zh: "{who}正处于对战中且下一局尚未开始", en: "{who} is about to fight a bout"}
    says_when: {zh: 对战的一局开始前, en: before a bout}
  attacking:
    args: {who: player = you}
    is: who == game.attacker
    says: {zh: "{who}是进攻方", en: "{who} is the attacker"}
    says_not: {zh: "{who}不是进攻方", en: "{who} is not the attacker"}
  defending:
    args: {who: player = you}
    is: who == game.defender
    says: {zh: "{who}是防守方", en: "{who} is the defender"}
    says_not: {zh: "{who}不是防守方", en: "{who} is not the defender"}
  defending_capital:
    args: {who: player = you}
    is: who == game.defender and game.front in game.capitals
    says: {zh: "{who}正在防守主城池", en: "{who} is defending a capital"}
  behind:
    args: {who: player = you}
    is: who.bouts_won < who.foe.bouts_won
    says:
      zh: "{who.possessive}胜局少于对手"
      en: "{who} has won fewer bouts than {who.possessive} opponent"
  battle_at_armoury:
    is: arms in game.front.tags
    says: {zh: 对战发生在武备据点, en: the battle is at an armoury}
  facing_sweep:
    args: {who: player}
    is: bouts > 1 and who.foe.bouts_won == bouts - 1 and game.bout == bouts
  may_give_up:
    args: {who: player}
    is: can(surrender(who)) or not supplies(who)

menus:
  parley:
    prompt: {zh: 新一局开始前, en: Before the next bout}

verbs:
  attack:
    args:
      army: {type: army, says: {zh: 一支敌军, en: an enemy army}}
      site: site
      who: player
      defender: player
    requires: not army.attacked and not who.ritual_turn and can_stake(who)
    do:
      - tell: {zh: "{army}进攻{defender}的{site}。", en: "{army} attacks {defender} at {site}."}
      - {occupy: army}
      - {set: army.attacked, to: true}
      - {set: game.invader, to: army}
      - {set: game.invaded_from, to: army.at}
      - {relocate: army, to: site}
      - {battle: site, attacker: who, defender: defender}
    says_before: {zh: "当{army}将要进攻{defender}时", en: "when {army} would attack {defender.object}"}
    says_cancel: {zh: 取消此次进攻, en: cancel the attack}
    says_forbid:
      zh: "{who}不能进攻[[{defender}]]"
      en: "{who} cannot attack[[ {defender.object}]]"

  battle:
    args: {site: site, attacker: player, defender: player}
    do:
      - {set: game.front, to: site}
      - {disturb_ritual: defender}
      - {set: game.attacker, to: attacker}
      - {set: game.defender, to: defender}
      - {set: attacker.foe, to: defender}
      - {set: defender.foe, to: attacker}
      - {storm: attacker}
      - {stand: defender}
      - while: not game.yielding and game.bout < battle_length
        do: [bout]
      - decide_battle
      - {disband: attacker}
      - {disband: defender}
      - clear_battlefield
    says_until: {zh: 本次对战中, en: for the rest of this battle}
    says_once: {zh: 每次对战限一次, en: once a battle}

  storm:
    args: {who: player}
    says_after: {zh: "当{who}发起进攻时", en: "when {who} attacks"}

  stand:
    args: {who: player}
    says_after: {zh: "当{who}受到进攻时", en: "when {who} is attacked"}

  parley:
    args: {who: player}
    requires: not game.yielding
    do:
      - {set: game.peace_offered, to: false}
      - {set: game.parleying, to: true}
      - while: game.parleying and not game.yielding
        do: [{offer: parley, by: who}]

  # The right to give up, which cards can take away. A player with no supplies always has it.
  surrender:
    args: {who: player}
    requires: not (no_surrender_at_0_2 and facing_sweep(who))
    says_forbid: {zh: "{who}有物资时不能投降", en: "{who} cannot surrender unless {who} is out of supplies"}

  give_up:
    args: {who: player}
    requires: not game.yielding
    do:
      - tell: {zh: "{who}投降。", en: "{who} surrenders."}
      - {set: game.yielding, to: who}
    says_after: {zh: "当{who}投降后", en: "after {who} surrenders"}

  sue_for_peace:
    args: {who: player}
    requires: not game.peace_offered and lasting_supplies(who) >= least_peace_offer
    do:
      - {set: game.peace_offered, to: true}
      - choose: between(least_peace_offer, lasting_supplies(who))
        as: count
        prompt: {zh: 临时交给对手几个物资？, en: "Lend how many supplies for peace?"}
      - tell: {zh: "{who}提出以{count}个物资和谈。", en: "{who} offers {count} supplies for peace."}
      - either:
          - id: accept
            label: {zh: 接受，进攻方后退, en: "Accept: the attacker steps back"}
            do:
              - tell:
                  zh: 和谈达成，进攻方后退。
                  en: "Peace is made, and the attacker steps back."
              - {lend: count, who: who, borrower: who.foe}
              - {set: game.at_peace, to: true}
              - {set: game.yielding, to: game.attacker}
          - id: refuse
            label: {zh: 拒绝, en: Refuse}
            do:
              - tell: {zh: 和谈被拒绝。, en: The offer is refused.}
        by: who.foe
        prompt:
          zh: "{who}愿临时交给你{count}个物资以求和"
          en: "{who} offers you {count} temporary supplies for peace"

  decide_battle:
    do:
      # The defender holds when the bouts are level.
      - let: loser
        be: >-
          game.yielding if game.yielding
          else game.defender if behind(game.defender)
          else game.attacker
      - {let: winner, be: loser.foe}
      - {let: site, be: game.front}
      - if: not game.at_peace
        tell: {zh: "{winner}赢得{site}之战。", en: "{winner} wins the battle of {site}."}
      - if: bouts > 1 and winner.bouts_won == bouts
        do: [{sweep: loser, who: winner}]
      - {withdraw_from_battle: loser}
      - if: not game.at_peace
        do:
          - {win_battle: winner}
          - {win_attack: winner, if: winner == game.attacker}
          - {lose_battle: loser}
        else: [{each: sides, do: [{make_peace: it}]}]

  withdraw_from_battle:
    args: {who: player}
    do:
      - {let: beaten, be: "[a for a in game.front.armies if a.owner == who]"}
      - {let: back, be: game.invaded_from}
      - if: who == game.defender
        do: [{retreat: beaten}, {arrive: game.invader}]
        else:
          - if: start in back.tags or hostile(back, who)
            do: [{retreat: beaten}]
            else: [{fall_back: beaten, to: back}]

  win_battle:
    args: {who: player}
    says_after: {zh: "当{who}赢得对战后", en: "after {who} wins a battle"}

  win_attack:
    args: {who: player}
    says_after: {zh: "当{who}作为进攻方赢得对战后", en: "after {who} wins a battle as the attacker"}

  lose_battle:
    args: {who: player}
    says_after: {zh: "当{who}输掉对战后", en: "after {who} loses a battle"}

  make_peace:
    args: {who: player}
    says_after: {zh: "当{who.possessive}对战以和谈结束后", en: "after one of {who.possessive} battles ends in peace"}

  sweep:
    args: {victim: player, who: player}
    do:
      - tell: {zh: "{who}全胜！", en: "{who} has won every bout!"}
      - either:
          - id: destroy
            label: {zh: 消灭对手参战的一支军, en: Destroy one of their armies in the battle}
            do:
              # Armies differ only in whether they can still be staked, so the winner has no choice to make.
              - {let: beaten, be: "[a for a in game.front.armies if a.owner == victim]"}
              - {destroy: "last(beaten + [a for a in beaten if not a.acted])"}
          - id: card
            label:
              zh: 随机获得对手一张未明置的行卡
              en: Take one of their hidden action cards at random
            if: victim.hand or victim.traps
            do:
              - pick: victim.hand + victim.traps
                do: [{take_card: chosen, victim: victim, who: who}]
          - id: shown_card
            label: {zh: 获得对手一张明置的行卡, en: Take one of their face-up action cards}
            if: victim.items or victim.events
            do:
              - choose: victim.items + victim.events
                prompt: {zh: 获得哪一张？, en: "Take which card?"}
                do: [{take_card: chosen, victim: victim, who: who}]
          - id: hero
            label: {zh: 随机获得对手一张非主要人杰卡, en: Take one of their spare heroes at random}
            do: [{steal_hero: victim, who: who}]
          - id: supplies
            label:
              zh: "获得对手{sweep_supplies}个物资"
              en: "Take {sweep_supplies} of their supplies"
            do: [{seize: sweep_supplies, victim: victim, who: who}]
        by: who
        prompt: {zh: 全胜的奖励, en: Your reward for the sweep}
    says_forbid:
      zh: "{victim}每局皆负时，对手也不能获得全胜奖励"
      en: "winning every bout against {victim.object} earns no reward"

  disband:
    args: {who: player}
    do:
      - {put: who.field, in: who.heroes}
      - {set: who.fighter, to: none}
      - {set: who.edges_used, to: []}
      - {set: who.bouts_won, to: 0}
      - {set: who.foe, to: none}
      # Winnings over the cap are what is lost, so they cannot replace parked supplies.
      - {let: excess, be: "min(who.ready, pool(who) - supply_cap(who))"}
      - if: excess > 0
        do:
          - {add: -excess, to: who.ready}
          - tell:
              zh: "{who}弃置超出上限的{excess}个物资。"
              en: "{who} discards {excess|1 supply|# supplies} over the cap."
      - {enforce_cap: who}

  clear_battlefield:
    do:
      - {set: game.front, to: none}
      - {set: game.attacker, to: none}
      - {set: game.defender, to: none}
      - {set: game.invader, to: none}
      - {set: game.yielding, to: none}
      - {set: game.at_peace, to: false}
      - {set: game.bout, to: 0}

rules:
  # The usual answer comes first, which is what bots expect of one another.
  - action: parley
    id: concede
    label: {zh: 投降并后退，以免对手全胜, en: "Surrender and retreat, to deny the sweep"}
    if: facing_sweep(you) and may_give_up(you)
    do: [{give_up: you}]

  - action: parley
    id: fight
    label: {zh: 应战, en: Fight the bout}
    if: can_stake(you)
    do: [{set: game.parleying, to: false}]

  - action: parley
    id: surrender
    label: {zh: 投降并后退, en: Surrender and retreat}
    if: not facing_sweep(you) and may_give_up(you)
    do: [{give_up: you}]

  - action: parley
    id: peace
    label: {zh: 提出和谈, en: Offer supplies for peace}
    do: [{sue_for_peace: you}]

  - action: parley
    id: play
    label: {zh: "使用{card}", en: "Play {card}"}
    with:
      card: "[c for c in you.hand if tactic in c.tags]"
    do: [{play: card, who: you}]
