# The two secret cards of each player: a profession, and a sect card.
layouts:
  profession:
    size: tarot
    background: night
    vars: {color: "{color or 'umber'}"}
    elements:
      - use: window
        repeat: {over: [4.2, 54.8]}
        box: ["{item}", 13, 11, 24]
        with: {glass: quarries, tone: "{color}", span: 40, outline: "M0 100V34Q0 12 50 0Q100 12 100 34V100Z"}
      - use: window
        box: [17.5, 3.6, 35, 33.4]
        with: {tone: "{color} tint 12%", span: 50, centre: 55%, outline: "M0 100V58Q0 17 50 0Q100 17 100 58V100Z"}
      - {use: portrait, at: [50%, 22], size: 22.5}
      - {icon: sparkle, repeat: {over: [9.7, 60.3]}, at: ["{item}", 7.6], size: 4.4, color: gilt}
      - {use: page, box: [3.2, 38.6, 63.6, 78.2]}
      - {use: ribbon, box: [5, 34.2, 60, 8], with: {points: {zh: 14, en: 13}}}
      - when: not blank
        text: "{flavor}"
        box: [5, 43.6, 60, 3.4]
        font_size: 7
        italic: {zh: false, en: true}
        wrap: false
        align: center
        valign: middle
        color: stone

      - {when: blank or text, use: rubric, box: [5.4, 47, 59.2, 3.8], with: {sign: sparkle, words: {zh: 技能, en: Skill}}}
      - text: "{text}"
        box: [5.4, 51.4, 59.2, 13.6]
        <<: &clause {font_size: {zh: 8.5, en: 7.7}, line_height: {zh: 1.25, en: 1.16}, color: ink}

      - use: rubric
        box: [5.4, 65.4, 59.2, 3.8]
        with: {sign: sign_venue_action, words: "{labels.venue} · {venue}"}
      - when: not blank
        box: [5.4, 70.2, 15.6, 11.2]
        group:
          - {shape: rect, radius: 1, fill: gilt tint 62%}
          - {text: "{labels.needs}", box: [0, 0.5, 100%, 3], font_size: 7, weight: 600, line_height: 1, wrap: false, align: center, valign: middle, color: ink}
          # Three cards fit side by side. More are given as a number of each colour.
          - when: needs.white + needs.black > 3
            repeat: {over: "{needs}", step: [7.2, 0], align: center}
            at: [50%, 7]
            size: [6.8, 6]
            keep_ink: true
            with: {dark: "{item.id == black}"}
            group:
              - {shape: rect, radius: 0.5, fill: "{'night' if dark else 'white'}", stroke: ink, line_width: 0.25}
              - {icon: "{'midnight' if dark else 'noon'}", at: [2, 50%], size: 3, color: "{'ivory' if dark else 'gold'}"}
              - {text: "{item}", box: [3.6, 0, 2.9, 100%], font_size: 9, min_font_size: 5, weight: 800, line_height: 1, wrap: false, align: center, valign: middle, color: "{'ivory' if dark else 'ink'}"}
          - when: needs.white + needs.black <= 3
            repeat: {count: "{needs.white + needs.black}", step: [4.8, 0], align: center}
            at: [50%, 7]
            size: [4.3, 6]
            keep_ink: true
            with: {dark: "{i >= needs.white}"}
            group:
              - {shape: rect, radius: 0.5, fill: "{'night' if dark else 'white'}", stroke: ink, line_width: 0.25}
              - {icon: "{'midnight' if dark else 'noon'}", size: 3.3, color: "{'ivory' if dark else 'gold'}"}
      - {when: not blank, text: "{venue.text}", box: [22.6, 69.9, 42, 12.2], <<: *clause}
      - when: blank
        repeat: {over: "{needs}"}
        text: "{item}"
        label: "{labels.needs} · {item.label}"
        box: [5.4, "{70.4 + 5.6 * i}", 59.2, 5]
        <<: *clause

      - {use: rubric, box: [5.4, 82.6, 59.2, 3.8], with: {sign: quatrefoil, words: "{labels.task}"}}
      - {text: "{task}", box: [5.4, 87, 59.2, 9], <<: *clause}

      - {use: rubric, box: [5.4, 96, 59.2, 3.8], with: {sign: daybreak, words: "{labels.era} · {era}"}}
      - {when: not blank, text: "{era.text}", box: [5.4, 100.4, 59.2, 9.8], <<: *clause}
      - {when: blank, line: [[5.4, 105.2], [64.6, 105.2]], stroke: stone tint 50%, line_width: 0.15}
      - {use: footnote, box: [5, 110.2, 60, 6]}

  # Every sect card has the same edge, so that the side of a face-down card tells nothing.
  sect:
    size: poker
    background: violet shade 50%
    vars:
      color: "{color or 'indigo'}"
      leads: "{rank == 'leader'}"
      colon: {zh: ：, en: ":"}
    elements:
      - when: not low_ink
        box: [3.2, 3.2, 56.6, 28]
        clip: rect
        radius: 1.6
        group:
          - {use: rose_glass, at: [50%, 11.4], size: 46, with: {hue: "{color} tint 10%"}}
          - {shape: rect, radius: 1.6, stroke: gilt, line_width: 0.8}
      - {use: portrait, at: [50%, 14.6], size: 21}
      - when: rank and not blank
        repeat: {over: [10.4, 52.6]}
        at: ["{item}", 11.7]
        size: [14.4, 17]
        group:
          - {path: "M0 0H100V78L50 100L0 78Z", view: 100, fill: "{'gilt tint 35%' if leads else 'parchment'}", stroke: gold, line_width: 0.35}
          - {use: emblem, at: [50%, 5.2], size: 8, with: {emblem: "{'crown' if leads else 'candle'}"}}
          - {text: "{rank}", box: [0.8, 9.6, 12.8, 4], font_size: 8, weight: 800, line_height: 1, wrap: false, align: center, valign: middle, color: ink}
      - {use: page, box: [3.2, 28.6, 56.6, 56.2]}
      - {use: ribbon, box: [4.5, 24.6, 54, 7.6]}
      - when: blank and kind == sect
        box: [5.4, 34.6, 52.2, 43]
        group:
          - {use: rubric, box: [0, 0, 100%, 3.8], with: {sign: quatrefoil, words: "{labels.task}"}}
          - {text: "{task}", box: [0, 4.4, 100%, 11], <<: *clause}
          - {use: rubric, box: [0, 17, 100%, 3.8], with: {sign: daybreak, words: "{labels.era} · {era}"}}
          - {use: rubric, box: [0, 24, 100%, 3.8], with: {sign: sparkle, words: {zh: 共同行动, en: Joint action}}}
          - {text: "{text}", box: [0, 28.4, 100%, 14.6], <<: *clause}
      - id: body
        when: not blank
        box: [5.4, 34.2, 52.2, 43.6]
        font_size: "{8.5 if text else 9.5}"
        line_height: {zh: 1.28, en: 1.16}
        gap: 0.6
        valign: middle
        color: ink
        label_color: "{color} shade 20%"
        paragraphs:
          - {label: ":quatrefoil: {labels.task}{colon}", text: "{task}"}
          - {label: ":daybreak: {labels.era} · {era}{colon}", text: "{era.text}"}
          - {label: {zh: ":sparkle: 共同行动：", en: ":sparkle: Joint action:"}, text: "{text}"}
          - {when: not text, text: "{flavor}", scale: 0.85, italic: {zh: false, en: true}, align: center, color: stone}
      - id: footnote
        use: footnote
        box: [5, 78.1, 53, 6]
        with:
          words:
            by: rank
            leader:
              zh: 午夜可以不出牌，改用任意一张手牌邀人入教。
              en: At midnight, instead of playing, you may spend any card to invite another player.
            else: "{type.reminder}"

  # The sect cards that are dealt at set-up.
  standing:
    extends: sect
    elements:
      - {id: body, font_size: {zh: 9.5, en: 9}, line_height: {zh: 1.5, en: 1.35}, paragraphs: ["{text}"]}
      - {id: footnote, with: {words: {zh: 教派牌, en: Sect card}}}
