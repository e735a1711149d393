# Importing and translating. Each key is a message as the code words it in English.
'"{file}" is outside the game''s folder, and you have not imported it here': “{file}”不在游戏文件夹内，而且你还没有在这里导入过它
"if this game's list is {path}, name it once: cards import FILE --into GAME": 如果这个游戏的表格确实是 {path}，请指明一次：cards import FILE --into GAME
'there is no list "{file}"': 找不到表格“{file}”
'if it has moved, run "cards import" on it again; if it is gone, delete this source': 如果文件已移动，请对它重新运行“cards import”；如果已不存在，请删除这个来源
'to bring the changes in, run "cards import"': 要导入这些改动，请运行“cards import”
the formula in cell {cell} was never calculated: 单元格 {cell} 的公式从未计算过
the card's name: 牌名
its text: 牌的文字
how many copies it has: 张数
its cost: 费用
its type: 类型
its flavour text: 背景文字
its picture: 图片
the text on its back: 牌背上的文字
another value to print: 其他要印出的值
a note, kept and not printed: 备注：保留但不印出
'nothing: ignore it': 没有用：忽略它
mend "sheets" in game.yaml, or give --sheet: 请修改 game.yaml 中的“sheets”，或给出 --sheet
no sheet is called "{name}": 没有名为“{name}”的工作表
'"{name}" ({count} rows)': “{name}”（{count} 行）
'the sheets may not all hold cards: {names}': 这些工作表可能不全是卡牌：{names}
'the sheets may be versions of one list: {names}': 这些工作表可能是同一份表格的不同版本：{names}
choose one with --sheet NAME, or repeat the option to add several up: 请用 --sheet NAME 选择一个；重复该选项可以合并多个
import only {size}: 只导入{size}
add them all up: 全部合并
name each sheet to import with --sheet: 请用 --sheet 指明每个要导入的工作表
the sheet "{name}" is not among the source's, and is not imported: 工作表“{name}”不在该来源之中，未导入
to import it, add it to "sheets" in game.yaml: 要导入它，请把它加到 game.yaml 的“sheets”中
the sheet "{name}" is hidden, and is not imported: 工作表“{name}”已隐藏，未导入
the sheet "{name}" was not chosen or shows no cards, and is not imported: 工作表“{name}”未被选中或没有卡牌，未导入
the header cannot be told from the cards, as no usual header is in it: 没有找到常见的列名，无法区分表头和卡牌
'give its row with --header ROW, or --header 0 if there is none; the first rows are:': 请用 --header ROW 指明表头所在的行，没有表头则用 --header 0；前几行是：
row {number} is the header: 第 {number} 行是表头
there is none: 没有表头
yes, import them: 正确，导入
change "{title}", now {use}: 更改“{title}”，当前为 {use}
change "{title}", now {use} ({reason}): 更改“{title}”，当前为 {use}（{reason}）
are the columns right?: 各列的用途正确吗？
what does "{title}" hold?: “{title}”这一列是什么？
'"{cell}" is to stand for the type "{answer}", and there is no such type': “{cell}”应代表类型“{answer}”，但没有这个类型
if it means {name}, give --type "{cell}={id}"; if it is a new type, give --type "{cell}=new": 如果它指的是 {name}，请给出 --type "{cell}={id}"；如果是新类型，请给出 --type "{cell}=new"
'the types are: {names}': 现有类型：{names}
the game has no type "{cell}": 游戏中没有类型“{cell}”
it is a new type: 这是新类型
above the header: 位于表头上方
if the list has no header, give --header 0: 如果表格没有表头，请给出 --header 0
hidden in the sheet: 在工作表中已隐藏
to import a row, unhide it or clear the filter: 要导入某一行，请取消隐藏或清除筛选
it repeats the header: 与表头重复
it is a total: 这是合计行
it is a section heading: 这是小节标题
if it is a card, give it a quantity or a text: 如果它是一张牌，请填上数量或文字
no name, text or picture: 没有名称、文字或图片
to make a card of a row, give it one of these: 要让一行成为一张牌，请填上其中一项
'"{words}" is not imported: {reason}': 未导入“{words}”：{reason}
'{count:,} rows ({numbers}) are not imported: {reason}': 有 {count:,} 行（{numbers}）未导入：{reason}
the row has more cells than the header's {width}: 这一行的单元格多于表头的 {width} 个
put quotes around a cell that holds the separator, or give every column a header: 请给含有分隔符的单元格加上引号，或给每一列都写上列名
cell {place} holds the spreadsheet's error {cell}: 单元格 {place} 中是表格软件的错误值 {cell}
mend its formula: 请改正它的公式
cell {place} is a date, and is imported as {cell}: 单元格 {place} 是日期，导入为 {cell}
if you typed something like 3/3, format the column as text and type it again: 如果原本输入的是 3/3 之类的内容，请把该列设为文本格式后重新输入
the quantity "{cell}" is not a whole number from 0 to {limit}: 数量“{cell}”不是 0 到 {limit} 之间的整数
mend it, or name the right column with --copies (or --copies none): 请改正它，或用 --copies 指明正确的列（或 --copies none）
there is no SVG, PNG, JPEG or WebP picture "{first}" beside the list: 表格旁边没有名为“{first}”的 SVG、PNG、JPEG 或 WebP 图片
there is no SVG, PNG, JPEG or WebP picture "{first}" beside the list, nor for {others} more cards: 表格旁边没有名为“{first}”的 SVG、PNG、JPEG 或 WebP 图片，另有 {others} 张牌也缺少图片
the names are kept in a note; add the pictures and import again to use them: 文件名已保留在备注中；放入图片后重新导入即可使用
row {header_row} is empty, so it cannot be the header: 第 {header_row} 行是空的，不能作为表头
count rows from 1, as a spreadsheet does: 行号从 1 开始，与表格软件一致
it is hidden: 该列已隐藏
it has no header: 该列没有列名
'"{title}" cannot be the field "{key}", which is a built-in key': “{title}”不能作为字段“{key}”，这是内置的键
give the field another id: 请给字段换一个 id
both "{title}" and "{column}" are to fill "{key}": “{title}”和“{column}”都要填入“{key}”
under "sources" in game.yaml, give one of them another use, such as note: 请在 game.yaml 的“sources”下给其中一列换一个用途，例如 note
only words have a language: 只有文字才区分语言
both "{title}" and "{second}" could be the quantity: “{title}”和“{second}”都可能是数量
choose one, as in --copies "{title}": 请选择一个，例如 --copies "{title}"
it is "{title}": 是“{title}”
it is taken for a list of its own: 被视为另一份表格
columns {a} and {b} may be two lists side by side, or parts of one card: '{a} 列和 {b} 列可能是并排的两份表格，也可能是同一张牌的两部分'
"import each list in turn, with --text {a} and then --text {b};\nor, if each row is one card, give --name {a} --text {b}": "请先用 --text {a}、再用 --text {b} 依次导入；\n如果每行是一张牌，请给出 --name {a} --text {b}"
import column {a} now, and leave {b} for --text {b}: 现在导入 {a} 列，{b} 列留待 --text {b}
import column {b} now, and leave {a} for --text {a}: 现在导入 {b} 列，{a} 列留待 --text {a}
each row is one card: 每行是一张牌
it holds links: 内容是链接
it holds numbers, such as costs: 内容是数字，例如费用
its cells are long: 内容较长
no column is called "{wanted}": 没有名为“{wanted}”的列
the list is inside the game's folder, where it is read as part of the game: 表格位于游戏文件夹内，会被当作游戏的一部分读取
move it out, or import into another folder: 请把它移出去，或导入到另一个文件夹
name the columns with --name and --text: 请用 --name 和 --text 指明各列
the list has no cards: 表格中没有卡牌
no kind is called "{kind}": 没有名为“{kind}”的种类
the game has no language "{language}": 游戏没有语言“{language}”
add it to "languages" first, or leave its columns out with --ignore: 请先把它加到“languages”中，或用 --ignore 略去它的列
the list no longer has the column "{title}": 表格中已没有“{title}”这一列
the cards keep the values that it gave: 卡牌会保留这一列先前给出的值
'hidden columns are not imported: {names}': 隐藏的列未导入：{names}
to import one, give it a use under "sources" in game.yaml: 要导入某一列，请在 game.yaml 的“sources”下给它指定用途
'columns with no header are not printed: {names}': 没有列名的列不会印出：{names}
to print one, name it, as in --field cost={first} or --field year={first}: 要印出某一列，请给它命名，例如 --field cost={first} 或 --field year={first}
'"{header}" is kept as a field, and each row counts as one card': “{header}”已保留为字段，每行算作一张牌
if it is the quantity, give --copies "{header}": 如果它是数量，请给出 --copies "{header}"
'--match: no design that lacks a row has the id "{design_id}"': --match：尚未对应到行的牌中，没有 id 为“{design_id}”的
'--match: row {label} has no card, or is already another design''s': --match：第 {label} 行没有卡牌，或已对应另一张牌
count rows from 1, as a spreadsheet does, or write {design_id}=none: 行号从 1 开始，与表格软件一致；也可以写 {design_id}=none
none of them: 都不是
'cannot tell which row is {title} ({id}), which was: {was}': 无法确定哪一行是 {title}（{id}），它原来是：{was}
--match {id}={label} for {words}: --match {id}={label} 表示{words}
'say which, or give the list a column of ids:': 请指明是哪一行，或给表格加一列 id：
this row stands for {names}, so its quantity is not used: 这一行同时代表 {names}，因此未采用它的数量
bring back the column that tells them apart, or add a column of ids: 请恢复能区分它们的那一列，或加一列 id
'"{id}" has left the game since this was exported, so its row is left out': 导出之后“{id}”已从游戏中删除，因此略去这一行
to add it again, empty the row's "exported" cell: 要重新添加它，请清空这一行的“exported”单元格
set to 0 copies: 张数改为 0
the record of earlier imports is from a later version: 以往的导入记录来自更新的版本
upgrade cards: 请升级 cards
the record of earlier imports is damaged: 以往的导入记录已损坏
restore it, or delete it: 请恢复或删除它
'{key}: added': '{key}：新增'
'{title} is no longer in the list, and now has 0 copies': '{title} 已不在表格中，现为 0 张'
delete its entry if it is gone for good: 如果确实不再需要，请删除它的条目
'{title}: copies {copies} -> 0': '{title}：张数 {copies} -> 0'
'"{old}" has become "{value}", since the file''s encoding lacks its letters': 文件的编码缺少所需字符，“{old}”变成了“{value}”
some cells repeat the game's {other} words, and are not used for {part}: 部分单元格与游戏中 {other} 的文字相同，未用于 {part}
if the list is in {other}, give --lang {other}: 如果表格的语言是 {other}，请给出 --lang {other}
'{title} has rules, and the list would change its words but not what it does': '{title} 带有规则，表格会改变它的文字，却不会改变它的效果'
"it says \"{now}\"\nthe list says \"{new}\"\ngive --words list to print the list's words, or --words rules to keep the card's": "牌上写的是“{now}”\n表格写的是“{new}”\n给出 --words list 则印表格的文字，给出 --words rules 则保留牌上的文字"
keep "{now}": 保留“{now}”
print "{new}": 印“{new}”
word it from its rules: 根据规则生成文字
'"{name}" of {title} differs between the list and the YAML': '{title} 的“{name}”在表格和 YAML 中不一致'
'"{name}" of {title} was changed in both the list and the YAML': '{title} 的“{name}”在表格和 YAML 中都被修改过'
"the list's value is used; the YAML had: {old}\nthe file as it was is kept in {copy}": "已采用表格的值；YAML 中原为：{old}\n原文件保存在 {copy}"
'{title} keeps its {had} copies, which are variants': '{title} 的 {had} 张是不同的变体，张数保持不变'
change them in the YAML: 请在 YAML 中修改
'{title}: copies {copies} -> {count}': '{title}：张数 {copies} -> {count}'
close it, and write each quote inside a quoted cell twice (""): 请补上结尾的引号；单元格内的引号要连写两次（""）
a quoted cell in this row does not end where it should: 这一行有个带引号的单元格没有正确结束
"save it as XLSX or \"CSV UTF-8\", or name its encoding: --encoding cp850 (MS-DOS), mac-roman,\ncp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic), gbk, big5, cp932 or cp949": "请另存为 XLSX 或“CSV UTF-8”，或指明编码：--encoding gbk、big5、cp932、cp949、cp850（MS-DOS）、\nmac-roman、cp1252（西欧）、cp1250（中欧）或 cp1251（西里尔）"
the file is a document or a web page, and no list that can be read: 这个文件是文档或网页，不是可读取的表格
open it in a spreadsheet program, and save it as XLSX: 请用表格软件打开，另存为 XLSX
the file is not {encoding}: 文件的编码不是 {encoding}
the file is not text: 这个文件不是文本
open it in a spreadsheet program and save it again: 请用表格软件打开后重新保存
in sheet {sheet}: 在工作表 {sheet} 中
the list has more than the limit of {limit:,} cells: 表格超过了 {limit:,} 个单元格的上限
delete the rows and columns that hold no cards, or split it: 请删除不含卡牌的行和列，或拆分表格
the pictures of an XLS workbook are not imported: XLS 工作簿中的图片不会导入
save it as XLSX: 请另存为 XLSX
the file is damaged, or is no workbook: 文件已损坏，或不是工作簿
the workbook unpacks to over the limit of {limit} MB: 工作簿解压后超过了 {limit} MB 的上限
split it: 请拆分它
'{count} of the workbook''s pictures cannot be given to a card': 工作簿中有 {count} 张图片无法对应到卡牌
anchor each to a cell of its card's row, as a PNG or JPEG; or name its file in a cell: 请使用 PNG 或 JPEG，并把图片锚定在对应卡牌那一行的单元格上；或在单元格中写出文件名
save a copy without one: 请另存一份不带密码的副本
the workbook has a password: 工作簿设有密码
the later value is imported: 已导入靠后的值
the key "{key}" is given twice in the entry that starts "{start}": 以“{start}”开头的条目中，键“{key}”出现了两次
'this is not valid JSON: {msg}': 这不是有效的 JSON：{msg}
mend it, or export it again: 请改正它，或重新导出
the file has no list of cards: 文件中没有卡牌列表
give each card an entry in a list: 请把每张牌写成列表中的一个条目
no encoding is called "{encoding}": 没有名为“{encoding}”的编码
try utf-8, gbk or cp1252: 请试试 utf-8、gbk 或 cp1252
save the file as XLSX or "CSV UTF-8", from a copy that still has the letters: 请找一份字符完好的副本，另存为 XLSX 或“CSV UTF-8”
add it to "languages": 请把它加到“languages”中
'"{stand_in}" is not a language that the game has in full': “{stand_in}”不是游戏已完整具备的语言
delete one of the entries: 请删除其中一项
'"{key}" is translated differently in row {line}': “{key}”在第 {line} 行有不同的译文
delete one row: 请删除其中一行
a translation sheet needs two columns that are headed by language codes: 翻译表需要两列以语言代码为列名的列
head the original {language}, and the one after it such as fr: 请把原文列命名为 {language}，把它后面的一列命名为 fr 之类的代码
the {source} of "{key}" has changed, so its row is left out: “{key}”的 {source} 原文已改变，因此略去这一行
it now says "{source}"; write a new sheet, and translate that: 现在的原文是“{source}”；请重新生成翻译表再翻译
the game has no text "{key}", so its row is left out: 游戏中没有文字“{key}”，因此略去这一行
write a new sheet to see the texts that it has: 请重新生成翻译表，查看现有的文字
left out: 已略去
the {source} is "{words}"; keep its placeholders, icons and digits: '{source} 原文是“{words}”；请保留其中的占位符、图标和数字'
the {target} of "{key}" {fault}: “{key}”的 {target} 译文{fault}
the {target} of "{key}" was changed in both the sheet and the YAML: “{key}”的 {target} 译文在翻译表和 YAML 中都被修改过
"the sheet's words are used; the YAML had: {target}\nthe file as it was is kept in {copy}": "已采用翻译表的文字；YAML 中原为：{target}\n原文件保存在 {copy}"
must be true or false: 必须是 true 或 false
is {cell}: 是 {cell}
type ' before a text that starts with =, + or -: 以 =、+ 或 - 开头的文字，请在前面输入 '
is "{cell}", since the file's encoding lacks its letters: 是“{cell}”，因为文件的编码缺少所需字符
has {parts}, which the original does not: 含有原文没有的 {parts}
lacks {parts}: 缺少 {parts}
has a {{ or a }} without its pair: 含有不成对的 {{ 或 }}
has a [[ or a ]] without its pair: 含有不成对的 [[ 或 ]]
has {{{inner}}}, which needs two forms: 含有 {{{inner}}}，它需要两种形式
the edit would change other values in the file too: 这次修改会连带改变文件中的其他值
'"{key}" has an unexpected form': “{key}”的写法不符合预期
write the entry out in full, without anchors (&) and aliases (*), and try again: 请把条目完整写出，不用锚点（&）和别名（*），然后重试
updated: 已更新
unchanged: 未改动
guessed: 推测
translated: 已翻译
'row {number}: {cells}': 第 {number} 行：{cells}
"\"{id}\" was deleted from the YAML, so its row is left out": "“{id}”已从 YAML 中删除，因此略过它的行"
"delete the row too; or, to add the card again, give --match {id}={row}": "请把这一行也删掉；若要重新加入这张牌，请给出 --match {id}={row}"
"\"{id}\" was deleted from the YAML, but its row has changed": "“{id}”已从 YAML 中删除，但它的行有改动"
"add the card again": "重新加入这张牌"
"leave the row out": "略过这一行"
"{base} has a design called \"{name}\" too": "{base} 中也有名为“{name}”的牌"
"change that design": "修改那张牌"
"add another of the same name": "另加一张同名的牌"
"give --match {id}={row} to {yes}, or --match {id}=none to {no}": "给出 --match {id}={row} 可{yes}，给出 --match {id}=none 可{no}"
"a quantity of {count} cannot be shared among the variants of this card, which come as {shares}": "数量 {count} 无法分给这张牌的各个变体，它们的张数是 {shares}"
"give it {total} or a multiple; or add a column that says which variant it is: {keys}": "请填 {total} 或其倍数；或加一列说明它是哪个变体：{keys}"
"{title} is no longer in the list, and the expansion still changes it": "{title} 已不在表格中，但扩展仍在修改它"
"delete its entry to have the base game's card again": "删除它的条目即可恢复基础游戏的牌"
"\"{key}\" holds numbers, and \"{cell}\" is not one": "“{key}”存放数字，而“{cell}”不是数字"
"mend the cell; or, to allow any words, declare the field \"{key}\" with \"type: text\"": "请改正该单元格；若要允许任意文字，请把字段“{key}”声明为“type: text”"
"these texts have changed, and their {language} has not: {keys}": "这些文本已改动，但其 {language} 译文未改：{keys}"
"the old words still print; change them too, or see cards list --csv --translate {language}": "旧译文仍会印出；请一并修改，或查看 cards list --csv --translate {language}"
"cell {place} is struck out, and the rest of its row is not": "单元格 {place} 有删除线，而该行其余部分没有"
"to leave the card out, strike out the whole row; or else mend the cell": "若不要这张牌，请给整行加删除线；否则请改正该单元格"
"struck-out words are left out, in {places}": "已略过 {places} 中带删除线的文字"
"struck out": "带删除线"
"\"{file}\" is newer than the game: it, its settings or the icons that it names have changed": "“{file}”比游戏新：它本身、它的设置或它用到的图标有改动"
"the column \"{title}\" may be \"{old}\" renamed, or a new one": "列“{title}”可能是改了名的“{old}”，也可能是新列"
"if it is \"{old}\", give --field \"{old_key}={title}\"; if it is new, give --field \"{key}={title}\"": "若它就是“{old}”，请给出 --field \"{old_key}={title}\"；若是新列，请给出 --field \"{key}={title}\""
"it is a new column": "它是新列"
"these are no icons of the game, and print as typed: {names}": "这些不是游戏中的图标，将按原样印出：{names}"
"to make one an icon, put its picture in icons/ and import again": "若要作为图标，请把图片放入 icons/ 后重新导入"
"\"{title}\" is printed as plain words, without the reminders and rules of the game's keywords": "“{title}”按普通文字印出，不带游戏关键词的提示和规则"
"declare each of its words under \"keywords\", and give --field \"tags={title}\"": "请在“keywords”下声明其中每个词，并给出 --field \"tags={title}\""
"language: {language} (if that is wrong, delete the game and give --lang)": "语言：{language}（若不对，请删除该游戏并给出 --lang）"
"the text has {numbers} in {first}, and {others} in {language}": "文本在 {first} 中是 {numbers}，在 {language} 中却是 {others}"
"change the one that is out of date": "请修改过时的那一个"
"to change that one, write an entry with \"id: {id}\"; to keep both, give this one an id, as with --set id={id}_2": "若要修改那张牌，请写一个带“id: {id}”的条目；若两张都要，请给这张牌一个 id，如 --set id={id}_2"
