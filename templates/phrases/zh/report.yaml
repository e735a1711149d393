# The words of a simulation's summary and report.
title: '{game}：模拟报告'
setting: '{games}局 · {players}人 · 机器人：{bots} · 种子：{seed}'
budget: 搜索预算：{steps}
no_talk: 机器人不会交谈、谈判或结盟。这里衡量的是《{game}》的机制，而不是桌上的外交。
interrupted: 模拟被中断，以下是已完成的对局。
faulted: 有{games}局因规则故障而中止，未计入统计。
print_only: 以下卡牌只有文字、没有规则，未参与对局：{cards}。
intervals: 括号和横线表示95%置信区间。×表示胜率是平均值的几倍。

changes: 从A到B的变化
changes_note: 两者使用相同的种子。这里列出主要指标，以及其他超出偶然范围的变化。比率的变化以百分点计。指标很多，个别区间会偶然偏离零，结论已考虑这一点。
change: 变化
real: ◆ 超出偶然
chance: 可能是偶然
more_changes: ……另有{count}项卡牌或据点的变化，见--json
unshared: 只在一个版本中的卡牌
unshared_note: 每张卡牌的数据来自含有它的那个版本。
times_its_type: 与同类相比

outliers: 异常项
outliers_note: 只有胜率与同类的差距超出偶然范围（已考虑比较的次数）才会标出。较小的差距需要更多对局才能显现。
outlier: '{topic} · {subject}：{rate}，平均为{average}%'
no_outliers: 没有超出偶然范围的胜率差异。
high: ▲ 偏高
low: ▼ 偏低

rate: 比率
count: 次数
none: 无
seat: 各座次胜率
wins_note: 共同获胜时每名获胜者各计一胜。虚线为平均值。
bot: 各机器人胜率
wins_by: 胜率：按{measure}
winners: 获胜者之中
ending: 结局
no_ending: 流程结束
victory: 获胜方式
victory_note: 占有人获胜的对局的比例。
game: 未分胜负的对局
timeout: 达到时限
no_winner: 无人获胜

length: 对局长度
length_note: 各种长度的对局数。
decisions: 决策数
median_mean: 中位数 {median}，平均 {mean}

never_played: 从未生效的卡牌
never_played_note: 一张卡牌的任一规则生效，即计为使用过。
all_played: 每种卡牌都被使用过。
cards: 卡牌
cards_note: 领先的玩家往往摸牌、用牌都更多，所以应与同类型的卡牌（虚线）比较。与获胜相伴的卡牌未必是获胜的原因。
draws: 每局摸到次数
drawn: 被摸到的对局
played: 被使用的对局
win_drawn: 摸到时的胜率
win_played: 使用时的胜率

traffic: 地图流量
traffic_note: 平均每局中棋子到达各据点的次数。
