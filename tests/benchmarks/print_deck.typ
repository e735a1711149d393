// The print benchmark's deck in Typst. It reads the same YAML, and shrinks each text to fit.
#set text(font: "Noto Sans SC", lang: "zh", size: 9pt)
#let deck = yaml("cards.yaml").cards
#let put(left, top, content) = place(dx: left * 1mm, dy: top * 1mm, content)

#let shrunk(words) = context {
  let set-at(size) = block(width: 52mm, text(size: size, words))
  let sizes = (9pt, 8.5pt, 8pt, 7.5pt, 7pt)
  set-at(sizes.find(size => size == 7pt or measure(set-at(size)).height <= 37mm))
}

#let face(card) = box(width: 63mm, height: 88mm, {
  let heading(words) = text(size: 13pt, fill: white, weight: "bold", words)
  put(2.5, 2.5, rect(width: 58mm, height: 83mm, radius: 2.5mm, stroke: 0.5mm))
  put(2.5, 2.5, rect(width: 58mm, height: 11mm, fill: rgb(card.color)))
  put(5, 6.3, heading(card.name))
  put(53.5, 6.3, heading(str(card.cost)))
  put(19, 15.5, image(card.art, width: 25mm))
  put(5.5, 45.5, shrunk(card.text))
})

#let cut-marks = for cut in range(4) {
  let mark(angle) = line(angle: angle, length: 2.6mm, stroke: 0.12mm)
  for top in (13.3, 281.1) { put(10.5 + cut * 63, top, mark(90deg)) }
  for left in (7.3, 200.1) { put(left, 16.5 + cut * 88, mark(0deg)) }
}

#if sys.inputs.output == "pdf" {
  set page(paper: "a4", margin: 0pt)
  for nine in deck.chunks(9) {
    page({
      cut-marks
      for (slot, card) in nine.enumerate() {
        put(10.5 + calc.rem(slot, 3) * 63, 16.5 + calc.quo(slot, 3) * 88, face(card))
      }
    })
  }
} else {
  for card in deck { page(width: 63mm, height: 88mm, margin: 0pt, face(card)) }
}
