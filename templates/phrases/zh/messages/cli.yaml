Start a game that prints and plays, or copy one.: 新建一个能打印、能对局的游戏，或复制一个。
Add a card or another design to a game.: 给游戏添加一张牌或其他卡牌设计。
Let an editor complete and check a game's YAML.: 让编辑器补全并检查游戏的 YAML。
'Open the studio: see every card as you edit, and fill in new ones.': 打开工作室：边改边看每张牌，并填写新牌。
Say which cards changed since the last print or a git revision.: 列出自上次打印或某个 git 版本以来改动的牌。
Record that the cards, as they are now, are on paper.: 记录当前这些牌已经打印。
'Fill in a blank: make a custom card, and a page to print.': 填写空白牌：做一张自制牌和一页打印稿。
Build the cards, rules table and rulebook, or an export.: 生成卡牌、规则表和规则书，或导出文件。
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
