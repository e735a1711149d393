# What a simulation's report counts, beside seats, endings, cards and the map.
measures:
  rounds: {name: {zh: 轮数, en: Rounds}, is: game.round}
  hero: {name: {zh: 主卡, en: Main hero}, is: first(you.main_hero), at: start}
  home: {name: {zh: 出生据点, en: Start}, is: you.home}
