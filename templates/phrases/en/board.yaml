# The words on the pages of board.pdf.
board: Board
whole: the whole map
key: Assembling the board
how: Print the next {count} pages at 100%, on one side. Cut each along its dashed top and left edges.
  Starting from A1, glue each sheet onto the hatched strips of the sheets before it, so that the halves
  of each join mark meet. The board is {width} × {height} mm.
tile: sheet {name}
cut: cut along the dashed lines
