# Scenarios, saved games and simulations.
"expected: {expected}": 预期：{expected}
"happened: {happened}": 实际：{happened}
"rules that fired: {rules}": 已生效的规则：{rules}
"rules that fired: none": 已生效的规则：无
"the scenario to run": 测试场景能够运行
"the scenario to end": 测试场景能够结束
'"otherwise" was taken {count} times': “otherwise”已被选用 {count} 次
"p{seat} can choose {key}": p{seat} 可以选择 {key}
"p{seat} cannot choose {key}": p{seat} 不能选择 {key}
"nobody is asked any more": 已经没有人需要做选择
"p{seat} is asked ({prompt}): {keys}": 正轮到 p{seat} 选择（{prompt}）：{keys}
"it is on offer": 它在可选项之中
"{term} is {value}": "{term} 为 {value}"
"p{seat} is still to choose from {keys}": p{seat} 还需从 {keys} 中选择
"it is false": 条件不成立
'the log of p{seat} has "{text}"': p{seat} 的记录中有“{text}”
'the log of p{seat} lacks "{text}"': p{seat} 的记录中没有“{text}”
"the log is empty": 记录为空
'no scenario fails without "{name}"': 去掉“{name}”后，没有任何测试场景失败
"add a scenario that checks what it does": 请添加一个测试场景来检查它的效果
"the game has not ended after {count:,} choices": 经过 {count:,} 次选择，对局仍未结束
'"{invariant}" does not hold': “{invariant}”不成立
'the saved game was edited: its note "{name}" cannot be read': 存档被改动过：无法读取其中的备注“{name}”
"the saved game holds a secret choice that p{seat} cannot make": 存档中有一项 p{seat} 无法做出的秘密选择
