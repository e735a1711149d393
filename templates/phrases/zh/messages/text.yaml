'{file} is damaged or cut short': '{file} 已损坏或不完整'
get the font again: 请重新获取该字体
'no font is called "{family}"': '没有名为“{family}”的字体'
'one font can print {limit:,} characters above U+FFFF':
  '一种字体最多能印出 {limit:,} 个 U+FFFF 以上的字符'
'{name} is not a font': '{name} 不是字体'
use a .ttf or .otf file: 请使用 .ttf 或 .otf 文件
'no font has the character {character}': '没有字体包含字符 {character}'
'use an :icon: instead, or add a font that has it under `fonts` in game.yaml; a font of colour pictures, such as Noto Color Emoji, cannot be printed':
  '请改用 :icon:，或在 game.yaml 的 `fonts` 下添加包含它的字体；Noto Color Emoji 等彩色图形字体无法印出'
'{character} is in a script that joins its letters or runs right to left':
  '{character} 属于字母相连或从右向左书写的文字'
only Latin, Greek, Cyrillic and CJK text is typeset; bring this text as art:
  目前只能排印拉丁、希腊、西里尔和中日韩文字；请把这段文字做成图片
'the text is over {limit:,} characters long': '文字超过了 {limit:,} 个字符'
'the text does not fit its {width:.3g} × {height:.3g} mm box, even at {floor:g} pt':
  '即使缩小到 {floor:g} 磅，文字也放不进 {width:.3g} × {height:.3g} 毫米的框'
"shorten it, give it a larger card (layout: tarot), or change the layout's box or min_font_size":
  '请缩短文字、改用更大的牌（layout: tarot），或修改版式的 box 或 min_font_size'
