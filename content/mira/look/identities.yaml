# The two secret cards of each player: a profession, and a sect card.
layouts:
  profession:
    size: tarot
    background: night
    elements:
      - use: window
        repeat: {over: [4.2, 54.8]}
        box: ["{item}", 13, 11, 24]
        with: {glass: quarries, tone: "{color}", span: 40, outline: "M0 100V34Q0 12 50 0Q100 12 100 34V100Z"}
      - use: window
        box: [17.5, 3.6, 35, 33.4]
        with: {tone: "{color} tint 12%", span: 50, centre: 55%, outline: "M0 100V58Q0 17 50 0Q100 17 100 58V100Z"}
      - {use: halo, at: [50%, 22], size: 22.5}
      - {icon: sparkle, repeat: {over: [9.7, 60.3]}, at: ["{item}", 7.6], size: 4.4, color: gilt}
      - {use: page, box: [3.2, 38.6, 63.6, 78.2]}
      - {use: ribbon, box: [5, 34.2, 60, 8], with: {points: {zh: 14, en: 13}}}
      - when: not blank
        text: "{flavor}"
        box: [5, 43.6, 60, 3.4]
        font_size: 7
        min_font_size: 6
        italic: {zh: false, en: true}
        wrap: false
        align: center
        valign: middle
        color: stone

      - {use: rubric, box: [5.4, 47.2, 59.2, 3.8], with: {sign: sparkle, words: {zh: 技能, en: Skill}}}
      - text: "{text}"
        box: [5.4, 51.6, 59.2, 12.8]
        <<: &clause {font_size: {zh: 8.2, en: 7.8}, line_height: {zh: 1.25, en: 1.16}, color: ink}

      - use: rubric
        box: [5.4, 64.8, 59.2, 3.8]
        with: {sign: sign_venue_action, words: "{labels.venue} · {venue}"}
      - when: not blank
        box: [44, 63.4, 20.6, 4.8]
        group:
          - repeat: {count: "{needs.white + needs.black}", step: [4.1, 0], align: end}
            at: [100% - 1.8, 50%]
            size: [3.6, 4.8]
            keep_ink: true
            with: {dark: "{i >= needs.white}"}
            group:
              - {shape: rect, radius: 0.5, fill: "{'night' if dark else 'white'}", stroke: ink, line_width: 0.25}
              - {icon: "{'midnight' if dark else 'noon'}", size: 2.8, color: "{'ivory' if dark else 'gold shade 15%'}"}
          - text: {zh: 需, en: needs}
            box: [-10, 1.4, "100% + {9.6 - 4.1 * (needs.white + needs.black)}", 3.2]
            font_size: 7
            line_height: 1
            align: right
            valign: middle
            color: stone
      - {when: not blank, text: "{venue.text}", box: [5.4, 69.2, 59.2, 12.4], <<: *clause}
      - when: blank
        repeat: {over: "{needs}"}
        text: "{labels.needs} · {item.label} {item}"
        box: [5.4, "{70 + 5.4 * i}", 59.2, 4.6]
        <<: *clause

      - {use: rubric, box: [5.4, 81.8, 59.2, 3.8], with: {sign: quatrefoil, words: "{labels.task}"}}
      - {text: "{task}", box: [5.4, 86.2, 59.2, 9.8], <<: *clause}

      - {use: rubric, box: [5.4, 96.2, 59.2, 3.8], with: {sign: daybreak, words: "{labels.era} · {era}"}}
      - {when: not blank, text: "{era.text}", box: [5.4, 100.6, 59.2, 9.9], <<: *clause}
      - {use: footnote, box: [5, 110.8, 60, 5.6]}

  # A sect's banner hangs over its text. A leader's card adds a crown, and a gold frame.
  sect:
    size: poker
    background: "{wall}"
    vars:
      wall: "{color} shade 45%"
      leads: "{rank == 'leader' or id == 'leader_card'}"
    elements:
      - id: rose
        box: [0, 0, 100%, 30]
        bleed: true
        clip: rect
        when: not low_ink
        group:
          - {use: rose_glass, at: [50%, 20], size: 80, opacity: 0.3, with: {hue: "{color}", jewel: "{color}"}}
      - {when: leads, shape: card, inset: 1.9, radius: 2, stroke: gilt, line_width: 0.7}
      - {use: halo, at: [50%, 14.6], size: 21}
      - when: rank and not blank
        repeat: {over: [11, 52]}
        at: ["{item}", 13.5]
        size: [14, 17]
        group:
          - {path: "M0 0H100V78L50 100L0 78Z", view: 100, fill: "{'gilt tint 55%' if leads else 'parchment'}", stroke: gold, line_width: 0.35}
          - {use: emblem, at: [50%, 5.2], size: 8, with: {emblem: "{'crown' if leads else 'candle'}"}}
          - {text: "{rank}", box: [0.6, 9.6, 12.8, 4], font_size: 8, weight: 800, line_height: 1, wrap: false, align: center, valign: middle, color: ink}
      - {use: page, box: [3.2, 28.6, 56.6, 56.2]}
      - {use: ribbon, box: [4.5, 24.6, 54, 7.6]}
      - id: body
        box: [5.4, 34.4, 52.2, 44]
        font_size: {zh: 9, en: 8.5}
        line_height: {zh: 1.28, en: 1.16}
        gap: 0.6
        valign: middle
        color: ink
        label_color: "{color} shade 20%"
        paragraphs:
          - {label: ":quatrefoil: {labels.task}", text: "{task}"}
          - {when: not blank, label: ":daybreak: {era}", text: "{era.text}"}
          - {when: blank, label: "{labels.era}", text: "{era}"}
          - {label: {zh: ":sparkle: 共同行动", en: ":sparkle: Joint action"}, text: "{text}"}
          - {when: not text, text: "{flavor}", scale: 0.85, italic: {zh: false, en: true}, align: center, color: stone}
      - {id: footnote, use: footnote, box: [5, 78.8, 53, 5.6]}

  # The sect cards that are dealt at set-up.
  standing:
    extends: sect
    elements:
      - {id: body, paragraphs: ["{text}"]}
      - {id: footnote, with: {words: "{kind}"}}
