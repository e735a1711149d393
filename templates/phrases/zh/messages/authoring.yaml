'nothing was saved: from {folder}, "{name}" does not name this game': 没有保存任何内容：从 {folder} 看，“{name}”指的不是这个游戏
make the expansion beside it, as {folder}: 请把扩展建在它旁边，即 {folder}
'nothing was saved: the folder has YAML in it already': 没有保存任何内容：文件夹中已有 YAML 文件
choose a new or an empty folder: 请选一个新的或空的文件夹
'{game} is part of the installed package, and so is this folder': '{game} 属于已安装的软件包，当前文件夹也是'
go to a folder of your own, and the game will be copied there: 请进入你自己的文件夹，游戏会复制到那里
'nothing was saved: this file is in the way': 没有保存任何内容：这个文件已经存在
'to print the other cards meanwhile: cards build --skip-overflow': 想先打印其他牌：cards build --skip-overflow
once it fits, cards build --changed prints just this card: 放得下之后，cards build --changed 可以只打印这张牌
'not printed: {fault}': 未打印：{fault}
'the list was not imported: {reason}': 表格未导入：{reason}
the id "{id}" is taken: id“{id}”已被占用
choose another, or none: 请换一个，或者不填
'"{name}" is also the name of a design in {file}': “{name}”也是 {file} 中一个卡牌设计的名称
both are kept; delete the other if this one replaces it: 两者都会保留；如果要用这个取代另一个，请删除另一个
'{card} is playable, and its {field} {other} is print-only': '{card}可用于对局，但它的 {field}“{other}”仅供打印'
give {other} rules, or the computer will play as if it had no {field}: 请给“{other}”写上规则，否则电脑会当作它没有 {field}
the {field} of {card} total {total}, more than those of any {kind} that comes with the game: '{card}的 {field} 合计为 {total}，超过游戏自带的任何 {kind}'
the highest total is {total}, of {card}: 最高的合计是 {total}，属于{card}
in "{key}" of {id}: 在 {id} 的“{key}”中
in {id}: 在 {id} 中
"this cannot be undone, because the file has been edited since": 无法撤销，因为该文件此后又被编辑过
