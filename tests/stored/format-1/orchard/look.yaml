# yaml-language-server: $schema=./.cards/schema.json
# How the cards look. Lengths are millimetres, and "{name}" stands for the card's own value.
# Elements are drawn in order, each on top of the last.
layouts:
  sky:
    size: poker
    background: paper
    vars:
      tone: {by: suit, sun: sun, moon: moon, star: star, bolt: bolt, else: "{color or 'night'}"}
      sign: {by: suit, sun: sun, moon: moon, star: star, bolt: bolt, else: sparkle}
    elements:
      # The field of colour, and its rays.
      - inset: 3
        clip: rect
        radius: 3
        group:
          - shape: rect
            fill: {gradient: ["{tone} tint 12%", "{tone} shade 28%"], radial: true}
          - shape: star
            at: [50%, "{41 if type == plain else 32}"]
            size: 130
            points: 18
            inner: 0.25
            fill: white
            opacity: 0.09

      # The corner, which shows when the cards are fanned.
      - {shape: rect, box: [2, 2, 12.5, 21], radius: [0, 0, 4, 0], fill: paper, keep_ink: true}
      - when: has(rank)
        text: "{rank}"
        box: [3.5, 3.5, 9.5, 9.5]
        font_size: 24
        bold: true
        line_height: 1
        align: center
        valign: middle
        color: "{tone}"
      - {when: icon and not has(rank), icon: "{icon}", at: [8.2, 8.4], size: 8, color: "{tone}"}
      - {when: not blank, icon: "{sign}", at: [8.2, 17.6], size: 7, color: "{tone}", keep_ink: true}
      - {when: blank and type != wild, text: "{suit}", box: [3.5, 15, 9.5, 6], align: center}

      # A number card: its number, in a ring of that many signs.
      - when: type == plain and not blank and not text
        group:
          - {shape: ellipse, size: 27, fill: paper}
          - text: "{rank}"
            size: 22
            font_size: 50
            bold: true
            line_height: 1
            align: center
            valign: middle
            color: "{tone}"
          - icon: "{sign}"
            repeat: {count: "{rank or 0}", ring: true}
            at: [50%, 23.5]
            size: 9.5
            color: paper
          - text: "{name}"
            box: [8, 74, 47, 7]
            font_size: 12
            bold: true
            spacing: 0.08
            align: center
            color: paper

      # Any other card: a picture, its name and its text.
      - when: type != plain or blank or text
        group:
          - {shape: ellipse, at: [50%, 34], size: 37, stroke: gold, line_width: 0.4}
          - {shape: ellipse, at: [50%, 34], size: 34, fill: paper}
          - {when: art, art: "{art}", at: [50%, 34], size: 34, fit: cover, clip: ellipse}
          - when: not art and not blank
            icon: "{icon or sign}"
            at: [50%, 34]
            size: 23
            color: "{tone}"
          - {shape: rect, box: [6, 55.5, 51, 26.5], radius: 2, fill: paper}
          - box: [8, 57, 47, 23.5]
            font_size: 9.5
            align: center
            valign: middle
            paragraphs:
              - {text: "{name}", bold: true, scale: 1.35, color: "{tone} shade 15%"}
              - "{text}"
              - {text: "{type.reminder}", color: "#555"}
              - {when: not blank, text: "{flavor}", italic: true, color: "#555"}

  night_sky:
    background: night
    elements:
      - {shape: card, inset: 4, radius: 2.5, stroke: gold, line_width: 0.4}
      - {shape: star, size: 50, points: 16, inner: 0.55, fill: night tint 9%}
      - {shape: ellipse, size: 44, stroke: gold, line_width: 0.2, dash: [0.4, 1.2]}
      - {icon: sparkle, size: 19, color: gold}
      - icon: "{item}"
        repeat: {over: [sun, moon, star, bolt], ring: true}
        rotate: "{-angle}"
        at: [50%, 28.5]
        size: 6.5
        color: paper
      - icon: sparkle
        repeat: {count: 4, columns: 2, step: [43, 68]}
        at: [10, 10]
        size: 4.5
        color: gold

# An icon is an SVG path in a square of 24. The suits' own come with `cards`.
icons:
  sparkle: "M12 0Q13.5 10.5 24 12Q13.5 13.5 12 24Q10.5 13.5 0 12Q10.5 10.5 12 0Z"
  rain:
    paths:
      - d: "M6 14A4 4 0 0 1 5.6 6A6 6 0 0 1 17 5A4.5 4.5 0 0 1 18 14Z"
      - {d: "M7.5 17L6 21M13 17L11 22.5M18.5 17L17 21", stroke: main, line_width: 1.8, cap: round}
  eclipse:
    paths:
      - d: "M12 4.5A7.5 7.5 0 0 1 12 19.5A7.5 7.5 0 0 1 12 4.5Z"
      - d: "M12 1.5A10.5 10.5 0 0 1 12 22.5A10.5 10.5 0 0 1 12 1.5Z"
        stroke: main
        line_width: 1
      - d: "M19.4 0Q20 4 24 4.6Q20 5.2 19.4 9.2Q18.8 5.2 14.8 4.6Q18.8 4 19.4 0Z"
  wind:
    paths:
      - d: "M3 9H12A3 3 0 1 0 9 6M1.5 13H19A3.5 3.5 0 1 0 15.5 9.5M4 17H14A2.7 2.7 0 1 1 11.3 19.7"
        stroke: main
        line_width: 1.9
        cap: round
  rainbow:
    paths:
      - {d: "M1.5 18A10.5 10.5 0 0 1 22.5 18", stroke: bolt, line_width: 2.2}
      - {d: "M4.2 18A7.8 7.8 0 0 1 19.8 18", stroke: gold, line_width: 2.2}
      - {d: "M6.9 18A5.1 5.1 0 0 1 17.1 18", stroke: moon, line_width: 2.2}
  comet:
    paths:
      - d: "M8 9L10.1 13.6L15.1 14.2L11.4 17.6L12.4 22.6L8 20.1L3.6 22.6L4.6 17.6L0.9 14.2L5.9 13.6Z"
      - {d: "M11.5 8L17 2.5M13.5 11L22 2.5M17.5 12L22 7.5", stroke: main, line_width: 1.5, cap: round}

rulebook:
  color: night
  cover: [downpour, shooting_star, five]
