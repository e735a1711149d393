# The words of a simulation's summary and report. A language that is not here gets English.
title: {en: "{game}: simulation report", zh: "{game}：模拟报告"}
setting:
  en: "games: {games} · players: {players} · bots: {bots} · seed: {seed}"
  zh: "{games}局 · {players}人 · 机器人：{bots} · 种子：{seed}"
budget: {en: "budget: {steps}", zh: "搜索预算：{steps}"}
no_talk:
  en: >-
    Bots do not talk, bargain or form alliances. This measures the mechanics of {game}, and not the
    table’s diplomacy.
  zh: 机器人不会交谈、谈判或结盟。这里衡量的是《{game}》的机制，而不是桌上的外交。
interrupted:
  en: The simulation was interrupted. These are the games that had finished.
  zh: 模拟被中断，以下是已完成的对局。
faulted:
  en: "Games that stopped on a fault, and are not counted: {games}."
  zh: "有{games}局因规则故障而中止，未计入统计。"
print_only:
  en: "Left out, since they have text and no rules: {cards}."
  zh: "以下卡牌只有文字、没有规则，未参与对局：{cards}。"
intervals:
  en: Brackets and bars are 95% confidence intervals. × gives a win rate as a multiple of the average.
  zh: 括号和横线表示95%置信区间。×表示胜率是平均值的几倍。

changes: {en: What changed from A to B, zh: 从A到B的变化}
changes_note:
  en: >-
    Both were played on the same seeds. These are the main figures, and others that changed
    beyond chance. A rate’s change is in percentage points. Among so many figures some intervals
    miss zero by luck, and the verdict allows for that.
  zh: 两者使用相同的种子。这里列出主要指标，以及其他超出偶然范围的变化。比率的变化以百分点计。指标很多，个别区间会偶然偏离零，结论已考虑这一点。
change: {en: Change, zh: 变化}
real: {en: ◆ beyond chance, zh: ◆ 超出偶然}
chance: {en: may be chance, zh: 可能是偶然}
more_changes:
  en: "… and {count} more of cards or sites, in --json"
  zh: "……另有{count}项卡牌或据点的变化，见--json"
unshared: {en: Cards in one version only, zh: 只在一个版本中的卡牌}
unshared_note:
  en: Each card’s figures are from the version that has it.
  zh: 每张卡牌的数据来自含有它的那个版本。
times_its_type: {en: Against its type, zh: 与同类相比}

outliers: {en: What stands out, zh: 异常项}
outliers_note:
  en: >-
    A win rate is flagged only if it differs from its fellows’ by more than chance explains,
    allowing for how many were looked at. Small differences need many games to show.
  zh: 只有胜率与同类的差距超出偶然范围（已考虑比较的次数）才会标出。较小的差距需要更多对局才能显现。
outlier:
  en: "{topic} · {subject}: {rate}, against an average of {average}%"
  zh: "{topic} · {subject}：{rate}，平均为{average}%"
no_outliers: {en: No win rate differs beyond chance., zh: 没有超出偶然范围的胜率差异。}
high: {en: ▲ high, zh: ▲ 偏高}
low: {en: ▼ low, zh: ▼ 偏低}

rate: {en: Rate, zh: 比率}
count: {en: Count, zh: 次数}
none: {en: None, zh: 无}
seat: {en: Wins by seat, zh: 各座次胜率}
wins_note:
  en: A shared victory counts for each winner. The dashed line is the average.
  zh: 共同获胜时每名获胜者各计一胜。虚线为平均值。
bot: {en: Wins by bot, zh: 各机器人胜率}
wins_by: {en: "Wins by: {measure}", zh: "胜率：按{measure}"}
winners: {en: Among the winners, zh: 获胜者之中}
ending: {en: Endings, zh: 结局}
no_ending: {en: The rules ran out, zh: 流程结束}
victory: {en: Ways to win, zh: 获胜方式}
victory_note: {en: As shares of the games that someone won., zh: 占有人获胜的对局的比例。}
game: {en: Undecided games, zh: 未分胜负的对局}
timeout: {en: Ran out of time, zh: 达到时限}
no_winner: {en: No winner, zh: 无人获胜}

length: {en: Game length, zh: 对局长度}
length_note: {en: The number of games of each length., zh: 各种长度的对局数。}
decisions: {en: Decisions, zh: 决策数}
median_mean: {en: "median {median}, mean {mean}", zh: "中位数 {median}，平均 {mean}"}

never_played: {en: Never played, zh: 从未生效的卡牌}
never_played_note:
  en: A design counts as played once any of its rules takes effect.
  zh: 一张卡牌的任一规则生效，即计为使用过。
all_played: {en: Every design was played., zh: 每种卡牌都被使用过。}
cards: {en: Cards, zh: 卡牌}
cards_note:
  en: >-
    Players who are ahead often draw and play more of everything, so compare a card with the others
    of its type (the dashed line). A card that goes with winning need not be its cause.
  zh: 领先的玩家往往摸牌、用牌都更多，所以应与同类型的卡牌（虚线）比较。与获胜相伴的卡牌未必是获胜的原因。
draws: {en: Draws a game, zh: 每局摸到次数}
drawn: {en: Games it was drawn in, zh: 被摸到的对局}
played: {en: Games it was played in, zh: 被使用的对局}
win_drawn: {en: Wins when drawn, zh: 摸到时的胜率}
win_played: {en: Wins when played, zh: 使用时的胜率}

traffic: {en: Traffic on the map, zh: 地图流量}
traffic_note:
  en: How often a piece arrives at each site, in an average game.
  zh: 平均每局中棋子到达各据点的次数。
