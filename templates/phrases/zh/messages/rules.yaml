give the card its own "text", or add this language in a "wording" section: 给这张牌写上自己的“text”，或在“wording”部分添加这种语言
text cannot be generated in "{language}": 无法生成“{language}”的文字
'"{section}" must have keys': “{section}”必须由键组成
'write name: …': '请写 name: …'
'"{name}" cannot be a name': “{name}”不能用作名称
write lower-case words joined by _: 请用小写单词，以 _ 连接
'"{name}" is a word of the language': “{name}”是规则语言的保留词
choose another name: 请换一个名称
the first is at {name}:{line}; rename one: 第一处在 {name}:{line}；请给其中一个改名
'"{name}" is declared twice': “{name}”声明了两次
'write player: {{…}}': '请写 player: {{…}}'
'"{owner}" cannot have attributes': “{owner}”不能有属性
an attribute cannot be kept per {per}: 属性不能按 {per} 分别记录
name a type such as status: 请写一个类型，例如 status
'"{name}" is also a zone': “{name}”同时也是一个区域
an argument cannot be called "{name}": 参数不能叫“{name}”
use another word, such as who or count: 请换一个词，例如 who 或 count
'"{{{name}}}" is not one of its arguments': “{{{name}}}”不是它的参数
this is not a zone: 这不是区域
'"at" must be top or bottom': “at”必须是 top 或 bottom
'write at: bottom': '请写 at: bottom'
the {sort}: '{sort}'
no {sort} is called "{name}": 没有名为“{name}”的{sort}
'"tell" has no text': “tell”没有文字
write the line after it: 请在它后面写上这句话
'"{name}" works only in a before rule': “{name}”只能用在 before 规则中
'write {{before: verb, do: […]}}': '请写 {{before: 动词, do: […]}}'
this needs set, since it is a {type}: 这是 {type}，所以需要 set
this needs one of add, subtract and set: 这里需要 add、subtract、set 中的一个
'write {how}: …': '请写 {how}: …'
an argument: 参数
the verb has no argument "{name}": 该动词没有参数“{name}”
'"{name}" would have no value when the condition fails': 条件不成立时，“{name}”将没有值
'write be: a if … else b': '请写 be: a if … else b'
the type of "{name}" cannot be told: 无法判断“{name}”的类型
'add "type: …"': '请加上“type: …”'
name a variable, or an attribute from `state`: 请写一个变量，或 `state` 中的属性
move cards with put: 移动牌请用 put
this cannot be changed: 这个值不能修改
this is no number or list, but of the type {type}: 这不是数字或列表，它的类型是 {type}
change it with set: 请用 set 修改它
a default must be a constant, or `you`: 默认值必须是常量或 `you`
write a number or an id: 请写数字或 id
'"{name}" needs its argument "{other}"': “{name}”缺少参数“{other}”
give it a {type}: 请给它一个 {type}
'terms may not call themselves, or nest over {limit} deep: {chain}': 术语不能调用自身，嵌套也不能超过 {limit} 层：{chain}
keep the value in an attribute instead: 请改用属性保存这个值
this term and those that lead to it nest too deep: 这个术语和用到它的术语嵌套过深
keep a value in an attribute: 请把某个值保存在属性中
the type of this term cannot be told: 无法判断这个术语的类型
a verb is a step; to ask whether it is possible, write can({name}(…)): 动词是步骤；要判断它能否执行，请写 can({name}(…))
'"{name}" takes {wanted} argument(s), not {given}': “{name}”接受 {wanted} 个参数，而不是 {given} 个
write {example}: 请写 {example}
'"{name}" has no further argument "{other}"': “{name}”没有尚未给出的参数“{other}”
this condition: 这个条件
name it as a term with "says": 请把它定义为带“says”的术语
only a card has a target, and it cannot be a number: 只有牌才有目标，而且目标不能是数字
use choose in its steps: 请在它的步骤中使用 choose
'write args: {{who: player, card: card, target: {type_name}}}': '请写 args: {{who: player, card: card, target: {type_name}}}'
'"{name}" guards targets, and has other arguments': “{name}”用于把关目标，但它的参数不符
'"{name}"': “{name}”
'{others} or {last}': '{others}或{last}'
during {verbs}: 在{verbs}期间
outside {verbs}: 在{verbs}之外
during {verbs} but outside {excluded}: 在{verbs}期间且在{excluded}之外
this rule does "{name}", which sets it off again without end: 这条规则执行“{name}”，而这又会无休止地触发它自己
limit it with once_per or if, or make it optional: 请用 once_per 或 if 加以限制，或把它改为可选
'these depend on one another without end: {chain}': 这些内容无休止地互相依赖：{chain}
read the value before it is modified, through a second term: 请另设一个术语，读取修改前的值
'{calls:,} readings, or {depth} levels of nesting': '{calls:,} 次读取或 {depth} 层嵌套'
'"{name}", with the terms that it reads, is over the limit of {limits}': “{name}”连同它读取的术语超过了{limits}的上限
the choices of "{id}" cannot be a type called "{name}": “{id}”的选项不能构成名为“{name}”的类型
give the field another "enum": 请给该字段另设一个“enum”
no type is called "{name}": 没有名为“{name}”的类型
use another lower-case word: 请换一个小写单词
a variable cannot be called "{name}": 变量不能叫“{name}”
'write {key}: true': '请写 {key}: true'
'"{key}" must be true or false': “{key}”必须是 true 或 false
'write {key}: 1': '请写 {key}: 1'
'"{key}" must be a whole number': “{key}”必须是整数
'{what} has no "{key}"': '{what}没有“{key}”'
term: 术语
selector: 选择器
menu: 菜单
measure: 指标
attribute: 属性
'"{key}" is missing': 缺少“{key}”
'add "{key}: …"': '请加上“{key}: …”'
'{what} must have keys': '{what}必须由键组成'
'{what} must be a name': '{what}必须是名称'
a variable: 变量
this is none of the forms of rule: 这不属于任何一种规则形式
'start it with one of: {forms}': 请以其中之一开头：{forms}
'{help}; a step such as "{step}" goes under "do"': '{help}；“{step}”这样的步骤应写在“do”下'
a rule on "{name}": 关于“{name}”的规则
'"while" belongs on the rules of a design': “while”只能用在卡牌设计的规则上
for a condition, write if: 条件请用 if
on a rule, "while" names the zone or attribute that the card is in: 规则中的“while”指的是牌所在的区域或属性
for a condition, write if; else {hint}: 条件请用 if；否则，{hint}
no zone or attribute that can hold this is called "{name}": 能容纳它的区域或属性中没有名为“{name}”的
an action's "by" can only be anyone: 行动的“by”只能是 anyone
narrow it with if: 请用 if 缩小范围
'"with"': “with”
an id: id
this action has no id: 这个行动没有 id
'add id: …, by which programs choose it': '请加上 id: …，程序靠它来选择行动'
'add "do: […]"': '请加上“do: […]”'
a rule with a "cost" is always optional: 带“cost”的规则总是可选的
leave out "optional", or move the cost into "do": 请去掉“optional”，或把代价移到“do”中
'"{key}" takes one name, not a list': “{key}”只接受一个名称，不接受列表
name one verb, or "game": 请写一个动词或“game”
a period: 期限
a rule: 规则
write a rule for each: 请各写一条规则
what "{form}" names: “{form}”所指的对象
there is no list of every {wanted}: 无法列出所有 {wanted}
for numbers, use between(1, 6): 数字请用 between(1, 6)
this is not a field of the type condition: 这不是 condition 类型的字段
write meets(card.task, who): 请写 meets(card.task, who)
this is not a zone or a changing attribute: 这不是区域或可变属性
write sees(viewer, who.hand): 请写 sees(viewer, who.hand)
'{name} takes {count} argument(s), without names': '{name} 接受 {count} 个不带名称的参数'
give it exactly {count}: 请恰好给它 {count} 个
distance needs a map: distance 需要地图
add a "map" section: 请添加“map”部分
merge it with the one in {name}: 请把它与 {name} 中的合并
in {section}: 在 {section} 中
'"score" is also a term': “score”同时也是一个术语
rename the term: 请给该术语改名
a measure is one value: 指标只能是单个值
take one with first(…): 请用 first(…) 取出一个
give the verb another name: 请给该动词换个名称
'"log" tells what the verb "says", and it says nothing': “log”记录的是动词的“says”，而它没有“says”
add "says", or use a tell step: 请加上“says”，或改用 tell 步骤
the game has a second "{key}": 游戏中出现了第二个“{key}”
write a whole number up to {limit:,}, or an id without quotes: 请写不超过 {limit:,} 的整数，或不带引号的 id
each player has their own "{id}": 每名玩家都有自己的“{id}”
write you.{name} or who.{name}: 请写 you.{name} 或 who.{name}
there is no "{name}" here: 这里没有“{name}”
divide with //, which rounds down to a whole number: 除法请用 //，结果向下取整
the operators are + - * // and %: 可用的运算符是 + - * // 和 %
compare with == or !=: 比较请用 == 或 !=
write one name after `for`: '`for` 后只能写一个名称'
a list cannot hold lists: 列表中不能包含列表
add a second `for`: 请再加一个 `for`
'a verb or term has only its args: add who: {{type: player, default: you}}, and write who': '动词或术语只有自己的 args：请加上 who: {{type: player, default: you}}，然后写 who'
it is the item in an "each" step without "as", and in the "where" of a selector: 它是不带“as”的“each”步骤中的当前项，也用于选择器的“where”
give the card or action a "target", or use a "choose" step: 请给牌或行动加上“target”，或使用“choose”步骤
it is what a "choose" or "pick" step without "as" gave, in its "do" if it has one: 它是不带“as”的“choose”或“pick”步骤选出的结果；该步骤有“do”时只在其中有效
this has a value for each {type}: 它对每个 {type} 各有一个值
say which, in […]: 请用 […] 指明是哪一个
name one of its attributes, such as game.active: 请写它的某个属性，例如 game.active
'"game" is not a value': “game”不是值
an expression may nest {limit} deep: 表达式最多嵌套 {limit} 层
split it into terms: 请把它拆成几个术语
use whole numbers, names, + - * // %, comparisons, and, or, not, lists and calls: 请使用整数、名称、+ - * // %、比较、and、or、not、列表和调用
the rules language does not have this form: 规则语言没有这种写法
add a resolve step to the verb that plays such cards: 请在打出这类牌的动词中加上 resolve 步骤
write it under "rules", as a trigger or an action: 请把它写在“rules”下，作为触发规则或行动
'these steps can never run: nothing resolves the "{part}" of "{id}"': 这些步骤永远不会执行：没有任何地方结算“{id}”的“{part}”
'this card can never act: nothing aims "{id}", so it has no target': 这张牌永远不会生效：没有任何地方为“{id}”指定目标
? 'add the step {{aim: card}} before resolve, in the verb that plays such cards; or use "choose" or "pick" in its steps instead of "target"'
: '请在打出这类牌的动词中，于 resolve 之前加上步骤 {{aim: card}}；或不用“target”，改在它的步骤中使用“choose”或“pick”'
'this condition does nothing: nothing tests whether "{id}" is playable': 这个条件不起作用：没有任何地方检查“{id}”能否打出
move it to a step under "do", or test playable(card, who) before resolve: 请把它移到“do”下的步骤中，或在 resolve 之前检查 playable(card, who)
this rule can never act: 这条规则永远不会生效
nothing calls "{name}": 没有任何地方调用“{name}”
call it from the flow, or name another verb: 请在 flow 中调用它，或改写别的动词
use it in a verb that is called, or name another term: 请在会被调用的动词中使用它，或改写别的术语
nothing reads "{name}": 没有任何地方读取“{name}”
add an offer step, or name another menu: 请添加 offer 步骤，或改写别的菜单
nothing offers the menu "{name}": 没有任何地方提供菜单“{name}”
it lasts only to the end of {period}, and "{name}" never comes up then: 它只持续到{period}结束，而“{name}”不会在那期间出现
give it a longer "until": 请给它更长的“until”
write {keys} in the rule: 请在规则中写上{keys}
', or ': ，或
it is in force only {when}, and "{name}" never comes up then: 它只{when}有效，而“{name}”不会在那时出现
name what comes up {when}: 请改写{when}会出现的事件
its card is never in "{holder}": 它的牌永远不会在“{holder}”中
leave out "while": 请去掉“while”
its card never comes to a zone that puts rules in force: 它的牌永远不会进入能使规则生效的区域
'add "activates: true" to the zone {named}': '给区域{named}加上“activates: true”'
'have a verb put the card in a zone with "activates: true"': '让某个动词把这张牌放入带“activates: true”的区域'
put it in an "until" step under "do", use a type of card that stays in play, or {activate}: 请把它放进“do”下的“until”步骤，或改用会留在场上的牌类型，或{activate}
this option has no words for the player to choose it by: 这个选项没有供玩家选择的文字
add "label", or use verbs that have "says": 请加上“label”，或使用带“says”的动词
write meets(card.{name}, who): 请写 meets(card.{name}, who)
'write resolve: card.{name}': '请写 resolve: card.{name}'
rules cannot read a field of the type {type}: 规则不能读取 {type} 类型的字段
a {base} has no value called "{name}": '{base} 没有名为“{name}”的值'
'"{name}" could be a {types}': “{name}”可能是 {types}
' or a ': '，也可能是 '
rename one, or use it where its type is known: 请给其中一个改名，或在类型明确的地方使用它
'"{name}" is print-only, so rules cannot name it': “{name}”只用于印刷，规则不能提到它
'give it rules, or "rules: []"': '请给它写规则，或写“rules: []”'
did you mean "{name}" ({title})?: 是不是想写“{name}”（{title}）？
nothing here is called "{name}": 这里没有名为“{name}”的东西
a {type} has no attribute "{name}": '{type} 没有属性“{name}”'
attributes belong to one player, card, site or piece: 属性属于单个玩家、牌、据点或棋子
the type {base}: 类型 {base}
give it "{key}" under nouns: 请在 nouns 下给它加上“{key}”
this list: 这个列表
name it as a selector with "says": 请把它定义为带“says”的选择器
'{what} has no wording, so the card''s text cannot be generated': '{what}没有措辞，所以无法生成牌面文字'
this value: 这个值
this use of "{name}": “{name}”的这种用法
the {language} "{key}" of "{name}" would hide "{other}": “{name}”的 {language} 版“{key}”会漏掉“{other}”
add {{{name}}} to it, in [[…]] if it is optional: 请在其中加上 {{{name}}}；如果可以省略，就放在 [[…]] 中
'give the {sort} "{key}" at {file}:{line}, such as {key}: "{example}"': '请在 {file}:{line} 给该{sort}加上“{key}”，例如 {key}: "{example}"'
this amount has no wording, so the card says only that it varies: 这个数量没有措辞，所以牌面只会说明它随局面而变
'"{{{name}}}" is not a number or a name in this rule': “{{{name}}}”不是这条规则中的数字或名称
the {language} text says {digits}, and the rule has no such number: '{language} 文字中写着 {digits}，而规则中没有这个数字'
take the number from the rule with a placeholder, such as {{draw}}: 请用占位符从规则中取数，例如 {{draw}}
keep fewer attributes "per" card or site: 请减少按牌或据点（“per”）分别记录的属性
a game with a "flow" needs "players": 有“flow”的游戏需要“players”
'add players: {{min: 2, max: 4}}': '请加上 players: {{min: 2, max: 4}}'
no phrase is called "{key}": 没有名为“{key}”的短语
'"{key}" must be a constant': “{key}”必须是常量
write a number or an id, or set it in the flow: 请写数字或 id，或在 flow 中设置它
this has no owner: 它没有拥有者
write all, none or a condition: 请写 all、none 或一个条件
'"{id}" starts with {least} cards, which is over its capacity': “{id}”起始时有 {least} 张牌，超过了它的容量
write {least} or more: 请写 {least} 或更大的数
it must be a player's or the game's, and be a card or a number per status: 它必须属于玩家或游戏，并且是一张牌，或按状态记录的数字
'"{name}" cannot activate rules': “{name}”不能使规则生效
no number is called "{name}": 没有名为“{name}”的数字
the rules are too tangled to be checked for ones that can never act: 规则过于错综复杂，无法检查哪些永远不会生效
name fewer verbs in "during", "until" and "once_per": 请减少“during”“until”和“once_per”中提到的动词
nothing gives the status "{id}": 没有任何地方给予状态“{id}”
add a card or a rule that does: 请添加会给予它的牌或规则
'"{id}" can never be played: {why}': “{id}”永远无法打出：{why}
it has no copies: 它的张数为 0
raise copies: 请增加 copies
give it the deck or type of a card that is played: 请给它设置某张能打出的牌所用的 deck 或 type
'set "deck", on the card or its type, to the zone that it starts in: {zones}': 请把这张牌或其类型的“deck”设为它起始所在的区域：{zones}
its deck "{deck}" is no zone, and no rule fetches it: 它的牌组“{deck}”不是区域，也没有规则会取用它
its condition never holds: 它的条件永远不成立
change its if: 请修改它的 if
this scenario checks nothing: 这个测试场景没有检查任何内容
add "then", "expect" or "refused": 请加上“then”“expect”或“refused”
no player is called "{name}": 没有名为“{name}”的玩家
a choice: 选择
a choice has one key: 一个选择只能有一个键
'write p1: key, refused: {{p1: key}} or expect: condition': '请写 p1: 键、refused: {{p1: 键}} 或 expect: 条件'
a scenario: 测试场景
there is no "you" or "who" here, so "{key}" is needed: 这里没有“you”或“who”，所以需要“{key}”
'move it to "rules", or put it in {{until: …, rules: […]}}': '请把它移到“rules”，或放进 {{until: …, rules: […]}}'
the step "stop": 步骤“stop”
put the steps after it under an if: 请把它之后的步骤放到 if 下
'"{first}" starts a rule, which is no step': “{first}”是规则的开头，而规则不是步骤
put it in a verb with "says", or give it its own "says": 请把它放进带“says”的动词，或给它写上自己的“says”
the step "{name}": 步骤“{name}”
the first key of a step names it, and "{first}" comes before "{name}": 步骤由第一个键命名，而“{first}”写在了“{name}”之前
write "{name}" first: 请把“{name}”写在最前
'"cost" is no step by itself': “cost”不能单独作为步骤
'write {{may: […], cost: […]}}': '请写 {{may: […], cost: […]}}'
'add "if: …" to this same step, or list the steps without it': '请在同一个步骤中加上“if: …”，或去掉它直接列出步骤'
'"{first}" is no step by itself': “{first}”不能单独作为步骤
the verb "{name}": 动词“{name}”
'"{first}" is given twice': “{first}”给出了两次
the value of "{name}" is its {first}: “{name}”的值就是它的 {first}
'"{name}" takes no value': “{name}”不接受值
write {name} alone: 请单写 {name}
steps may repeat {limit:,} times: 步骤最多重复 {limit:,} 次
write a smaller number: 请写小一些的数
'"while" takes one condition, not a list': “while”只接受一个条件，不接受列表
'write {{while: condition, do: […]}}, and join conditions with "and" or "or"': '请写 {{while: 条件, do: […]}}，多个条件用“and”或“or”连接'
an option: 选项
'"either" has no options': “either”没有选项
list them, each with its do: 请列出选项，各带自己的 do
a step: 步骤
'a verb and its value, such as draw: 2': '动词和它的值，例如 draw: 2'
an if step: if 步骤
write a whole number, a name or a condition: 请写整数、名称或条件
write one condition, and join its parts with "and" or "or": 请只写一个条件，各部分用“and”或“or”连接
an expression is needed here: 这里需要表达式
an expression may have {limit} characters: 表达式最多 {limit} 个字符
'this is not an expression: {reason}': 这不是表达式：{reason}
write it as in Python, such as len(players) > 2: 请按 Python 的写法，例如 len(players) > 2
without quotes, YAML reads this expression as a list of its own: 不加引号时，YAML 会把这个表达式当作它自己的列表
'add quotes: "{expression}"': 请加上引号："{expression}"
this is {found}, where {needed} is needed: 这是 {found}，而这里需要 {needed}
take one item with first(…), choose or each: 请用 first(…)、choose 或 each 取出一项
write an expression of the type {wanted}: 请写 {wanted} 类型的表达式
an {type}: '{type}'
a {type}: '{type}'
this is {found}, where a list is needed: 这是 {found}，而这里需要列表
name a selector, a zone or a list: 请写选择器、区域或列表
join lists with +: 连接列表请用 +
it lasts to the end of this "{name}", and never runs during one: 它持续到本次“{name}”结束，却从不在其间执行
have this happen during "{name}", or name another verb after "until": 请让它在“{name}”期间发生，或在“until”后改写别的动词
leave that key out, and the rule is about every player: 去掉那个键，规则就适用于每名玩家
its card has no owner to take the action: 它的牌没有拥有者来执行这个行动
'add "by: anyone"': '请加上“by: anyone”'
'"{name}" never comes up in a way that passes its keys and conditions': “{name}”从不以符合它的键和条件的方式出现
name other values, or leave out a key or a condition: 请改写别的值，或去掉某个键或条件
this condition can never hold: 这个条件永远不成立
'"{word}" has meaning only {when}, and this never runs then': “{word}”只{when}有意义，而这里从不在那时执行
this list is always empty: 这个列表总是空的
use another word than "{word}", or have this happen {when}: 请换掉“{word}”，或让它{when}发生
this choice is nobody's: 这个选择没有人来做
'"you" is nobody here, since no player owns or plays it': 这里的“you”不是任何人，因为没有玩家拥有或打出它
'say who is meant: put it in {{each: {players}, do: […]}}, and name "it" as the player': '请指明是谁：把它放进 {{each: {players}, do: […]}}，并用“it”指代玩家'
this step cannot do what it says: 这个步骤做不到它所说的事
this rule cannot do what it says: 这条规则做不到它所说的事
this rule can never apply: 这条规则永远不适用
'{finding}: {cause}': '{finding}：{cause}'
'"while: {holder}"': '“while: {holder}”'
give {holder} "says_while": 请给 {holder} 加上“says_while”
'write {{if: …, do: […]}} around it': '请在它外面写 {{if: …, do: […]}}'
the most players start with {needed} copies of "{name}", and it has {count}: 人数最多时，开局共需{needed}张“{name}”，而它只有{count}张
'give it copies: {needed}, or more': '请给它写 copies: {needed} 或更多'
name an argument of the type steps: 请写一个 steps 类型的参数
these are no steps: 这不是步骤
these are {type}: 它的类型是 {type}
leave out "for": 请去掉“for”
steps that are an argument cannot change a variable from outside them: 作为参数的步骤不能修改它外面的变量
keep the value in an attribute: 请把这个值存在属性里
'"{name}" names "self", and no card is "self" here': “{name}”用到了“self”，但这里没有作为“self”的牌
use it in a card's own rules, or give it the card in its args: 请在牌自己的规则里使用它，或通过 args 把牌传给它
'"count" is an exact number, so "{key}" cannot go with it': “count”是确切的数量，不能与“{key}”同用
for a range, write "at_least" and "up_to": 要表示范围，请写“at_least”和“up_to”
'"where" is a condition on several items, and this chooses one': “where”是对多项的条件，而这里只选一项
'add "count", or narrow the list: [x for x in xs if …]': 请加上“count”，或筛选列表：[x for x in xs if …]
these numbers leave nothing to choose: 按这些数量无从选择
write 1 or more, and keep "at_least" at or below "up_to": 请写1或以上，且“at_least”不大于“up_to”
only a verb's argument can be steps: 只有动词的参数可以是步骤
write steps, or steps for player, under the args of a verb: 请在动词的 args 下写 steps 或 steps for player
steps are run for one value, not for a list: 步骤只能针对一个值执行，不能针对列表
write steps for player: 请写 steps for player
name one verb: 请只写一个动词
'"{name}" is not something that a player does': “{name}”不是某位玩家做的事
name a verb with a player in its args: 请写一个 args 中有玩家的动词
a key is written with `it`, the item: key 要用 `it` 表示每一项
write key=it.cost: 请写 key=it.cost
a list cannot be a key: 列表不能作为 key
'{name} takes one list, and may take a key': '{name} 接受一个列表，还可以带一个 key'
for the first few of a list, use take: 要取列表的前几项，请用 take
'[…] follows a list, or an attribute with `per`': '[…] 只能跟在列表或带 `per` 的属性后面'
'"{name}" is steps, which play cannot put into words': “{name}”是步骤，对局中无法写成文字
'players will see {{{source}}} as it is written: {cause}': 玩家会原样看到 {{{source}}}：{cause}
a card's text can name only the arguments of its words: 卡牌文字只能引用词语自己的参数
'"{name}" has several copies, so only a scenario can name it': “{name}”有多张，因此只能在测试场景中这样指称
test the card's design and its fields: 请改为判断这张牌的 design 及其字段
'write "{name}": {help}': 请写“{name}”：{help}
use a tell step or a label that leaves it out: 请改用不提到它的 tell 步骤或 label
write .player.{name} or .card.{name}: 请写 .player.{name} 或 .card.{name}
only a card's own rules and selectors have it; give a verb or term the card in its args: 只有牌自己的规则和选择器才有它；请通过 args 把牌传给动词或术语
cards have no number or choice called "{name}": 牌没有名为“{name}”的数字或选项字段
