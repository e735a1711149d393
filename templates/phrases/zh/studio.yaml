# The words of the studio's page. A key that ends in _one is for languages with a singular.
studio: 工作室
cards: 卡牌
map: 地图
rulebook: 规则书
new: 新建卡牌
language: 语言
search: 搜索卡牌（ / ）
deck: 牌组
allDecks: 全部牌组
sides: 牌面
fronts: 正面
backs: 背面
both: 正面和背面
back: 背面
noBack: 无牌背
nothing: 没有相符的卡牌。
latest: 刚刚改动
custom: 自制
printOnly: 仅供打印
previous: 上一张
next: 下一张
close: 关闭
zoom: 地图。点按可放大或缩小。
binding: 正在排版规则书……
unbound: 改正错误后，规则书就会显示。
faults: 问题
checking: 检查中……
sound: 没有问题
stale: 现在显示的是上一个正确的版本。改正并保存后会自动更新。
offline: 工作室已停止，请重新运行“cards serve”。
blocked: 改正游戏中的错误后，才能新建或修改卡牌。
kind: 卡牌种类
extras: 更多选项
filter: 查找……
pickColor: 选取颜色
addPicture: 添加图片……
preview: 预览
playable: ✓ 保存后即可用于对局
inWordsOnly: 仅供打印：只有文字，没有可执行的规则
save: 保存
download: 下载 PDF
paper: 纸张
cancel: 取消
confirmCancel: 放弃尚未保存的修改吗？
clear: 重新填写
confirmClear: 清除已填写的全部内容吗？
savedNote: 它已在游戏中，位于此文件：
another: 再做一张
showSaved: 在卡牌中查看
designs: '{count}种'
cardCount: '{count}张'
totals: '{designs}，共{cards}'
copies: '{count}张'
errors: '{count}个错误'
warnings: '{count}个警告'
moreFaults: 另有{count}个。运行“cards check”可全部列出。
place: '{file} 第{line}行'
missing: 还需填写：{labels}
comma: 、
saved: 已保存：{name}
undo: 撤销
undone: 已撤销：{what}
edit: 修改
copy: 复制
delete: 删除
editing: 修改{name}
copying: '{name}的副本'
saveCopy: 另存为副本
wrong: 需要改正：{labels}
done: 已{what}。点“撤销”可恢复。
editTab: 编辑卡牌
