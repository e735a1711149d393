# How the cards look. Lengths are millimetres, and "{name}" stands for the card's own value.
# 牌的样子。长度单位是毫米，"{name}" 代表这张牌自己的值。
layouts:
  guest:
    size: poker
    background: velvet
    vars: {tone: "{color or 'velvet'}"}
    elements:
      - {shape: card, inset: 3, radius: 1.5, stroke: gold, line_width: 0.3}

      # An arched window, with the guest's mask and emblem.
      # 一扇拱窗，里面是宾客的面具和标志。
      - box: [11.5, 6, 40, 46]
        clip: rect
        radius: [20, 20, 0, 0]
        group:
          - {shape: rect, fill: {gradient: ["{tone} tint 20%", "{tone} shade 25%"], angle: 90}}
          - {shape: star, at: [50%, 100%], size: 110, points: 24, inner: 0.2, fill: white, opacity: 0.1}
          - when: not art and not blank
            group:
              - {icon: mask, at: [50%, 14], size: 23, color: gold}
              - {icon: "{icon or 'star'}", at: [50%, 32], size: 18, color: cream}
          - {when: art, art: "{art}", fit: cover}
      - {shape: rect, box: [11.5, 6, 40, 46], radius: [20, 20, 0, 0], stroke: gold, line_width: 0.5}
      - {shape: diamond, at: [11, 12], size: [14, 16], fill: gold, stroke: velvet, line_width: 0.7}
      - text: "{rank}"
        at: [11, 12]
        size: 9
        font_size: 18
        line_height: 1
        bold: true
        align: center
        valign: middle
        color: velvet

      - {shape: rect, box: [5, 50, 53, 33], radius: 1, fill: cream}
      - {text: "{name}", box: [7, 51, 49, 8], font_size: 14, bold: true, align: center, valign: middle, color: "{tone} shade 20%"}
      - {text: "{text}", box: [7.5, 61, 48, 20.5], font_size: 9, align: center, valign: middle, color: velvet}

      # One diamond for each copy in the deck.
      # 牌堆里有几张，就画几个菱形。
      - when: not blank
        shape: diamond
        repeat: {count: "{min(copies, 12)}", step: [3.4, 0], align: center}
        at: [50%, 60]
        size: 2.4
        fill: "{tone}"
        keep_ink: true

  invitation:
    background: velvet
    elements:
      - {shape: star, size: 76, points: 24, inner: 0.3, fill: velvet tint 8%, clip: card}
      - {shape: card, inset: 4, radius: 1.5, stroke: gold, line_width: 0.4}
      - {shape: diamond, size: [48, 70], stroke: gold, line_width: 0.3}
      - {icon: mask, size: 32, color: gold}

icons:
  mask:
    paths:
      - d: >-
          M0 6Q5 9 8 8Q11 7.5 12 9Q13 7.5 16 8Q19 9 24 6Q24 17 17 17Q14 17 12 14Q10 17 7 17Q0 17 0 6Z
          M3.5 11Q6 15.5 10 12.8Q7.5 9.8 3.5 11ZM20.5 11Q18 15.5 14 12.8Q16.5 9.8 20.5 11Z
        even_odd: true
  whisper:
    paths:
      - d: >-
          M5 3H19Q23 3 23 7V13Q23 17 19 17H11L5 22V17Q1 17 1 13V7Q1 3 5 3Z
          M5.5 8.5h3v3h-3ZM10.5 8.5h3v3h-3ZM15.5 8.5h3v3h-3Z
        even_odd: true
  keyhole: "M9.2 12.5A5.8 5.8 0 1 1 14.8 12.5L17.5 22H6.5Z"
  fan: "M12 21L0 11Q2 7.5 5 6ZM12 21L6 5.4Q8.5 4 11.4 4ZM12 21L12.6 4Q15.5 4 18 5.4ZM12 21L19 6Q22 7.5 24 11Z"
  cap:
    paths:
      - d: "M5 18Q6 11 2 11Q6 6 9.5 12Q9.5 6 12 4Q14.5 6 14.5 12Q18 6 22 11Q18 11 19 18ZM5 19H19V22H5Z"
      - d: "M0 13a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0ZM20.6 13a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0ZM10.3 2a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0Z"
  notes: "M8 4L22 1V16A3.6 3.2 0 1 1 20 13.2V6L10 8.2V19A3.6 3.2 0 1 1 8 16.2Z"
  gem: "M6 3H18L23 9H1ZM1 10.2H7L11 21.5ZM8.3 10.2H15.7L12 21ZM17 10.2H23L13 21.5Z"

rulebook:
  color: velvet
  cover: [gossip, heiress, jester]

# How the browser table arranges the game.
# 浏览器牌桌的排布方式。
table:
  featured: discards
  summary: points
