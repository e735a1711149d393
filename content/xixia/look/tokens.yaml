# Tokens are squares of one size, so that a sheet of them needs only straight cuts.

layouts:
  chit:
    size: [15, 15]
    background: "{color}"
    elements:
      - {id: field, shape: rect, inset: 0.9, radius: 1.2, fill: ivory, stroke: "{color}", line_width: 0.3}
      - {id: emblem, when: not art, icon: "{icon}", at: [50%, 6.1], size: 8.6, color: "{color} shade 15%", second: gilt}
      - {id: picture, art: "{art}", at: [50%, 6.1], size: 8.8, fit: cover, clip: rect, radius: 1}
      - id: name
        text: "{name}"
        box: [1.1, 10.7, 12.8, 3]
        font_size: 7
        min_font_size: 4
        bold: true
        line_height: 1
        wrap: "{len(name or '') > 16}"
        align: center
        valign: middle
        color: "{color} shade 35%"

  army:
    extends: chit
    elements:
      - {id: field, fill: "{color}", stroke: "{color if low_ink else 'ivory'}", line_width: 0.25}
      - {id: emblem, color: "{color if low_ink else 'ivory'}", second: "{color} shade 35%"}
      - {id: name, color: white}

  # An army is turned over once it has attacked.
  army_back:
    extends: chit
    elements:
      - {id: field, fill: "{color} tint 85%"}
      - {id: emblem, color: "{color} tint 30%", second: ivory}
      - {id: name, text: {zh: 已进攻, en: Attacked}}

  flag:
    extends: chit
    background: ivory
    elements:
      - {id: field, inset: 0.4, stroke: "{color} tint 55%", line_width: 0.15}
      - {before: emblem, polygon: [[3, 1.3], [13.4, 1.3], [11.4, 5.8], [13.4, 10.3], [3, 10.3]], fill: "{color}"}
      - {line: [[2.6, 1.3], [2.6, 10.6]], stroke: ink, line_width: 0.5, cap: round}
      - {id: emblem, at: [7.3, 5.8], size: 6.8, color: "{color if low_ink else 'ivory'}", second: "{color} shade 35%"}

  supply:
    extends: chit
    background: "{color} tint 55%"
    elements:
      - {id: field, fill: "{'gilt tint 30%' if worth > 1 else 'ivory'}", radius: "{3.6 if worth > 1 else 1.2}"}
      - {id: emblem, at: [5.5, 6.2], size: 7.4, color: "{color} shade 30%"}
      - {id: picture, at: [5.5, 6.2], size: 7.4}
      - {text: "{worth}", box: [9, 2.5, 4.6, 8], font_size: 17, weight: 800, align: center, valign: middle, color: "{color} shade 35%"}

  temporary_supply:
    extends: supply
    elements:
      - {id: field, dash: [0.9, 0.7], line_width: 0.4}
      - {id: emblem, second: ivory}

  round_track:
    size: [106, 106]
    background: ivory
    elements:
      - {art: "{art}", inset: 2.5, fit: cover, clip: rect, radius: 1.5, opacity: 0.25}
      - {shape: rect, inset: 2.5, radius: 1.5, stroke: lacquer, line_width: 0.5}
      - {text: "{name}", box: [29, 5.5, 48, 9], font_size: 17, line_height: 1, weight: 800, align: center, valign: middle, color: lacquer}
      - {icon: cloud, box: [12, 6.5, 16, 7], flip: x, color: ochre, second: ivory}
      - {icon: cloud, box: [78, 6.5, 16, 7], color: ochre, second: ivory}
      - repeat: {count: 30, columns: 6, step: [16, 16]}
        box: [5.5, 17.5, 15, 15]
        group:
          - {shape: rect, radius: 1.2, fill: "gilt tint {85 - 10 * row}%", stroke: ochre, line_width: 0.2}
          - {text: "{n}", font_size: 14, bold: true, align: center, valign: middle, color: lacquer}
      - {text: "{origin_mark}", at: [53, 100], size: 3, font_size: 6, align: center, valign: middle, color: ochre}
