"this value is an expression, so it is left alone": 这个值是表达式，因此不作改动
"change it in its file": 请在文件中修改
"nothing was saved: this part of the layout was changed meanwhile": 未保存任何内容：版式的这个元素刚被别处修改过
"Changed the layout of {name}": 修改了“{name}”的版式
"This is not a list of up to {most} changes.": 这不是一个最多含{most}项改动的列表。
"This would print an old version. Mend the game's faults first.": 现在打印的会是旧版本。请先改正游戏中的错误。
