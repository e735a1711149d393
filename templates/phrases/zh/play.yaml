# The words of `cards play` and `cards replay`.
pair: '{name}：{value}'
aside: '{it}（{note}）'
you: 你
hidden_cards: '{count}张（暗）'
more: 另有{count}张
lasting: 仍在生效
no_map: 本游戏没有地图。
no_cards: 你看不到任何卡牌。
no_such_card: 没有叫“{name}”的卡牌。
print_only: 以下卡牌只有文字、没有规则，不参与对局：{cards}。
custom: 本局含有自制卡牌：{cards}。开新局时加 --no-custom 可去掉它们。
opening: '{game}，{players}人'

help: 输入编号，或：c 可见的卡牌 · c 名称 查任一卡牌 · t 桌面 · m 地图 · l 记录 · q 退出
not_a_choice: 请从1至{count}中选择。
several_exactly: 请在一行内输入{most}个编号，用空格隔开。
several_between: 请在一行内输入{least}至{most}个编号，用空格隔开。
several_none: 不选请输入0。
several_refused: 不能同时选择这几项。
hand_over: 请把键盘交给{who}，其他人回避。按回车继续。
hide: 按回车隐藏以上内容。
nothing_asked: 现在没有你要做的选择。把键盘交给你，是为了让别人看不出轮到了谁。
pass_on: 交给下一位
saved: 对局已保存。继续对局：{command}
see_again: 查看完整记录：{command}

over: 对局结束：{ending}。
no_ending: 流程结束
winners: 获胜者：{winners}。
no_winner: 无人获胜。
payoffs: 收益：{payoffs}。
unfinished: 对局尚未结束。
public_only: 以上是公开的内容。--seat N 显示某个座位的秘密，--all 显示全部。
chose: '  {who} · {prompt} → {choice}'
told: '  （告知{who}）{line}'
