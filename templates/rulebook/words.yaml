# The words that the generator adds to a rulebook. A game replaces any under `rulebook: words:`.
# {} stands for a name or a number.
rulebook: {zh: 规则书, en: Rulebook}
contents: {zh: 目录, en: Contents}
page: {zh: "（第{}页）", en: " (p. {})"}
players: {zh: 人数, en: Players}
minutes: {zh: 分钟, en: Minutes}
age: {zh: 年龄, en: Age}

component: {zh: 配件, en: Component}
contents_of: {zh: 内容, en: Contents}
count: {zh: 数量, en: Count}
total: {zh: 合计, en: Total}
designs: {zh: "{}种", en: "{} designs"}
name: {zh: 名称, en: Name}
text: {zh: 说明, en: Text}
type: {zh: 类别, en: Type}
cost: {zh: 费用, en: Cost}
subtitle: {zh: 副标题, en: Subtitle}
site: {zh: 据点, en: Site}
neighbours: {zh: 相邻, en: Next to}
map: {zh: 地图, en: The map}
example: {zh: 示例, en: Example}
told: {zh: "（仅{}得知）", en: "To {} only: "}
versus: {zh: " 对 ", en: " against "}

status: {zh: "【{}】", en: "{}"}
design: {zh: "「{}」", en: "{}"}
comma: {zh: 、, en: ", "}
colon: {zh: "：", en: ": "}
"yes": {zh: 是, en: "yes"}
"no": {zh: 否, en: "no"}

# The rules sheet of an expansion.
expansion: {zh: 如何使用本扩展, en: Using this expansion}
expansion_text:
  zh: 本扩展须与《{}》一同使用，并沿用其规则。
  en: You need {} to play this expansion, and you play by its rules.
added: {zh: 新增的牌, en: New cards}
added_text:
  zh: 游戏开始前，将这些牌加入基础游戏中对应的牌堆。
  en: Before you set up, add these cards to the matching decks of the base game.
changed: {zh: 替换的牌, en: Replacement cards}
changed_text:
  zh: 用这些牌替换基础游戏中原有的那些。
  en: Use these cards in place of the base game's own.
removed: {zh: 移除的牌, en: Cards to take out}
removed_text: {zh: "从基础游戏中取出：{}。", en: "Take these cards out of the base game: {}."}

# The headings by which `cards check` knows these three parts.
overview_titles:
  zh: 概述,简介,游戏简介,游戏概述,游戏介绍,背景,游戏背景
  en: overview,introduction,about,about the game,the game,welcome
goal_titles:
  zh: 目标,游戏目标,如何获胜,胜利条件,获胜条件
  en: goal,the goal,goal of the game,aim,aim of the game,object of the game,objective,how to win,winning
components_titles:
  zh: 配件,游戏配件,组件
  en: components,contents,in the box
