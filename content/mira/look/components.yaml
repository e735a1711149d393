# What the table needs besides cards. The engine knows none of it.
kinds:
  marker:
    list: markers
    name: {zh: 标记, en: Marker}
    component: true
    defaults: {layout: marker, color: indigo, origin: edition}
    fields:
      number: {type: number, name: {zh: 序号, en: Seat}}
  mat:
    list: mats
    name: {zh: 垫板, en: Mat}
    component: true
    defaults: {color: indigo, origin: edition}

markers:
  # A timer stands on the timer track of its holder's mat.
  - {id: exiled_timer, name: {zh: 放逐计时, en: Exiled timer}, icon: gate, color: crimson, copies: 4}
  - {id: cursed_timer, name: {zh: 诅咒计时, en: Cursed timer}, icon: hex, color: crimson, copies: 6}
  - {id: revived_timer, name: {zh: 苏生计时, en: Revived timer}, icon: sprout, color: gold, copies: 10}
  - {id: ghostly_timer, name: {zh: 魂灵计时, en: Ghostly timer}, icon: ghost, color: gold, copies: 4}
  - {id: lucky_timer, name: {zh: 强运计时, en: Lucky timer}, icon: clover, color: gold, copies: 4}
  - {id: personal_era_timer, name: {zh: 个人时代初启, en: Young personal era}, icon: sun, color: amber, copies: 6}
  - {id: sect_era_timer, name: {zh: 教派时代初启, en: Young sect era}, icon: dawn, color: indigo, copies: 1}

  # Partners swap the markers that bear their own seats.
  - id: partner_marker
    name: {zh: 舞伴, en: Partner}
    icon: dance
    color: verdigris
    variants:
      [{copies: 1, number: 1}, {copies: 1, number: 2}, {copies: 1, number: 3}, {copies: 1, number: 4},
       {copies: 1, number: 5}, {copies: 1, number: 6}, {copies: 1, number: 7}, {copies: 1, number: 8},
       {copies: 1, number: 9}, {copies: 1, number: 10}, {copies: 1, number: 11}, {copies: 1, number: 12}]

  # Only its victim learns who cast a charm, so the host hands this over face down.
  - id: charmer_marker
    name: {zh: 魅惑者, en: Charmer}
    icon: heart
    color: violet
    back: charmer_back
    variants:
      [{copies: 2, number: 1}, {copies: 2, number: 2}, {copies: 2, number: 3}, {copies: 2, number: 4},
       {copies: 2, number: 5}, {copies: 2, number: 6}, {copies: 2, number: 7}, {copies: 2, number: 8},
       {copies: 2, number: 9}, {copies: 2, number: 10}, {copies: 2, number: 11}, {copies: 2, number: 12}]

  # A finished task is a secret: the host ticks the record, and shows these to the player who is awake.
  - {id: task_marker, name: {zh: 职业任务完成, en: Personal task done}, icon: laurel, color: umber, copies: 2}
  - {id: sect_task_marker, name: {zh: 教派任务完成, en: Sect task done}, icon: flame, color: indigo, copies: 2}

mats:
  - id: player_mat
    name: {zh: 玩家垫板, en: Player mat}
    layout: player_mat
    copies: 12
    text:
      zh: 获得限时状态时，把计时标记放在当前阶段一列、持续回合数一行。从下一回合起，每当该阶段结束，将其下移一格；移出计时轨，状态即结束。
      en: >-
        Put a timed status’s marker under the current phase, on the rounds it lasts. In each later round,
        move it down as that phase ends. When it leaves the track, the status ends.

  - id: host_record
    name: {zh: 主持人记录表, en: Host’s record}
    layout: host_record
    copies: 2
    text:
      zh: 请勿让玩家看到。每个阶段结束时检查任务；若有玩家完成，下次唤醒时向其出示任务标记。
      en: >-
        Keep this hidden. Check tasks as each phase ends. If a player has completed one, show them its
        marker when you next wake them.
