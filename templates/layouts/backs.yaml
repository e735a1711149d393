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
