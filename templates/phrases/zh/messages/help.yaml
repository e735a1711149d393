# The paragraphs of each command's docstring, and the help of its options.
Print, check and play card games that are written in YAML.: 打印、检查并游玩用 YAML 写成的卡牌游戏。
GAME is a folder under ./content, a game's name in any of its languages, a shipped game, or the path of a game folder.: GAME 可以是 ./content 下的文件夹、游戏在任一语言中的名称、自带的游戏，或游戏文件夹的路径。
Messages are in the system's language. Set CARDS_LANG to en or zh to choose another.: 提示使用系统语言。把 CARDS_LANG 设为 en 或 zh 可另选语言。
Show the version and exit.: 显示版本后退出。
Show this message and exit.: 显示本帮助后退出。
'Start a game in DIR: a small, whole one that prints and plays, for you to change.': 在 DIR 中新建游戏：一个小而完整、能打印也能对局的游戏，供你修改。
Copy this game instead, or start from tricks, deduction, deckbuilder, duel or poker.: 改为复制这个游戏，或从 tricks、deduction、deckbuilder、duel、poker 模板开始。
Start an expansion of this game instead.: 改为新建这个游戏的扩展。
'Its language. Default: en. Give both for a game in two.': 游戏的语言。默认：en。两个都给出即为双语游戏。
Add a design of KIND (card, hero, status, …) to GAME, beside the others like it.: 给 GAME 添加一个 KIND 种类（card、hero、status 等）的卡牌设计，放在同类旁边。
With none of the options that describe it, it asks. An installed game is first copied under ./content.: 如果没有给出任何描述它的选项，就逐项询问。已安装的游戏会先复制到 ./content 下。
The language that you write in.: 你填写时所用的语言。
Its name.: 名称。
Its text. With no rules beside it, the card is print-only.: 牌面文字。如果没有同时给出规则，这张牌仅供打印。
One of the game's types.: 游戏中的一个类型。
How many.: 张数。
A picture. One from elsewhere is copied into the game.: 图片。位于别处的图片会复制到游戏中。
Whom or what it is aimed at, such as another_player.: 它的目标，如 another_player。
'What playing it does, such as "draw: 2". Repeat it for more steps.': '打出时的效果，如 "draw: 2"。重复给出可写多个步骤。'
'A rule, such as "{{forbid: draw, who: you}}". Repeatable.': '一条规则，如 "{{forbid: draw, who: you}}"。可重复。'
Any other key, such as cost=2, name.en=Fox or edges.wen=5. Repeatable.: 其他任意键，如 cost=2、name.en=Fox 或 edges.wen=5。可重复。
Let an editor complete and check a game's YAML, with its own fields and vocabulary.: 让编辑器按游戏自己的字段和词汇，补全并检查它的 YAML。
? It writes .cards/schema.json in the game's folder, and names it in a comment at the top of each file. `cards new` has done so already, and add, fill, import and build keep it up.
: 此命令在游戏文件夹中写入 .cards/schema.json，并在每个文件开头的注释中引用它。`cards new` 已经做过这一步，add、fill、import 和 build 会让它保持最新。
'Open the studio: GAME''s cards, map and rulebook, redrawn as you save its files, and a form for new cards.': 打开工作室：显示 GAME 的卡牌、地图和规则书，保存文件即重绘，还有填写新牌的表单。
Only this machine can reach it. An installed game is first copied under ./content.: 只有本机能访问。已安装的游戏会先复制到 ./content 下。
'Default: 8765, or the next that is free. 0 takes any.': 默认：8765，或其后第一个空闲端口。0 表示任意端口。
'The language to open in. Default: the browser''s.': 打开时使用的语言。默认：浏览器的语言。
'Open a browser. Default: yes.': 打开浏览器。默认：打开。
Say which cards differ from those last printed, or from those of a git revision.: 列出与上次打印或某个 git 版本不同的牌。
'`cards build --pdf --changed` prints them, and `cards printed` records that you have.': '`cards build --pdf --changed` 构建这些牌，`cards printed` 记录你已打印。'
A git revision, such as HEAD or v1.: git 版本，如 HEAD 或 v1。
Only this language.: 只要这种语言。
'Where the last print was built. Default: build.': 上次打印稿构建在哪里。默认：build。
An array, with an object for each change.: 输出数组，每处改动一个对象。
? This moves the mark that `cards diff` and `cards build --changed` compare with. If you printed only some cards, choose them as you did for `cards build`.
: 这会更新 `cards diff` 和 `cards build --changed` 用来比较的打印记录。如果只打印了部分牌，请像运行 `cards build` 时那样选择它们。
'Where the print was built. Default: build.': 打印稿构建在哪里。默认：build。
Only the cards of this deck.: 只要这个牌组的牌。
Only this design.: 只要这个卡牌设计。
Only the cards with this tag.: 只要带这个标签的牌。
Take an expansion's base game with it.: 连同扩展的基础游戏一起。
Leave out the cards in the game's custom/ folder.: 不含游戏 custom/ 文件夹中的牌。
Leave out, and name, cards that overflow.: 跳过文字放不下的牌，并列出它们。
Make a custom card of KIND (card, hero, status, …), save it under GAME's custom/ folder, and write a PDF to print.: 做一张 KIND 种类（card、hero、status 等）的自制牌，保存到 GAME 的 custom/ 文件夹，并生成打印稿。
With no --from and none of the options that describe it, it asks. An installed game is first copied under ./content.: 如果没有给出 --from 和任何描述它的选项，就逐项询问。已安装的游戏会先复制到 ./content 下。
Read the cards that were typed into a blanks.pdf.: 读取填写在 blanks.pdf 中的牌。
'Where the PDF goes. Default: build.': PDF 写到哪里。默认：build。
Build the games' rules tables, PDFs and rulebooks, or only the outputs named.: 构建游戏的规则表、PDF 和规则书，或只构建指定的内容。
? 'With no GAME: the game in this folder, else all under ./content, else the shipped games. --lang, --deck, --id and --tag may each be given several times.'
: 不给 GAME 时：先找当前文件夹的游戏，其次是 ./content 下的全部游戏，最后是自带的游戏。--lang、--deck、--id 和 --tag 都可以多次给出。
Where to write.: 写到哪里。
Duplex flipped on the long or short edge, folded over, or none.: 双面打印时沿长边或短边翻转、对折，或不印牌背。
Move duplex backs right and down, in mm.: 把双面打印的牌背向右、向下移动，单位为毫米。
"Print past the cuts.  [default: 0, or 3.175 for --shop-pdf]": "印到裁切线之外（出血）。  [默认：0，--shop-pdf 为 3.175]"
'Only changed.pdf: what differs from the last print.': 只构建 changed.pdf：与上次打印不同的牌。
--changed, since a git revision.: 同 --changed，但与某个 git 版本比较。
'For --png.  [default: 300]': 用于 --png。  [默认：300]
'For --tts: where you will put its pictures.': 用于 --tts：你将存放图片的网址。
Report every fault in the games' YAML, rules, faces and rulebooks, and write nothing.: 报告游戏的 YAML、规则、牌面和规则书中的所有问题，不写入任何文件。
It also counts the texts that are not yet translated.: 同时统计尚未翻译的文字。
'With no GAME: the game in this folder, else all under ./content, else the shipped games.': 不给 GAME 时：先找当前文件夹的游戏，其次是 ./content 下的全部游戏，最后是自带的游戏。
Read FILE (CSV, TSV, Unicode text, XLSX, XLS, ODS, YAML or JSON) into a game.: 把 FILE（CSV、TSV、Unicode 文本、XLSX、XLS、ODS、YAML 或 JSON）导入游戏。
? The game remembers the file and the use of each column, under "sources" in its game.yaml. With no FILE, every source is read again. Rules and layouts that were added since are kept.
: 游戏会在 game.yaml 的“sources”下记住该文件和各列的用途。不给 FILE 时，重新读取所有来源。此后添加的规则和版式都会保留。
The game's folder or name. A missing folder is made.: 游戏的文件夹或名字。文件夹不存在时会新建。
Say what would change, and write nothing.: 只说明会有哪些改动，不写入文件。
'The names: a header, a letter or a number; or none.': 名称所在的列：表头、字母或序号；或 none。
The card texts.: 牌面文字所在的列。
The quantities.: 张数所在的列。
Any other key's column, such as cost=A.: 其他任意键所在的列，如 cost=A。
Keep it, and do not print it.: 保留这一列，但不印出。
Leave it out.: 忽略这一列。
The header's row; 0 for none.: 表头所在的行；0 表示没有表头。
A sheet to read. Repeatable.: 要读取的工作表。可重复。
Such as gbk, big5 or cp850.: 如 gbk、big5 或 cp850。
Such as ; or tab.: 如 ; 或 tab。
'The kind of the designs. Default: card.': 卡牌设计的种类。默认：card。
'The list''s language. Default: the game''s first.': 表格的语言。默认：游戏的第一种语言。
The type that a cell stands for, or new.: 某个单元格代表的类型，或 new。
The row that a card is now, or none, when import cannot tell.: 导入无法判断时，指明某张牌现在是哪一行，或 none。
'For a card that has rules: print the list''s changed text, or keep the words it has.': 对于有规则的牌：印出表格中改过的文字，还是保留现有文字。
Print, as Markdown, the words that a card of GAME can use and the text that each prints.: 以 Markdown 列出 GAME 的牌可以使用的词，以及每个词印出的文字。
'The language of the wording. Default: the game''s first.': 措辞所用的语言。默认：游戏的第一种语言。
Run the scenarios that are written beside the content.: 运行写在游戏内容旁边的测试场景。
Run the scenarios whose name or file has this text.: 只运行名称或文件名含这段文字的测试场景。
Also name each rule that no scenario needs.: 同时列出没有被任何测试场景用到的规则。
Play GAME at one keyboard. It is saved after every choice.: 用一个键盘玩 GAME。每次选择后自动存档。
GAME may also be a rules.json, or a saved game to go on with.: GAME 也可以是 rules.json，或要继续的存档。
By default, the game's fewest.: 默认为游戏允许的最少人数。
Give seats to the search bot, as in 2 or 2-6, or to another, as in 3,4=random.: 把座位交给搜索机器人，如 2 或 2-6；或交给其他机器人，如 3,4=random。
How far the search bot looks ahead.: 搜索机器人向前推演多少步。
By default, a new one.: 默认使用新的种子。
Set an option of the game.: 设置游戏的一个选项。
By default, the game's first.: 默认为游戏的第一种语言。
Where to save. By default, GAME-1.save.json or the next free number.: 存档位置。默认为 GAME-1.save.json 或下一个未用的编号。
A game that is over shows every choice and secret. One that can go on shows what is public.: 已结束的对局显示所有选择和秘密；还能继续的对局只显示公开信息。
Only what this seat was told and chose.: 只显示这个座位得知的信息和做出的选择。
Every secret, even of an unfinished game.: 显示所有秘密，即使对局尚未结束。
Let bots play GAME many times, print a summary and write an HTML report.: 让机器人玩多局 GAME，显示摘要并写出 HTML 报告。
GAME may also be a rules.json. Ctrl-C reports the games that have finished.: GAME 也可以是 rules.json。按 Ctrl-C 会报告已结束的对局。
How many to play.: 对局数。
The same seed gives the same games.: 相同的种子得到相同的对局。
'random or search, or one for each seat: search,random.': random 或 search，也可以每个座位各给一种：search,random。
Play this version too, on the same seeds. For an expansion, by default its base.: 用相同的种子再玩这个版本。对于扩展，默认是它的基础游戏。
Play with this option too, on the same seeds.: 用相同的种子，加上这个选项再玩一遍。
Test the game's invariants at every choice.: 在每次选择时检验游戏的不变条件。
By default, one for each core.: 默认每个处理器核心一个。
Print every figure as JSON.: 以 JSON 输出全部数据。
Where to write the report, and any game that faults.: 报告和出错的对局写到哪里。
List the decks of GAME with their designs and totals.: 列出 GAME 的牌组、其中的卡牌设计和总数。
An array with an object for each design.: 输出数组，每个卡牌设计一个对象。
A table for a spreadsheet or `cards import`.: 输出表格，供电子表格软件或 `cards import` 使用。
'The language. Default: the game''s first.': 语言。默认：游戏的第一种语言。
'With --csv: every text of the game, beside a column for this language, old or new.': 与 --csv 同用：列出游戏的全部文字，旁边留一列给这种语言（已有或新增均可）。
