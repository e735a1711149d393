# The words that the generator adds to a rulebook. A game replaces any under `rulebook: words:`.
# {} stands for a name or a number.
rulebook: 规则书
contents: 目录
page: "（第{}页）"
players: 人数
minutes: 分钟
age: 年龄

component: 配件
contents_of: 内容
count: 数量
total: 合计
designs: "{}种"
name: 名称
text: 说明
type: 类别
keyword: 关键词
cost: 费用
subtitle: 副标题
site: 据点
neighbours: 相邻
map: 地图
example: 示例
told: "（仅{}得知）"
chooses: "{}暗中选择："
at_start: 开始时
at_end: 结束时
nothing: 无
ending: "游戏结束：{}。"
won: "{}获胜。"
no_winner: 无人获胜。
enlarge: 点按图片可放大。
close: 关闭
section: "（第{}节）"
versus: " 对 "

status: "【{}】"
design: "「{}」"
comma: "、"
colon: "："
"yes": 是
"no": 否

# The rules sheet of an expansion.
expansion: 如何使用本扩展
expansion_text: "本扩展须与《{}》一同使用，并沿用其规则。"
added: 新增的牌
added_text: 游戏开始前，将这些牌加入基础游戏中对应的牌堆。
changed: 替换的牌
changed_text: 用这些牌替换基础游戏中原有的那些。
removed: 移除的牌
removed_text: "从基础游戏中取出：{}。"

# The headings by which `cards check` knows these parts.
overview_titles: 概述,简介,游戏简介,游戏概述,游戏介绍,背景,游戏背景
goal_titles: 目标,游戏目标,如何获胜,胜利条件,获胜条件
components_titles: 配件,游戏配件,组件
setup_titles: 准备,游戏准备,设置,游戏设置,开局,开局准备,准备工作
