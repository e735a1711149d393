# The words of a simulation's summary and report.
title: '{game}：模拟报告'
pair: '{name}：{value}'
more: 另有{count}项
setting: '{games}局 · {players}人 · 机器人：{bots} · 种子：{seed}'
budget: 搜索预算：{steps}
no_talk: 机器人不会交谈、谈判或结盟。这里衡量的是《{game}》的机制，而不是桌上的外交。
interrupted: 模拟被中断，以下是已完成的对局。
faulted: 有{games}局因规则故障而中止，未计入统计。
print_only: 以下卡牌只有文字、没有规则，未参与对局：{cards}。
intervals: 括号和横线表示95%置信区间。×表示胜率是同类（其他座次，或同类型的其他牌）平均值的几倍。

changes_note: 两者使用相同的种子。这里列出主要指标，以及其他超出偶然范围的变化。比率的变化以百分点计。指标很多，个别区间会偶然偏离零，结论已考虑这一点。
change: 变化
real: ◆ 超出偶然
chance: 可能是偶然
more_changes: ……另有{count}项卡牌或据点的变化，见--json

high: ▲ 偏高
low: ▼ 偏低

rate: 比率
count: 次数
none: 无
seat: 各座次胜率
wins_note: 共同获胜时每名获胜者各计一胜。虚线为平均值。
payoff: 各座位的收益
bot_payoff: 各机器人的收益
mean_payoff: 每局平均
bot: 各机器人胜率
wins_by: 胜率：按{measure}
winners: 获胜者之中
ending: 结局
no_ending: 流程结束
victory: 获胜方式
victory_note: 占有人获胜的对局的比例。
game: 未分胜负的对局
timeout: 各种时限结局合计
timeout_ending: "{ending}（时限结局）"
no_winner: 无人获胜

length: 对局长度
length_note: 各种长度的对局数。
decisions: 决策数
median_mean: 中位数 {median}，平均 {mean}

never_played: 规则从未生效的牌
never_played_note: 这些牌的规则在所有对局中都没有生效过。它们仍可能被持有，并凭牌面数值发挥作用。
all_played: 每种牌的规则都生效过。
cards: 卡牌
cards_note: 每种牌只用一个胜率来评判，并与同类型的牌（虚线）比较。选用的是最不受领先与否影响的那个：先看开局发到，其次看摸到，最后才看生效。灰色各列说明一种牌出现得多不多，而不是强不强。与获胜相伴的牌未必是获胜的原因。
draws: 每局摸到次数
drawn: 被摸到的对局
played: 生效的对局
win_drawn: 摸到时的胜率
win_played: 生效时的胜率

traffic: 地图流量
traffic_note: 平均每局中棋子到达各据点的次数。

contents: 目录
says_nothing: 这些对局说明不了平衡性：{reason}。
doubt_no_winner: '{games:,}局中有{no_winner:,}局无人获胜'
doubt_timeouts: '{games:,}局中有{timeouts:,}局因达到时限而结束'
doubt_all_win: 每一局都是所有人获胜
doubt_few_games: 分出胜负的对局太少（{won:,}局）
run_search: 随机机器人不会争取胜利。请改用这些选项重新运行：--bot search --games {games}
run_more: 请改用这个选项重新运行：--games {games}
run_stronger: 请检查各结局的获胜者，或改用这个选项重新运行：--budget {budget}
run_longer: 请检查游戏的 score 是否奖励通往胜利的每一步。然后用 --option 放宽时限（如果有），或改用这个选项重新运行：--budget {budget}
clearly_high: 强得超出偶然（{count}项）：{names}。
clearly_low: 弱得超出偶然（{count}项）：{names}。
no_outliers: 在{games:,}局中，没有座次或卡牌的强弱超出偶然范围。更小的差距需要更多对局才能显现。
random_bots: 这些机器人是随机选择的。请用 --bot search 核实这些结论。
mixed_bots: 各座次使用的机器人不同，其胜率比较的是机器人，因此不给座次排名。
top_seats: 最强与最弱的座次
strongest: 最强的牌
weakest: 最弱的牌
times: 平均的倍数
win_rate: 胜率
wins: 胜场
sureness: 可信程度
sureness_note: “超出偶然”已考虑比较的次数。“有迹象”单看这一项可以成立，但指标很多，总有几项是碰巧如此。入选的牌按其区间中保守的一端挑选。
hint: ◇ 有迹象
basis: 统计口径
basis_seat: 按座次
basis_measure: 按{measure}
basis_win_drawn: 摸到时的胜率
basis_win_played: 生效时的胜率
no_basis: 没有胜率
read_at_end: 此项在对局结束时读取，因此可能是获胜的结果，而不是原因。
not_the_basis: 此表仅供参考。要评判这些牌，请看“卡牌”一节中的数值。

identical: A与B完全相同：卡牌、规则和选项都一样，无从比较。要检验一项改动，请在改动前用“cards build --rules”保存规则表，再与该文件比较。
differs: B与A的不同之处：{names}。
moved: 变化超出偶然的有：{names}。
nothing_moved: 没有指标发生超出偶然的变化。较小的影响需要更多对局才能显现。
edits: A与B有何不同
edit_added: 仅B中有，{second}张
edit_removed: 仅A中有，{first}张
edit_copies: 张数：{first} → {second}
edit_values: 数值不同
edit_rules: 规则不同
edit_text: 文字不同
edit_wording: “{first}” → “{second}”
edit_file: 此文件中的游戏规则不同
edit_part: 有改动
part_players: 玩家人数
part_zones: 区域
part_attributes: 属性
part_pieces: 棋子
part_endings: 结局
part_invariants: 不变式
part_measures: 统计指标
part_map: 地图
part_release: 构建所用的版本
edit_release: 其中一个由较早版本的 cards 构建，因此只比较了牌的文字、数值和张数，以及选项和命名数字。
part_other: 措辞、顺序或其他细节
effects: 改动对这些牌的影响
changes: 改动对整个游戏的影响
let_go: 离开玩家的对局
no_rules: 没有规则
