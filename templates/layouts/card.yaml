# The plain card that a design gets when it names no layout, and the same card in other sizes.
layouts:
  card:
    size: poker
    vars:
      accent: "{color or '#3D4A5C'}"
    elements:
      - id: frame
        shape: rect
        inset: 2.5
        radius: 2.5
        stroke: "{accent}"
        line_width: 0.5
      - id: header
        shape: rect
        box: [2.5, 2.5, 100% - 5, 11]
        radius: [2.5, 2.5, 0, 0]
        fill: "{accent}"
      - id: name
        text: "{name}"
        box: [5, 3.8, "100% - {18 if has(cost) else 10}", 8.6]
        font_size: 13
        bold: true
        line_height: 1.1
        valign: middle
        color: "{accent} contrast"
      - id: coin
        when: has(cost)
        shape: ellipse
        at: [100% - 8.2, 8]
        size: 8
        fill: white
      - id: cost
        text: "{cost}"
        at: [100% - 8.2, 8]
        size: 7.4
        font_size: 13
        min_font_size: 5
        bold: true
        line_height: 1
        align: center
        valign: middle
      - id: picture
        when: art or (icon and not blank)
        box: [2.75, 13.5, 100% - 5.5, 33%]
        group:
          - {id: ground, shape: rect, fill: "{accent} tint 90%"}
          - {id: art, art: "{art}", inset: 2}
          - {id: icon, when: not art, icon: "{icon}", size: 70%, color: "{accent}"}
      - id: body
        inset: ["{33 if art or (icon and not blank) else 0}% + 16.5", 5.5, 5.5, 5.5]
        font_size: 10
        paragraphs:
          - {text: "{type.name}", bold: true, color: "{accent} shade 25%"}
          - {when: not blank, text: "{subtitle}", bold: true, color: "{accent} shade 25%"}
          - "{text}"
          - {text: "{extras}", optional: true}
          - {text: "{type.reminder}", color: "#555"}
          - {when: not blank, text: "{flavor}", italic: {zh: false, ja: false, any: true}, color: "#555"}

  mini: {extends: card, size: mini}
  tarot: {extends: card, size: tarot}
  square: {extends: card, size: square}
