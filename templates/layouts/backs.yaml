# A back with no size takes its front's shape and size. These name nothing of the card itself, so
# they give nothing away.
layouts:
  plain_back:
    vars: {accent: "#3D4A5C"}
    background: "{accent}"
    elements:
      - {id: border, shape: card, inset: 4, radius: 2, stroke: "{accent} tint 55%", line_width: 0.4}

  back:
    extends: plain_back
    elements:
      - id: title
        text: "{game}"
        flow: card
        margin: 6
        font_size: 16
        min_font_size: 5
        bold: true
        align: center
        valign: middle
        color: "{accent} contrast"

  # The same in all three turns.
  triangle_back:
    extends: plain_back
    elements:
      - {id: border, inset: 5}
      - {id: ring, shape: ellipse, at: [50%, 66.667%], size: 36%, stroke: "{accent} tint 55%"}
      - {id: star, shape: star, points: 6, at: [50%, 66.667%], size: 28%, fill: "{accent} tint 55%"}

  # A design's own `back_art` and `back_text`. With neither it is the same as `back`.
  own_back:
    extends: back
    elements:
      - {id: title, when: not (back_art or back_text)}
      - {id: border, when: not back_art}
      # The picture fills the card exactly, and a larger copy under it fills the bleed.
      - {id: bleed, when: back_art, art: "{back_art}", fit: cover, bleed: true}
      - {id: ground, when: back_art, shape: card, fill: "{accent}"}
      - {id: art, when: back_art, art: "{back_art}", fit: cover}
      - {id: panel, when: back_text and not back_art, shape: card, inset: 4, radius: 2, fill: white}
      - {id: plate, when: back_text and back_art, shape: rect, inset: [32%, 5], radius: 2, fill: white}
      - id: text
        when: back_text
        text: "{back_text}"
        inset: ["{33 if back_art else 0}%", 0]
        flow: card
        margin: 7
        font_size: 16
        align: center
        valign: middle
