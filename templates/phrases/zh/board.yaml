# The words on the pages of board.pdf.
board: 地图
whole: 全图
key: 拼接地图
how: 将随后{count}页按100%单面打印。沿每页上边和左边的虚线裁切。从A1起，把每页粘在前页的斜线区上，使对位标记的两半合拢。成品为{width} × {height}毫米。
tile: '{name}页'
cut: 沿虚线裁切
