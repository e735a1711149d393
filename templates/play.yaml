# The words of `cards play` and `cards replay`. A language that is not here gets English.
pair: {en: "{name}: {value}", zh: "{name}：{value}"}
aside: {en: "{it} ({note})", zh: "{it}（{note}）"}
you: {en: you, zh: 你}
hidden_cards: {en: "{count} face down", zh: "{count}张（暗）"}
more: {en: "and {count} more", zh: "另有{count}张"}
lasting: {en: Still in force, zh: 仍在生效}
map: {en: On the map, zh: 地图上}
no_map: {en: This game has no map., zh: 本游戏没有地图。}
no_cards: {en: You see no cards., zh: 你看不到任何卡牌。}
no_such_card: {en: "No card is called “{name}”.", zh: "没有叫“{name}”的卡牌。"}
print_only:
  en: "Left out, since they have text and no rules: {cards}."
  zh: "以下卡牌只有文字、没有规则，不参与对局：{cards}。"
custom:
  en: "Custom cards in this game: {cards}. --no-custom leaves them out of a new one."
  zh: "本局含有自制卡牌：{cards}。开新局时加 --no-custom 可去掉它们。"
opening: {en: "{game}, for {players} players", zh: "{game}，{players}人"}

help:
  en: "Type a number, or: c cards in sight · c NAME any card · t table · m map · l log · q quit"
  zh: 输入编号，或：c 可见的卡牌 · c 名称 查任一卡牌 · t 桌面 · m 地图 · l 记录 · q 退出
not_a_choice: {en: "Choose from 1 to {count}.", zh: "请从1至{count}中选择。"}
hand_over:
  en: "Give the keyboard to {who}. Everyone else, look away. Press Enter."
  zh: "请把键盘交给{who}，其他人回避。按回车继续。"
hide: {en: Press Enter to hide this., zh: 按回车隐藏以上内容。}
nothing_asked:
  en: Nothing is asked of you now. You have the keyboard so that nobody can tell who is.
  zh: 现在没有你要做的选择。把键盘交给你，是为了让别人看不出轮到了谁。
pass_on: {en: Pass it on, zh: 交给下一位}
saved: {en: "The game is saved. Go on with: {command}", zh: "对局已保存。继续对局：{command}"}
see_again: {en: "See the whole game with: {command}", zh: "查看完整记录：{command}"}

over: {en: "The game is over: {ending}.", zh: "对局结束：{ending}。"}
no_ending: {en: the rules ran out, zh: 流程结束}
winners: {en: "Won by {winners}.", zh: "获胜者：{winners}。"}
no_winner: {en: Nobody wins., zh: 无人获胜。}
unfinished: {en: The game is not finished., zh: 对局尚未结束。}
public_only:
  en: This is what everyone was told. --seat N adds one seat’s secrets, and --all everyone’s.
  zh: 以上是公开的内容。--seat N 显示某个座位的秘密，--all 显示全部。
chose: {en: "  {who} · {prompt} → {choice}", zh: "  {who} · {prompt} → {choice}"}
told: {en: "  (to {who}) {line}", zh: "  （告知{who}）{line}"}
