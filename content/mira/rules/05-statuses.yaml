# How statuses come and go. What each one does is on its card, in cards/statuses.yaml.
verbs:
  # One application: what Baptized cancels and Wounded adds to.
  give:
    args:
      status: status
      to: player = you
      count: &one
        type: number
        default: 1
        says_add: {zh: "获得的张数+{by}", en: "{to} gains {by} more of that status"}
      source:
        type: player
        default: none
        says_again: {zh: 施加该状态的玩家, en: the player who gave it}
    requires: to.alive
    do:
      - {announce_gain: status, count: count, who: to}
      - if: binding in status.tags and source and source not in to.charmers
        do:
          - {add: source, to: to.charmers}
          - tell: {zh: "对你施加{status}的是{source}。", en: "It is {source} who made you {status}."}
            to: to
      # A status that was only lent is now held for good.
      - {stop_timer: status, who: to, if: status in to.timed and not duration(status)}
      - {receive: status, to: to, count: count}
    says: {zh: "{to}获得{count}张{status}", en: "{to} gains {count} {status}"}
    says_before: {zh: "每当{to}获得{status}时", en: "whenever {to} gains {status}"}
    says_after: {zh: "当{to}获得{status}后", en: "after {to} gains {status}"}
    says_forbid: {zh: "{to}不会获得{status}", en: "{to} cannot gain {status}"}

  # A replacement is not an application, so nothing cancels it or adds to it.
  replace_with:
    args: {status: status, who: player = you, count: number = 1}
    during: fire_three
    do:
      - tell: {zh: "{who}将其替换为{count}张{status}。", en: "{who} replaces them with {count} {status}."}
        if: eyes_open
      - {receive: status, to: who, count: count}
    says:
      zh: "将这3张替换为{count}张{status}（不视为获得）"
      en: "replace them with {count} {status}. (This does not count as gaining it.)"

  receive:
    args: {status: status, to: player, count: number}
    requires: to.alive
    do:
      - {let: held, be: "to.stacks[status]"}
      - set: to.stacks[status]
        to: min(held + count, status.limit) if status.limit else held + count
      - if: not held
        do:
          # Everyone sees these lists, so they must not keep the order of midnight's plays.
          - if: status.type == negative
            do: [{set: to.afflictions, to: "distinct(to.afflictions + [status])"}]
            else: [{set: to.blessings, to: "distinct(to.blessings + [status])"}]
          - {take_stock: to}
      - if: duration(status)
        do: [{start_timer: status, who: to, rounds: duration(status)}]
      - if: status.limit
        do:
          - tell: {zh: "{status}最多持有{status.limit}张。", en: "{status} stops at {status.limit}."}
            if: held + count > status.limit and eyes_open
          - if: held < 3 and to.stacks[status] == 3
            do: [{fire_three: status, who: to}]
        else:
          - while: to.stacks[status] >= 3
            do: [{reach_three: status, who: to}]

  reach_three:
    args: {status: status, who: player}
    do:
      - if: lethal in status.tags and not can(die(who))
        do:
          - {set: "who.stacks[status]", to: 2}
          - tell: {zh: "{who}不会死亡，{status}停在2张。", en: "{who} cannot die, and stays at 2 {status}."}
            if: eyes_open
          - stop
      - tell: {zh: "{who}的{status}满三张。", en: "{who} has three {status}, which are removed."}
        if: eyes_open
      - {drop: status, count: 3}
      - {fire_three: status}

  fire_three:
    args: {status: status, who: player = you}
    requires: who.present or power not in status.tags
    do: [{resolve: status.at_three, by: who}]

  drop:
    args: {status: status, count: number, who: player = you}
    do:
      - {set: "who.stacks[status]", to: "max(who.stacks[status] - count, 0)"}
      - {if: "who.stacks[status]", do: [stop]}
      - {remove: status, from: who.afflictions}
      - {remove: status, from: who.blessings}
      - {if: status in who.timed, do: [{stop_timer: status}]}
      - {if: binding in status.tags, do: [{set: who.charmers, to: "[]"}]}
      - {take_stock: who}

  # Runs whenever a status arrives or leaves, so that the day need not ask again.
  take_stock:
    args: {who: player}
    do:
      - if: who.present != can(take_part(who))
        do:
          - {set: who.present, to: not who.present}
          - {set: game.present, to: "[p for p in players if p.present]"}
      - {set: who.may_speak, to: can(speak(who))}
      - {set: game.unsettled, to: true}

  # Only a status may forbid this, as nothing else takes stock. So it has no wording for cards.
  take_part:
    args: {who: player}
    requires: who.alive

  lose:
    args: {status: status, who: player = you, count: number = 1}
    requires: who.stacks[status]
    do:
      - {announce_loss: status, count: "min(count, who.stacks[status])"}
      - {drop: status, count: count}
    says: &loses {zh: "{who}失去{count}张{status}", en: "{who} loses {count} {status}"}

  # A cost must be met in full.
  spend:
    args: {status: status, who: player = you, count: number = 1}
    requires: who.stacks[status] >= count
    do: [{lose: status, count: count}]
    says: *loses

  lose_all:
    args: {status: status, who: player = you}
    requires: who.stacks[status]
    do: [{lose: status, count: "who.stacks[status]"}]
    says: {zh: "{who}失去所有{status}", en: "{who} loses all {status}"}

  # Timers. A status of two rounds leaves at the end of the same phase two rounds later.
  lend:
    args: {status: status, to: player = you, rounds: number}
    do:
      - {let: held_for_good, be: "to.stacks[status] and status not in to.timed"}
      - {give: status, to: to}
      - if: to.stacks[status] and not held_for_good
        do: [{start_timer: status, who: to, rounds: rounds}]
    says:
      zh: "{to}获得{status}（持续{rounds}个回合）"
      en: "{to} becomes {status} for {rounds|1 round|# rounds}"

  start_timer:
    args: {status: status, who: player, rounds: number}
    do:
      - {set: "who.last_round[status]", to: game.round + rounds}
      - {set: "who.last_phase[status]", to: game.phase}
      - {announce_timer: status}
      - {if: status not in who.timed, do: [{set: who.timed, to: "distinct(who.timed + [status])"}]}
      - {set: game.timed, to: "[p for p in game.living if p.timed]"}

  stop_timer:
    args: {status: status, who: player = you}
    do:
      - {set: "who.last_round[status]", to: 0}
      - {set: "who.last_phase[status]", to: none}
      - {remove: status, from: who.timed}
      - {if: not who.timed, do: [{remove: who, from: game.timed}]}

  run_timers:
    args: {who: player}
    do:
      - each: who.timed
        as: status
        do:
          - if: who.last_round[status] == game.round and who.last_phase[status] == game.phase
            do:
              - tell: {zh: "{who}的{status}到期。", en: "{who} is no longer {status}."}
              - {drop: status, count: "who.stacks[status]"}

terms:
  # Each status once, in the order of the cards.
  distinct:
    args: {held: status list}
    is: "[s for s in statuses if s in held]"
  duration:
    args: {status: status}
    is: 0
    says_set:
      zh: "{status}持续{by}个回合，再次获得则重新计时"
      en: "{status} lasts {by} rounds, counted afresh if you gain it again"
  has:
    args: {who: player, status: status}
    is: who.stacks[status] > 0
    says: {zh: "{who}有{status}", en: "{who} is {status}"}
    says_not: {zh: "{who}没有{status}", en: "{who} is not {status}"}
  has_at_least:
    args: {who: player, status: status, count: number}
    is: who.stacks[status] >= count
    says:
      zh: "{who}有至少{count}张{status}"
      en: "{who} has at least {count} {status}"

selectors:
  negative_status:
    from: statuses
    where: it.type == negative
    says: {zh: 负面状态, en: a negative status}
    says_all: {zh: 负面状态, en: negative statuses}
  other_negative:
    args: {status: status}
    from: statuses
    where: it.type == negative and it != status
    says: {zh: "{status}以外的负面状态", en: "a negative status other than {status}"}
