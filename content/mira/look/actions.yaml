# An action card is midnight blue or noon white out to its edges. Its type is told by the shape of
# its window and by the sign in its corners, where a fanned hand also shows its name.
layouts:
  action:
    size: poker
    background: "{wall}"
    vars:
      dark: "{colour == 'black'}"
      wall: "{'night' if dark else 'ivory'}"
      trim: "{'gilt' if dark and not low_ink else color}"
      hour: "{'midnight' if dark else 'noon'}"
      # The name and the type, down the sides. A long name, such as one not yet translated, lies on its side.
      upright: {zh: ["{len(name or '') <= 7}", true], en: [false, false]}
    elements:
      - id: window
        use: window
        box: [11.5, 3.8, 40, 44]
        with:
          wall: "{wall}"
          centre: 54%
          glass: {by: type, revelation: rays, taint: thorns, venue_action: stones, else: quarries}
          tone: {by: type, revelation: amber, taint: amethyst, venue_action: verdigris, else: sapphire}
          outline:
            by: type
            revelation: "M0 100V52C0 26 26 17 38 11Q47 6.5 50 0Q53 6.5 62 11C74 17 100 26 100 52V100Z"
            taint: >-
              M6 100L0 78Q8 68 0 54Q9 44 2 28Q15 22 12 2Q24 14 36 5Q43 13 50 0Q57 13 64 5Q76 14 88 2
              Q85 22 98 28Q91 44 100 54Q92 68 100 78L94 100Z
            venue_action: "M4 100V26L0 20V2H14V11H22V2H36V11H43V2H57V11H64V2H78V11H86V2H100V20L96 26V100Z"
            else: "M0 100V46A50 45.5 0 0 1 100 46V100Z"
      - {id: halo, use: portrait, at: [50%, 27.6], size: 27}

      # Low ink keeps a black frame and black corners, so that the colour still reads across a table.
      - {when: dark and low_ink, use: night_frame}
      - repeat: {over: [6.3, 56.7]}
        at: ["{item}", 10]
        size: [8.4, 20]
        keep_ink: true
        group:
          - {icon: "{hour}", at: [50%, 6.8], size: "{5.6 if dark and low_ink else 6.4}", color: "{'ivory' if dark else 'gold'}"}
          - {icon: "sign_{type.id}", at: [50%, 14], size: 4.4, color: "{trim}"}
      - id: spine
        when: not blank
        repeat: {over: ["{name}", "{type.name}"]}
        text: "{item}"
        at: ["{6.3 + 50.4 * i}", 30.5]
        size: ["{5 if upright[i] else 26}", "{26 if upright[i] else 5}"]
        rotate: "{0 if upright[i] else 90}"
        vertical: "{upright[i]}"
        align: "{'center' if upright[i] else 'left'}"
        valign: "{'top' if upright[i] else 'middle'}"
        font_size: "{7.5 if i else 8.5}"
        min_font_size: 6
        weight: "{500 if i else 800}"
        line_height: 1.12
        color: "{trim if i else 'ivory' if dark else 'ink'}"

      - {id: page, use: page, box: [3.2, 49, 56.6, 35.8]}
      - {id: ribbon, use: ribbon, box: [4.5, 44.6, 54, 8]}
      - id: body
        box: [5.4, 54.2, 52.2, 23.7]
        font_size: {zh: 9.5, en: 9}
        line_height: {zh: 1.32, en: 1.2}
        gap: 0.45
        align: center
        valign: middle
        color: ink
        paragraphs:
          - {text: "{text}", weight: 500}
          - {when: not blank, text: "{flavor}", scale: 0.8, italic: {zh: false, en: true}, color: stone}
      - id: footnote
        use: footnote
        box: [5, 78.1, 53, 6]
        when: not blank
        with:
          words:
            by: type
            venue_action:
              zh: "{profession}{'的' if profession else ''}场地发动后加入游戏。{type.reminder}"
              en: "Comes with the {profession}{'’s ' if profession else ''}venue. {type.reminder}"
            else: "{type.reminder}"
      - id: colour_to_fill
        when: blank
        box: [5.4, 78.6, 52.2, 5]
        group:
          - {text: {zh: 颜色：, en: "Colour:"}, box: [0, 0, 26, 100%], font_size: 7, wrap: false, align: right, valign: middle, color: stone}
          - {text: "{colour}", box: [27, 0, 14, 100%], font_size: 8}

  # A blank has no colour yet, so this layout gives blanks.pdf a black card of each type.
  black_action:
    extends: action
    vars: {dark: "{blank or colour == 'black'}"}

  night_frame:
    elements:
      - {shape: rect, inset: 2, radius: 2, stroke: night, line_width: 1, keep_ink: true}
      - {shape: rect, repeat: {count: 2, step: [51.2, 0]}, box: [1.6, 1.6, 8.6, 9], radius: 2.2, fill: night, keep_ink: true}

  # A plain venue card has no effect to read, so its colour takes the whole face.
  groundwork:
    extends: action
    elements:
      - {id: window, when: false}
      - {id: halo, when: false}
      - {id: spine, when: not blank and i == 0}
      - before: page
        box: [0, 0, 100%, 70]
        group:
          - {when: dark, use: stars, box: [12, 3, 46, 50]}
          - {line: [[50%, 8.6], [50%, "{5 + 1.8 * (i % 2)}"]], repeat: {count: 48, ring: true, around: [50%, 27]}, stroke: gold, line_width: 0.2}
          - {shape: ellipse, at: [50%, 27], size: "{34 - 3 * i}", repeat: {count: 2}, fill: "{wall}", stroke: gold, line_width: "{0.15 + 0.3 * i}"}
          - {when: dark and not low_ink, icon: midnight, at: [50%, 27], size: 21, color: ivory}
          - {when: dark and low_ink, use: emblem, at: [50%, 27], size: 24, with: {emblem: moon}}
          - {when: not dark and not blank, use: emblem, at: [50%, 27], size: 28, with: {emblem: sun}}
          - {art: "{art}", at: [50%, 27], size: 30.4, fit: cover, clip: ellipse}
          - {when: not low_ink, icon: skyline, box: [-5, 45, 73, 23.2], color: "{'night tint 17%' if dark else 'gilt tint 45%'}", second: "{'gilt' if dark else 'ivory'}"}
          - {when: not low_ink, shape: rect, box: [-5, 68, 73, 25], fill: "{'night tint 17%' if dark else 'gilt tint 45%'}"}
      - {id: page, box: [3.2, 71, 56.6, 13.8]}
      - {id: ribbon, box: [9.5, 67.4, 44, 7]}
      - {id: body, when: false}
      - {id: footnote, when: false}
      - when: not blank
        text: "{type.reminder}"
        box: [6.5, 76, 50, 8]
        font_size: {zh: 8, en: 7.2}
        line_height: 1.15
        align: center
        valign: middle
        color: ink
      - {use: origin_mark, at: [57.6, 82.6], size: 2.6}
