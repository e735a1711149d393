# The phrases that join a game's vocabulary into card text. A game changes any of them, or adds a
# language, in its own `wording` section.

en:
  # Nouns and pronouns
  you: you
  you_object: you
  you_possessive: your
  they: they
  they_object: them
  they_possessive: their
  yourself: yourself
  themselves: themselves
  possessive: "{it}’s"
  self: this card
  card_player: the card’s player
  anyone: any player
  player: a player
  player_again: that player
  former: the former
  latter: the latter
  player_each: each player
  player_all: players
  card: a card
  card_again: that card
  card_each: each card
  card_all: cards
  status: a status
  status_again: that status
  status_each: each status
  status_all: statuses
  site: a site
  site_again: that site
  site_each: each site
  site_all: sites
  number: a number
  number_again: that number
  status_name: "{it}"
  design_name: "*{it}*"
  variant: "{it} ({variant})"
  at_random: "{it} chosen at random"
  list_and: "{a} and {b}"
  list_or: "{a} or {b}"
  each_of: each of {it}
  comma: ", "
  clause_comma: ", "

  # Amounts
  where: "{clause}, where {definitions}"
  definition: "{letter} is {value}"
  note: let {letter} be {value}
  count: the number of {it}
  count_in: the number of cards in {it}
  counted: "{count} of {it}"
  keyed: "{name} ({key})"
  bracketed: ({it})
  attribute: "{owner.possessive} {name}"
  game_attribute: the {name}
  holder: "{owner.possessive} owner"
  plus: "{a} plus {b}"
  minus: "{a} minus {b}"
  times: "{a} times {b}"
  half: half {a}, rounded down
  lower: "{a} (at most {b})"
  higher: "{a} (at least {b})"

  # Conditions
  all_of: "{a} and {b}"
  any_of: "{a} or {b}"
  all_of_groups: "{a}, and {b}"
  any_of_groups: "{a}, or {b}"
  all_of_inner: "{a} and {b}"
  any_of_inner: "{a} or {b}"
  equal: "{a} {a|is|are} {b.object}"
  unequal: "{a} {a|is|are} not {b.object}"
  at_least: "{a} {a|is|are} at least {b}"
  at_most: "{a} {a|is|are} at most {b}"
  more: "{a} {a|is|are} more than {b}"
  less: "{a} {a|is|are} less than {b}"
  exists: there is {it}
  exists_not: there is not {it}

  # Steps
  sentence: "{it}."
  between_sentences: " "
  drops_you: "true"
  not_orders: are can cannot may must have do will win die become need count
  are: are
  be: be
  contractions: ""
  and_also: "{a} and {b}"
  then: "{a}, then {b}"
  and: "{a}, and {b}"
  after_compound: "{a}; {b}"
  if: if {condition}, {body}
  if_nested: "if {condition}: {body}"
  otherwise: "{a}; otherwise, {b}"
  for_each: for {it}, {body}
  together: "{body}, all at once and in secret"
  repeat: "{body}, {count|once|# times}"
  repeat_twice: "{body}, twice"
  repeat_steps: do this {count|once|# times}
  steps_follow: "{lead}: {body}"
  while: as long as {condition}, {body}
  choose: "{who} {who|chooses|choose} {it}"
  pick: choose {it} at random
  may: "{who} may {body}"
  have: have {who.object} {body}
  if_done: "{a}; if so, {b}"
  if_not_done: "{a}; if not, {b}"
  to: "{cost} to {body}"
  either: "{who} {who|chooses|choose} one: {options}"
  either_last: "{a}; or {b}"
  either_between: "; "
  option_if: "{body} (if {condition})"
  secretly: "{body}, in secret"
  until_game: for the rest of the game
  once_game: once a game
  cancel: cancel that
  choose_target: choose {it}
  play_if: play only if {condition}

  # Rules
  lead_in: "{lead}, {body}"
  add: "{it} {it|is|are} {by} higher"
  subtract: "{it} {it|is|are} {by} lower"
  set: "{it} {it|is|are} {by}"
  change_add: increase {it} by {by}
  change_subtract: reduce {it} by {by}
  change_set: "{it} becomes {by.object}"
  change_player: "{by} {by|takes|take} {it.possessive} place"

  # Play
  seat: P{seat}
  piece: "{who.possessive} {piece} {number}"
  titled: "{title}: {it}"
  ask_value: choose {it}
  ask_any: choose
  ask_use: use {title}?
  "yes": "Yes"
  "no": "No"
  skip: Skip
  nobody: nobody
  nothing: nothing

  # What differs between options that would read alike
  valued: "{name} {value}"
  position: no. {number} in {name}
  target: target
  affected: under a lasting rule
  affected_by: affected by {it}
  used_up: already used
  chosen_earlier: chosen earlier
  in_use: involved in this effect
  same_card: the same card
  numbered: "#{number}"

zh:
  you: 你
  you_object: 你
  you_possessive: 你的
  they: 其
  they_object: 其
  they_possessive: 其
  yourself: 自己
  themselves: 自己
  possessive: "{it}的"
  self: 此牌
  card_player: 此牌的使用者
  anyone: 任何玩家
  player: 一名玩家
  player_again: 该玩家
  former: 前者
  latter: 后者
  player_each: 每名玩家
  player_all: 所有玩家
  card: 一张牌
  card_again: 该牌
  card_each: 每张牌
  card_all: 所有牌
  status: 一种状态
  status_again: 该状态
  status_each: 每种状态
  status_all: 所有状态
  site: 一个据点
  site_again: 该据点
  site_each: 每个据点
  site_all: 所有据点
  number: 一个数
  number_again: 该数值
  status_name: "【{it}】"
  design_name: "「{it}」"
  variant: "{it}（{variant}）"
  at_random: 随机{it}
  list_and: "{a}和{b}"
  list_or: "{a}或{b}"
  each_of: "{it}"
  comma: 、
  clause_comma: ，

  where: "{clause}（{definitions}）"
  definition: "{letter}为{value}"
  note: 记{value}为{letter}
  count: "{it}的数量"
  count_in: "{it}的张数"
  counted: "{count}{it}"
  keyed: "{key}{name}"
  bracketed: （{it}）
  attribute: "{owner.possessive}{name}"
  game_attribute: "{name}"
  holder: "{owner.possessive}拥有者"
  plus: "{a}加{b}"
  minus: "{a}减{b}"
  times: "{a}乘{b}"
  half: "{a}的一半，向下取整"
  lower: "{a}，至多为{b}"
  higher: "{a}，至少为{b}"

  all_of: "{a}，且{b}"
  any_of: "{a}或{b}"
  all_of_groups: "{a}，且{b}"
  any_of_groups: "{a}，或{b}"
  all_of_inner: "{a}且{b}"
  any_of_inner: "{a}或{b}"
  equal: "{a}为{b.object}"
  unequal: "{a}不为{b.object}"
  at_least: "{a}不小于{b}"
  at_most: "{a}不大于{b}"
  more: "{a}大于{b}"
  less: "{a}小于{b}"
  exists: 有{it}
  exists_not: 没有{it}

  sentence: "{it}。"
  between_sentences: ""
  drops_you: "false"
  not_orders: ""
  are: 是
  be: 是
  contractions: 其的=其
  and_also: "{a}并{b}"
  then: "{a}，然后{b}"
  and: "{a}，{b}"
  after_compound: "{a}；{b}"
  if: 若{condition}，{body}
  if_nested: 若{condition}：{body}
  otherwise: "{a}；否则{b}"
  for_each: 对{it}：{body}
  together: "{body}（同时秘密进行）"
  repeat: "{body}，共{count}次"
  repeat_twice: "{body}，共2次"
  repeat_steps: 执行{count}次
  steps_follow: "{lead}：{body}"
  while: 只要{condition}，{body}
  choose: "{who}选择{it}"
  pick: 随机选择{it}
  may: "{who}可以{body}"
  have: 令{who.object}{body}
  if_done: "{a}，若如此做，{b}"
  if_not_done: "{a}；否则{b}"
  to: "{cost}，然后{body}"
  either: "{who}选择一项：{options}"
  either_last: "{a}；或{b}"
  either_between: ；
  option_if: "{body}（须{condition}）"
  secretly: "{body}（秘密进行）"
  until_game: 本局游戏中
  once_game: 每局限一次
  cancel: 取消之
  choose_target: 选择{it}
  play_if: 仅当{condition}时可使用

  lead_in: "{lead}，{body}"
  add: "{it}+{by}"
  subtract: "{it}−{by}"
  set: "{it}改为{by}"
  change_add: 令{it}+{by}
  change_subtract: 令{it}−{by}
  change_set: 将{it}改为{by}
  change_player: "{by}代替{it.object}"

  seat: 玩家{seat}
  piece: "{who.possessive}{number}号{piece}"
  titled: "{title}：{it}"
  ask_value: 选择{it}
  ask_any: 请选择
  ask_use: 是否发动{title}？
  "yes": 是
  "no": 否
  skip: 跳过
  nobody: 无人
  nothing: 无

  valued: "{name} {value}"
  position: "{name}第{number}张"
  target: 目标
  affected: 受持续效果影响
  affected_by: 受{it}影响
  used_up: 已发动
  chosen_earlier: 先前所选
  in_use: 此效果所涉及
  same_card: 同一张牌
  numbered: 第{number}项
