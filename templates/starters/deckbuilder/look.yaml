# How the cards look. Lengths are millimetres, and "{name}" stands for the card's own value.
# 牌的样子。长度单位是毫米，"{name}" 代表这张牌自己的值。
layouts:
  label:
    size: poker
    background: rice
    vars: {tone: "{color or 'indigo'}"}
    elements:
      - {shape: rect, box: [0, 0, 100%, 15], bleed: true, fill: "{tone}"}
      - {text: "{name}", box: [16, 4, 43, 9.5], font_size: 14, bold: true, valign: middle, color: rice}

      # The mountains of the road, behind the card's emblem.
      # 古道的群山，衬在牌的标志后面。
      - box: [4, 17, 55, 30]
        clip: rect
        radius: 2
        group:
          - {shape: rect, fill: {gradient: ["{tone} tint 88%", "{tone} tint 70%"], angle: 90}}
          - {shape: ellipse, at: [47, 7], size: 7, fill: white, opacity: 0.8}
          - {use: hills, with: {tone: "{tone}"}}
          - when: not art and not blank
            group:
              - {shape: ellipse, size: 25, fill: rice, stroke: "{tone}", line_width: 0.5}
              - {icon: "{icon or 'leaf'}", size: 16.5, color: "{tone} shade 10%"}
          - {when: art, art: "{art}", fit: cover}

      - {shape: ellipse, at: [9, 9], size: 10.5, fill: "#F2CB6B", stroke: ink, line_width: 0.3}
      - {text: "{cost}", at: [9, 9], size: 8, font_size: 16, line_height: 1, bold: true, align: center, valign: middle, color: ink}

      - box: [6, 49, 51, 29]
        font_size: "{16 if type == treasure else 10}"
        align: center
        valign: middle
        color: ink
        paragraphs:
          - when: worth
            text: {en: "{worth} {'point' if worth == 1 else 'points'}", zh: "{worth}分"}
            bold: true
            scale: 2
            color: "{tone}"
          - "{text}"
          - {when: not blank, text: "{flavor}", scale: 0.9, italic: {en: true, zh: false}}
      - {line: [[6, 81.5], [20, 81.5]], stroke: "{tone}"}
      - {line: [[43, 81.5], [57, 81.5]], stroke: "{tone}"}
      - {text: "{upper(type)}", box: [20, 79, 23, 5], font_size: 8, spacing: 0.1, bold: true, align: center, valign: middle, color: "{tone}"}

  hills:
    vars: {tone: leaf}
    elements:
      - {path: "M0 18L7 8L13 15L22 6L34 17L44 12L55 19V30H0Z", view: [55, 30], fill: "{tone} tint 50%"}
      - {path: "M0 24Q9 15 20 23T40 23T55 20V30H0Z", view: [55, 30], fill: "{tone} tint 20%"}

  road:
    background: leaf shade 30%
    elements:
      - {shape: card, inset: 4, radius: 2, stroke: rice, line_width: 0.4}
      - {icon: leaf, repeat: {count: 12, ring: true}, at: [50%, 24], size: 7, color: leaf tint 35%}
      - {shape: ellipse, size: 27, fill: rice}
      - {icon: teapot, size: 18, color: leaf shade 30%}

icons:
  leaf:
    paths:
      - {d: "M4 19Q1 4 22 2Q22 21 6 20Q10 12 16 8Q8 11 4 19Z"}
      - {d: "M5 19L3 23", stroke: main, line_width: 1.4, cap: round}
  brick: "M2 5H11.3V11.3H2ZM12.7 5H22V11.3H12.7ZM2 12.7H11.3V19H2ZM12.7 12.7H22V19H12.7Z"
  teapot:
    paths:
      - d: "M7 9H16Q23 18 15 21H8Q5 20 4.3 17Q2 15 0 9.5Q3 9.5 5 12.5ZM8 8Q11.5 4.5 15 8ZM10.3 3.5H12.7V5.5H10.3Z"
      - {d: "M17 11Q23.5 9 22.5 14Q22 17 18 17.5", stroke: main, line_width: 1.5}
  awning: "M4 4H20L23 11Q20 14 17.5 11Q14.7 14 12 11Q9.3 14 6.5 11Q4 14 1 11ZM4 13.5H5.5V17H18.5V13.5H20V22H4Z"
  pavilion: "M12 1Q14 6 20 6L17 8H7L4 6Q10 6 12 1ZM7 9H17Q19 12 24 11.5L20 14.5H4L0 11.5Q5 12 7 9ZM5 15.5H19V22H14V17.5H10V22H5Z"
  peaks: "M0 21L8.5 4L17 21ZM14 12L17 7L24 21H18.5Z"
  paw: "M12 11Q16 11 19 18Q19 23 12 20.5Q5 23 5 18Q8 11 12 11ZM1 11a2.3 3 0 1 0 4.6 0a2.3 3 0 1 0-4.6 0ZM6.3 5.5a2.4 3.3 0 1 0 4.8 0a2.4 3.3 0 1 0-4.8 0ZM12.9 5.5a2.4 3.3 0 1 0 4.8 0a2.4 3.3 0 1 0-4.8 0ZM18.4 11a2.3 3 0 1 0 4.6 0a2.3 3 0 1 0-4.6 0Z"
  sieve:
    paths:
      - {d: "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z", stroke: main, line_width: 2.2}
      - {d: "M7 4V20M12 2V22M17 4V20M4 7H20M2 12H22M4 17H20", stroke: main, line_width: 0.9}
  signpost: "M11 1H13V23H11ZM6 3H19L23 6L19 9H6ZM18 11H5L1 14L5 17H18Z"
  press: "M2 5H22V8H21V20H23V23H1V20H3V8H2ZM5.5 8V20H18.5V8ZM11 2H13V12H17V14.5H7V12H11ZM7 0H17V2H7ZM8 16H16V19H8Z"
  horseshoe:
    paths:
      - {d: "M3 21H7.5Q1 4 12 3.5Q23 4 16.5 21H21", stroke: main, line_width: 3.4, join: round}
  compass:
    paths:
      - {d: "M1.5 12a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0Z", stroke: main, line_width: 1.6}
      - d: "M18 6L14 14L6 18L10 10Z"
  scales:
    paths:
      - {d: "M12 2V21M7 21H17M1 14L5 5H19L23 14M5 5L9 14M19 5L15 14", stroke: main, line_width: 1.2, cap: round}
      - d: "M0 14H10Q5 20 0 14ZM14 14H24Q19 20 14 14Z"

rulebook:
  color: leaf
  cover: [mule_train, tea_mountain, tribute_tea]

# How the browser table arranges the game.
# 浏览器牌桌的排布方式。
table:
  featured: supply
  summary: [points, actions, buys, coins]
  details: trash
