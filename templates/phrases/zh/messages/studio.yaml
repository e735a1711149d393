The game has not been read.: 游戏尚未读取。
'The {name} must be one of: {choices}.': '{name} 必须是其中之一：{choices}。'
There is no such face.: 没有这个牌面。
There is no such design.: 没有这个卡牌设计。
The game's faults must be mended first.: 请先改正游戏中的错误。
The answers must be a JSON object of texts.: 答案必须是值为文本的 JSON 对象。
the game no longer has the kind "{kind}": 游戏中已经没有“{kind}”这个种类
choose a PNG, JPEG, WebP or SVG file: 请选择 PNG、JPEG、WebP 或 SVG 文件
'"{name}" is no picture': “{name}”不是图片
'nothing was saved: {reason}': 没有保存任何内容：{reason}
the check was stopped: 检查已中止
save a file to check again: 保存任一文件即可重新检查
'the game could not be read: {type}: {error}': '无法读取游戏：{type}: {error}'
undo the last edit, and report this: 请撤销上一次修改，并报告这个问题
