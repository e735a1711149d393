# A back names nothing of its own card, so every card of a deck has the same one.
layouts:
  framed_back:
    background: "{wall}"
    vars: {wall: night}
    elements:
      - {shape: card, inset: 3.6, radius: 1.6, stroke: gilt, line_width: 0.5}
      - {shape: card, inset: 4.7, radius: 0.8, stroke: gold, line_width: 0.15}
      - {icon: quatrefoil, repeat: {count: 4, columns: 2, step: [100% - 15, 100% - 15]}, at: [7.5, 7.5], size: 3, color: gold}

  caption:
    vars: {words: "{game}", points: 9}
    elements:
      - {text: "{upper(words)}", font_size: "{points}", min_font_size: 6, weight: 700, spacing: {zh: 0.5, en: 0.12}, line_height: 1, wrap: false, align: center, valign: middle, color: gilt}

  # A rose window, which is the same either way up.
  action_back:
    extends: framed_back
    elements:
      - repeat: {count: 2, ring: true}
        group:
          # A pale back would let a black card's frame show through the paper, so it has one too.
          - {when: low_ink, use: night_frame}
          - {path: "M6.5 44Q6.5 19 31.5 13Q56.5 19 56.5 44", stroke: gold, line_width: 0.25}
          - {use: caption, box: [11, 6.4, 41, 4.4], with: {points: {zh: 9, en: 7.5}}}
          - {icon: sparkle, at: [50%, 17.4], size: 4, color: gilt}
          - {icon: noon, at: [11, 17], size: 5, color: gold}
          - {icon: midnight, at: [52, 17], size: 4.2, color: gold}
      - {shape: ellipse, size: 47, fill: night, stroke: gilt, line_width: 0.7}
      - {size: 45, clip: ellipse, group: [{use: rose_glass, size: 51.4}]}
      - {shape: ellipse, size: 19, fill: night, stroke: gilt, line_width: 0.6}
      - {shape: star, points: 8, inner: 0.4, size: 13, rotate: 22.5, fill: gold}
      - {shape: star, points: 8, inner: 0.36, size: 17, fill: gilt, stroke: gold, line_width: 0.15}

  event_back:
    extends: framed_back
    vars: {wall: crimson shade 45%}
    elements:
      - {use: caption, box: [10, 8, 43, 4.4], with: {points: 7.5}}
      - {shape: star, points: 24, inner: 0.78, size: 51, fill: amber, stroke: gilt, line_width: 0.3}
      - {shape: ellipse, size: 39, fill: night, stroke: gilt, line_width: 0.5}
      - size: 39
        group:
          - {icon: "{item}", repeat: {over: [noon, nightfall, midnight, daybreak], ring: true}, at: [50%, 4], size: 4.8, rotate: "{-angle}", color: gilt}
          - {icon: sparkle, repeat: {count: 4, ring: true}, at: [78%, 22%], size: 2.4, color: gold}
      - {use: halo, size: 23, with: {emblem: hourglass}}
      - {use: caption, box: [10, 74, 43, 6], with: {words: {zh: 事件, en: Event}, points: 12}}

  # The Tower of Dawn, with the sun rising behind it.
  profession_back:
    extends: framed_back
    elements:
      - use: window
        box: [9.5, 15, 51, 86]
        with: {glass: rays, tone: amber, span: 82, centre: 46%, outline: "M0 100V36Q0 11 50 0Q100 11 100 36V100Z"}
      - box: [9.9, 15, 50.2, 85.6]
        clip: rect
        group:
          - {shape: ellipse, at: [50%, 39.6], size: 33, fill: {gradient: [white, ivory, gilt tint 40%], radial: true}, stroke: ink, line_width: 0.3}
          - {when: not low_ink, icon: skyline, box: [-15, 60.4, 80.2, 25.5], color: indigo, second: gilt}
          - path: >-
              M25.1 13L29.1 29H30.600V31H29.400V39H32.100V42L30.6 44V56H33.600V59L32.4 61V72L34.1 66L35.8 72V86
              H14.400V72L16.1 66L17.8 72V61L16.6 59V56H19.600V44L18.1 42V39H20.800V31H19.600V29H21.100Z
            fill: night
          - path: >-
              M23.2 38V34.500Q23.2 32.5 25.1 31.400Q27 32.5 27 34.500V38Z
              M22 53V48L23.1 46L24.2 48V53Z M26 53V48L27.1 46L28.2 48V53Z
              M21.6 86V79Q21.6 75.5 25.1 73.500Q28.6 75.5 28.6 79V86Z
            fill: gilt
          - {icon: quatrefoil, at: [50%, 65.5], size: 6.4, color: gilt}
      - {use: caption, box: [10, 7.4, 50, 4.4]}
      - {use: caption, box: [10, 105, 50, 6], with: {words: {zh: 职业, en: Profession}, points: 13}}

  sect_back:
    extends: framed_back
    vars: {wall: violet shade 50%}
    elements:
      - use: window
        box: [11.5, 14.5, 40, 57]
        with: {wall: "{wall}", tone: amethyst, span: 58, centre: 50%, outline: "M50 0C116.7 24 116.7 76 50 100C-16.7 76 -16.7 24 50 0Z"}
      - {use: halo, at: [50%, 43], size: 22, with: {emblem: flame}}
      - {use: caption, box: [10, 7.4, 43, 4.4], with: {points: 7.5}}
      - {use: caption, box: [10, 74.6, 43, 6], with: {words: {zh: 教派, en: Sect}, points: 12}}

  # A seat card is turned over when its player dies.
  seat_back:
    extends: framed_back
    vars: {wall: pewter shade 55%}
    elements:
      - {use: halo, at: [50%, 28], size: 27, with: {emblem: grave}}
      - {use: caption, box: [8, 46, 28, 6], with: {words: {zh: 已死亡, en: Dead}, points: 12}}
