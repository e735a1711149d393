# The words of the studio's large view of a card.
old: 旧版本
frontSide: 正面
backSide: 背面
bothSides: 正反两面
zoomIn: 放大（ + ）
zoomOut: 缩小（ − ）
zoomFit: 适应窗口（ 0 ）
tryIt: 试玩
settingTable: 正在布置牌桌…
untriedGame: 这个游戏只用于打印，没有可在电脑上试玩的内容。
untriedWords: 它没有可执行的规则，因此无法试玩。请编辑它并选择一个效果。
untriedPiece: 这种牌没有规则，只用于打印，没有可试玩的内容。
untriedCopies: 它的张数为 0，不在游戏中。至少设为 1 张才能试玩。
gone: 这张牌已不在游戏中：它被删除或改名了。
staleCard: 这是旧版本。改正下面的错误后，才能继续修改和打印。
oldRulebook: 这是旧版本的规则书。改正错误后会自动更新。
parts: 牌面元素
noPart: 选择一个元素……
pickHint: 点击牌面上的任何元素，即可移动、缩放或改色。再点一次可选中它里面或下面的元素。
keysHint: 拖动或按方向键可移动；按住 Shift 再按方向键可缩放。长度单位是毫米。
partNamed: '{kind}：{hint}'
partLayout: 版式
partText: 文字
partArt: 图片
partIcon: 图标
partShape: 形状
partLine: 线条
partGroup: 组
left: 左
top: 上
width: 宽
height: 高
fontSize: 字号（磅）
color: 颜色
paragraphColor: 第{number}段的颜色
secondColor: 辅色
fillColor: 填充色
strokeColor: 线条色
background: 背景色
shared: 另有{count}种牌使用这个版式，会一起改变。
reach: 改动的范围
reachOne: 只改这张牌
reachAll: 使用此版式的全部{count}种牌
reachLayout: 使用此版式的所有牌
sharedBack: 共用牌背的牌会一起改变，以免从背面被认出。
ownValue: 这张牌在此处有自己的值，改动该值只影响这张牌。
cardColor: 这张牌的主色
namedColor: 共用色“{name}”
namedColors: 改动主色或共用色时，用到它的所有元素都会改变。
styleByCard: 灰色的颜色或字号是按每张牌算出的。选择“只改这张牌”即可改写。
repeats: 它重复绘制了{count}次，会一起改变。
onEdge: 它沿牌边放置，“左”和“上”从那条边的边带量起。
followsOutline: 它跟随牌的轮廓，不能拖动。
hasExpression: 灰色的值由表达式算出，这里不作改动，可在文件中修改。
byLanguage: 按语言分写的值，只修改当前语言所用的那一项。
willExtend: 这不是本游戏自己的版式。改动会保存到本游戏中一个继承它的版式里。
willCopy: 这不是本游戏自己的版式，且该元素没有 id。改动时会把整个版式复制到本游戏中。
saving: 正在检查并保存……
layoutSaved: ✓ 已保存
layoutRefused: 改动未保存，已恢复原状。
