language: 中文
comma: 、
'yes': 是
'no': 否
you: 你
bot: 机器人
bot_name: 机器人{seat}
seat_name: '{seat}号座位'
trial_name: 设计者
away: 离开
out: 已出局
players: 玩家
close: 关闭
back: ‹ 返回
cancel: 取消

your_name: 你的名字
join: 入座
take_seat: 坐{seat}号座位
sit_here: 坐这里
stand: 离座
open_seat: 空位
give_to_bot: 交给机器人
open_it: 空出
bot_search: 会思考
bot_random: 随机
fewer: 减少玩家
more: 增加玩家
start: 开始游戏
start_with_bot: 开始（补1个机器人）
start_with_bots: 开始（补{count}个机器人）
host_starts: 等待房主开始游戏。
trial: 开局持有
no_trial: 不指定
join_at: 连上同一个 Wi-Fi，扫码或打开
no_lan: 要让朋友用手机加入，请在运行 cards table 时加上 --lan。
shared_screen: 打开公共屏幕
read_rules: 阅读规则

table: 牌桌
log: 记录
rules: 规则
menu: 菜单
map: 地图
zoom_in: 放大
zoom_out: 缩小
binding: 正在生成规则书…
roads_to: 通往{sites}。
lasting: 生效中
missed: ↑ 还有 {count} 条
is_not: '{name}：否'
only_you: 私密
undo: 撤销
open_hands: 查看所有手牌
new_game: 结束这局，重新开局
keys: 方向键在选项间移动，回车确认，1 至 9 按下对应按钮，Esc 取消。

waiting: 等待其他玩家…
waiting_for: 等待{who}…
night: 正在秘密行动，别让别人看到你的屏幕。
night_watching: 正在秘密行动。
hint_card: 点选高亮的牌。
hint_swipe: 点选高亮的牌，或向上滑出。
hint_cards: 点选一张或多张高亮的牌。
hint_site: 点选高亮的地点。
hint_step: 点高亮的地点即可前往，数字是步数。
hint_step_or_card: 点高亮的地点即可前往，也可点选高亮的牌。
choose: 选择
choose_card: 选择{card}
hint_exactly: 请选{least}个。
hint_between: 请选{least}至{most}个。
choose_count: 选好了（{count}）
choose_none: 都不选
no_answer: 不能这样搭配，请重新选择。
winners: '{winners}获胜'
no_winner: 无人获胜
again: 再来一局
fault: 规则出错，对局无法继续。

offline: 连不上牌桌，正在重试…
unsaved: 存档失败，原因见房主的终端。
not_sent: 没有发送成功，请再试一次。
too_fast: 操作太快了，请再试一次。
stale: 局面已经变了，刚才的操作没有生效。
name_first: 请先输入你的名字。
bad_name: 名字不能为空，也不能太长。
name_taken: 已经有人用这个名字了。
seat_taken: 这个座位有人了。
seated: 你已经入座了。
begun: 游戏已经开始。
not_alone: 只有独自对战机器人时才能这样做。
bad_request: 牌桌无法执行这个操作。
