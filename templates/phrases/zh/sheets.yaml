sheet: 第{number}张，共{count}张
long: 背面：双面打印，长边翻转
short: 背面：双面打印，短边翻转
fold: 沿虚线对折，粘合后裁切
ruler: 请按100%实际大小打印，此标尺长50毫米。
blanks: 空白卡
calibration: 双面打印校准
how: 将这两页按100%双面打印在同一张纸上。刻度面朝向自己，对光观察，读出另一面的十字线与X、Y刻度相交处的数值，再用这两个数构建，例如 **--offset 1.5,-0.5**
tile: 第{row}行（共{rows}行），第{column}列（共{columns}列）
glue: 沿虚线裁开，粘在前几张的斜线区上
box: 可装{count}张牌的牌盒：先在每对标记之间压出折痕，再裁切、折叠、粘合侧边
artist: 插画：{name}
