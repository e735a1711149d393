# Set-up, the round and the turn. Seat 1 is the first player, whom the table draws by lot.

numbers:
  round_income: 4
  turn_income: 4
  army_price: 1
  hero_price: 2
  capital_supplies: 2

options:
  round_limit:
    default: 30
    name: {zh: 轮数上限, en: Round limit}
  head_start:
    default: false
    name: {zh: 后手补偿, en: Head start for later players}

state:
  game:
    round: {type: number, name: {zh: 轮, en: Round}}
    deciding: bool       # the active player has not yet closed the open menu
    recruited: bool
    hired: bool
  player:
    alive: {type: bool, start: true, name: {zh: 在场, en: In the game}}
    home: {type: site, name: {zh: 出生据点, en: Start}}

terms:
  from_round:
    args: {number: number}
    is: game.round >= number
    says: {zh: "已到第{number}轮", en: "it is round {number} or later"}
    says_when: {zh: "第{number}轮或之后", en: "in round {number} or later"}

selectors:
  any_player:
    from: players
    where: it.alive
    says: {zh: 一名角色, en: a player}
    says_each: {zh: 每名角色, en: each player}
    says_all: {zh: 所有角色, en: players}
  another_player:
    from: players
    where: it != you and it.alive
    says: {zh: 一名其他角色, en: another player}
    says_each: {zh: 每名其他角色, en: each other player}
    says_all: {zh: 其他角色, en: other players}

menus:
  muster:
    prompt: {zh: 回合开始：先购买，再获得收入, en: "Start of turn: buy now, before your income"}
  main:
    prompt: {zh: 你的行动, en: Your action}
    says: {zh: 作为你回合内的一项行动, en: as an action on your turn}

flow:
  - set_up
  - while: game.round < round_limit
    do: [round]
  - end: timeout

verbs:
  set_up:
    do:
      - survey
      - shuffle: deck
      - shuffle: hero_deck
      - each: players
        as: who
        do:
          - {let: hero, be: first(hero_deck)}
          - {put: hero, in: who.main_hero}
          - tell: {zh: "{who}的主卡是{hero}。", en: "{who} draws {hero} as main hero."}
      - each: reversed(players)
        as: who
        do:
          - choose: "[s for s in sites if start in s.tags and not s.armies]"
            as: site
            prompt: {zh: 选择出生据点, en: Choose your start}
            do:
              - {set: who.home, to: site}
              - {recruit: who}

  round:
    do:
      - {add: 1, to: game.round}
      - {let: number, be: game.round}
      - tell: {zh: "第{number}轮开始。", en: "Round {number} begins."}
      - each: players
        as: who
        do: [{gain: round_income, who: who}]
      - each: players
        as: who
        do: [{turn: who}]

  turn:
    args: {who: player}
    requires: who.alive
    do:
      - {set: game.active, to: who}
      - {start_turn: who}
      - {count_down_event: who}
      - {collect_from_sites: who}
      - {muster: who}
      - {gain: turn_income, who: who}
      - {take_actions: who}
      - {finish_turn: who}
    says_until: {zh: 本回合, en: this turn}
    says_once: {zh: 每回合限一次, en: once a turn}

  start_turn:
    args: {who: player}
    do:
      - tell: {zh: "轮到{who}。", en: "{who} to play."}
      - {set: who.worshipped, to: who.ritual_turn > 0}
      - {if: who.ritual_turn, do: [{add: 1, to: who.ritual_turn}]}
    says_after: {zh: "{who}的回合开始时", en: "at the start of {who.possessive} turn"}

  collect_from_sites:
    args: {who: player}
    do:
      - each: "[s for s in who.holdings if arms in s.tags]"
        do: [{draw: 1, who: who}]
      - each: "[s for s in who.holdings if s in game.capitals]"
        as: site
        do:
          - either:
              - id: army
                label: {zh: 获得一支军, en: Gain an army}
                do: [{recruit: who}]
              - id: hero
                label: {zh: 摸1张人杰卡, en: Draw a hero}
                do: [{draw_hero: who}]
              - id: supplies
                label:
                  zh: "获得{capital_supplies}个物资"
                  en: "Gain {capital_supplies} supplies"
                do: [{gain: capital_supplies, who: who}]
            prompt: {zh: "{site}的奖励", en: "Your reward for {site}"}

  muster:
    args: {who: player}
    do:
      - {set: game.recruited, to: false}
      - {set: game.hired, to: false}
      - {set: game.deciding, to: true}
      - while: game.deciding
        do: [{offer: muster, by: who}]

  take_actions:
    args: {who: player}
    do:
      - if: head_start and game.round == 1 and who.seat > 1
        do: [{gain_temporary: who.seat, who: who}]
      - {set: game.deciding, to: true}
      - while: game.deciding and who.alive
        do:
          - {offer: main, by: who}
          - {if: game.conquest_in_sight, do: [check_conquest]}

  finish_turn:
    args: {who: player}
    do:
      - {if: who.ritual_turn >= ritual_turns, do: [{complete_ritual: who}]}
      - {settle_mountain: who}
      - {if: game.conquest_in_sight, do: [check_conquest]}
      - each: "[p for p in players if p.temporary or p.temporary_parked or p.creditors]"
        do: [{expire_temporary: it}]
      - each: "[p for p in players if p.parked or p.offered_parked]"
        do: [{return_parked: it}]
      - each: "[p for p in players if p.watchers]"
        do: [{set: it.watchers, to: []}]
      - rest_armies
      - {set: game.drawn_from, to: []}
      - {set: game.traded, to: false}
      - {set: game.reshuffled, to: false}

rules:
  - action: muster
    id: recruit
    label:
      zh: "用{army_price}个物资换一支军"
      en: "Buy an army for {army_price|1 supply|# supplies}"
    if: not game.recruited
    cost: [{pay: army_price}]
    do:
      - {recruit: you}
      - {set: game.recruited, to: true}

  - action: muster
    id: hire
    label:
      zh: "用{hero_price}个物资换一张人杰卡"
      en: "Buy a hero for {hero_price|1 supply|# supplies}"
    if: not game.hired
    cost: [{pay: hero_price}]
    do:
      - {draw_hero: you}
      - {set: game.hired, to: true}

  - action: muster
    id: done
    label: {zh: 不再购买，获得收入, en: Buy no more and take your income}
    do: [{set: game.deciding, to: false}]

  - action: main
    id: end_turn
    label: {zh: 结束回合, en: End your turn}
    do: [{set: game.deciding, to: false}]
