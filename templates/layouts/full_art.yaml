# A card whose picture fills it, with the words on plates above the picture.
#
# From the top: the cost and name, the type line, the words, a plaque for each number, and the
# small print. The plate of words is as tall as they need, and the rest is picture.
layouts:
  full_art:
    size: poker
    vars:
      # A card with no colour takes one from its type.
      accents: ["#A3302A", "#27609F", "#2F7548", "#6B3F94", "#A2621B", "#1F7479", "#96336B", "#56606E"]
      accent: "{color or accents[(type.index or 0) % 8]}"
      metal: "#DDBF7F"
      night: "#12141C"
      paper: "#FCF4E1"
      title_font: "{'title' if 'title' in fonts else 'body'}"
      art_focus: "{art_focus}"
      stats: "{[] if blank else stat_fields}"
      stat_colors: ["#A3302A", "#27609F", "#2F7548", "#6B3F94"]
      has_coin: "{has(cost) and not cost_lines}"
      has_type_line: "{has(type) or (has(subtitle) and not blank)}"
      has_words: "{blank or text_lines > 0 or cost_lines > 0}"
      own_number: "{'' if blank else foot_number}"
      serial: "{own_number or card_number}{'/' if card_number and not own_number else ''}{'' if own_number else card_count}"
      credits: "{'' if blank else foot_fields}"
      plate_foot: "{11.2 if stats else 6.6}"
      plate_padding: "{(5 if has_type_line else 2.4) + (5 if stats else 2.2)}"
      words_height: "{36 if blank else min(44, max(9, 3.8 * (text_lines + cost_lines) + 1.5))}"
      plate_top: "{plate_foot + (plate_padding + words_height if has_words else 7.5 if stats else 3)}"
    background: {gradient: ["{accent} tint 12%", "{accent} shade 70%"]}
    elements:
      # The picture is fitted to a print shop's bleed. A larger copy under it fills any wider one.
      - {id: bleed, art: "{art}", fit: cover, focus: "{art_focus}", bleed: true}
      - {id: art, art: "{art}", fit: cover, focus: "{art_focus}", inset: -3.3}
      - id: emblem
        when: not (art or blank)
        inset: [15, 0, "{plate_top + 3}", 0]
        group:
          - id: glow
            when: not low_ink
            shape: rect
            size: 130%
            fill: {gradient: [white opacity 28%, transparent], radial: true}
          - {id: icon, icon: "{icon or 'diamond'}", size: 58%, color: "{metal}"}
      - id: shade
        when: not low_ink
        shape: rect
        box: [0, "100% - {plate_top + 10}", 100%, "{plate_top + 10}"]
        bleed: true
        fill: {gradient: [transparent, "{night} opacity 75%", "{night} opacity 94%"]}
      - {id: window, when: blank, shape: rect, inset: [15, 3.6, "{plate_top + 4}", 3.6], radius: 1.6, fill: white}
      - id: header
        when: has(name)
        box: ["{8 if has_coin else 3.6}", 4.6, "100% - {11.6 if has_coin else 7.2}", 8]
        group:
          - id: name_plate
            shape: rect
            radius: 1.6
            fill: {gradient: ["{night} opacity 92%", "{night} opacity 72%"], angle: 0}
            stroke: "{metal}"
          - id: name
            text: "{name}"
            inset: [0.5, 2, 0.5, "{7.2 if has_coin else 2.6}"]
            font: "{title_font}"
            quotes: true
            font_size: 12
            min_font_size: 6
            bold: "{title_font == 'body'}"
            line_height: 1
            valign: middle
            color: white
      - id: coin
        when: has_coin
        at: [8.6, 8.6]
        size: 10.4
        group:
          - {id: coin_rim, shape: ellipse, fill: {gradient: ["{metal} tint 50%", "{metal} shade 40%"]}}
          - id: coin_face
            shape: ellipse
            inset: 0.65
            fill: {by: blank, "true": white, else: {gradient: ["{accent} shade 25%", "{accent} shade 70%"]}}
            stroke: "{night}"
            line_width: 0.15
          - id: cost
            text: "{cost}"
            inset: "{2.1 if blank else 1.3}"
            wrap: false
            font: "{title_font}"
            font_size: 16
            min_font_size: 5
            bold: "{title_font == 'body'}"
            line_height: 1
            align: center
            valign: middle
            color: "{night if blank else 'white'}"
      - id: plate
        when: has_words
        box: [3.6, "100% - {plate_top}", 100% - 7.2, "{plate_top - plate_foot}"]
        group:
          - {id: plate_ground, shape: rect, radius: 1.6, fill: "{paper} opacity 96%", stroke: "{metal}"}
          - id: body
            inset: ["{4.4 if has_type_line else 2}", 2.8, "{4.6 if stats else 1.8}", 2.8]
            quotes: true
            font_size: 8.5
            min_font_size: 5.5
            line_height: 1.22
            valign: "{'top' if blank else 'middle'}"
            paragraphs:
              - when: cost_lines
                label: {en: Cost, zh: 费用, fr: Coût, de: Kosten, es: Coste, it: Costo, any: ""}
                text: "{cost}"
              - {when: not blank, text: "{word_fields}", color: "{accent} shade 35%"}
              - "{text}"
              - {when: blank, text: "{extras}", color: "{accent} shade 35%"}
              - {text: "{type.reminder}", color: "#5A5347", scale: 0.9}
              - when: not blank
                text: "{flavor}"
                italic: {zh: false, ja: false, any: true}
                color: "#5A5347"
                scale: 0.9
      - id: type_line
        when: has_type_line
        at: [50%, "100% - {plate_top}"]
        size: ["100% - {14 if subtitle or len(type.name or '') > 14 else 28}", 5.2]
        group:
          - id: ribbon
            polygon: [[0, 50%], [2.2, 0], [100% - 2.2, 0], [100%, 50%], [100% - 2.2, 100%], [2.2, 100%]]
            fill: {gradient: ["{accent}", "{accent} shade 40%"]}
            stroke: "{metal}"
          - id: type
            text: "{upper(type)}{' · ' if type and subtitle and not blank else ''}{'' if blank else upper(subtitle)}"
            inset: [0.4, 3]
            font_size: 6.8
            min_font_size: 4
            bold: true
            spacing: 0.1
            wrap: false
            line_height: 1
            align: center
            valign: middle
            color: "{accent} shade 20% contrast"
      - id: stats
        box: [9.8, 100% - 15, 100% - 19.6, 8.6]
        group:
          - id: stat
            repeat: {over: "{stats}"}
            at: ["{100 * i / (count - 1) if count > 1 else 100}%", 50%]
            size: [12.4, 8.6]
            group:
              - id: plaque
                shape: rect
                radius: 1.8
                fill: {gradient: ["{stat_colors[item.index % len(stat_colors)]}", "{stat_colors[item.index % len(stat_colors)]} shade 55%"]}
                stroke: "{metal}"
                line_width: 0.35
              - id: stat_value
                text: "{item.value}"
                box: [0.8, 0.6, 100% - 1.6, 5.2]
                font: "{title_font}"
                font_size: 14
                min_font_size: 5
                bold: "{title_font == 'body'}"
                wrap: false
                line_height: 1
                align: center
                valign: middle
                color: white
              - id: stat_label
                text: "{upper(item.label)}"
                box: [0.7, 5.6, 100% - 1.4, 2.6]
                font_size: 5
                min_font_size: 3
                bold: true
                spacing: 0.04
                line_height: 1
                align: center
                valign: middle
                color: "{metal} tint 55%"
      - id: small_print
        when: serial or credits or version
        text: "{serial}{' · ' if serial and credits else ''}{credits}{' · ' if (serial or credits) and version else ''}{version}"
        at: [50%, 100% - 4.7]
        size: [100% - 8, 2]
        font_size: 5.5
        min_font_size: 3.5
        spacing: 0.05
        wrap: false
        line_height: 1
        align: center
        valign: middle
        color: "{metal} tint 55%"

  # Like the other backs, it names nothing of the card itself.
  full_art_back:
    vars:
      accent: "#27365C"
      metal: "#DDBF7F"
      title_font: "{'title' if 'title' in fonts else 'body'}"
    background: {gradient: ["{accent}", "{accent} shade 70%"], radial: true}
    elements:
      - {id: border, shape: card, inset: 4, radius: 2, stroke: "{metal}", line_width: 0.45}
      - {id: inner_border, shape: card, inset: 5.2, radius: 1.2, stroke: "{metal} opacity 50%", line_width: 0.15}
      - {id: rays, shape: star, points: 24, inner: 0.78, size: 78%, fill: "{metal} opacity 22%"}
      - {id: seal, shape: ellipse, size: 62%, fill: "{accent} shade 55%", stroke: "{metal}", line_width: 0.45}
      - {id: stars, repeat: {count: 2, ring: true}, shape: star, points: 4, inner: 0.3, at: [50%, 14%], size: 7, fill: "{metal}"}
      - id: title
        text: "{game}"
        size: 62%
        flow: ellipse
        margin: 2.5
        font: "{title_font}"
        font_size: 17
        min_font_size: 5
        bold: "{title_font == 'body'}"
        line_height: 1.1
        align: center
        valign: middle
        color: "{metal} tint 30%"
