# Changing and deleting cards in the studio's form.
'{card} cannot be deleted while {files} names it; to leave it out, give it 0 copies': '{files} 中用到了{card}，因此无法删除；若不想使用它，请把张数设为0'
the card has no room for all this text; pick less, or something shorter: 牌面放不下这么多文字；请少选几项，或选更短的
the original does not fit in this language's card; write a shorter one here: 原文在这种语言的牌面上放不下；请在此处写一个更短的
this does not fit on the card; shorten it: 牌面上放不下；请删短一些
this would never do anything on such a card; pick something else here: 这一项在这种牌上永远不会生效；请在此处另选
this picture cannot be printed ({fault}); choose another: 这张图片无法打印（{fault}）；请另选一张
this card is no longer in the game's own files: 本游戏自己的文件中已没有这张牌
save it as a copy: 请另存为副本
changed {card}: 修改{card}
added {card}: 添加{card}
deleted {card}: 删除{card}
deleted {card}, with the scenarios that tested it ({count}): 删除{card}及用到它的{count}个测试场景
A form may have {most:,} answers.: 一份表单最多可有 {most:,} 项回答。
'{card} comes into play only once another card names it': 只有被另一张牌指名后，{card}才会进入对局
'once it is saved, pick it in the form of a card of this kind: {kinds}': 保存后，在以下种类的牌的表单中选中它：{kinds}
no face shows the "{key}" of {card}: 没有任何牌面显示{card}的“{key}”
add {element} to the layout {layout}, or leave the picture out: 请在版式 {layout} 中加上 {element}，或去掉这张图片
'{card} comes into play only once another card gives it': 只有被另一张牌给予后，{card}才会进入对局
"once it is saved, try it if you like, and pick it in that card's effect": 保存后即可试玩，并可在那张牌的效果中选中它
