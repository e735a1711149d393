# The library and the starters.
'the library has no part "{name}"': 规则库里没有“{name}”这个部分
'the library has no text "{key}"': 规则库里没有文本“{key}”
"the library's texts that have no {language} are shown in English: {count}": 规则库有 {count} 条文本没有 {language} 译文，将以英文显示
'translate the sheet from "cards list --csv --translate {language}", and import it': 用“cards list --csv --translate {language}”导出表格，翻译后再导入
? this word of the library does not fit your game; give the game what the word needs, or replace the word by declaring it in a file of your own
: 规则库的这个词不适合你的游戏；请补上它所需的内容，或在自己的文件里重新声明这个词来替换它
'no game or starter is called "{name}"; did you mean "{meant}"?': 没有名为“{name}”的游戏或入门模板；是想写“{meant}”吗？
see and change its cards in your browser: 在浏览器中查看和修改卡牌
