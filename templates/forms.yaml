# The words of the form that `cards add`, `cards fill` and the studio put to a designer.
en:
  kind: Kind of card
  type: Type
  name: Name
  text: Text in your own words (the card is then print-only)
  in_words: "{} in your own words (the card is then print-only)"
  translation: "The same in {}"
  zh: Chinese
  en: English
  copies: Copies
  copies_each: Copies of each version
  deck: Deck
  layout: Layout
  back: Back
  id: Id
  tags: Tags
  cost: Cost
  color: Colour
  art: Picture file
  icon: Icon
  subtitle: Subtitle
  flavor: Flavour text
  back_art: Picture on the back
  back_text: Text on the back
  target: Aimed at
  do: When it is played
  then: And then
  rules: Lasting rule
  more: Another rule
  and: And also
  effect: What happens
  if: Only if
  while: In force
  once_per: Limit
  cancel: stop it from happening
  until: "{}, a rule holds…"
  lasting: The rule
  choose: "{} (you choose)"
  the_target: the target
  that: "that {}"
  any: any
  you: you
  "true": "yes"
  "false": "no"
  number: number
  player: player
  status: status
  card: card
  site: site
  usual: as usual
  list: "? lists the choices"
  nothing: nothing
  save: Save it?
  again: Go through it again? Enter keeps an answer, and - clears it
  needed: this needs an answer
  not_number: '"{}" is not a number'
  not_whole: '"{}" is not a whole number'
  not_option: '"{}" is none of the choices'
  not_color: '"{}" is no colour: write #rrggbb, or a name from the palette'
zh:
  kind: 卡牌种类
  type: 类型
  name: 名称
  text: 自己写的效果（此牌将仅供打印）
  in_words: "自己写的{}（此牌将仅供打印）"
  translation: "同上（{}）"
  zh: 中文
  en: 英文
  copies: 张数
  copies_each: 每种的张数
  deck: 牌堆
  layout: 版式
  back: 牌背
  id: 标识
  tags: 标签
  cost: 费用
  color: 颜色
  art: 插图文件
  icon: 图标
  subtitle: 副标题
  flavor: 背景文字
  back_art: 背面图片
  back_text: 背面文字
  target: 目标
  do: 打出时
  then: 然后
  rules: 持续规则
  more: 另一条规则
  and: 并且
  effect: 效果
  if: 条件
  while: 生效时机
  once_per: 次数限制
  cancel: 使其不发生
  until: "{}，一条规则生效……"
  lasting: 该规则
  choose: "{}（由你选择）"
  the_target: 目标
  that: "该{}"
  any: 任意
  you: 你
  "true": 是
  "false": 否
  number: 数量
  player: 玩家
  status: 状态
  card: 牌
  site: 地点
  usual: 照常
  list: 输入 ? 查看选项
  nothing: 无
  save: 保存吗？
  again: 再填一遍吗？回车保留原答案，输入 - 清除
  needed: 此项必填
  not_number: “{}”不是数字
  not_whole: “{}”不是整数
  not_option: “{}”不在选项之中
  not_color: "“{}”不是颜色：请写 #rrggbb 或调色板中的名字"
