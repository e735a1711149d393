# What is on the table, and who may see it.
numbers:
  opening_hand: 2
  first_petition_round: 3

options:
  host_reveals_events:
    default: true
    name: {zh: 主持人在黎明和黄昏揭示事件, en: The host reveals an event at dawn and dusk}
  round_limit: {default: 20, name: {zh: 回合上限, en: Round limit}}
  # The rulebook's variants.
  patient_work: {default: false, name: {zh: 积少成多, en: Patient work}}
  invitation_only: {default: false, name: {zh: 非请莫入, en: By invitation only}}
  sudden_eras: {default: false, name: {zh: 一锤定音, en: Sudden eras}}

enums:
  phase:
    dawn: {zh: 黎明, en: dawn}
    noon: {zh: 正午, en: noon}
    dusk: {zh: 黄昏, en: dusk}
    midnight: {zh: 午夜, en: midnight}

zones:
  # The size of either pile would tell what was played at midnight.
  actions:
    name: {zh: 行动牌堆, en: Action deck}
    seen_by: none
    size_seen_by: none
    holds: it.kind == card
  discard_pile:
    name: {zh: 弃牌堆, en: Discard pile}
    seen_by: none
    size_seen_by: none
    holds: it.kind == card
  events:
    name: {zh: 事件牌堆, en: Event deck}
    seen_by: none
    holds: it.kind == event
  current_event: {name: {zh: 当前事件, en: Event}, seen_by: all, activates: true}
  past_events: {name: {zh: 已结束的事件, en: Past events}, seen_by: all}
  professions:
    name: {zh: 未发出的职业, en: Undealt professions}
    seen_by: none
    holds: it.kind == profession
  ruling_era: {name: {zh: 教派时代, en: Sect era}, seen_by: all, activates: true}

  role:
    name: {zh: 职业, en: Profession}
    per_player: true
    seen_by: viewer == owner or owner.profession_shown or owner in viewer.professions_known
    holds: it.kind == profession
    capacity: 1
    activates: true
  hand:
    name: {zh: 手牌, en: Hand}
    per_player: true
    seen_by: viewer == owner or owner.unveiled
    size_seen_by: viewer == owner or owner.unveiled or not owner.alive
    holds: it.kind == card
  played:
    name: {zh: 打出的牌, en: Card played}
    per_player: true
    seen_by: owner
    size_seen_by: owner
    holds: it.kind == card
    capacity: 1
    during: [noon_turn, midnight]
  built: {name: {zh: 场地牌, en: Venue cards}, per_player: true, seen_by: all}
  venue: {name: {zh: 已发动的场地, en: Active venue}, per_player: true, seen_by: all, activates: true}
  era: {name: {zh: 个人时代, en: Personal era}, per_player: true, seen_by: all, activates: true}

state:
  game:
    round: {type: number, name: {zh: 回合, en: Round}}
    phase: {type: phase, name: {zh: 阶段, en: Phase}}
    ruling_sect: {type: sect, name: {zh: 当世教派, en: Ruling sect}}
    sect_era_young: {type: bool, name: {zh: 教派时代初启, en: The sect era is young}}
    clock: number             # The phases that have ended.
    sect_era_opened: number   # By the clock.
    sect_count: {type: number, name: {zh: 教派数, en: Sects}}
    sects_chosen: bool
    eyes_closed: bool         # Nothing is announced until the dawn report.
    playing_colour: colour
    living: player list
    present: player list      # The living who are not in exile.
    timed: player list        # Those who hold a status that will run out.
    rallied: player list
    triumphant: player list
    unsettled: bool           # Something has happened that may end the game at once.
    die: {type: number, seen_by: none}
    taint_omens: {type: number, seen_by: none}
    revelation_omens: {type: number, seen_by: none}

  player:
    alive: {type: bool, start: true, name: {zh: 存活, en: Alive}}
    present: {type: bool, start: true}
    may_speak: {type: bool, start: true, name: {zh: 可以发言, en: May speak}}
    stacks: {type: number, per: status, activates: true, name: {zh: 状态, en: Statuses}}
    afflictions: status list  # The negative statuses held.
    blessings: status list    # The positive ones.
    timed: status list
    last_round: {type: number, per: status, name: {zh: 最后回合, en: Last round}}
    last_phase: {type: phase, per: status, name: {zh: 最后阶段, en: Last phase}}
    boosted: {type: status list, name: {zh: 不能再被神启加一张, en: Cannot be raised again}}
    charmers: {type: player list, seen_by: owner, name: {zh: 魅惑者, en: Charmed by}}
    partner: {type: player, name: {zh: 舞伴, en: Dance partner}}
    visions: {type: number, seen_by: owner}

    unveiled: bool
    profession_shown: bool
    professions_known: {type: player list, seen_by: owner}
    sect:
      type: sect
      seen_by: viewer == owner or owner.unveiled
      activates: true
      name: {zh: 教派, en: Sect}
    leads:
      type: bool
      seen_by: viewer == owner or owner.unveiled
      name: {zh: 教主, en: Leader}
    # A shown card stays face up after its holder converts, so that converting stays secret.
    shown_sect: {type: sect, name: {zh: 最近公开的教派, en: Sect last shown}}
    shown_leading: {type: bool, name: {zh: 公开的是教主牌, en: Showed a Leader card}}
    recruits: {type: player list, seen_by: owner, name: {zh: 你邀请入教的玩家, en: Your recruits}}

    task_done: {type: bool, seen_by: owner, name: {zh: 职业任务已完成, en: Personal task complete}}
    sect_task_done: {type: bool, seen_by: owner, name: {zh: 教派任务已完成, en: Sect task complete}}
    sect_task_holds: {type: bool, seen_by: owner}
    sect_opening: {type: bool, seen_by: owner, name: {zh: 可开启教派时代, en: May open the sect era}}
    met_in_personal_era:
      type: bool
      seen_by: owner
      name: {zh: 已在个人时代中达成教派任务, en: Sect task met in your era}
    met_in_sect_era:
      type: bool
      seen_by: owner
      name: {zh: 已在教派时代中达成职业任务, en: Personal task met in your sect’s era}

    venue_round: {type: number, name: {zh: 发动场地的回合, en: Venue activated in round}}
    era_young: {type: bool, name: {zh: 个人时代初启, en: Personal era is young}}
    era_opened: number

    acted: {type: bool, seen_by: owner}
    finished: {type: bool, seen_by: owner}
    invitee: {type: player, during: midnight, seen_by: owner, name: {zh: 今夜邀请, en: Inviting tonight}}
    petitions: {type: bool, seen_by: owner, name: {zh: 今夜自荐, en: Petitioning tonight}}
    opens_personal_era: {type: bool, seen_by: owner}
    opens_sect_era: {type: bool, seen_by: owner}

invariants:
  - game.living == [p for p in players if p.alive]
  - game.present == [p for p in players if p.present]
  - all([p.present == can(take_part(p)) for p in players])
  - all([p.present for p in players if p.may_speak])
  - not any([p.hand or p.built or p.venue or p.afflictions or p.blessings for p in players if not p.alive])
  - all([0 <= p.stacks[s] and p.stacks[s] <= (s.limit or 4) for p in players for s in statuses])
  - >-
    all([(p.stacks[s] > 0) == (s in p.afflictions + p.blessings) for p in players for s in statuses])
  - all([p.partner.partner == p for p in players if p.partner])
  - all([p.profession_shown for p in players if p.venue or p.era])
  - all([len([m for m in members(p) if m.leads]) <= 1 for p in game.living if p.sect])
  - not any([p.sect_task_done or p.sect_opening for p in game.living if not p.sect])
  - len(current_event) <= 1
  - first(ruling_era) == game.ruling_sect.era
  - all([p.era for p in players if p.era_young]) and (ruling_era or not game.sect_era_young)
