# The parts that every face is built from: glass, windows, haloes and ribbons.
layouts:
  # Each pattern of glass fills a square and takes its colours from `hue`.
  rose_glass:
    vars: {hue: sapphire, jewel: ruby}
    elements:
      - path: "M50 50L40.5 -22H59.500Z"
        view: 100
        repeat: {count: 24, ring: true}
        fill: "{hue} shade {[45, 28, 55][i % 3]}%"
        <<: &leaded {stroke: ink, line_width: 0.25, join: round}
      - {shape: ellipse, size: 88%, fill: "{hue} shade 60%", stroke: gold, line_width: 0.3}
      - view: 100
        path: "M50 50L43.2 22Q42.4 14.5 50 9Q57.6 14.5 56.8 22Z"
        repeat: {count: 12, ring: true}
        fill: "{hue} tint {[0, 16][i % 2]}%"
        <<: &tracery {stroke: gilt, line_width: 0.35, join: round}
      - view: 100
        path: "M50 50L44.6 26Q44.6 22.4 47 20.6Q49.6 22.4 50 26Q50.4 22.4 53 20.6Q55.4 22.4 55.4 26Z"
        repeat: {count: 12, ring: true}
        fill: "{hue} tint {[55, 35][i % 2]}%"
        <<: *leaded
      - {line: [[50%, 50%], [50%, 26%]], repeat: {count: 12, ring: true}, <<: *leaded}
      - {shape: ellipse, at: [50%, 16.4%], size: 6.4%, repeat: {count: 12, ring: true}, fill: "{jewel}", <<: *leaded}
      - {icon: quatrefoil, at: [50%, 16.4%], size: 4.2%, repeat: {count: 12, ring: true}, color: gilt tint 30%}
      - {shape: ellipse, at: [60%, 12.8%], size: 7%, repeat: {count: 12, ring: true}, fill: "{jewel} shade 15%", <<: *tracery}

  ray_glass:
    vars: {hue: amber}
    elements:
      - path: "M50 50L42.9 -22H57.100Z"
        view: 100
        repeat: {count: 32, ring: true}
        fill: "gilt mix {hue} {[25, 70][i % 2]}%"
        <<: *leaded
      - {shape: ellipse, size: 78%, <<: *leaded}
      - {shape: star, points: 16, inner: 0.62, size: 74%, fill: gilt tint 20%, <<: *leaded}
      - {shape: star, points: 16, inner: 0.75, size: 58%, rotate: 11.25, fill: gilt tint 70%, <<: *leaded}

  thorn_glass:
    vars: {hue: amethyst}
    elements:
      - path: "M50 50L45 15L60 -24L92 -12L68 18Z"
        view: 100
        repeat: {count: 11, ring: true}
        fill: "{hue} shade {[72, 55, 64][i % 3]}%"
        <<: *leaded
      - path: "M42 34Q40 17 59 6Q51 20 56 33Z"
        view: 100
        repeat: {count: 11, ring: true}
        fill: "{hue} shade {[0, 34, 18][i % 3]}%"
        <<: *leaded
      - {path: "M54 32Q53.5 23 62 16Q57.5 25 58.5 33Z", view: 100, repeat: {count: 11, ring: true}, fill: bile, <<: *leaded}

  quarry_glass:
    vars: {hue: sapphire}
    elements:
      - {shape: rect, fill: "{hue} shade 8%"}
      - shape: diamond
        box: [0, 0, 10%, 14.3%]
        repeat: {count: 70, columns: 10, step: [10%, 14.3%]}
        fill: "{hue} tint {[18, 48, 30, 8, 38][(row * 2 + column * 3) % 5]}%"
        <<: *leaded
      - {shape: ellipse, at: [0, 7.15%], size: 2%, repeat: {count: 77, columns: 11, step: [10%, 14.3%]}, fill: gilt, <<: *leaded}

  stone_glass:
    vars: {hue: verdigris}
    elements:
      - shape: rect
        box: ["{row % 2 * -6.25}%", 0, 12.5%, 6.25%]
        repeat: {count: 144, columns: 9, step: [12.5%, 6.25%]}
        fill: "{hue} tint {[4, 34, 18, 46, 24][(row * 3 + column * 2) % 5]}%"
        <<: *leaded

  # `outline` is a path in a square of 100, and `wall` the colour around the window.
  window:
    vars: {outline: "", glass: rose, tone: sapphire, wall: night, centre: 56%, span: 62}
    elements:
      - clip: rect
        when: not low_ink
        group:
          - at: [50%, "{centre}"]
            size: "{span}"
            group:
              - {when: "glass == 'rose'", use: rose_glass, with: {hue: "{tone}"}}
              - {when: "glass == 'rays'", use: ray_glass, with: {hue: "{tone}"}}
              - {when: "glass == 'thorns'", use: thorn_glass, with: {hue: "{tone}"}}
              - {when: "glass == 'quarries'", use: quarry_glass, with: {hue: "{tone}"}}
              - {when: "glass == 'stones'", use: stone_glass, with: {hue: "{tone}"}}
      - {when: not low_ink, path: "M-3 -3H103V103H-3Z {outline}", view: 100, even_odd: true, fill: "{wall}"}
      - {when: not low_ink, path: "{outline}", view: 100, stroke: ink, line_width: 1.5, join: round}
      - path: "{outline}"
        view: 100
        stroke: "{tone if low_ink else 'gilt'}"
        line_width: 0.8
        join: round
        keep_ink: true

  # An emblem on its halo. On a blank the halo is left empty, to draw in.
  halo:
    vars: {emblem: "{icon}"}
    elements:
      - {shape: ellipse, fill: gilt, stroke: ink, line_width: 0.3}
      - {shape: ellipse, inset: 4%, fill: {gradient: [white, ivory, gilt tint 62%], radial: true}, stroke: ink, line_width: 0.15}
      - {use: emblem, size: 75%, with: {emblem: "{emblem}"}}

  # A card's own halo, which its picture fills if it has one. A back must never use this.
  portrait:
    vars: {emblem: "{icon}"}
    elements:
      - {use: halo, with: {emblem: "{'' if art else emblem}"}}
      - {art: "{art}", inset: 4%, fit: cover, clip: ellipse}

  # The same without the halo.
  device:
    elements:
      - {when: not art, use: emblem}
      - {art: "{art}", fit: cover, clip: ellipse}

  emblem:
    vars: {emblem: "{icon}"}
    elements:
      - {icon: "{emblem}", color: ink, second: "{'stone' if low_ink else 'none'}"}

  ribbon:
    vars: {cloth: "{color}", words: "{name}", points: {zh: 13, en: 11.5}, is_long: "{len(words or '') > 19}"}
    elements:
      - {polygon: [[0, 1.4], [7, 1.4], [7, 100% + 1.2], [0, 100% + 1.2], [2, 50% + 1.3]], <<: &tail {fill: "{cloth} shade 32%", stroke: gilt, line_width: 0.25}}
      - {polygon: [[0, 1.4], [7, 1.4], [7, 100% + 1.2], [0, 100% + 1.2], [2, 50% + 1.3]], flip: x, <<: *tail}
      - {shape: rect, inset: [0, 3.6], fill: "{'white' if blank else cloth}", stroke: gilt, line_width: 0.35}
      - text: "{words}"
        inset: [0.5, 5]
        font_size: "{points}"
        min_font_size: 5.5
        weight: 800
        spacing: {zh: "{0 if is_long else 0.14}", en: 0.03}
        wrap: "{is_long}"
        line_height: 1
        align: center
        valign: middle
        color: "{'ink' if blank else 'white'}"

  # The light ground under every text.
  page:
    elements:
      - {shape: rect, radius: 1.6, fill: parchment, stroke: gold, line_width: 0.35}

  # A line of small print, with the mark of who invented the design.
  footnote:
    vars: {words: "{type.reminder}"}
    elements:
      - {line: [[0, 0], [100%, 0]], stroke: gold tint 35%, line_width: 0.15}
      - text: "{words}"
        inset: [0.3, 2.8, 0, 2.8]
        font_size: 7
        line_height: 1.08
        align: center
        valign: middle
        color: ink tint 22%
      - {use: origin_mark, at: [100% - 1.1, 50% + 0.2], size: 2.6}

  origin_mark:
    vars: {hue: gold shade 30%}
    elements:
      - {text: "{origin_mark}", font_size: 6, min_font_size: 5, line_height: 1, align: center, valign: middle, color: "{hue}"}

  # A rubric: a sign, a few words and a rule under them.
  rubric:
    vars: {sign: sparkle, words: "", hue: "{color}"}
    elements:
      - {icon: "{sign}", at: [1.4, 50% - 0.1], size: 2.8, color: "{hue}"}
      - {text: "{words}", inset: [0, 0, 0.3, 3.8], font_size: 8, weight: 800, line_height: 1, wrap: false, valign: middle, color: "{hue} shade 20%"}
      - {line: [[0, 100%], [100%, 100%]], stroke: gold tint 25%, line_width: 0.15}

  stars:
    vars: {many: 34}
    elements:
      - icon: sparkle
        when: not low_ink
        repeat: {count: "{many}"}
        at: ["{(i * 61.8 + i * i % 7 + 9) % 100}%", "{i * 100 / many}%"]
        size: "{[1.1, 2.2, 1.3, 0.9, 1.6][i % 5]}"
        color: gilt tint 25%
