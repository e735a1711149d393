# How the cards look. Lengths are millimetres, and "{name}" stands for the card's own value.
# 牌的样子。长度单位是毫米，"{name}" 代表这张牌自己的值。
layouts:
  dive:
    size: poker
    vars: {tone: "{color or 'reef'}"}
    background: {gradient: ["{tone} tint 35%", "{tone}", "{tone} shade 40%"], angle: 90}
    elements:
      # Light from the surface, and bubbles.
      # 水面透下的光，以及气泡。
      - polygon: [[0, 0], [7, 0], [-8, 64], [-22, 64]]
        repeat: {count: 3, step: [15, 0]}
        box: [24, 0, 7, 64]
        fill: white
        opacity: 0.08
      - shape: ellipse
        repeat: {count: 4, step: [1.5, -5.5]}
        at: [49, 27]
        size: "{1.6 + i * 0.8}"
        stroke: pearl
      - {when: not art and not blank, icon: "{icon or 'fish'}", at: [50%, 41], size: 44, color: pearl}
      - {when: art, art: "{art}", at: [50%, 41], size: 44, fit: cover, clip: ellipse}
      - {shape: ellipse, at: [11.5, 11.5], size: 14, fill: coral, stroke: pearl, line_width: 0.6}
      - text: "{rank}"
        at: [11.5, 11.5]
        size: 11
        font_size: 22
        line_height: 1
        bold: true
        align: center
        valign: middle
        color: white
      - {shape: ellipse, repeat: {count: 8, step: [10, 0]}, at: [-3.5, 68], size: 11.5, fill: pearl}
      - {shape: rect, box: [0, 67, 100%, 21], bleed: true, fill: pearl}
      - box: [5, 66, 53, 18]
        align: center
        valign: middle
        color: deep
        paragraphs:
          - {text: "{name}", bold: true, scale: 1.8, color: "{tone} shade 20%"}
          - "{text}"
          - {when: not blank, text: "{flavor}", italic: {en: true, zh: false}}

  waves:
    background: deep
    elements:
      - shape: ellipse
        repeat: {count: 126, columns: 7, step: [12, 5.5]}
        at: ["{row % 2 * 6 - 4.5}", -1]
        size: 12
        fill: deep
        stroke: reef
        line_width: 0.4
      - {shape: ellipse, size: 25, fill: deep, stroke: coral, line_width: 0.8}
      - {shape: ellipse, size: 17, fill: {gradient: [white, pearl, shallows tint 50%], radial: true}}

  pearl:
    shape: circle
    size: 22
    background: reef
    elements:
      - {shape: ellipse, size: 15, fill: {gradient: [white, pearl, shallows tint 50%], radial: true}}
      - {text: "1", size: 8, font_size: 13, bold: true, align: center, valign: middle, color: deep}

icons:
  fish:
    paths:
      - d: "M3 12Q9 5.5 16.5 11L21 8L20 12L21 16L16.5 13Q9 18.5 3 12ZM6.2 11.3a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0-1.4 0Z"
        even_odd: true
      - d: "M9.5 8.2L13 6L13.2 8.6ZM10 15.8L12.6 17.6L12.8 15.4Z"
  turtle:
    paths:
      - d: "M5.5 13.5Q6 6 13 6Q20 6 21 13.5Z"
      - d: "M5 14.3H21L23.5 15L19.5 15.6L20.5 18.5Q17 18 16 15.8H11Q10.5 19.5 6 20L7.5 15.7Q.5 15.5 .5 12.6Q1 10 4.5 11.3Z"
      - {d: "M9 13L10.5 9.5H15.5L17 13M10.5 9.5L9.5 7.5M15.5 9.5L16.6 7.5M13 9.5V13", stroke: reef, line_width: 0.4}
      - {d: "M2 12.4a.5 .5 0 1 0 1 0a.5 .5 0 1 0-1 0Z", fill: deep}
  whale:
    paths:
      - d: "M.5 14Q.5 8 7 8Q12 8 15 12Q18.5 15 19 10Q16 9 16 6Q19 6 20 8Q21 6 24 6Q24 9 21 10Q21 20 8 20Q.5 20 .5 14Z"
      - {d: "M7 6.8V4.5Q7 2.5 4.5 3M7 4.5Q7 2.5 9.5 3", stroke: main, line_width: 0.7, cap: round}
      - {d: "M1 15.8Q4 17 7 16M10 16Q11 18 13 18", stroke: deep, line_width: 0.4, cap: round}
      - {d: "M6.4 13.6a.6 .6 0 1 0 1.2 0a.6 .6 0 1 0-1.2 0Z", fill: deep}

rulebook:
  color: reef
  cover: [minnow, turtle, whale]

# How the browser table arranges the game.
# 浏览器牌桌的排布方式。
table:
  featured: board
  headline: stake
  summary: staked
