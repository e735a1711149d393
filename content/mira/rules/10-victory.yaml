# Tasks, death and the end of the game.
endings:
  personal_victory: {name: {zh: 在个人时代中获胜, en: Victory in a personal era}}
  sect_victory: {name: {zh: 在教派时代中获胜, en: Victory in a sect era}}
  incarnation: {name: {zh: 神临之日, en: The day of incarnation}}
  corruption: {name: {zh: 全员感染污浊, en: Everyone is Tainted}}
  extinction: {name: {zh: 无人生还, en: Nobody survives}}
  timeout: {name: {zh: 达到回合上限, en: The round limit is reached}, timeout: true}

verbs:
  # The host looks at the tasks at the end of each phase, and remembers those that are met.
  check_tasks:
    do:
      - each: "[p for p in game.living if meets(first(p.role).task, p)]"
        as: who
        do: [{meet_task: who}]
      - each: "[p for p in game.living if p.leads and p.sect]"
        as: leader
        do:
          - if: meets(leader.sect.task, leader)
            do: [{meet_sect_task: members(leader)}]
            else:
              - if: leader.sect_task_done
                do: [{each: members(leader), do: [{set: it.sect_task_holds, to: false}]}]

  # In a young era a task counts only as it is first completed, and not because it still holds.
  meet_task:
    args: {who: player}
    do:
      - if: who.sect and who.sect == game.ruling_sect and not (game.sect_era_young and who.task_done)
        do: [{set: who.met_in_sect_era, to: true}]
      - if: not who.task_done
        do:
          - {set: who.task_done, to: true}
          - {tell: {zh: 你完成了职业任务。, en: You have completed your personal task.}, to: who}

  meet_sect_task:
    args: {faithful: player list}
    do:
      # A task that has held without a break is the same completion, and earns no second opening.
      # Nor can a sect whose era is in force save one up, to undo a rival's at once.
      - let: opening
        be: >-
          any([p.sect_opening for p in faithful])
          or not any([p.sect_task_holds or p.sect == game.ruling_sect for p in faithful])
      - each: faithful
        as: who
        do:
          - if: not who.sect_task_holds
            do: [{tell: {zh: 你的教派完成了任务。, en: Your sect has completed its task.}, to: who}]
          - if: who.era and not (who.era_young and who.sect_task_done)
            do: [{set: who.met_in_personal_era, to: true}]
          - {set: who.sect_task_holds, to: true}
          - {set: who.sect_task_done, to: true}
          - {set: who.sect_opening, to: opening}

  check_victory:
    do:
      - let: victors
        be: >-
          [p for p in game.living
           if p.task_done and p.sect_task_done and (p.met_in_personal_era or p.met_in_sect_era)]
      - {if: not victors, do: [stop]}
      - if: any([p.met_in_sect_era for p in victors])
        do: [{end: sect_victory, winners: victors}]
        else: [{end: personal_victory, winners: victors}]

  # The endings that do not wait for the end of the phase, only for the effect to finish.
  settle:
    requires: game.unsettled
    do:
      - {set: game.unsettled, to: false}
      - {if: not game.living, do: [{end: extinction}]}
      - if: all([p.stacks[tainted] for p in game.living])
        do: [{end: corruption}]
      - if: game.triumphant
        do: [{end: incarnation, winners: game.triumphant}]

  triumph:
    args: {who: player = you}
    do: [{add: who, to: game.triumphant}]
    says: {zh: "{who}立即获胜", en: "{who} wins at once"}

  # The dead keep their identities hidden, and their personal era stays in force.
  die:
    args: {who: player = you}
    requires: who.alive
    do:
      - announce_death
      - {set: who.alive, to: false}
      - {remove: who, from: game.living}
      - {take_stock: who}
      - {each: who.afflictions + who.blessings, do: [{drop: it, count: "who.stacks[it]"}]}
      - {put: who.hand, in: discard_pile}
      - {put: who.built, in: discard_pile}
      - {put: who.venue, in: aside}
      - {set: who.partner.partner, to: none}
      - {set: who.partner, to: none}
      - bequeath
    says: {zh: "{who}死亡", en: "{who} dies"}
    says_after: {zh: "当{who}死亡后", en: "after {who} dies"}
    says_forbid: {zh: "{who}不会死亡", en: "{who} cannot die"}

terms:
  # Whether `settle` would end the game.
  decided:
    is: game.unsettled and (len(game.triumphant) > 0 or all([p.stacks[tainted] for p in game.living]))
