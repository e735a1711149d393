# Reading a game's folder: its files, YAML, designs and map.
'write one with "format: 1", "name" and "languages"': '请新建一个，写上“format: 1”、“name”和“languages”'
'"{name}" is itself an expansion of this game': “{name}”本身就是这个游戏的扩展
games extend one another deeper than the limit of {limit}: 扩展的层数超过了上限 {limit}
the folder has no game.yaml: 文件夹里没有 game.yaml
'"min" is more than "max"': “min”大于“max”
swap them: 请对调两者
delete one "extends": 请删去其中一个“extends”
merge some of them: 请合并其中几个
checking stopped here, at the limit of {limit:,} faults: 问题已达 {limit:,} 个的上限，检查到此为止
mend the others, and check again: 请先改正其他问题，再检查一次
the file is larger than the limit of {limit} MB: 文件超过了 {limit} MB 的上限
save it again with the encoding "UTF-8": 请用“UTF-8”编码重新保存
YAML cannot hold the control character U+{code:04X}: YAML 中不能有控制字符 U+{code:04X}
delete it, or write a backslash twice: 请删去它，或把反斜杠写两次
'"---" starts a second document, which is not read': “---”开始了第二个文档，它不会被读取
delete the line, or move what follows to a file of its own: 请删去这一行，或把后面的内容移到单独的文件
YAML reads "{tag}" as a tag, and games have none: YAML 把“{tag}”当作类型标签，而游戏文件不使用这种标签
the key "{key}" is given twice, first on line {line}: 键“{key}”写了两次，第一次在第 {line} 行
keep one of them, or start a new entry with "- ": 请只保留一个，或用“- ”开始新的条目
'"{name}" is no file': “{name}”不是文件
split it into several files: 请拆成几个文件
text cannot hold the character U+0000: 文本中不能有字符 U+0000
the file is not UTF-8: 文件不是 UTF-8 编码
delete it: 请删去它
a key must be plain text: 键必须是普通文本
'"<<" merges only keys and values': “<<”只能合并键值对
text: 文本
a whole number: 整数
a number: 数字
true or false: true 或 false
a list: 列表
keys with values: 键值对
empty: 空值
write {wanted}: 请写成{wanted}
be at least {n:,}: 不小于 {n:,}
be at most {n:,}: 不大于 {n:,}
be more than {n:,}: 大于 {n:,}
be less than {n:,}: 小于 {n:,}
have at least {n:,} in its list: 至少有 {n:,} 项
have at most {n:,} in its list: 至多有 {n:,} 项
have at least {n:,} key(s): 至少有 {n:,} 个键
have at most {n:,} key(s): 至多有 {n:,} 个键
have at least {n:,} character(s): 至少有 {n:,} 个字符
have at most {n:,} characters: 至多有 {n:,} 个字符
name each item once: 没有重复项
'"{key}"': “{key}”
this: 此处
'{subject} must {demand}': '{subject}必须{demand}'
'{subject} must {demand}, not {value}': '{subject}必须{demand}，而现在是 {value}'
' or ': 或
start each item with "- ", or write [one, two]: 请在每一项前写“- ”，或写成 [one, two]
'write "key: value", with a space after the colon': '请写成“key: value”，冒号后留一个空格'
write it in plain digits, without quotes or leading zeros: 请直接写数字，不加引号，开头不补零
put it in quotes: 请给它加上引号
a name or id here ends in a line break: 这里有名称或 id 以换行结尾
each item of "{key}": “{key}”的每一项
each item: 每一项
this key: 这个键
'{subject} cannot be {value}': '{subject}不能是 {value}'
be {wanted}: 是{wanted}
'{subject} cannot be {value} here': '{subject}在这里不能是 {value}'
unknown field "{key}": 未知字段“{key}”
put the whole text in quotes, or delete the anchor: 请给整段文本加上引号，或删去锚点
YAML reads "*{name}" as an alias, and no anchor has that name: YAML 把“*{name}”当作别名，但没有同名的锚点
values: 个值
characters: 个字符
the file's aliases stand for more than the limit of {limit:,} {unit}: 文件中的别名展开后超过了 {limit:,} {unit}的上限
share keys through "types" instead: 请改用“types”来共用键
YAML reads "&{name}" as an anchor, not as text: YAML 把“&{name}”当作锚点，而不是文本
type ", " instead, or put the text in quotes: 请改用半角的“, ”，或给文本加上引号
type ordinary spaces instead: 请改用普通空格
put two spaces before the "#": 请在“#”前留两个空格
move it to a line of its own, above the text: 请把它移到文本上方，单独成行
put the whole text in quotes: 请给整段文本加上引号
values are nested deeper than the limit of {limit} levels: 值的嵌套超过了 {limit} 层的上限
YAML reads "{indicator}" as the start of a text below it, and there is none: YAML 把“{indicator}”当作下方多行文本的开头，但下方没有文本
a full-width colon (：): 全角冒号（：）
type "{sign}" instead: 请改用半角的“{sign}”
a full-width comma (，): 全角逗号（，）
an enumeration comma (、): 顿号（、）
a full-width space (U+3000): 全角空格（U+3000）
a no-break space (U+00A0): 不换行空格（U+00A0）
a tab: 制表符
indent with spaces instead: 请改用空格缩进
a full-width brace (｝): 全角花括号（｝）
a full-width bracket (】): 全角方括号（】）
put the whole text in quotes, or indent the text below it: 请给整段文本加上引号，或缩进它下方的文本
inside {{…}} a comma ends a value, so put the whole text in quotes: 在 {{…}} 中逗号会结束一个值，请给整段文本加上引号
YAML cannot use {name} here: YAML 在这里不能使用{name}
YAML reads "{color}" as a comment: YAML 把“{color}”当作注释
YAML reads "{shown}" as a comment, and leaves it out of the text: YAML 把“{shown}”当作注释，不会算进文本
"if it is part of the text, put the whole text in quotes\nif it is a comment, {as_comment}": "如果它是文本的一部分，请给整段文本加上引号\n如果它是注释，{as_comment}"
put a space after the colon: 请在冒号后加一个空格
YAML reads "{key}" as a key with no value: YAML 把“{key}”当作没有值的键
inside double quotes a backslash starts an escape; use single quotes: 双引号中的反斜杠表示转义，请改用单引号
indent it less: 请减少它的缩进
write "{color}": 请连同引号写成 "{color}"
close the quote that opens here: 请补上与这里配对的引号
'this is not valid YAML: {problem}': 这不是有效的 YAML：{problem}
'close this bracket, and quote any text in it that has one of , : [ ] {{ }} #': '请补上配对的括号；括号内含有 , : [ ] {{ }} # 的文本要加引号'
the colon has no space after it: 冒号后没有空格
add one: 请加上一个
'write "key: value", or indent a line that continues the text above': '请写成“key: value”；如果这一行接着上面的文本，请缩进它'
YAML reads some of this text's punctuation as its own: YAML 把这段文本中的某些标点当成了语法
line this up with the keys or dashes that it belongs with: 请把它与同级的键或短横线对齐
YAML reads "{other}" as a key, and leaves it out of the text: YAML 把“{other}”当作键，不会算进文本
put the whole text in quotes, or move this key out of it: 请给整段文本加上引号，或把这个键移到外面
'"{key}" has no {language} text': “{key}”缺少 {language} 文本
'add "{language}: …" to it': '请给它加上“{language}: …”'
move it to game.yaml, or put designs in a list under "cards:": 请把它移到 game.yaml，或把卡牌设计列在“cards:”下
unknown section "{key}": 未知的部分“{key}”
put cards under "cards:", or declare a kind with this list under "kinds": 请把牌写在“cards:”下，或在“kinds”下声明使用这个列表的种类
in {what} {name}: 位于{what} {name}
the {what} "{name}" is already defined at {place}: '{what}“{name}”已在 {place} 定义过'
card: 牌
status: 状态
event: 事件
profession: 职业
sect: 教派
hero: 英雄
field: 字段
colour: 颜色
section: 部分
no colour is called "{written}": 没有名为“{written}”的颜色
rename or delete one of them: 请给其中一个改名，或删去一个
write "#rrggbb" in quotes, or add the name to "palette" in game.yaml: 请写带引号的 "#rrggbb"，或把这个名称加到 game.yaml 的“palette”中
only layouts and markup know that name; write "{hex}" in quotes, or add the name to "palette" in game.yaml: 只有版式和文字标记认得这个名称；请写带引号的 "{hex}"，或把这个名称加到 game.yaml 的“palette”中
start each entry with "- ": 请在每个条目前写“- ”
'"{key}" must be a list': “{key}”必须是列表
each item of "{key}" must be keys with values: “{key}”的每一项必须是键值对
'write "- name: …", with a space after the colon': '请写成“- name: …”，冒号后留一个空格'
to keep it, declare it under "fields" in game.yaml: 如要保留，请在 game.yaml 的“fields”下声明它
'"{key}" is a built-in key, and cannot be declared as a field': “{key}”是内置的键，不能声明为字段
a field of the type {type} needs "{needed}": '{type} 类型的字段需要“{needed}”'
the kind "{name}" cannot use the list "{list_key}", which has another use: 种类“{name}”不能使用列表“{list_key}”，它另有用途
'add "{needed}: …"': '请加上“{needed}: …”'
give it another "list": 请给它另设一个“list”
'{base} has no language "{language}"': '{base} 没有语言“{language}”'
translate {base} first, or delete "languages" to take all that it has: 请先翻译 {base}，或删去“languages”以沿用它的全部语言
'{base} has a design called "{name}" too, and both are kept': '{base} 也有名为“{name}”的牌，两者都会保留'
'to change that one, add "id: {id}"; to keep both, add an id of its own': '要修改那张牌，请加上“id: {id}”；要两者并存，请给这张牌单独的 id'
'nothing uses "{name}", so it may be the misspelt one: rename it "{used}" at {place}': 没有地方用到“{name}”，拼错的也可能是它：请在 {place} 把它改为“{used}”
the type "{name}" is for the kind {other}, not {kind}: 类型“{name}”属于种类 {other}，而不是 {kind}
'give the type "kind: {kind}", or move this entry': '请给该类型写上“kind: {kind}”，或移走这个条目'
'"copies" and "variants" cannot both be given': “copies”和“variants”不能同时出现
give each variant its own "copies": 请给每个变体分别写“copies”
the variants come to more than the limit of {limit:,} copies: 各变体合计超过了 {limit:,} 张的上限
in the defaults of {kind}: 位于 {kind} 的默认值
the game has more than the limit of {limit:,} cards: 游戏的牌数超过了 {limit:,} 张的上限
lower the copies, or split the game: 请减少张数，或拆分游戏
'"{source}" is also the name of the design at {place}, so this one has the id "{made}"': '{place} 的牌也叫“{source}”，所以这张牌的 id 是“{made}”'
give it an "id", or use "copies" if the two are one card: 请给它一个“id”；如果两者是同一种牌，请用“copies”
'"{key}" is in plain words, which only a print-only design may have': “{key}”是纯文字描述，只有仅供打印的牌才能这样写
add "text", even if it is "", or write "{key}" as rules: 请加上“text”（可以是 ""），或把“{key}”写成规则
print fewer: 请减少张数
a {what} needs "{key}": '{what}需要“{key}”'
delete "{key_with_rules}", or write "{key}" as rules: 请删去“{key_with_rules}”，或把“{key}”写成规则
a {what} needs a "name", a "text" or a field such as "art": '{what}需要“name”、“text”或“art”之类的字段'
no path leads from "{start}" to the site "{first}": 从“{start}”没有路通往地点“{first}”
the site "{name}" lies outside the map: 地点“{name}”在地图之外
keep it between [0, 0] and {size}: 请把它放在 [0, 0] 与 {size} 之间
no path leads from "{start}" to the site "{first}" or the {count} linked to it: 从“{start}”没有路通往地点“{first}”及与它相连的 {count} 个地点
add a site of the rest of the map to its "links": 请在它的“links”中加上地图其余部分的一个地点
the site "{name}" is linked to itself: 地点“{name}”连到了它自己
delete the link: 请删去这条连线
the folder is read-only, so nothing was saved; make it writable, or use another: 文件夹是只读的，未保存任何内容；请设为可写，或换一个文件夹
the file is read-only, so nothing was saved; make it writable, and try again: 文件是只读的，未保存任何内容；请设为可写后重试
paths start at the game's folder: 路径从游戏文件夹算起
folders are nested deeper than the limit of {limit} levels: 文件夹的嵌套超过了 {limit} 层的上限
'"{written}" is outside the game''s folder': “{written}”在游戏文件夹之外
copy the file into the game's folder, and give its path from there: 请把文件复制到游戏文件夹中，并从那里写起路径
there is no file "{written}": 没有文件“{written}”
'cannot read the folder: {reason}': 无法读取文件夹：{reason}
'"{name}" is a link that leaves the game''s folder, and is not read': “{name}”是指向游戏文件夹之外的链接，不会被读取
replace the link with a copy: 请用副本替换这个链接
'nothing was saved: a link takes this file out of the game''s folder': 未保存任何内容：这个文件经链接指向了游戏文件夹之外
'nothing was saved: the file was changed meanwhile': 未保存任何内容：文件在此期间被改动过
nothing was saved: 未保存任何内容
if it is open in another program, close it and try again: 如果它正在别的程序中打开，请关闭后重试
try again: 请重试
Windows reserves the name "{name}", and cannot open this game whole: “{name}”是 Windows 的保留名称，这个游戏在 Windows 上无法完整打开
Windows and macOS take "{name}" and "{other}" for one file: Windows 和 macOS 会把“{name}”和“{other}”当作同一个文件
rename it: 请给它改名
the game's YAML is larger than the limit of {limit} MB: 游戏的 YAML 总量超过了 {limit} MB 的上限
split the game: 请拆分游戏
a file must start with a section, such as "cards:": 文件必须以某个部分开头，例如“cards:”
put "cards:" above the list, or read it with "cards import": 请在列表上方写“cards:”，或用“cards import”导入它
'"{key}" on line {line} has no value; if these keys are its own, indent it less than them': 第 {line} 行的“{key}”没有值；如果这些键属于它，请让它的缩进比它们少
