# The ritual, and Mount Helan.

numbers:
  ritual_turns: 2              # the turn it begins in counts
  ritual_reward: 2
  mountain_upkeep: 2
  fragments_to_win: 3

zones:
  offered:
    name: {zh: 祭品, en: Offered cards}
    per_player: true
    seen_by: owner

state:
  player:
    ritual_turn: {type: number, name: {zh: 祭祀回合, en: Ritual turn}}
    offered_parked: number     # how many of the offered supplies were parked this turn
    vigil: {type: bool, name: {zh: 在贺兰山祭祀, en: Ritual on Mount Helan}}
    annals_whole: {type: bool, seen_by: owner}     # every fragment owned since the ritual began
    worshipped: bool           # a ritual ran during this player's latest turn
    camped: {type: bool, name: {zh: 上回合留在贺兰山, en: Ended last turn on Mount Helan}}

terms:
  on_mountain:
    args: {who: player}
    is: any([sacred in a.at.tags for a in who.armies])
    says: {zh: "{who}有军在贺兰山", en: "{who} has an army on Mount Helan"}
  performing_ritual:
    args: {who: player = you}
    is: who.ritual_turn > 0
    says: {zh: "{who}正在祭祀", en: "{who} is performing a ritual"}
  keeping_vigil:
    args: {who: player}
    is: who.vigil
    says:
      zh: "{who}正在贺兰山祭祀"
      en: "{who} {who|is|are} performing a ritual on Mount Helan"
  has_fragment:
    args: {who: player}
    is: fragments(who) > 0
    says: {zh: "{who}有西夏志", en: "{who} has a fragment"}
  has_fragments:
    args: {who: player, count: number}
    is: fragments(who) >= count
    says: {zh: "{who}有至少{count}张西夏志", en: "{who} has {count} or more fragments"}
  fragments:
    args: {who: player}
    is: len(fragments_in(who.hand + who.offered + who.pledged))

selectors:
  worshipper:
    from: players
    where: it != you and it.ritual_turn
    says: {zh: 一名正在祭祀的其他角色, en: another player who is performing a ritual}

verbs:
  begin_ritual:
    args: {who: player}
    requires: not who.ritual_turn and who.hand and lasting_supplies(who)
    do:
      - choose: who.hand
        prompt: {zh: 献上一张行卡（及1个物资）, en: "Offer a card, with 1 supply"}
        do: [{put: chosen, in: who.offered}]
      - {let: offering, be: true}
      - while: offering and len(who.offered) < lasting_supplies(who)
        do:
          - choose: who.hand
            as: card
            optional: true
            prompt: {zh: 再献一张（及1个物资）？, en: "Offer another card, with 1 more supply?"}
          - if: card
            do: [{put: card, in: who.offered}]
            else: [{set: offering, to: false}]
      - {let: count, be: len(who.offered)}
      - tell:
          zh: "{who}献上{count}张行卡和{count}个物资，开始祭祀。"
          en: "{who} begins a ritual, offering {count|a card and a supply|# cards and # supplies}."
      - {set: who.offered_parked, to: "min(count, who.parked)"}
      - {spend_lasting: count, who: who}
      - {set: who.ritual_turn, to: 1}
      - {set: who.worshipped, to: true}
      - {set: who.vigil, to: on_mountain(who)}
      - {set: who.annals_whole, to: fragments(who) >= fragments_to_win}
    says_after: {zh: "当{who}开始祭祀后", en: "after {who} begins a ritual"}

  complete_ritual:
    args: {who: player}
    do:
      - tell: {zh: "{who}完成祭祀。", en: "{who} completes the ritual."}
      - {if: who.vigil and who.annals_whole, do: [{end: ritual, winners: who}]}
      - {close_ritual: who}
    says_after: {zh: "当{who}完成祭祀后", en: "after {who} completes a ritual"}

  # What an attack does to the defender's ritual. It is two verbs, so that a trap can still be
  # sprung on the first while an event forbids the second.
  disturb_ritual:
    args: {who: player}
    requires: who.ritual_turn > 0
    do: [{abandon_ritual: who}]
    says_before:
      zh: "当{who}在祭祀中受到进攻时"
      en: "when {who} is attacked during {who.possessive} ritual"
    says_cancel: {zh: 祭祀继续, en: the ritual goes on}

  abandon_ritual:
    args: {who: player}
    do: [{interrupt_ritual: who}]
    says_forbid:
      zh: "受到进攻不会中断{who.possessive}祭祀"
      en: "being attacked does not interrupt {who.possessive} ritual"

  # By a rival's card, which another card may forbid.
  break_ritual:
    args: {who: player}
    requires: who.ritual_turn > 0
    do: [{interrupt_ritual: who}]
    says: {zh: "中断{who.possessive}祭祀", en: "interrupt {who.possessive} ritual"}
    says_forbid:
      zh: "行卡不能中断{who.possessive}祭祀"
      en: "cards cannot interrupt {who.possessive} ritual"

  interrupt_ritual:
    args: {who: player}
    requires: who.ritual_turn > 0
    do:
      - tell: {zh: "{who.possessive}祭祀被中断。", en: "The ritual of {who} is interrupted."}
      - {close_ritual: who}
    says: {zh: "{who.possessive}祭祀中断", en: "{who.possessive} ritual is interrupted"}

  close_ritual:
    args: {who: player}
    do:
      - {let: still_parked, be: "min(who.offered_parked, room(who))"}
      - {add: still_parked, to: who.parked}
      - {gain: len(who.offered) - still_parked + ritual_reward, who: who}
      - {put: who.offered, in: who.hand}
      - {forget_ritual: who}

  forget_ritual:
    args: {who: player}
    do:
      - {set: who.ritual_turn, to: 0}
      - {set: who.offered_parked, to: 0}
      - {set: who.vigil, to: false}
      - {set: who.annals_whole, to: false}

  # The right to send up a further army, which cards can take away.
  join_on_mountain:
    args: {who: player}
    says_forbid:
      zh: "{who}若已有军在贺兰山，则不能再向贺兰山增兵（撤退除外）"
      en: "{who} cannot move a second or third army onto Mount Helan, except by retreating"

  settle_mountain:
    args: {who: player}
    do:
      - if: who.camped and not who.worshipped
        do:
          - each: game.mountains
            as: site
            do: [{retreat: "[a for a in site.armies if a.owner == who]"}]
      - {set: who.camped, to: on_mountain(who)}
      - {if: who.camped, do: [{upkeep: who}]}

  upkeep:
    args: {who: player}
    do:
      - {let: held, be: who.hand + who.items + who.traps + who.events}
      - either:
          - id: supplies
            label:
              zh: "失去{mountain_upkeep}个物资"
              en: "Lose {mountain_upkeep} supplies"
            if: supplies(who) >= mountain_upkeep or not held
            do: [{lose: mountain_upkeep, who: who}]
          - id: card
            label: {zh: 失去1张行卡, en: Lose an action card}
            if: held
            do:
              - choose: held
                prompt: {zh: 失去哪一张？, en: "Lose which card?"}
                do: [{discard_card: chosen}]
        prompt: {zh: 留在贺兰山的代价, en: The price of staying on Mount Helan}
    says_forbid:
      zh: "{who}不因留在贺兰山而失去物资或行卡"
      en: "{who} loses no supplies or action cards for staying on Mount Helan"

rules:
  - action: main
    id: ritual
    label: {zh: 开始祭祀, en: Begin a ritual}
    do: [{begin_ritual: you}]
