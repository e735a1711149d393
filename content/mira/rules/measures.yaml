# What a simulation's report counts, beside seats, endings and cards.
measures:
  rounds: {name: {zh: 回合数, en: Rounds}, is: game.round}
  profession: {name: {zh: 职业, en: Profession}, is: first(you.role), at: start}
  sect: {name: {zh: 教派, en: Sect}, is: you.sect}
  leader: {name: {zh: 是否为教主, en: Leads a sect}, is: you.leads}
  venue: {name: {zh: 是否已发动场地, en: Has activated their venue}, is: len(you.venue) > 0}
  has_sect: {name: {zh: 是否有教派, en: Has a sect}, is: you.sect != none}
  era_rounds:
    name: {zh: 首个时代开启后的回合数, en: Rounds since the first era opened}
    is: (game.clock - game.first_era_opened) // phases_in_round if game.first_era_opened else 0
  sect_era_rounds:
    name: {zh: 首个教派时代开启后的回合数, en: Rounds since the first sect era opened}
    is: (game.clock - game.first_sect_era_opened) // phases_in_round if game.first_sect_era_opened else 0
  winning_era_phases:
    name: {zh: 获胜的时代已持续的阶段数, en: Phases since the winning era opened}
    is: >-
      0 if not (you.alive and you.task_done and you.sect_task_done) else
      game.clock - game.sect_era_opened if you.met_in_sect_era else
      game.clock - you.era_opened if you.met_in_personal_era else 0

state:
  game: {first_era_opened: number, first_sect_era_opened: number}

verbs:
  note_first_era:
    do:
      - {set: game.first_era_opened, to: game.clock, if: not game.first_era_opened}
      - {set: game.first_sect_era_opened, to: game.clock, if: ruling_era and not game.first_sect_era_opened}
