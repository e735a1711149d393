format: 1
name: {zh: 米拉圣途, en: "Mira: The Sacred Path"}
languages: [zh, en]
players:
  min: 6
  max: 12
  # What `cards build --players` prints. The decks are used whole at every count.
  need:
    seat: number <= players
    partner_marker: number <= players
    charmer_marker: number <= players
    player_mat: players
    player_aid: players
    leader_card: opening.sect_count
    # Sects die out and the dead return, so anyone may end up sectless, or all in one sect.
    sectless_card: players
    sect: players - 1 if rank == member else 1
    status: players * limit if limit else copies
    revived_timer: players
minutes: "60–120"
age: "14+"
tagline:
  zh: 以一己之力开启时代，还是臣服神明、拉拢教徒？
  en: Open an age by your own hand, or kneel to a god and gather the faithful.
credits:
  zh: 规则与十七种状态出自原作者。卡牌、职业、教派、事件与裁定为本版所作。
  en: >-
    The rules and the seventeen statuses are the designer's. The cards, professions, sects, events
    and rulings are this edition's.

palette:
  ink: "#221C2B"
  parchment: "#FAF4E4"
  night: "#171C42"
  gold: "#AD7C1C"
  stone: "#6B6660"
  slate: "#2C5A96"
  violet: "#5B2C6F"
  crimson: "#9B2D30"
  verdigris: "#2E7263"
  amber: "#B5621B"
  umber: "#6E4B2A"
  indigo: "#38407F"

decks:
  actions: {zh: 行动卡, en: Action cards}
  venue_actions: {zh: 场地行动牌, en: Venue action cards}
  events: {zh: 事件牌, en: Events}
  professions: {zh: 职业牌, en: Professions}
  sects: {zh: 教派牌, en: Sect cards}
  venues: {zh: 场地规则牌, en: Venues}
  eras: {zh: 时代牌, en: Eras}
  statuses: {zh: 状态卡, en: Statuses}
  seats: {zh: 序号牌, en: Seat cards}
  markers: {zh: 标记, en: Markers}
  mats: {zh: 垫板, en: Mats}

fields:
  colour:
    type: choice
    name: {zh: 颜色, en: Colour}
    choices: &colours
      white: {zh: 白, en: white}
      black: {zh: 黑, en: black}
  profession: {type: reference, kind: profession, name: {zh: 职业, en: Profession}}

# Where rules disagree, the higher priority wins: event, then era, then venue, then any card.
kinds:
  status:
    name: {zh: 状态, en: Status}
    defaults: {layout: status, copies: 10, origin: designer}
    fields:
      at_three: {type: effect, name: {zh: 满三张, en: At three}}
      # A status with a limit stops there, and its cards are not removed at three.
      limit: {type: number, name: {zh: 上限, en: Limit}}
  event:
    name: {zh: 事件, en: Event}
    defaults: {layout: event, back: event_back, type: omen, priority: 30, color: amber, origin: edition}
  profession:
    name: {zh: 职业, en: Profession}
    defaults:
      type: calling
      layout: profession
      back: profession_back
      color: umber
      origin: edition
      active_if: you.present
      on_fire: [use_skill]
    fields:
      needs:
        type: numbers
        enum: colour
        choices: *colours
        required: true
        name: {zh: 所需场地牌, en: Venue needs}
      task: {type: condition, required: true, name: {zh: 职业任务, en: Personal task}}
      venue: {type: reference, kind: venue, required: true, name: {zh: 场地, en: Venue}}
      era: {type: reference, kind: era, required: true, name: {zh: 个人时代, en: Personal era}}
  sect:
    name: {zh: 教派, en: Sect}
    defaults:
      type: faith
      layout: sect
      back: sect_back
      color: indigo
      origin: edition
      # Twelve players have three leaders, so a sect has at most nine other members.
      variants:
        - {copies: 1, rank: leader}
        - {copies: 9, rank: member, component: true}
    fields:
      rank:
        type: choice
        name: {zh: 身份, en: Rank}
        choices:
          leader: {zh: 教主, en: Leader}
          member: {zh: 教徒, en: Member}
      task: {type: condition, required: true, name: {zh: 教派任务, en: Sect task}}
      era: {type: reference, kind: era, required: true, name: {zh: 教派时代, en: Sect era}}
  venue:
    list: venues
    name: {zh: 场地, en: Venue}
    defaults:
      type: place
      layout: venue
      priority: 10
      color: verdigris
      origin: edition
      on_fire: [{cite: self}]
  era:
    list: eras
    name: {zh: 时代, en: Era}
    defaults: {layout: era, priority: 20, origin: edition, on_fire: [{cite: self}]}
  standing:
    list: standings
    name: {zh: 教主牌或无教派牌, en: Leader or Sectless card}
    component: true
    defaults: {deck: sects, layout: standing, back: sect_back, color: indigo, origin: designer}
  seat:
    list: seats
    name: {zh: 序号牌, en: Seat card}
    component: true
    defaults: {layout: seat, back: seat_back, color: stone, origin: designer}
    fields:
      number: {type: number, required: true, name: {zh: 序号, en: Number}}

# Copies follow the set-up rule. A card limited to one colour has three copies, and says so itself.
types:
  - id: plain
    name: {zh: 场地卡, en: Venue card}
    reminder:
      zh: 没有效果，不能打出。可用于组建场地、工作、邀人入教或自荐。
      en: No effect, and cannot be played. You may use it to build, work, invite or petition.
    deck: actions
    layout: groundwork
    back: action_back
    color: stone
    variants: [{copies: 25, colour: white}, {copies: 25, colour: black}]
  - id: general
    name: {zh: 一般行动卡, en: General}
    reminder:
      zh: 白卡正午打出，黑卡午夜打出。
      en: Play white at noon and black at midnight.
    deck: actions
    layout: action
    back: action_back
    color: slate
    origin: edition
    variants: [{copies: 3, colour: white}, {copies: 3, colour: black, layout: black_action}]
  - id: revelation
    name: {zh: 神启卡, en: Revelation}
    reminder:
      zh: 白卡正午打出；黑卡午夜打出，黎明只宣布其类别。
      en: Play white at noon, black at midnight. A black card’s type is announced at dawn.
    deck: actions
    layout: action
    back: action_back
    color: gold
    origin: edition
    variants: [{copies: 2, colour: white}, {copies: 2, colour: black, layout: black_action}]
  - id: taint
    name: {zh: 污浊卡, en: Taint}
    reminder:
      zh: 白卡正午打出；黑卡午夜打出，黎明只宣布其类别。
      en: Play white at noon, black at midnight. A black card’s type is announced at dawn.
    deck: actions
    layout: action
    back: action_back
    color: violet
    origin: edition
    variants: [{copies: 2, colour: white}, {copies: 2, colour: black, layout: black_action}]
  - id: venue_action
    name: {zh: 场地行动牌, en: Venue action}
    reminder:
      zh: 白卡正午打出，黑卡午夜打出。
      en: Play white at noon, black at midnight.
    deck: venue_actions
    layout: action
    back: action_back
    color: verdigris
    origin: edition
    variants: [{copies: 2, colour: white}, {copies: 2, colour: black, layout: black_action}]

  - id: negative
    kind: status
    name: {zh: 负面, en: Negative}
    color: crimson
  - id: positive
    kind: status
    name: {zh: 正面, en: Positive}
    color: gold

  - id: omen
    kind: event
    name: {zh: 事件, en: Event}
    reminder:
      zh: 揭示时立即结算。持续效果到下一个黎明或黄昏为止。
      en: Resolve at once. Any ongoing rule ends at the next dawn or dusk.
  - id: calling
    kind: profession
    name: {zh: 职业, en: Profession}
    reminder:
      zh: 使用技能、发动场地或开启个人时代时，公开此牌。
      en: Reveal this card to use its skill, activate its venue or open its era.
  - id: faith
    kind: sect
    name: {zh: 教派, en: Sect}
    reminder:
      zh: 开启教派时代或参与共同行动时，公开此牌。
      en: Show this card to open its era or to join a joint action.
  - id: place
    kind: venue
    name: {zh: 场地, en: Venue}
    reminder:
      zh: 对所有玩家生效，直到发动者死亡。
      en: Applies to all players until its owner dies.
  - id: personal_era
    kind: era
    name: {zh: 个人时代, en: Personal era}
    reminder:
      zh: 持续到游戏结束。“你”指开启者。
      en: Applies for the rest of the game. “You” means its opener.
    color: amber
  - id: sect_era
    kind: era
    name: {zh: 教派时代, en: Sect era}
    reminder:
      zh: 持续到下一个教派时代开启，或开启本时代的教派灭亡。“信徒”指面前明置着该教派牌的玩家。
      en: >-
        Lasts until another sect era opens, or the sect that opened this one dies out. Believers are
        players who have that sect’s card face up.
    color: indigo
