# What a simulation's report counts, beside seats, endings, cards and the map. Nothing here changes
# the game.

measures:
  rounds: {name: {zh: 轮数, en: Rounds}, is: game.round}
  hero: {name: {zh: 主卡, en: Main hero}, is: first(you.main_hero), at: start}
  home: {name: {zh: 出生据点, en: Start}, is: you.home}
  battles: {name: {zh: 对战次数, en: Battles}, is: game.battles}
  early_surrenders:
    name: {zh: 前两局之前的投降, en: Surrenders before the first or second bout}
    is: game.early_surrenders
  late_surrenders:
    name: {zh: 最后一局之前的投降, en: Surrenders before the last bout}
    is: game.late_surrenders
  peaces: {name: {zh: 达成的和谈, en: Battles ended by peace}, is: game.peaces}
  sweeps: {name: {zh: 全胜, en: Sweeps}, is: game.sweeps}
  armies_lost: {name: {zh: 被消灭的军, en: Armies destroyed}, is: game.armies_lost}
  # These two are 0 in a game that no ritual won.
  ritual_chances:
    name: {zh: 有机会进攻获胜祭祀的对手, en: Rivals who could attack the winning ritual}
    is: len(distinct(you.ritual_rivals)) if you.won_by_ritual else 0
  ritual_attacks:
    name: {zh: 获胜祭祀受到的进攻, en: Attacks on the winning ritual}
    is: you.ritual_attacks if you.won_by_ritual else 0

state:
  game:
    battles: number
    early_surrenders: number
    late_surrenders: number
    peaces: number
    sweeps: number
    armies_lost: number
  player:
    ritual_rivals: player list     # who had a chance to attack this player's latest ritual
    ritual_attacks: number
    won_by_ritual: bool

terms:
  # An army of `who` has the steps to reach one of the defender's, and no rule or card bars the attack.
  within_reach:
    args: {defender: player, who: player}
    is: >-
      any([distance(a.at, b.at) <= budget(who) and can(attack(a, b.at, who, defender))
           for a in fielded(who) for b in defender.armies if battlefield in b.at.tags])

rules:
  - {after: storm, do: [{add: 1, to: game.battles}]}
  - after: give_up
    do:
      - if: game.bout < bouts
        do: [{add: 1, to: game.early_surrenders}]
        else: [{add: 1, to: game.late_surrenders}]
  - {after: lend, do: [{add: 1, to: game.peaces}]}
  - {before: sweep, do: [{add: 1, to: game.sweeps}]}
  - {before: destroy, do: [{add: 1, to: game.armies_lost}]}

  - before: begin_ritual
    do: [{set: who.ritual_rivals, to: []}, {set: who.ritual_attacks, to: 0}]
  - before: take_actions
    do:
      - each: "[p for p in players if p.vigil and p != who and within_reach(p, who)]"
        do: [{add: who, to: it.ritual_rivals}]
  # Before any trap, so that an attack which one cancels still counts.
  - before: attack
    priority: 1
    if: defender.vigil
    do: [{add: who, to: defender.ritual_rivals}, {add: 1, to: defender.ritual_attacks}]
  - before: complete_ritual
    if: who.vigil and who.annals_whole
    do: [{set: who.won_by_ritual, to: true}]
