# The conditions that tasks are made of. A host can check each from the table as it stands.
# Those that count the Exiled say “living”, as the Exiled card has other effects pass them by.
terms:
  holders:
    args: {status: status}
    is: len([p for p in game.living if p.stacks[status]])
  someone_has:
    args: {status: status}
    is: any([p.stacks[status] for p in game.living])
    says: {zh: "至少1名存活玩家有{status}", en: "at least one living player is {status}"}
  players_have:
    args: {count: number, status: status}
    is: holders(status) >= count
    says:
      zh: "至少{count}名存活玩家有{status}"
      en: "at least {count|1 living player is|# living players are} {status}"
  # The next four grow with the table, so that a big one does not do a task unaided.
  several_have:
    args: {status: status}
    is: holders(status) >= (4 if len(players) >= 9 else 3)
    says:
      zh: "至少3名存活玩家有{status}（9人及以上的游戏须4名）"
      en: "at least 3 living players are {status} (4 in a game of 9 or more)"
  quarter_have:
    args: {status: status}
    is: 4 * holders(status) >= len(game.living)
    says:
      zh: "至少四分之一的存活玩家有{status}"
      en: "at least a quarter of the living players are {status}"
  most_have:
    args: {status: status}
    is: 2 * holders(status) > len(game.living)
    says: {zh: "超过半数的存活玩家有{status}", en: "more than half of the living players are {status}"}
  two_thirds_have:
    args: {status: status}
    is: 3 * holders(status) >= 2 * len(game.living)
    says:
      zh: "至少三分之二的存活玩家有{status}"
      en: "at least two thirds of the living players are {status}"
  blessed_with:
    args: {who: player, count: number}
    is: len(who.blessings) >= count
    says:
      zh: "{who}有至少{count}种正面状态"
      en: "{who} has at least {count|1 positive status|# different positive statuses}"
  neighbourhood:
    args: {who: player}
    is: "[who, next_player(who), last(others_round(who))]"
  neighbourhood_well:
    args: {who: player}
    is: not any([len(p.afflictions) for p in neighbourhood(who)])
    says:
      zh: "{who}和两名邻座都没有负面状态"
      en: "{who} and {who.possessive} neighbours have no negative status"
  partner_established:
    args: {who: player}
    is: venue_active(who.partner)
    says:
      zh: "{who.possessive}舞伴（即使被放逐）已发动场地"
      en: "{who.possessive} dance partner (even if Exiled) has an active venue"

  has_members:
    args: {who: player, count: number}
    is: len(members(who)) >= count
    says:
      zh: "{who.possessive}教派有至少{count}名存活成员"
      en: "{who.possessive} sect has at least {count|1 living member|# living members}"
  members_have:
    args: {who: player, count: number, status: status}
    is: len([p for p in members(who) if p.stacks[status]]) >= count
    says:
      zh: "{who.possessive}教派中至少{count}名存活成员有{status}"
      en: "at least {count|1 living member|# living members} of {who.possessive} sect {count|is|are} {status}"
  members_built:
    args: {who: player, count: number}
    is: sum([len(p.built) for p in members(who)]) >= count
    says:
      zh: "{who.possessive}教派中，存活成员合计有至少{count}张场地牌"
      en: "the living members of {who.possessive} sect have at least {count|1 venue card|# venue cards} between them"
  members_established:
    args: {who: player, count: number}
    is: len([p for p in members(who) if p.venue]) >= count
    says:
      zh: "{who.possessive}教派中至少{count}名存活成员已发动场地"
      en: "at least {count|1 living member|# living members} of {who.possessive} sect {count|has|have} an active venue"
  most_members_have:
    args: {who: player, status: status}
    is: 2 * len([p for p in members(who) if p.stacks[status]]) > len(members(who))
  sect_mostly:
    args: {who: player, count: number, status: status}
    is: has_members(who, count) and most_members_have(who, status)
    says:
      zh: "{who.possessive}教派有至少{count}名存活成员，其中过半有{status}"
      en: "{who.possessive} sect has at least {count|1 living member|# living members}, and more than half of them are {status}"
  sect_built_and_mostly:
    args: {who: player, count: number, status: status}
    is: members_built(who, count) and most_members_have(who, status)
    says:
      zh: "{who.possessive}教派中，存活成员合计有至少{count}张场地牌，且其中过半的人有{status}"
      en: "more than half of {who.possessive} sect’s living members are {status}, and its living members have at least {count|1 venue card|# venue cards} in all"
  sect_mostly_shown_well:
    args: {who: player, count: number}
    is: has_members(who, count) and 2 * len(shown_and_well(who)) > len(members(who))
    says:
      zh: "{who.possessive}教派有至少{count}名存活成员，其中过半已明置本教派的牌且没有负面状态"
      en: "{who.possessive} sect has at least {count|1 living member|# living members}, and more than half of them have its card face up and no negative status"
  shown_and_well:
    args: {who: player}
    is: "[p for p in members(who) if p.shown_sect == who.sect and not p.afflictions]"
  members_blessed:
    args: {who: player, count: number}
    is: len(sect_blessings(who)) >= count
    says:
      zh: "{who.possessive}教派中，存活成员合计有至少{count}种不同的正面状态"
      en: "the living members of {who.possessive} sect have at least {count|1 positive status|# different positive statuses} between them"
  sect_blessings:
    args: {who: player}
    is: distinct([s for p in members(who) for s in p.blessings])
  outsiders_afflicted:
    args: {who: player}
    is: >-
      2 * len([p for p in game.living if p.sect != who.sect and p.afflictions])
      >= len(game.living) - len(members(who))
    says:
      zh: "{who.possessive}教派之外的存活玩家至少半数有负面状态"
      en: "at least half of the living players outside {who.possessive} sect have a negative status"
