# The plain card that a design gets when it names no layout, and the same card in other sizes.
#
# From the top: the name and cost, a strip for a cost too long for its coin, the picture, the words,
# and a box for each short field. A part that a card lacks leaves its room to the others.
layouts:
  card:
    size: poker
    vars:
      accent: "{color or '#3D4A5C'}"
      # With `boxed: false`, short fields stand in the text like the long ones.
      boxed: "{not blank}"
      is_named: "{has(name)}"
      is_wordless: >-
        {not (text or subtitle or flavor or type or (long_fields if boxed else extras))}
      is_pictured: "{has(art) or (has(icon) and not blank)}"
      # A card with no words at all is known by its first value, as a playing card is.
      big_value: "{short_fields[0].value if boxed and is_wordless and not is_named else ''}"
      boxes: "{short_fields if boxed and not (big_value and len(short_fields) == 1) else []}"
      has_coin: "{has(cost) and not cost_lines}"
      has_band: "{is_named or has(big_value)}"
      head_height: "{11 if has_band or has_coin else 2.5}"
      strip_height: "{2.2 + 3.6 * min(cost_lines, 4) if cost_lines else 0}"
      foot_height: "{8.5 * (boxes[-1].row + 1) if boxes else 0}"
      head_end: "{2.5 + head_height + strip_height}"
      picture_share: "{33 - (foot_height + strip_height) / 2 if is_pictured else 0}"
    elements:
      - id: frame
        shape: rect
        inset: 2.5
        radius: 2.5
        stroke: "{accent}"
        line_width: 0.5
      - id: header
        shape: rect
        box: [2.5, 2.5, 100% - 5, "{head_height}"]
        radius: [2.5, 2.5, 0, 0]
        fill: "{accent}"
      - id: name
        text: "{name or big_value}"
        box: [5, 3.8, "100% - {18 if has_coin else 10}", 8.6]
        font_size: "{13 if is_named else 20}"
        bold: true
        line_height: 1.1
        valign: middle
        color: "{accent} contrast"
      - id: coin
        when: has_coin
        shape: ellipse
        at: [100% - 8.2, 8]
        size: 8
        fill: white
      - id: cost
        when: has_coin
        text: "{cost}"
        at: [100% - 8.2, 8]
        size: 7.4
        font_size: 13
        min_font_size: 5
        bold: true
        line_height: 1
        align: center
        valign: middle
      - id: strip
        when: cost_lines
        box: [2.75, "{2.5 + head_height}", 100% - 5.5, "{strip_height}"]
        group:
          - {id: strip_ground, shape: rect, fill: "{accent} tint 80%"}
          - id: long_cost
            label: {en: Cost, zh: 费用, fr: Coût, de: Kosten, es: Coste, it: Costo, any: ""}
            text: "{cost}"
            inset: [0.7, 2.75]
            font_size: 8.5
            min_font_size: 5
            line_height: 1.15
            valign: middle
      - id: picture
        when: is_pictured
        box:
          - 2.75
          - "{head_end}"
          - 100% - 5.5
          - by: is_wordless
            "true": "100% - {head_end + (foot_height + 4.5 if boxes else 4)}"
            else: "{picture_share}%"
        group:
          - {id: ground, shape: rect, fill: "{accent} tint 90%"}
          - {id: art, art: "{art}", inset: 2, keep_ink: "{is_wordless and not is_named}"}
          - {id: icon, when: not art, icon: "{icon}", size: 70%, color: "{accent}"}
      - id: body
        when: not (is_wordless and is_pictured)
        inset: ["{picture_share}% + {head_end + 3}", 5.5, "{5.5 + foot_height}", 5.5]
        font_size: "{10 if is_named else 14}"
        # Fields are never left out, so the words give way a little further for them.
        min_font_size: "{6 if short_fields or long_fields else 7}"
        align: "{'start' if is_named else 'center'}"
        valign: "{'top' if is_named else 'middle'}"
        paragraphs:
          - {text: "{type.name}", bold: true, color: "{accent} shade 25%"}
          - {when: not blank, text: "{subtitle}", bold: true, color: "{accent} shade 25%"}
          - "{text}"
          - "{long_fields if boxed else extras}"
          - {text: "{type.reminder}", color: "#555"}
          - {when: not blank, text: "{flavor}", italic: {zh: false, ja: false, any: true}, color: "#555"}
      - id: value
        when: big_value and not is_pictured
        text: "{big_value}"
        inset: ["{head_end + 2}", 6, "{foot_height + 6}", 6]
        font_size: 80
        bold: true
        line_height: 1
        align: center
        valign: middle
        color: "{accent} shade 25%"
      - id: fields
        when: boxes
        box: [3.6, "100% - {3.6 + foot_height}", 100% - 7.2, "{foot_height}"]
        group:
          - id: field
            repeat: {over: "{boxes}"}
            box: ["{item.left}%", "{8.5 * item.row}", "{item.width}%", 8.5]
            inset: 0.4
            group:
              - {id: field_ground, shape: rect, radius: 1.2, fill: "{accent} tint 86%"}
              - id: field_label
                text: "{item.label}"
                box: [0.5, 0.6, 100% - 1, 2.4]
                font_size: 6.5
                min_font_size: 4
                wrap: false
                align: center
                valign: middle
                color: "{accent} shade 55%"
              - id: field_value
                text: "{item.value}"
                inset: ["{3 if item.label else 0.5}", 0.5, 0.5, 0.5]
                font_size: 11
                min_font_size: 4
                bold: true
                wrap: false
                align: center
                valign: middle

  tarot: {extends: card, size: tarot}
  # These two have no room for a picture, words and boxes at once.
  mini: {extends: card, size: mini, vars: {boxed: "{not (blank or (is_pictured and text))}"}}
  square: {extends: mini, size: square}
