# Set-up, and the day from dawn to dusk.
flow:
  - set_up
  - while: game.round < round_limit
    do: [day]
  - {end: timeout}

verbs:
  set_up:
    do:
      - seat_players
      - {shuffle: professions}
      - {shuffle: events}
      - {shuffle: actions}
      - each: players
        as: who
        do:
          - {put: first(professions), in: who.role}
          - {draw: opening_hand, who: who}
      - repeat: game.sect_count
        do:
          - pick: "[p for p in players if not p.leads]"
            as: leader
            do: [{set: leader.leads, to: true}]

  seat_players:
    do:
      - {set: game.living, to: players}
      - {set: game.present, to: players}
      - {set: game.sect_count, to: 2 if len(players) <= 8 else 3}

  day:
    says_once: {zh: 每回合限一次, en: once a round}
    says_until: {zh: 本回合, en: this round}
    do:
      - {add: 1, to: game.round}
      - dawn
      - noon
      - dusk
      - midnight

  begin:
    args: {phase: phase}
    do:
      - {set: game.phase, to: phase}
      - tell: {zh: "—— 第{game.round}回合 · {phase} ——", en: "— Round {game.round}, {phase} —"}

  end_phase:
    do:
      - {each: game.timed, as: who, do: [{run_timers: who}]}
      - age_eras
      - settle
      - check_tasks
      - check_victory
      - {add: 1, to: game.clock}

  dawn:
    do:
      - {begin: dawn}
      - change_event
      - {each: game.present, as: who, do: [{draw: dawn_draws(who), who: who}]}
      - {together: once, do: [daybreak]}
      - settle
      - {each: game.present, as: who, do: [{morning: who}, settle]}
      - speeches
      - end_phase

  noon:
    do:
      - {begin: noon}
      # `together` asks even a player who can only pass, so that an empty hand does not show.
      - {together: game.present, as: who, do: [{noon_turn: who}]}
      - end_phase

  dusk:
    do:
      - {begin: dusk}
      - change_event
      - {each: game.present, as: who, do: [{draw: dusk_draws(who), who: who}]}
      - {together: once, do: [nightfall]}
      - settle
      - {together: game.present, as: who, do: [{evening: who}, settle]}
      - {together: game.present, as: who, do: [{dusk_turn: who}]}
      - speeches
      - end_phase

  change_event:
    do:
      - {put: current_event, in: past_events}
      - note_silence
      - {if: host_reveals_events, do: [turn_up_event]}

  turn_up_event:
    do:
      - if: not events
        do: [{put: past_events, in: events}, {shuffle: events}]
      - {reveal_event: first(events)}

  reveal_event:
    args: {event: event}
    do:
      - {put: event, in: current_event}
      - note_silence
      - tell: {zh: "主持人揭示事件{event}。", en: "The host reveals the event {event}."}
      - {together: once, do: [{resolve: event, by: none}]}
      - settle

  # After the draws come the rules for the whole table, then each player's own.
  daybreak:
    says_after: {zh: 黎明时, en: at dawn}
  nightfall:
    says_after: {zh: 黄昏时, en: at dusk}
  morning:
    args: {who: player}
    requires: who.present
    says_after: {zh: 每个黎明, en: each dawn}
  evening:
    args: {who: player}
    requires: who.present
    says_after: {zh: 每个黄昏, en: each dusk}

  # Talk stays at the table. The host only says who may not join in.
  speeches:
    do:
      - tell: {zh: 按序号发言，然后共同讨论。, en: "Speak in seat order, then discuss."}
      - note_silence
      - {let: silent, be: "[p for p in game.living if not p.may_speak]"}
      - if: silent
        do: [{tell: {zh: "{silent}不能发言。", en: "{silent} may not speak."}}]
  note_silence:
    do: [{each: game.living, as: who, do: [{set: who.may_speak, to: can(speak(who))}]}]
  speak:
    args: {who: player}
    requires: who.present
    says_forbid: {zh: "{who}不能发言", en: "{who} cannot speak"}

  noon_turn:
    args: {who: player}
    do:
      - {set: game.active, to: who}
      - {set: game.playing_colour, to: white}
      - {set: who.acted, to: false}
      - {set: who.finished, to: false}
      - while: who.present and not who.finished
        do:
          - {offer: noon, by: who}
          - settle
          # The turn goes on after its action only if everyone can see that a venue may be ready.
          - if: who.acted and (who.venue or not who.built or who.stacks[diligent] < 3)
            do: [stop]

  take_action:
    args: {who: player = you}
    requires: not who.acted
    do: [{set: who.acted, to: true}]

  dusk_turn:
    args: {who: player}
    do:
      - {set: who.finished, to: false}
      - while: who.present and not who.finished
        do: [{offer: dusk, by: who}, settle]

terms:
  # For `together`, which asks even those who cannot pay, so that a small hand does not show.
  once:
    is: take(players, 1)
  during:
    args: {phase: phase}
    is: game.phase == phase
    says: {zh: "此时是{phase}", en: "it is {phase}"}
    says_when: {zh: "{phase}时", en: "at {phase}"}
  dawn_draws:
    args: {who: player}
    is: 1
    says_add:
      zh: "{who}在黎明多抽{by}张牌"
      en: "{who} draws {by|an extra card|# extra cards} at dawn"
  dusk_draws:
    args: {who: player}
    is: 1
    says_add:
      zh: "{who}在黄昏多抽{by}张牌"
      en: "{who} draws {by|an extra card|# extra cards} at dusk"

menus:
  noon:
    prompt:
      zh: 正午：打出一张白卡、工作、组建场地或发起共同行动（选一项）
      en: "Noon: play a white card, work, build or call your sect (one of these)"
    says: {zh: 正午时, en: at noon}
  dusk:
    prompt: {zh: 黄昏：你可以弃置任意张牌, en: "Dusk: you may discard any number of cards"}
    says: {zh: 黄昏时, en: at dusk}

rules:
  - action: noon
    id: play
    label: {zh: "打出{card}", en: "Play {card}"}
    with: {card: playable_cards(you)}
    do: [take_action, {play: card}, {play_openly: card}]
  - action: noon
    id: work
    label: {zh: 工作：用一张牌换1张【勤劳】, en: "Work: spend a card to gain 1 Diligent"}
    if: not you.acted
    do: [work, take_action]
  - action: noon
    id: build
    label: {zh: 组建：将一张牌置为场地牌, en: "Build: lay a card in your venue"}
    if: not you.acted
    do: [build, take_action]
  - action: noon
    id: pass
    priority: -1
    label: {zh: 结束行动, en: Pass}
    do: [{set: you.finished, to: true}]

  - action: dusk
    id: discard
    label: {zh: 弃置一张牌, en: Discard a card}
    do: [{pay: 1}]
  - action: dusk
    id: pass
    priority: -1
    label: {zh: 保留手牌, en: Keep your hand}
    do: [{set: you.finished, to: true}]
