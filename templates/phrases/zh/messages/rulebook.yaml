what the game is and who the players are: 游戏讲的是什么、玩家扮演谁
how to win: 如何获胜
'add a heading "{title}", or put {{#{topic}}} after your own':
  '添加标题“{title}”，或在你自己的标题后加上 {{#{topic}}}'
'the rulebook never says {question}': '规则书没有说明{question}'
'the rulebook lists its components before it says {question}':
  '规则书还没说明{question}，就列出了配件'
move this earlier: 把这一节往前移
'give the game a "flow", or remove this': 为游戏添加“flow”，或删除此处
this needs rules that the engine can run: 此处需要引擎能运行的规则
'the example "{name}" now goes differently': '示例“{name}”的经过与原先不同了'
"{details}\nreread the words around it, then update the scenario":
  "{details}\n请重读它前后的文字，再更新测试场景"
scenario: 测试场景
'set-up fails with {players} players: {error}': '{players} 人游戏的准备阶段出错：{error}'
'start it with one of: {keys}': '请以其中一个键开头：{keys}'
this figure does not say what it shows: 这幅图没有写明要展示什么
'no {what} is called "{name}"': '没有名为“{name}”的{what}'
word: 用语
none of these designs has a type: 这些卡牌设计都没有类型
'give them a "type"': 为它们添加“type”
the game has no map: 游戏没有地图
'add a "map", or remove this': 添加“map”，或删除此处
deck: 牌组
kind: 种类
type: 类型
tag: 标签
site: 据点
site kind: 据点种类
ending: 结局
option: 选项
zone: 区域
piece: 棋子
'{hint} (write {{{{ for a brace)': '{hint}（花括号本身请写成 {{{{）'
number or design: 数值或卡牌设计
name one of its parts after a dot: 在点号后写出它的某一项
give it one: 为它设定一个值
'"{source}" has no value': '“{source}”没有值'
design: 卡牌设计
'the rulebook has no {lang} chapters': '规则书没有 {lang} 的章节'
'write them in rulebook/{lang}/': '请写在 rulebook/{lang}/ 中'
'the rulebook is larger than the limit of {limit} MB':
  '规则书超过了 {limit} MB 的上限'
shorten it: 请缩短内容
'cannot read the file: {reason}': '无法读取文件：{reason}'
'this changes the rules of {game}, and the rules sheet does not say so':
  '此处改动了 {game} 的规则，但规则单页没有说明'
"explain it in a rulebook.md, where \"::: reference\" lists the expansion's cards":
  '请在 rulebook.md 中说明；其中可用“::: reference”列出扩展的牌'
'link to a heading, as in (#set-up), or to an https:// address':
  '请链接到标题，如 (#set-up)，或链接到 https:// 地址'
a picture cannot stand here: 此处不能放图片
put it in a paragraph: 请把它放在段落中
'the link "{link}" leads nowhere': '链接“{link}”没有指向任何地方'
'no heading or term is called "#{anchor}"': '没有名为“#{anchor}”的标题或术语'
figure: 插图
a directive is one line, and needs no closing: 指令只占一行，不需要结束标记
'no directive is called "{name}"': '没有名为“{name}”的指令'
this chooses no design: 此处没有选中任何卡牌设计
add one, or remove the line: 添加一个，或删除这一行
this takes one id: 此指令只接受一个 id
write one line for each: 每个 id 各写一行
this takes no names: 此指令不接受名称
'remove "{names}"': '删除“{names}”'
'lists and notes are nested deeper than the limit of {limit}':
  '列表和注释框的嵌套超过了 {limit} 层的上限'
'{name} needs a number of players, up to {limit}':
  '{name} 需要游戏人数，且不超过 {limit}'
flatten them: 请减少嵌套
'add players: {{min: 2, max: 4}} to game.yaml': '在 game.yaml 中添加 players: {{min: 2, max: 4}}'
'two places are called "#{anchor}"': '有两处都叫“#{anchor}”'
rename one: 给其中一个改名
'"{title}" is meant for one page, and takes {pages}':
  '“{title}”应只占一页，实际占了 {pages} 页'
shorten it, or remove its .page: 请缩短内容，或去掉它的 .page
on the cover: 在封面上
a rulebook loads nothing from the network: 规则书不会从网络加载任何内容
'this shows over {limit} cards': '此处展示的牌超过了 {limit} 张'
name fewer designs: 请少列一些卡牌设计
"copy the picture into the game's folder": 把图片复制到游戏文件夹中
in this scenario, two players do not each choose a card and then its edges:
  在这个测试场景中，并非两名玩家各选一张牌、再选它的边
"an edge is one choice of a card's numbers field":
  一条边对应牌上 numbers 字段的一个选项
'the card "{id}" does not print "{part}"': '牌“{id}”上没有印出“{part}”'
'point at it with at: [50, 20]': '可用 at: [50, 20] 指出位置'
the diagram has no step to show: 示意图没有可展示的步骤
'add "labels"': 添加“labels”
verb: 动词
'"{verb}" has a step "{name}" that the diagram lacks':
  '示意图缺少“{verb}”的步骤“{name}”'
'label it, or hide it with "{name}: false"': '为它添加标注，或用“{name}: false”隐藏它'
'step of "{verb}"': '步骤（属于“{verb}”）'
'the rules give {links} links, and a diagram takes 1 to {limit}':
  '规则给出了 {links} 条连线，而示意图只能容纳 1 至 {limit} 条'
'check "verbs" and "outcomes"': 请检查“verbs”和“outcomes”
"the set-up never mentions \"{name}\"": "游戏准备中没有提到“{name}”"
"say where it goes, as {{{id}}} or by the name of its deck": "写明它放在哪里，可用 {{{id}}} 或其牌组的名称"
"\"{verb}\" tells nothing that could head a group": "“{verb}”没有可用作分组标题的文字"
"start it with a \"tell\"": "在它的开头加一个“tell”"
number of a player: 玩家的数值
attribute or zone: 属性或区域
