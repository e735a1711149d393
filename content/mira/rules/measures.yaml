# What a simulation's report counts, beside seats, endings and cards.
measures:
  rounds: {name: {zh: 回合数, en: Rounds}, is: game.round}
  profession: {name: {zh: 职业, en: Profession}, is: first(you.role), at: start}
  sect: {name: {zh: 教派, en: Sect}, is: you.sect}
  leader: {name: {zh: 是否为教主, en: Leads a sect}, is: you.leads}
  venue: {name: {zh: 是否已发动场地, en: Has activated their venue}, is: len(you.venue) > 0}
