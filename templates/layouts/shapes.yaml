layouts:
  token:
    shape: circle
    size: 20
    vars: {accent: "{color or '#3D4A5C'}"}
    background: "{accent}"
    elements:
      - {id: rim, shape: card, inset: 1.2, stroke: "{accent} tint 60%", line_width: 0.3}
      - {id: art, art: "{art}", size: 62%, keep_ink: "{not (name or text)}"}
      - {id: icon, when: not art, icon: "{icon}", size: 58%, color: "{accent} contrast"}
      - id: name
        when: blank or not (art or icon) or (art and low_ink)
        text: "{name or text}"
        flow: card
        margin: 2
        font_size: 10
        min_font_size: 5
        bold: true
        line_height: 1.1
        align: center
        valign: middle
        color: "{accent} contrast"

  hexagon:
    shape: hexagon
    size: 70
    vars: {accent: "{color or '#3D4A5C'}"}
    background: "{accent}"
    elements:
      - {id: panel, shape: card, inset: 3.5, radius: 2, fill: white}
      - id: body
        flow: card
        margin: 6
        align: center
        valign: middle
        paragraphs:
          - {text: "{name}", bold: true, scale: 1.4, color: "{accent} shade 25%"}
          - "{text}"

  circle: {extends: hexagon, shape: circle, size: 63}

  # The first three entries of the design's `numbers` field stand on the bottom, left and right
  # edges. Each is at the middle of its edge, so two cards laid edge to edge face their numbers.
  triangle:
    shape: triangle
    size: 90
    vars:
      edges: "{edges or numbers}"
      edge_colors: ["#23589C", "#B5301F", "#C9982A"]
      band: 6.5
    elements:
      - id: edges
        repeat: {count: 3}
        edge: "{i}"
        depth: "{band}"
        group:
          - {id: band, shape: band, fill: "{edge_colors[i]}"}
          - id: label
            text: "{edges[i].label}"
            box: [20%, 0.6, 30% - 5.5, 100% - 1.2]
            font_size: 10
            bold: true
            align: right
            valign: middle
            color: white
          - id: coin
            shape: ellipse
            at: [50%, 100% - 4.9]
            size: 8
            fill: white
            stroke: "{edge_colors[i]}"
            line_width: 0.6
          - id: number
            text: "{edges[i]}"
            at: [50%, 100% - 4.9]
            size: 6.6
            font_size: 14
            bold: true
            align: center
            valign: middle
      - id: body
        inset: [43%, 0, 10, 0]
        flow: card
        margin: "{band + 2.5}"
        font_size: 8.5
        line_height: 1.2
        gap: 0.2
        align: center
        valign: middle
        paragraphs:
          - {text: "{name}", bold: true, scale: 1.3}
          - "{text}"
