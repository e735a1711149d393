'the text has not said who "{name}" is': 牌面文字没有说明“{name}”是谁
'give that argument of "{verb}" a "says_again"': 请给“{verb}”的这个参数加上“says_again”
'the card’s text does not show its "active_if"': 牌面文字不会写出它的“active_if”
'make it the "if" of each rule, which is printed': 请改写成每条规则的“if”，它会印在牌上
'this cost can be left unpaid: "{name}" does what it can of its "{amount}"': 这项代价可以不付足：“{name}”的“{amount}”不够时只会尽量执行
'use a verb whose "requires" tests "{amount}"': 请改用“requires”会检查“{amount}”的动词
'a "{form}" rule never fires, so this card would hold for ever and never be used up': “{form}”规则不会触发，所以这张牌会一直生效，永远不会用掉
'put it in an "until" step, under the "do" of an "after", "before" or "action" rule': 请把它放进“until”步骤，写在“after”“before”或“action”规则的“do”之下
'the {language} text has {first} before {second}, and the rule has them the other way round': "{language} 文字中 {first} 在 {second} 之前，而规则中的顺序相反"
the game has no keywords: 这个游戏没有关键词
'add a "keywords" section, or remove this': 请添加“keywords”部分，或删去这一行
