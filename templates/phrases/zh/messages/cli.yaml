Start a game that prints and plays, or copy one.: 新建一个能打印、能对局的游戏，或复制一个。
Add a card or another design to a game.: 给游戏添加一张牌或其他卡牌设计。
Let an editor complete and check a game's YAML.: 让编辑器补全并检查游戏的 YAML。
'Open the studio: see every card as you edit, and fill in new ones.': 打开工作室：边改边看每张牌，并填写新牌。
Say which cards changed since the last print or a git revision.: 列出自上次打印或某个 git 版本以来改动的牌。
Record that the cards, as they are now, are on paper.: 记录当前这些牌已经打印。
'Fill in a blank: make a custom card, and a PDF to print.': 填写空白牌：做一张自制牌及其打印稿。
Build the cards, rules table and rulebook, or an export.: 构建卡牌、规则表和规则书，或导出文件。
Report every fault in a game.: 报告游戏中的所有问题。
Read a spreadsheet or another list of cards into a game.: 把电子表格或其他卡牌列表导入游戏。
Show the words that a game's cards can use.: 显示游戏的卡牌可以使用的词汇。
Run a game's scenarios.: 运行游戏的测试场景。
Play a game in the terminal, with people and bots.: 在终端里与真人或机器人对局。
Print a saved game as a log.: 把存档显示为对局记录。
Let bots play many games, and report on the balance.: 让机器人进行多局对局，并报告平衡性。
List a game's decks and designs.: 列出游戏的牌组和卡牌设计。
no command is called "{name}"; {fix}: 没有叫“{name}”的命令；{fix}
Commands: 命令
'{subject}: {detail}': '{subject}：{detail}'
'error: {reason}': 错误：{reason}
'error: "{name}" cannot be written in {encoding}; rename the file or the id, or set PYTHONUTF8=1': 错误：“{name}”无法用 {encoding} 编码写出；请给文件或 id 改名，或设置 PYTHONUTF8=1
interrupted: 已中断
'{count:,} error': '{count:,} 个错误'
'{count:,} errors': '{count:,} 个错误'
'{count:,} warning': '{count:,} 个警告'
'{count:,} warnings': '{count:,} 个警告'
error: 错误
warning: 警告
'help: ': 提示：
'note: {note}': 注：{note}
Options: 选项
'several games are called "{name}"; give the folder of one: {folders}': 有多个游戏叫“{name}”；请给出其中一个的文件夹：{folders}
the folder "{name}" has no game.yaml: 文件夹“{name}”中没有 game.yaml
no game or folder is called "{name}"; {fix}: 没有叫“{name}”的游戏或文件夹；{fix}
there is no game here; give the path of a folder with a game.yaml: 这里没有游戏；请给出含有 game.yaml 的文件夹的路径
'"extends" takes the name of a game''s folder, and "{name}" is a path': “extends”要写游戏文件夹的名字，而“{name}”是路径
put that game beside this one, and write its folder's name alone: 请把那个游戏放在本游戏旁边，并只写它的文件夹名
no game called "{name}" is beside this one, under ./content or shipped: 本游戏旁边、./content 下和自带的游戏中都没有“{name}”
copy the game's folder beside this one, or {fix}: 请把该游戏的文件夹复制到本游戏旁边；{fix}
'{count:,} design': '{count:,} 种牌'
'{count:,} designs': '{count:,} 种牌'
'{designs}, {cards}': '{designs}，共 {cards}'
'{count:,} card': '{count:,} 张'
'{count:,} cards': '{count:,} 张'
'note: these are the shipped games; for {game}, go up to {folder}': 注：这些是自带的游戏；要处理 {game}，请回到上层的 {folder}
which game? {fix}: 哪个游戏？{fix}
reading: 正在读取
'{game} has no language "{language}"; it has {languages}': '{game} 没有“{language}”这种语言；它有 {languages}'
'{folder} is inside the installed package; choose a folder of your own': '{folder} 位于已安装的软件包内；请选一个你自己的文件夹'
the output folder has a pipe, or a link that leaves the game's folder: 输出文件夹中有管道，或有指向游戏文件夹之外的链接
remove it, or give another folder with --out: 请删除它，或用 --out 指定别的文件夹
'{folder} ({count:,} file)': '{folder}（{count:,} 个文件）'
'{folder} ({count:,} files)': '{folder}（{count:,} 个文件）'
give a length up to {most:g} mm, as in 3 or 0.125in: 请给出不超过 {most:g} 毫米的长度，如 3 或 0.125in
give two lengths up to {most} mm, as in 1.5,-0.5: 请给出两个不超过 {most} 毫米的长度，如 1.5,-0.5
fitting: 正在试排
waiting for another build of {game} to finish: 正在等待 {game} 的另一次构建结束
'{game}: nothing to build: {reason}': '{game}：没有可构建的内容：{reason}'
'{game}: these files leave out any cards under custom/': '{game}：这些文件不含 custom/ 下的牌'
--{option} needs --{needed}: --{option} 需要与 --{needed} 一起使用
--preset sets its own dpi and bleed: --preset 自带 dpi 和出血设置
it has no `flow`, and so no rules table: 它没有 `flow`，所以没有规则表
a selection has no rulebook: 只选部分牌时不构建规则书
it has no rulebook: 它没有规则书
it has no such cards: 它没有这样的牌
it has no such cards, so there is nothing new to print: 它没有这样的牌，所以没有新内容要打印
no card has changed since {since}, so there is nothing new to print: 自 {since} 以来没有牌改动，所以没有新内容要打印
what changed since {since}: 自 {since} 以来改动的牌
every card, as no mark is set yet: 全部的牌，因为还没有打印记录
changed.pdf has {what}; once it is on paper, run `cards printed{options}`: changed.pdf 里是{what}；打印之后请运行 `cards printed{options}`
'{game} ({language}): {news}': '{game}（{language}）：{news}'
'{count:,} change': '{count:,} 处改动'
'{count:,} changes': '{count:,} 处改动'
none: 无
added: 新增
removed: 删除
changed: 修改
'{subject} ({notes})': '{subject}（{notes}）'
'nothing has been printed into {folder} yet: run cards build --pdf, or give --since HEAD': '{folder} 中还没有打印记录：请运行 cards build --pdf，或加上 --since HEAD'
'{changes}, {cards} to print': '{changes}，需打印 {cards}'
no change: 没有改动
'{game} ({language}) since {since}: {summary}': '{game}（{language}）自 {since} 以来：{summary}'
its look or a field: 外观或某个字段
its look: 外观
'{before} → {after} copies': '{before} → {after} 张'
print {count}: 打印 {count} 张
waiting for a build to finish: 正在等待构建结束
'{game}: {cards} marked as printed': '{game}：已把 {cards}记为已打印'
'{game}: {cards} marked as printed, with {changes} since {since}': '{game}：已把 {cards}记为已打印，自 {since} 以来有 {changes}'
'{game}: {passed} of {count:,} scenario passed': '{game}：{count:,} 个测试场景中有 {passed} 个通过'
'{game}: {passed} of {count:,} scenarios passed': '{game}：{count:,} 个测试场景中有 {passed} 个通过'
'{game}: no rules to test, since it has no "flow"': '{game}：没有“flow”，所以没有可测试的规则'
no scenario of {game} has "{text}": '{game} 没有含“{text}”的测试场景'
'{game}: coverage': '{game}：覆盖情况'
'the expansion changes a scenario of its base: {failure}': 扩展改变了基础游戏的一个测试场景：{failure}
print it: 打印
make a card of your own: 做一张自己的牌
play it against bots: 与机器人对局
add a card: 添加一张牌
print the new cards: 打印新牌
play them with the base game: 与基础游戏一起对局
give --from to copy a game, or --extends to add to it, not both: --from 用于复制游戏，--extends 用于扩展游戏，不能同时使用
a copy keeps its game's languages; leave out --lang: 副本沿用原游戏的语言；请去掉 --lang
'made {folder}. Next:': 已创建 {folder}。接下来：
'{file} exists; give it as GAME to go on with it, or choose a new name': '{file} 已存在；把它作为 GAME 可继续对局，否则请换个名字'
a saved game keeps its players, seed, options and cards: 存档沿用它原有的人数、种子、选项和牌
the game has {count} seats: 这局游戏有 {count} 个座位
'"{written}" names no seats; write them as in 2, 2-6 or 3,4=random': “{written}”不是座位；请写成 2、2-6 或 3,4=random
give --seat or --all, not both: --seat 和 --all 不能同时使用
'{game} is installed; make your own copy with: {command}': '{game} 是已安装的游戏；请这样复制一份：{command}'
give another with --port: 请用 --port 指定别的端口
leave out --port to take a free one: 去掉 --port 即可自动选用空闲端口
port {port} is in use or not allowed; {fix}: 端口 {port} 已被占用或不允许使用；{fix}
watching {folder}; press Ctrl-C to stop: 正在监视 {folder}；按 Ctrl-C 停止
copied {game} to {folder}, now your own: 已把 {game} 复制到 {folder}，这一份归你修改
games: 对局
a worker process was killed, so only the games that finished are reported; if memory ran out, use fewer --workers: 有工作进程被终止，所以只报告已结束的对局；如果是内存不足，请减少 --workers
give the GAME to compare with: 请给出要比较的 GAME
give one bot, or one for each of the {count} seats: 请只给一种机器人，或给 {count} 个座位各给一种
'games: {played}/{total}': 对局：{played}/{total}
'report: {file}': 报告：{file}
'{count} of the games stopped so; see one with: {command}': 有 {count} 局这样中止；查看其中一局：{command}
'| Name | Arguments | Prints |': '| 名称 | 参数 | 印出的文字 |'
Steps: 步骤
After: 之后
Before: 之前
Forbid: 禁止
Periods: 时段
Conditions and values: 条件和值
Modify: 修正
Selectors: 选择器
Menus: 菜单
'In `do`: `{{name: first argument, other: value}}`.': '写在 `do` 中：`{{name: 第一个参数, other: 值}}`。'
'In `rules`: `{{after: name, argument: value, do: […]}}`.': '写在 `rules` 中：`{{after: 名称, 参数: 值, do: […]}}`。'
'In `rules`: `{{before: name, argument: value, do: […]}}`.': '写在 `rules` 中：`{{before: 名称, 参数: 值, do: […]}}`。'
'In `rules`: `{{forbid: name, argument: value}}`.': '写在 `rules` 中：`{{forbid: 名称, 参数: 值}}`。'
'In `rules`: `{{modify: name, argument: value, add: 1}}`.': '写在 `rules` 中：`{{modify: 名称, 参数: 值, add: 1}}`。'
'In `rules`: `{{action: name, do: […]}}`.': '写在 `rules` 中：`{{action: 名称, do: […]}}`。'
After `until` or `once_per`.: 写在 `until` 或 `once_per` 之后。
'After `if`, or as an argument: `name(a, b)`.': 写在 `if` 之后，或用作参数：`name(a, b)`。
After `target`, `each` or `choose`, or to narrow a rule.: 写在 `target`、`each` 或 `choose` 之后，或用来限定规则。
'# The vocabulary of {game}': '# {game}的词汇'
Generated by `cards vocabulary {game} --lang {language}`.: 由 `cards vocabulary {game} --lang {language}` 生成。
--from takes the kind and the values from the PDF; give no others: --from 从 PDF 读取种类和各项的值；请不要另外给出
type into it, and save it with your PDF reader's Save: 请在其中填写，并用 PDF 阅读器的“保存”功能保存
nothing is typed in {file}: '{file} 中没有填写任何内容'
use the blanks.pdf that was built from {game}: 请使用由 {game} 构建的 blanks.pdf
no kind is called "{name}": 没有叫“{name}”的种类
filled-in card {number}: 第 {number} 张填好的牌
in {card}, in {file}: 在 {file} 的{card}中
'"{written}" is not KEY=VALUE': “{written}”不是 KEY=VALUE 的形式
which KIND? {fix}: 哪个种类（KIND）？{fix}
no kind is called "{name}"; {fix}: 没有叫“{name}”的种类；{fix}
this card has no "{key}": 这张牌没有“{key}”
give it with {option}: 请用 {option} 给出
checking: 正在检查
copied {game} to {folder}, which is now your own: 已把 {game} 复制到 {folder}，这一份现在归你修改
playable: 可用于对局
print-only: 仅供打印
saved {card} ({notes}) in {file}: 已把{card}（{notes}）保存到 {file}
already had {card} ({notes}) in {file}: '{file} 中已有{card}（{notes}）'
there is no "{name}"; {fix}: 没有“{name}”；{fix}
two of the games' folders have one name; build them apart, with --out: 有两个游戏的文件夹同名；请用 --out 分开构建
a rules table keeps the cards it was built with; give the game: 规则表沿用构建时的牌；请改为给出游戏
'{game} has no rules to play': '{game} 没有可用于对局的规则'
give it a "flow"; docs/rules-language.md shows how: 请给它加上“flow”；写法见 docs/rules-language.md
the rules table does not fit its schema; build it again: 规则表不符合其格式；请重新构建
'"{written}" is not NAME=VALUE, with true, false or a whole number as VALUE': “{written}”不是 NAME=VALUE 的形式，其中 VALUE 是 true、false 或整数
no bot is called "{name}"; {fix}: 没有叫“{name}”的机器人；{fix}
the game is for {fewest} to {most} players, not {count}: 这个游戏供 {fewest} 至 {most} 人玩，不能是 {count} 人
the game: 这个游戏
more: 加印
fewer: 减少
'{game}: {warnings} and no errors in {totals}': '{game}：{totals}，{warnings}，没有错误'
'{game}: no faults in {totals}': '{game}：{totals}，没有问题'
'{deck} ({id}): {totals}': '{deck}（{id}）：{totals}'
give --json or --csv, not both: --json 和 --csv 不能同时使用
--translate writes a sheet, so give --csv with it: --translate 输出的是表格，请同时给出 --csv
write a code such as fr, zh or pt-BR: 请写语言代码，如 fr、zh 或 pt-BR
give a language other than the one that it is translated from: 请给出与原文不同的语言
custom: 自制
give one character, or "tab": 请给出一个字符，或“tab”
write KEY=COLUMN with a lower-case key, such as cost=A: 请写成 KEY=COLUMN，键用小写，如 cost=A
write {form}: 请写成 {form}
'{game} has no list to read again; start with: cards import FILE --into GAME': '{game} 没有可重新读取的表格；请先运行：cards import FILE --into GAME'
'no game here has a list to read again; start with: cards import FILE --into GAME': 这里的游戏都没有可重新读取的表格；请先运行：cards import FILE --into GAME
there are several lists; give the FILE that the options are for: 有多个表格；请给出这些选项所针对的 FILE
'{file} into {folder}': 把 {file} 导入 {folder}
which game? Give --into GAME, which may be a new folder: 哪个游戏？请给出 --into GAME，它可以是新文件夹
Which: 请选择
row {number}: 第 {number} 行
'encoding: {name} (it reads "{sample}"; if that is wrong, give --encoding)': 编码：{name}（读作“{sample}”；如果不对，请给出 --encoding）
'encoding: {name}': 编码：{name}
'new types: {types}': 新类型：{types}
this list takes the place of the source "{source}": 这个表格取代了来源“{source}”
and {count:,} more changes: 另有 {count:,} 处改动
would import {totals} ({outcomes}): 将导入 {totals}（{outcomes}）
imported {totals} ({outcomes}): 已导入 {totals}（{outcomes}）
'{game} would have {totals}': '{game} 将有 {totals}'
'{game} now has {totals}': '{game} 现有 {totals}'
would write {file}: 将写入 {file}
wrote {file}: 已写入 {file}
'{count:,} {outcome}': '{outcome} {count:,}'
'sheet: {name}': 工作表：{name}
'header: row {number}': 表头：第 {number} 行
'header: none': 表头：无
'columns:': 各列：
'  no quantity column: each row is one card': '  没有张数列：每行算一张牌'
no cell is filled in: 没有填写任何单元格
'translation into {language}: {outcomes}': 译为 {language}：{outcomes}
'{count:,} text': '{count:,} 段文字'
'{count:,} texts': '{count:,} 段文字'
'{count:,} built-in phrase': '{count:,} 条内置短语'
'{count:,} built-in phrases': '{count:,} 条内置短语'
'{count:,} chapter': '{count:,} 个章节'
'{count:,} chapters': '{count:,} 个章节'
chapters go in rulebook/{language}/: 章节放在 rulebook/{language}/
'{parts} not yet translated into {language} ({how})': 还有 {parts}尚未译为 {language}（{how}）
take out {count} of another variant: 取出其他变体 {count} 张
take out {count}: 取出 {count} 张
