rules table: 规则表
saved game: 存档
rules table or saved game: 规则表或存档
'this is not a {what}: it has no format': 这不是{what}：它没有 format
the {what} has format {format}, and this release reads 1 to {latest}: '{what}的格式为 {format}，而本版本只能读取 1 至 {latest}'
the rules table is over the limit of {limit:,} values: 规则表超过了 {limit:,} 个值的上限
the {what} is larger than the limit of {size} MiB: '{what}超过了 {size} MiB 的上限'
'this is not a {what}: {reason}': 这不是{what}：{reason}
'the {what} is damaged or was edited: it does not match its digest': '{what}已损坏或被改动过：与其摘要不符'
'{fault}: {chain}': '{fault}：{chain}'
the rules table is not well formed; build it again ({error}): 规则表结构有误，请重新构建（{error}）
'{name} must be a whole number, and is {value}': '{name}必须是整数，实际为 {value}'
a seat: 座位
its seed: 其种子
there is no seat {seat} in a game of {players}; seats count from 1: '{players} 人对局中没有 {seat} 号座位；座位从 1 开始编号'
the term "{term}" takes no arguments, not {given}: 术语“{term}”不接受参数，却给了 {given} 个
the term "{term}" takes {count} argument(s) ({types}), not {given}: 术语“{term}”需要 {count} 个参数（{types}），却给了 {given} 个
a {type} must be a list, and is {value}: '{type} 必须是列表，实际为 {value}'
a bool must be True or False, and is {value}: bool 必须是 True 或 False，实际为 {value}
this game has no {type} {value}: 本游戏没有 {type} {value}
the game has no procedure "{name}": 游戏没有过程“{name}”
the game is for {fewest} to {most} players, not {players}: 本游戏供 {fewest} 至 {most} 人游玩，不支持 {players} 人
the options must map ids to values, and are {value}: 选项必须是从 id 到值的映射，实际为 {value}
'the game has no option "{name}" (its options: {known})': 游戏没有选项“{name}”（现有选项：{known}）
the option "{name}" takes true or false: 选项“{name}”只能是 true 或 false
the option "{name}" takes a whole number: 选项“{name}”只能是整数
'the saved game stops at choice {number}: {reason}': 存档在第 {number} 次选择处中断：{reason}
'this is not a saved game: {reason}': 这不是存档：{reason}
'the saved game cannot start: {reason}': 存档无法开始：{reason}
the game is over: 对局已结束
it is not p{seat}'s choice: 现在不由 p{seat} 选择
choice {given} is not among 0 to {last}: 选择 {given} 不在 0 至 {last} 之间
the game has no term "{term}": 游戏没有术语“{term}”
the game has no "{language}" text; use {known}: 游戏没有“{language}”文本；请使用 {known}
'{zone} is within its capacity': '{zone} 不超过其容量'
every card is in exactly one place: 每张牌都恰好在一个位置
a number grew past the limit of {limit:,}: 有数字超过了 {limit:,} 的上限
a list grew past the limit of {limit:,} items: 有列表超过了 {limit:,} 项的上限
the rules ran for {limit:,} steps without a choice: 规则连续运行了 {limit:,} 步，仍无人需要选择
the rules read past the limit of {limit:,} list items at once: 规则一次读取的列表项超过了 {limit:,} 的上限
rules set one another off past the depth limit of {limit}: 规则相互触发，超过了 {limit} 层的上限
the until rules in force grew past the limit of {limit:,}: 生效中的 until 规则超过了 {limit:,} 条的上限
the game's state is over the limit of {limit:,} values: 游戏状态超过了 {limit:,} 个值的上限
the rules ask seat {seat}, which is not in this game: 规则要求 {seat} 号座位选择，但本局没有该座位
a rule in force forbids it: 有生效中的规则禁止这样做
it is not one of the choices now: 它不在当前可选项之中
'"{choice}" is refused: {reason}. The choices are: {choices}': 不能选择“{choice}”：{reason}。可选项：{choices}
its cost or condition is not met ({file}:{line}): 不满足其费用或条件（{file}:{line}）
'"{value}" cannot be its {name}': “{value}”不能作为它的 {name}
choose {least} to {most}: 须选{least}至{most}项
choose exactly {count}: 须恰好选{count}项
these do not go together: 不能同时选择这几项
'"{word}" is not left to choose': 已没有“{word}”可选
a "choose" tried more than {limit:,} sets against its "where"; give it "up_to", or a shorter list: 一个“choose”为满足“where”尝试了超过{limit:,}种组合；请加上“up_to”，或缩短列表
