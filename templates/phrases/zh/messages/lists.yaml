# Importing and translating. Each key is a message as the code words it in English.
'"{file}" is outside the game''s folder, and you have not imported it here': “{file}”不在游戏文件夹内，而且你还没有在这里导入过它
"if this game's list is {path}, name it once: cards import FILE --into GAME": 如果这个游戏的表格确实是 {path}，请指明一次：cards import FILE --into GAME
'there is no list "{file}"': 找不到表格“{file}”
'if it has moved, run "cards import" on it again; if it is gone, delete this source': 如果文件已移动，请对它重新运行“cards import”；如果已不存在，请删除这个来源
'"{file}" is newer than the game: it or its settings have changed': “{file}”比游戏新：文件或它的设置已有改动
'to bring the changes in, run "cards import"': 要导入这些改动，请运行“cards import”
the formula in cell {cell} was never calculated: 单元格 {cell} 的公式从未计算过
