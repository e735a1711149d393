# One bout: secret plans, the reveal and the comparison. stakes.yaml has what is won and paid.

zones:
  field:                       # a fighting hero other than the main one, once it is revealed
    name: {zh: 出战的人杰卡, en: Hero in battle}
    per_player: true
    seen_by: all

state:
  player:
    planning: bool
    planned_hero: {type: hero, seen_by: owner, name: {zh: 暗置的人杰卡, en: Chosen hero}}
    planned_edge: {type: edge, seen_by: owner, name: {zh: 暗选的边, en: Chosen edge}}
    fighter:
      type: hero
      name: {zh: 出战, en: Fighting with}
      activates: true
      during: [battle, not storm, not stand]     # heroes are chosen after the attack is made
    edge: {type: edge, name: {zh: 本局的边, en: Edge}}
    edges_used: {type: edge list, name: {zh: 已用的边, en: Edges used}}
    boost: {type: number, name: {zh: 本局点数修正, en: Strength this bout}}

terms:
  strength:
    args:
      who: player = you
      edge: {type: edge, says_all: {zh: 点数, en: strength}}
    is: who.fighter.edges[edge] + who.boost
    says_add: {zh: "{who}的{edge}+{by}", en: "{who} has +{by} {edge}"}
    says_subtract: {zh: "{who}的{edge}−{by}", en: "{who} has −{by} {edge}"}
  edge_uses:                   # once each, unless there are more bouts than edges
    args: {who: player = you, edge: edge}
    is: (bouts + len(every(edge)) - 1) // len(every(edge))
    says_add:
      zh: "{who}在每次对战中可以额外使用{by}次{edge}边"
      en: "{who} may use {who.possessive} {edge} edge {by|one extra time|# extra times} each battle"
  fresh_edges:
    args: {who: player}
    is: >-
      [e for e in every(edge)
       if len([u for u in who.edges_used if u == e]) < edge_uses(who, e)]
  hero_revealed:               # true of every skill; a card says so where the moment matters
    args: {who: player = you}
    is: who.fighter != none
    says: {zh: "{who.possessive}人杰卡已翻开", en: "{who.possessive} hero is revealed"}
    says_when: {zh: "{who.possessive}人杰卡翻开后", en: "once {who.possessive} hero is revealed"}
  wins_ties:
    args: {who: player = you}
    is: false
    says_set: {zh: "双方点数相同时，{who}赢得该局", en: "{who} wins tied bouts"}
  possible_fighters:           # a hero that is all its owner has to stake cannot also fight
    args: {who: player}
    is: >-
      who.main_hero + who.heroes
      if supplies(who) or len(who.hand + who.heroes) > 1 or idle_armies(who)
      else who.main_hero

verbs:
  bout:
    do:
      - {add: 1, to: game.bout}
      - {let: number, be: game.bout}
      - tell: {zh: "第{number}局。", en: "Bout {number}."}
      - each: sides
        do: [{parley: it}]
      - each: sides
        do: [{if: not can_stake(it), do: [{give_up: it}]}]
      - {if: game.yielding, do: [stop]}
      - together: sides
        as: who
        do:
          - {set: who.planning, to: true}
          - {plan_edge: who}
          - {plan_stake: who}
      - each: sides
        do: [{show_plan: it}]
      - if: game.bout == 1
        do: [{each: sides, do: [{take_the_field: it}]}]
      - each: sides
        do: [{reveal: it.edge, who: it}]
      - compare
      - each: sides
        do:
          - {return_stake: it}
          - {set: it.edge, to: none}
          - {set: it.boost, to: 0}

  plan_edge:
    args: {who: player}
    do:
      - if: not who.fighter
        do:
          - choose: possible_fighters(who)
            prompt: {zh: 暗中选择出战的人杰卡, en: Secretly choose your hero for this battle}
            do: [{set: who.planned_hero, to: chosen}]
      - choose: fresh_edges(who)
        prompt: {zh: 暗中选择一条边, en: Secretly choose an edge}
        do: [{set: who.planned_edge, to: chosen}]

  show_plan:
    args: {who: player}
    do:
      - if: who.planned_hero
        do:
          - {let: hero, be: who.planned_hero}
          - {if: hero in who.heroes, do: [{put: hero, in: who.field}]}
          - {set: who.fighter, to: hero}
          - {set: who.planned_hero, to: none}
          - tell: {zh: "{who}派{hero}出战。", en: "{who} fights with {hero}."}
      - {set: who.edge, to: who.planned_edge}
      - {add: who.edge, to: who.edges_used}
      - {set: who.planned_edge, to: none}
      - {set: who.planning, to: false}
      - {show_stake: who}

  take_the_field:
    args: {who: player}
    says_after:
      zh: "当{who}翻开自己的人杰卡后"
      en: "after {who} reveals {who.possessive} hero"

  reveal:
    args:
      edge: {type: edge, says: {zh: 一条边, en: an edge}}
      who: player
    says_after: {zh: "当{who}亮出{edge}后", en: "after {who} reveals {edge}"}

  boost:
    args: {count: number, who: player = you}
    during: &before_comparing [storm, stand, parley, take_the_field, reveal]
    log: true
    do: [{add: count, to: who.boost}]
    says: {zh: "{who}本局点数+{count}", en: "{who} gains {count} strength for this bout"}

  weaken:
    args: {count: number, who: player}
    during: *before_comparing
    log: true
    do: [{add: -count, to: who.boost}]
    says:
      zh: "{who.object}本局点数−{count}"
      en: "{who} loses {count} strength for this bout"

  compare:
    do:
      - {let: attacker, be: game.attacker}
      - {let: defender, be: game.defender}
      - {let: thrust, be: "strength(attacker, attacker.edge)"}
      - {let: guard, be: "strength(defender, defender.edge)"}
      - tell:
          zh: "{attacker}的点数为{thrust}，{defender}的点数为{guard}。"
          en: "{attacker} has strength {thrust}, and {defender} has {guard}."
      - let: winner
        be: >-
          attacker if thrust > guard
          else defender if guard > thrust
          else first([p for p in sides if wins_ties(p) and not wins_ties(p.foe)])
      - if: winner
        do: [{win_bout: winner, edge: winner.edge}]
        else:
          - tell: {zh: 平局，各自收回所押。, en: "The bout is tied, and both stakes return."}

  win_bout:
    args: {who: player, edge: edge}
    do:
      - tell: {zh: "{who}赢得本局。", en: "{who} wins the bout."}
      - {add: 1, to: who.bouts_won}
      - {settle_stakes: who}
    says_after:
      zh: "当{who}[[以{edge}]]赢得一局后"
      en: "after {who} wins a bout[[ with {edge}]]"
