# The schemas' hints (x-help, x-expected), and then libyaml's reasons for stopping.
a colour: 颜色
write "#rrggbb" in quotes: 请写带引号的 "#rrggbb"
write a whole number from 0 to 1000: 请写 0 到 1000 的整数
'this version of cards reads "format: 1"': '这个版本的 cards 读取的是“format: 1”'
a language code: 语言代码
write a code such as en, zh or pt-BR: 请写 en、zh 或 pt-BR 这样的代码
a path: 路径
one character: 单个字符
the use of a column: 列的用途
"write field (printed), note (kept and not printed), ignore, or one of these keys:\nname, text, copies, type, deck, cost, color, art, icon, subtitle, flavor, back_art, back_text, tags, id, kind\nan id may follow field or note, and a language any of them: field power, name (fr)": "请写 field（会打印）、note（保留但不打印）、ignore，或下列键之一：\nname、text、copies、type、deck、cost、color、art、icon、subtitle、flavor、back_art、back_text、tags、id、kind\nfield 和 note 后可跟 id，每一种后都可跟语言：field power、name (fr)"
an expression: 表达式
write a whole number, a name or a condition; quote one that starts with [ or {{: 请写整数、名称或条件；以 [ 或 {{ 开头的要加引号
a verb or false: 动词或 false
a name and a text, or false: 名称加文本，或 false
write lower-case words joined by _, such as red_fox: 请写用 _ 连接的小写单词，例如 red_fox
put text that starts with [ or {{ in quotes: 以 [ 或 {{ 开头的文本要加引号
write "#rrggbb" in quotes, or a name from the palette: 请写带引号的 "#rrggbb"，或 palette 中的名称
a file's path: 文件路径
write a path such as art/fox.svg: 请写 art/fox.svg 这样的路径
a name: 名称
did not find expected key: 此处应有一个键
did not find expected '-' indicator: 此处应有“-”
did not find expected ',' or ']': 缺少“,”或“]”
did not find expected ',' or '}}': 缺少“,”或“}}”
did not find expected node content: 此处应有一个值
could not find expected ':': 缺少“:”
mapping values are not allowed in this context: '此处不能出现“键: 值”'
block sequence entries are not allowed in this context: 此处不能出现列表项
found character that cannot start any token: 值不能以这个字符开头
found unexpected end of stream: 文件意外结束
found unknown escape character: 未知的转义字符
