# The cards that lie face up: events, venues, eras, statuses and seats.
layouts:
  event:
    size: poker
    background: {gradient: [night, crimson shade 15%, amber tint 15%, gilt, gilt], angle: 90}
    elements:
      - {use: stars, box: [11, 2, 41, 10], with: {many: 9}}
      - {use: stars, box: [2, 12, 59, 12], with: {many: 16}}
      - {when: not low_ink, icon: skyline, box: [-5, 26, 73, 23.2], color: night, second: gilt}
      - {when: not low_ink, shape: rect, box: [0, 49, 100%, 39], bleed: true, fill: night}
      - {shape: star, points: 24, inner: 0.8, at: [50%, 22], size: 37, fill: gilt tint 30%, stroke: ink, line_width: 0.2}
      - {use: portrait, at: [50%, 22], size: 29}
      - {icon: "{item}", repeat: {over: [daybreak, nightfall], step: [49, 0]}, at: [7, 7], size: 5.5, color: gilt}
      - {use: page, box: [3.2, 51.6, 56.6, 33.2]}
      - {use: ribbon, box: [4.5, 47.4, 54, 8]}
      - box: [5.4, 57, 52.2, 21]
        font_size: {zh: 10, en: 9.5}
        line_height: {zh: 1.3, en: 1.18}
        align: center
        valign: middle
        color: ink
        paragraphs:
          - {text: "{text}", weight: 500}
          - {when: not blank, text: "{flavor}", scale: 0.76, italic: {zh: false, en: true}, color: stone}
      - {use: footnote, box: [5, 78.1, 53, 6]}

  # Rules that bind everyone lie sideways, in large type, so that nobody takes one into a hand.
  venue:
    size: poker
    landscape: true
    background: "{wall}"
    vars:
      wall: {by: type, place: verdigris shade 50%, else: night}
      foot: {by: type, sect_era: 13, else: 8.2}
    elements:
      - id: window
        use: window
        box: [4.2, 5, 26, 53]
        with:
          wall: "{wall}"
          glass: {by: type, personal_era: rays, sect_era: rose, else: stones}
          tone: {by: type, personal_era: amber, sect_era: sapphire, else: verdigris}
          centre: 52%
          span: "{64 if type == sect_era else 58}"
          outline:
            by: type
            personal_era: "M0 100V36Q0 12 50 0Q100 12 100 36V100Z"
            sect_era: "M50 0C116.7 24 116.7 76 50 100C-16.7 76 -16.7 24 50 0Z"
            else: "M6 100V20L0 15V0H22V7H39V0H61V7H78V0H100V15L94 20V100Z"
      - {use: portrait, at: [17.2, 32.6], size: 21.6}
      - {use: page, box: [33, 3.2, 51.8, 56.6]}
      - text: "{upper(type.name)}"
        box: [35, 5, 47.8, 4]
        font_size: 7.5
        weight: 700
        spacing: 0.2
        line_height: 1
        align: center
        valign: middle
        color: "{color} shade 15%"
      - {use: ribbon, box: [34, 10, 49.8, 8.4]}
      - text: "{text}"
        box: [35.4, 21, 47, "{37.2 - foot}"]
        font_size: {zh: 11.5, en: 11}
        weight: 500
        line_height: {zh: 1.35, en: 1.22}
        align: center
        valign: middle
        color: ink
      - {use: footnote, box: [35, "{59.2 - foot}", 47.8, "{foot}"]}

  era: {extends: venue}

  # A good status has a round head and a halo, and a bad one a row of thorns and a shield turned
  # point down. The name is at the very top, so that it shows in a stack.
  status:
    size: mini
    background: parchment
    vars:
      bad: "{type == negative}"
      has_three: "{blank or at_three}"
      # A very long text takes room from the emblem, and a very long “At three” from the text.
      wordy: "{len(text or '') > 200}"
      on_band: "{wordy and bad and not low_ink}"
      top: "{22.8 if wordy else 28.4}"
      panel: "{14.4 if len(at_three or '') > 100 else 11.2}"
      hem:
        by: bad
        "true": "M-5 17H0L2.75 21L5.5 17L8.25 21L11 17H33L35.75 21L38.5 17L41.25 21L44 17H49"
        else: "M-5 13H0Q22 27 44 13H49"
    elements:
      - when: not low_ink
        box: [0, 0, 100%, 22]
        bleed: true
        clip: rect
        group:
          - {shape: rect, fill: "{color if bad else 'gilt'}{' shade 35%' if bad else ''}"}
          - when: bad
            shape: diamond
            box: [-0.5, -3, 5.5, 8]
            repeat: {count: 40, columns: 10, step: [5.5, 8]}
            fill: "{color} shade {[4, 20, 12][(row + column) % 3]}%"
          - when: not bad
            polygon: [[27, 23.2], [24, -16], [30, -16]]
            repeat: {count: 20, ring: true, around: [27, 23.2]}
            fill: gilt tint 45%
      - {when: not low_ink, path: "{hem}V24H-5Z", fill: parchment}
      - {path: "{hem}", stroke: "{color if low_ink else 'gold'}", line_width: 0.5, join: round}
      - {when: blank, shape: rect, box: [7.5, 2.5, 29, 6.4], radius: 1, fill: white}
      - text: "{name}"
        box: [7.5, 2.7, 29, 6]
        font_size: {zh: 13, en: 12}
        weight: 800
        spacing: {zh: "{0 if len(name or '') > 14 else 0.2}", en: 0.02}
        line_height: 1
        wrap: "{len(name or '') > 14}"
        align: center
        valign: middle
        color: "{'white' if bad and not blank else 'ink'}"
      - repeat: {over: [4.8, 39.2]}
        at: ["{item}", 5.2]
        size: 3.8
        keep_ink: true
        group:
          - {when: bad, shape: triangle, flip: y, inset: [0.3, 0], fill: "{color if low_ink else 'ivory'}"}
          - {when: not bad, shape: ellipse, inset: 0.4, stroke: gold shade 35%, line_width: 0.6}
      - {when: bad and not wordy, path: "M13.2 9.200H30.800V18.500Q30.8 23.5 22 28Q13.2 23.5 13.2 18.500Z", fill: ivory, stroke: "{color} shade 45%", line_width: 0.5}
      - {when: bad and not wordy, path: "M14 10H30V18.5Q30 23 22 27.1Q14 23 14 18.5Z", stroke: gold, line_width: 0.2}
      - {when: bad and wordy, path: "M16 9.2H28V15.5Q28 19 22 22.2Q16 19 16 15.5Z", fill: ivory, stroke: "{color} shade 45%", line_width: 0.5}
      - {when: bad, use: device, at: [50%, "{14.8 if wordy else 17.3}"], size: "{9 if wordy else 12.8}"}
      - {when: not bad, use: portrait, at: [50%, "{15.6 if wordy else 18.2}"], size: "{13.4 if wordy else 18.6}"}
      - text: "{text}"
        box: [3.4, "{top}", 37.2, "{(59.6 - panel if has_three else 56.4) - top}"]
        font_size: {zh: 9, en: 8.5}
        line_height: {zh: 1.25, en: 1.12}
        weight: 500
        align: center
        valign: middle
        color: ink
      - when: has_three
        box: [2.4, "{60.1 - panel}", 39.2, "{panel}"]
        group:
          - {shape: rect, radius: "{0 if bad else 2.4}", fill: "{color if bad else 'gilt'} tint {84 if bad else 68}%", stroke: "{color}", line_width: 0.2}
          - {label: {zh: "{labels.at_three}：", en: "{labels.at_three}:"}, label_color: "{color} shade 35%", text: "{at_three}", inset: [0.4, 1.4], font_size: 8, line_height: 1.1, align: center, valign: middle, color: ink}
      - when: limit and not has_three
        text: {zh: "最多持有{limit}张", en: "Hold at most {limit}"}
        box: [8, 56.4, 28, 3.4]
        font_size: 7
        align: center
        valign: middle
        color: stone
      - {use: origin_mark, at: [39.3, "{(13.5 if bad else 21) if wordy else 25}"], size: 2.6}
      - {text: "{type.name}", box: [3.3, "{(12 if bad else 19.4) if wordy else 23.5}", 11.2, 3], font_size: 7, line_height: 1, valign: middle, color: "{'white' if on_band else color}{'' if on_band else ' shade 30%'}"}

  seat:
    size: mini
    background: night
    elements:
      - use: window
        box: [4.2, 4, 35.6, 50]
        with: {span: 58, centre: 54%, outline: "M0 100V42Q0 13 50 0Q100 13 100 42V100Z"}
      - {use: portrait, at: [50%, 31], size: 27, with: {emblem: ""}}
      # A picture takes the middle, and the number goes above it.
      - {when: art, shape: ellipse, at: [50%, 12], size: 10, fill: ivory, stroke: gold, line_width: 0.4}
      - {when: art, text: "{number}", at: [50%, 11.9], size: [8, 7], font_size: 18, weight: 900, line_height: 1, wrap: false, align: center, valign: middle, color: night}
      - id: numeral
        when: not art
        text: "{number}"
        at: [50%, 30.6]
        size: [22, 16]
        font_size: 42
        weight: 900
        line_height: 1
        wrap: false
        align: center
        valign: middle
        color: night
      - {use: ribbon, box: [3.2, 51, 37.6, 7], with: {cloth: indigo, points: 11}}
      - {use: origin_mark, at: [39.6, 4.6], size: 2.6, with: {hue: gilt}}
