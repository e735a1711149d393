'{file} is damaged or cut short': '{file} 已损坏或不完整'
get the font again: 请重新获取该字体
'no font is called "{family}"': '没有名为“{family}”的字体'
'one PDF can hold {limit:,} ligatures and rare characters of {file}':
  '一个 PDF 最多能容纳 {file} 的 {limit:,} 个连字和罕用字符'
'{name} is not a font': '{name} 不是字体'
use a .ttf, .otf, .woff or .woff2 file: 请使用 .ttf、.otf、.woff 或 .woff2 文件
'no font has the character {character}': '没有字体包含字符 {character}'
'use an :icon: instead, or add a font that has it under `fonts` in game.yaml':
  '请改用 :icon:，或在 game.yaml 的 `fonts` 下添加包含它的字体'
'the text is over {limit:,} characters long': '文字超过了 {limit:,} 个字符'
'the text does not fit its {width:.3g} × {height:.3g} mm box, even at {floor:g} pt':
  '即使缩小到 {floor:g} 磅，文字也放不进 {width:.3g} × {height:.3g} 毫米的框'
"shorten it, give it a larger card (layout: tarot), or change the layout's box or min_font_size":
  '请缩短文字、改用更大的牌（layout: tarot），或修改版式的 box 或 min_font_size'
'{count:,} characters combine into one, which is too many': '{count:,} 个字符组合成了一个字，数量过多'
remove the repeated marks or joiners: 请删去重复的附加符号或连接符
