Play a game in browsers, each person on their own phone.: 在浏览器里玩游戏，每人用自己的手机。
Play GAME in browsers, each person on their own screen. It is saved after every choice.: 在浏览器里玩 GAME，每人用自己的屏幕。每次选择后都会存档。
Let phones on the same network join.: 允许同一网络中的手机加入。
Play against bots, starting with this card.: 与机器人对战，开局就持有这张牌。
How long bots wait for people to read the news.: 机器人等大家看完新消息的时间。
'the game is saved as it goes; go on with: {command}': '对局会随时存档；继续对局：{command}'
that address is the host's; press Ctrl-C to close the table: 这是房主的地址；按 Ctrl-C 关闭牌桌
"note: the game's folder was not found, so its cards are shown as text": 注意：找不到游戏文件夹，卡牌将以文字显示
'"{id}" has no copies, or is not dealt and the game has no verb "try_{kind}"': “{id}”的张数为 0，或者它不会发给玩家而游戏又没有动词“try_{kind}”
no card with rules is called "{id}"; {fix}: 没有叫“{id}”的带规则的牌；{fix}
this machine is on no private network; join one, such as a Wi-Fi: 本机不在任何局域网中；请先连上 Wi-Fi 等网络
only this machine can reach it; add --lan for phones: 只有本机可以访问；要让手机加入，请加上 --lan
players join at {url}: 玩家从 {url} 加入
'this is a new game; for the last one: {command}': '这是新的一局；要继续上一局：{command}'
This device has sent too many requests.: 这台设备的请求太多了。
'"{key}" cannot show "{name}"': “{key}”不能使用“{name}”
in the table: 在牌桌设置中
