# What is printed around the cards on a sheet, and on the calibration pages.
sheet: sheet {number} of {count}
long: "backs: print on both sides, flipping on the long edge"
short: "backs: print on both sides, flipping on the short edge"
fold: fold on the dashed line, glue, then cut
ruler: Print at 100%. This ruler is 50 mm long.
blanks: Blank cards
calibration: Duplex calibration
how: >-
  Print these two pages on both sides of one sheet, at 100%. Hold it to the light, with the scales
  toward you. Read where the lines of the other side cross the X and Y scales, and build with those
  two numbers, as in **--offset 1.5,-0.5**
tile: "row {row} of {rows}, column {column} of {columns}"
glue: cut on the dashed lines, and glue over the hatching of the sheets before
box: "box for {count} cards: score between each pair of marks, cut out, fold, glue the tab"
artist: Illus. {name}
