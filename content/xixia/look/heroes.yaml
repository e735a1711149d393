# 人杰卡. Each number is at the middle of its edge and turned with it, so two cards laid edge to
# edge put their numbers face to face. The edges differ in colour, in pattern and in their seals.

layouts:
  hero:
    shape: triangle
    size: 90
    background: ivory
    vars:
      edge_colors: [wen, wu, yu]
      edge_inks: [white, white, ink]
      edge_signs: [文, 武, 御]
      edge_patterns:
        - "M0 1C0-.3 2-.3 2 1C2 2.3 4 2.3 4 1"
        - "M0 2L1 0L2 2L3 0L4 2"
        - "M4 2H0V0H3V1.2H1.5"
      ribbon: "{color or ('ochre shade 25%' if commander in tags else 'night')}"
    elements:
      - when: not low_ink
        group:
          - {shape: triangle, box: [15.9, 0, 58.2, 50.4], fill: {gradient: [gilt, gilt tint 45%, ivory]}}
          - {use: range, box: [21, 34.4, 48, 16], with: {far: malachite tint 15%, near: sand tint 35%}, opacity: 0.55}
      - {when: not low_ink, shape: card, inset: 6.3, stroke: ochre, line_width: 0.18}

      - repeat: {count: 3, as: side}
        edge: "{side}"
        depth: 5.4
        group:
          - {shape: band, fill: "{edge_colors[side]}"}
          - {when: low_ink, keep_ink: true, polygon: [[9.35, 0], [11.26, -1.1], [78.74, -1.1], [80.65, 0]], fill: "{edge_colors[side]}"}
          - repeat: {over: [10, 62], as: start}
            group:
              - repeat: {count: 5, step: [3.6, 0]}
                box: ["{start}", 1.6, 3.6, 1.8]
                path: "{edge_patterns[side]}"
                view: [4, 2]
                stroke: "{edge_colors[side]} {'shade 20%' if low_ink or side == 2 else 'tint 50%'}"
                line_width: 0.28
                cap: round
                join: round
          - &edge_label
            text: "{upper(edges[side].label)}"
            box: [29, 0.6, 10.4, 4]
            font_size: {zh: 10, any: 9.5}
            weight: 800
            align: right
            valign: middle
            color: "{edge_inks[side]}"
          - {<<: *edge_label, text: "{edge_signs[side]}", box: [50.6, 0.6, 10.4, 4], align: left}
          - shape: "{['ellipse', 'hexagon', 'rect'][side]}"
            at: [50%, 100% - 5.5]
            size: ["{[8.8, 9.8, 8][side]}", "{[8.8, 8.5, 8][side]}"]
            radius: "{[0, 0.6, 1.9][side]}"
            fill: white
            stroke: "{edge_colors[side]} shade 15%"
            line_width: 0.55
          - text: "{edges[side]}"
            at: [50%, 100% - 5.8]
            size: 6.8
            font_size: 17
            weight: 800
            align: center
            valign: middle
            wrap: false
            color: "{edge_colors[side]} shade {40 if side == 2 else 10}%"
          # A turned 6 is not to be read as a 9.
          - when: not blank and edges[side] in [6, 9]
            line: [[50% - 1.4, 100% - 2.7], [50% + 1.4, 100% - 2.7]]
            stroke: ink
            line_width: 0.35

      - {shape: ellipse, at: [45, 31.4], size: 17.4, fill: ivory, stroke: ochre, line_width: 0.3}
      - {shape: ellipse, at: [45, 31.4], size: 16.2, stroke: gilt, line_width: 0.2}
      - {when: not art, icon: "{icon or 'banner'}", at: [45, 31.4], size: 12, color: "{ribbon}", second: gilt}
      - {art: "{art}", at: [45, 31.4], size: 16, fit: cover, clip: ellipse}
      - {icon: fire, at: [45, 20], size: 4.6, color: cinnabar, second: gilt}
      - text: "{subtitle}"
        box: [32, 42, 26, 4.4]
        font_size: {zh: 8, any: 7}
        min_font_size: 6
        weight: 600
        align: center
        valign: middle
        wrap: false
        color: ink
      - polygon: [[0, 50%], [2.2, 0], [100% - 2.2, 0], [100%, 50%], [100% - 2.2, 100%], [2.2, 100%]]
        box: [25, 47.4, 40, 6]
        fill: "{ribbon}"
        stroke: gilt
        line_width: 0.3
      - text: "{name}"
        box: [27.5, 47.7, 35, 5.4]
        font_size: {zh: 12.5, any: 11}
        weight: 800
        min_font_size: 6
        spacing: {zh: "{0 if len(name or '') > 20 else 0.12}", any: 0}
        align: center
        valign: middle
        line_height: 1
        wrap: "{len(name or '') > 20}"
        color: white
      - text: "{text}"
        box: [14, 54.1, 62, 13.4]
        flow: card
        margin: 7.4
        font_size: {zh: 9, any: 8.5}
        line_height: {zh: 1.3, any: 1.16}
        align: center
        valign: middle
        color: ink
      - {text: "{origin_mark}", at: [73.6, 69.6], size: 3, font_size: 6, align: center, valign: middle, color: ochre}
      - {when: copies > 1, text: "×{copies}", at: [17, 69.6], size: [5, 3], font_size: 6, align: center, valign: middle, color: ochre}

  # An edge is chosen face down, so nothing here may tell one turn from another, and the outer
  # 5 mm are plain, so that a crooked cut does not either.
  hero_back:
    background: night
    elements:
      - {shape: card, inset: 5.5, radius: 2, stroke: gilt, line_width: 0.5}
      - {shape: card, inset: 6.6, radius: 1.2, stroke: gilt, line_width: 0.18}
      - repeat: {count: 3, ring: true}
        group:
          - &flame
            box: [38, 18, 14, 16]
            path: "M7 0C8 4 11 6 11 9C14 10 14 15 10.5 15.5C9 14.5 5 14.5 3.5 15.5C0 15 0 10 3 9C3 6 6 4 7 0Z"
            fill: cinnabar
            stroke: gilt
            line_width: 0.3
          - <<: *flame
            path: "M7 5C7 10 8 13 10 13C12 13 11.8 10.5 10 11M7 5C7 10 6 13 4 13C2 13 2.2 10.5 4 11"
            fill: none
            cap: round
      - {use: rosette, at: [45, 51.962], size: 35}
