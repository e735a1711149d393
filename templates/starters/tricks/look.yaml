# How the cards look. Lengths are millimetres, and "{name}" stands for the card's own value.
# 牌的样子。长度单位是毫米，"{name}" 代表这张牌自己的值。
layouts:
  pips:
    size: poker
    background: paper
    vars:
      tone: {by: suit, clubs: pine, diamonds: amber, hearts: wine, else: ink}
      pip: {by: suit, clubs: club, diamonds: diamond, hearts: heart, else: spade}
      index: "{'J' if rank == 11 else 'Q' if rank == 12 else 'K' if rank == 13 else 'A' if rank == 14 else rank}"
    elements:
      - {shape: rect, box: [14, 8, 35, 72], radius: 17.5, fill: "{tone} tint 91%"}
      - {shape: rect, box: [15.2, 9.2, 32.6, 69.6], radius: 16.3, stroke: gold}
      - {use: corner, with: {tone: "{tone}", pip: "{pip}", index: "{index}"}}
      - {use: corner, rotate: 180, with: {tone: "{tone}", pip: "{pip}", index: "{index}"}}

      # Two columns of pips, and the odd one in the middle.
      # 两列花色符号，单数多出的一个放在正中。
      - when: rank <= 10 and not blank
        group:
          - when: rank >= 4
            icon: "{pip}"
            repeat: {count: "{rank // 2 * 2}", columns: 2, step: [17, "{40 / max(rank // 2 - 1, 1)}"]}
            at: [23, 24]
            size: 8.8
            color: "{tone}"
          - when: rank < 4
            icon: "{pip}"
            repeat: {count: 2, step: [0, 40]}
            at: [50%, 24]
            size: 8.8
            color: "{tone}"
          - {when: rank % 2 == 1, icon: "{pip}", at: [50%, "{34 if rank == 7 else 44}"], size: 8.8, color: "{tone}"}

      - when: rank > 10 and not blank
        group:
          - {shape: star, size: 31, points: 20, inner: 0.88, fill: "{tone}", keep_ink: true}
          - {shape: ellipse, size: 24.5, stroke: gold, line_width: 0.35}
          - {icon: "{icon or pip}", size: 16, color: paper, keep_ink: true}
          - {when: not penalty, icon: "{pip}", at: [50%, 69], size: 7, color: "{tone}"}
          - {text: "{name}", box: [17, 19, 29, 7], font_size: 11, bold: true, align: center, color: "{tone}"}

      # What the card costs whoever takes it.
      # 收下这张牌的人要记的罚分。
      - when: penalty and not blank
        at: [50%, 77]
        size: [22, 7]
        group:
          - {shape: rect, radius: 3.5, fill: "{tone}"}
          - text: {en: "Penalty {penalty}", zh: "罚{penalty}分"}
            font_size: 8.5
            bold: true
            align: center
            valign: middle
            color: paper

  corner:
    vars: {tone: ink, pip: spade, index: A}
    elements:
      - {text: "{index}", box: [2.5, 3, 11, 10], font_size: 21, bold: true, align: center, color: "{tone}"}
      - {icon: "{pip}", at: [8, 17], size: 6.5, color: "{tone}", keep_ink: true}

  lattice:
    background: wine
    elements:
      - {shape: card, inset: 4, radius: 2, stroke: gold, line_width: 0.5}
      - shape: diamond
        repeat: {count: 40, columns: 5, step: [10, 9.4]}
        at: [11.5, 11.1]
        size: [10, 9.4]
        fill: wine shade 18%
      - {shape: ellipse, size: 27, fill: wine, stroke: gold, line_width: 0.5}
      - {icon: heart, repeat: {count: 4, ring: true}, at: [50%, 38.2], size: 9, color: gold}

icons:
  crown: "M2 6L7.5 11L12 3L16.5 11L22 6L20 17H4ZM4 18.5H20V21H4Z"
  tiara: "M12 2L14.5 6L12 10L9.5 6ZM1.5 9Q7 16 12 11Q17 16 22.5 9L19.5 20Q12 17 4.5 20Z"
  pennant: "M4.5 2H6.5V22H4.5ZM7.5 3.5H22L17.5 8.5L22 13.5H7.5Z"

rulebook:
  color: wine
  cover: [seven, queen, ace]

# How the browser table arranges the game.
# 浏览器牌桌的排布方式。
table:
  featured: trick
  summary: points
  details: [won, deck]
