# How the cards look. Lengths are millimetres, and "{name}" stands for the card's own value.
# 牌的样子。长度单位是毫米，"{name}" 代表这张牌自己的值。
layouts:
  specimen:
    size: poker
    background: soil
    vars: {tone: "{color or 'moss'}"}
    elements:
      # The picture: an emblem in the long grass.
      # 画面：草丛里的标志。
      - box: [3, 3, 57, 47]
        clip: rect
        radius: [2, 2, 0, 0]
        group:
          - {shape: rect, fill: {gradient: ["{tone} tint 35%", "{tone} shade 35%"], radial: true}}
          - {icon: grass, repeat: {count: 4, step: [16, 0]}, at: [4.5, 39], size: 19, color: "{tone} shade 50%"}
          - {when: not art and not blank, icon: "{icon or 'star'}", at: [50%, 27], size: 28, color: dew}
          - {when: art, art: "{art}", fit: cover}
          - {shape: rect, box: [0, 0, 100%, 10], fill: soil, opacity: 0.6}
      - {text: "{name}", box: [16, 3.5, 42, 9], font_size: 13, bold: true, valign: middle, color: dew}
      - {when: has(cost), use: badge, at: [9, 9], size: 12, with: {value: "{cost}", tone: pond}}

      - {shape: rect, box: [3, 50, 57, 35], radius: [0, 0, 2, 2], fill: dew}
      - {shape: rect, at: [50%, 50], size: [26, 5.5], radius: 2.75, fill: "{tone} shade 15%"}
      - {text: "{type}", at: [50%, 50], size: [24, 5], font_size: 8, bold: true, align: center, valign: middle, color: white}
      - box: [6, 54, 51, "{21 if type == creature else 29}"]
        font_size: 9.5
        align: center
        valign: middle
        color: soil
        paragraphs:
          - "{text}"
          - {text: "{type.reminder}", scale: 0.85, color: "#555"}
          - {when: not blank, text: "{flavor}", italic: {en: true, zh: false}, color: "#555"}

      - when: type == creature
        group:
          - {use: badge, at: [10, 79.5], size: 11, with: {value: "{power}", tone: ember}}
          - {icon: sword, at: [18.5, 80.5], size: 4.5, color: ember}
          - {use: badge, at: [53, 79.5], size: 11, with: {value: "{health}", tone: moss}}
          - {icon: heart, at: [44.5, 80.5], size: 4.5, color: moss}

  badge:
    vars: {value: 0, tone: moss}
    elements:
      - {shape: hexagon, inset: [0.7, 0], fill: "{tone} shade 10%", stroke: dew, line_width: 0.5}
      - {text: "{value}", inset: 2, font_size: 15, line_height: 1, bold: true, align: center, valign: middle, color: white}

  hedge:
    background: soil
    elements:
      - {shape: card, inset: 4, radius: 2, stroke: moss, line_width: 0.5}
      - {icon: grass, repeat: {count: 8, ring: true}, at: [50%, 27], size: 15, color: moss}
      - {shape: hexagon, size: [28, 24.2], fill: soil, stroke: moss tint 40%, line_width: 0.6}
      - {icon: beetle, size: 17, color: dew}

icons:
  grass: "M3 24Q3 15 0 9Q6 14 7 21Q7 8 12 0Q11 12 13 20Q15 12 21 6Q17 15 18 21Q20 17 24 15Q21 20 21 24Z"
  wasp:
    paths:
      - d: "M9 4a3 2.6 0 1 0 6 0a3 2.6 0 1 0-6 0ZM9.5 7.3H14.5L13 12H11ZM10 12.6H14L15.5 15H8.5ZM8.3 16H15.7L15.2 18.2H8.8ZM9.3 19.2H14.7L12 24Z"
      - {d: "M9 9Q0 3 0 9Q2 14 9 9ZM15 9Q24 3 24 9Q22 14 15 9Z", fill: second}
  snail:
    paths:
      - d: "M0 21Q4 18 15 18.5Q18 17 18 11Q21 8.5 22.5 12Q23 21 16 21Z"
      - {d: "M10 11Q8 9 10.5 8Q14 8 13.5 12Q12 16 7.5 14.5Q3.5 12 5.5 7Q9 2 14 5Q19 10 14 17", stroke: main, line_width: 2.2, cap: round}
      - {d: "M19.5 10L18.5 6M21.5 10L23 6.5", stroke: main, line_width: 0.8, cap: round}
  firefly:
    paths:
      - d: "M9.5 4a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0ZM11.6 7Q3 7 3 14Q10 14 11.6 7ZM12.4 7Q21 7 21 14Q14 14 12.4 7Z"
      - {d: "M12 10.5Q19 19 12 20Q5 19 12 10.5Z", fill: "#FFE066"}
      - {d: "M12 21.5V24M7.5 20L5.5 22M16.5 20L18.5 22", stroke: "#FFE066", line_width: 0.9, cap: round}
  beetle:
    paths:
      - d: "M8.5 7H15.5L16.5 11.5H7.5ZM7 12.5H11.6V23Q6 22 7 12.5ZM17 12.5H12.4V23Q18 22 17 12.5Z"
      - {d: "M10 7Q5 3 10 .8M14 7Q19 3 14 .8M8 10L4 8V5M16 10L20 8V5M7 14L2 15M17 14L22 15M8 18L4 20V23M16 18L20 20V23", stroke: main, line_width: 1.2, cap: round}
  ant:
    paths:
      - d: "M0 13a4.5 3.3 0 1 0 9 0a4.5 3.3 0 1 0-9 0ZM9 12.5a3.3 2 0 1 0 6.6 0a3.3 2 0 1 0-6.6 0ZM15.5 11a3 2.6 0 1 0 6 0a3 2.6 0 1 0-6 0Z"
      - {d: "M11 13L8 17L6 20M12.5 13V20M14 13L17 16L18 20M19 9L20 5L23 5", stroke: main, line_width: 0.9, cap: round}
  queen:
    paths:
      - d: "M0 15a5 4.2 0 1 0 10 0a5 4.2 0 1 0-10 0ZM10 14.5a3 2 0 1 0 6 0a3 2 0 1 0-6 0ZM16 13a3.2 2.8 0 1 0 6.4 0a3.2 2.8 0 1 0-6.4 0Z"
      - {d: "M12 15L10 19L8 22M13 15V22M14.5 15L17 18L18 22", stroke: main, line_width: 0.9, cap: round}
      - {d: "M16.5 9.3L15 4L17.7 6L19.2 3L20.7 6L23.4 4L22 9.3Z", fill: "#FFE066"}
  notes: "M8 4L22 1V16A3.6 3.2 0 1 1 20 13.2V6L10 8.2V19A3.6 3.2 0 1 1 8 16.2Z"
  hedgehog:
    paths:
      - d: "M2 18L0 14L2.5 13.5L1 9.5L4.5 10L4.5 6L7.5 7.5L9 4L11.5 7L14.5 4.5L15 8L18.5 7.5L17.5 11Q20 14 24 15.5Q22 18 17 18V20H15V18H7V20H5V18ZM18 14.3a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0-1.4 0Z"
        even_odd: true
  owl:
    paths:
      - d: "M3 1L8 4H16L21 1Q24 23 12 23Q0 23 3 1ZM4.8 9a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0ZM12.6 9a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0ZM6.8 9a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0ZM14.4 9a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0ZM10.5 12.5H13.5L12 16Z"
        even_odd: true
  hail: "M6 14A4 4 0 0 1 5.6 6A6 6 0 0 1 17 5A4.5 4.5 0 0 1 18 14ZM6 16L8 18L6 20L4 18ZM12 19L14 21L12 23L10 21ZM18 16L20 18L18 20L16 18Z"
  drop: "M12 1Q20 11 20 15A8 8 0 0 1 4 15Q4 11 12 1Z"
  apple: "M12 8Q22 3 22 13Q20 25 12 22Q4 25 2 13Q2 3 12 8ZM12 6.5Q12 1 18 1Q17 6 12 6.5Z"
  wind:
    paths:
      - {d: "M3 9H12A3 3 0 1 0 9 6M1.5 13H19A3.5 3.5 0 1 0 15.5 9.5M4 17H14A2.7 2.7 0 1 1 11.3 19.7", stroke: main, line_width: 1.9, cap: round}
  mound: "M0 21Q6 17 9 5H15Q18 17 24 21H15Q15 14 12 14Q9 14 9 21Z"
  web:
    paths:
      - d: "M12 0V24M1.6 6L22.4 18M22.4 6L1.6 18M12 2Q15 7 20.7 7Q18 12 20.7 17Q15 17 12 22Q9 17 3.3 17Q6 12 3.3 7Q9 7 12 2ZM12 7L16.3 9.5V14.5L12 17L7.7 14.5V9.5Z"
        stroke: main
        line_width: 0.8
  snowflake:
    paths:
      - d: "M12 1V23M2.5 6.5L21.5 17.5M21.5 6.5L2.5 17.5M9 2.5L12 5.5L15 2.5M9 21.5L12 18.5L15 21.5M2.3 10L6.4 8.8L5.3 4.6M21.7 10L17.6 8.8L18.7 4.6M2.3 14L6.4 15.2L5.3 19.4M21.7 14L17.6 15.2L18.7 19.4"
        stroke: main
        line_width: 1.3
        cap: round

rulebook:
  color: moss
  cover: [cobweb, stag_beetle, high_summer]

# How the browser table arranges the game.
# 浏览器牌桌的排布方式。
table:
  hand: [pack, hand]
  summary: [life, energy]
  details: deck
