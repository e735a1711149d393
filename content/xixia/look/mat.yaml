# A player's mat: a place for each of a player's zones and counts. Cards fit at true size.

layouts:
  tray:
    vars: {title: "", note: ""}
    elements:
      - {shape: rect, radius: 2, fill: ivory, stroke: "{color} tint 35%", line_width: 0.3}
      - box: [2, 1.4, 100% - 4, 4]
        wrap: false
        font_size: 8.5
        min_font_size: 6.5
        valign: middle
        label: "{title}"
        label_color: "{color} shade 20%"
        text: "{note}"
        color: ink tint 20%

  cell:
    vars: {caption: "", open: true}
    elements:
      - {when: open, shape: rect, radius: 1.2, fill: gilt tint 75%, stroke: ochre, line_width: 0.2}
      - {when: not open, shape: rect, radius: 1.2, stroke: ochre, line_width: 0.2, dash: [0.9, 0.7]}
      - {text: "{caption}", font_size: 13, bold: true, align: center, valign: middle, color: ochre}

  card_slot:
    vars: {holds: "", emblem: "", pigment: ink}
    elements:
      - {shape: rect, radius: 3, fill: ivory, stroke: "{pigment}", line_width: 0.4}
      - when: not low_ink
        inset: 1.5
        clip: rect
        radius: 1.8
        group:
          - {use: range, box: [0, 100% - 15, 100%, 15], with: {far: "{pigment} tint 65%", near: sand tint 45%}}
      - {shape: rect, inset: 1.5, radius: 1.8, stroke: "{pigment} tint 55%", line_width: 0.15}
      - {icon: "{emblem}", at: [50%, 23], size: 26, color: "{pigment} tint 45%", second: gilt tint 45%}
      - box: [6, 41, 100% - 12, 28]
        align: center
        font_size: 8.5
        paragraphs:
          - {text: "{holds.name}", scale: 1.7, weight: 800, color: "{pigment}"}
          - {text: "{holds.reminder}", color: ink tint 15%}

  mat:
    size: [258, 194]
    background: paper
    elements:
      - {shape: rect, box: [0, 0, 100%, 16], bleed: true, fill: "{color}"}
      - {use: fret, repeat: {count: 86, step: [3, 0]}, box: [0.3, 16.9, 3, 1.8], with: {thread: "{color} tint 35%"}}
      - {shape: ellipse, at: [10.5, 8.4], size: 12, fill: ivory, stroke: gilt, line_width: 0.4}
      - {icon: "{icon}", at: [10.5, 8.4], size: 8.6, color: "{color}", second: gilt}
      - {art: "{art}", at: [10.5, 8.4], size: 11.6, fit: cover, clip: ellipse}
      - {text: "{name}", box: [19.5, 3, 62, 11], font_size: 19, weight: 800, wrap: false, valign: middle, color: white}
      - {text: "{text}", box: [86, 3, 162, 11], font_size: 8.5, valign: middle, color: white}
      - {text: "{origin_mark}", at: [253, 8.4], size: 3, font_size: 7, align: center, valign: middle, color: white}

      - repeat: {count: 2, step: [48.5, 0]}
        box: [3.5, 23, 88, 76.2]
        group:
          - shape: triangle
            rotate: "{180 * i}"
            radius: 3
            fill: ivory
            stroke: "{color}"
            line_width: 0.4
          - icon: "{['crown', 'fan'][i]}"
            at: [50%, "{[37, 40][i]}"]
            size: 19
            color: "{color} tint 45%"
            second: gilt tint 45%
          - box: [20, "{[52, 10][i]}", 48, 16]
            align: center
            valign: middle
            font_size: 8.5
            paragraphs:
              - {when: i == 0, text: {zh: 主卡, en: Main hero}, scale: 1.7, weight: 800, color: "{color} shade 20%"}
              - {when: i == 0, text: {zh: 明置, en: Face up}, color: ink tint 15%}
              - {when: i == 1, text: {zh: 非主要人杰卡, en: Spare heroes}, scale: 1.7, weight: 800, color: "{color} shade 20%"}
              - {when: i == 1, text: {zh: 暗置, en: Face down}, color: ink tint 15%}
      - {when: not low_ink, icon: cloud, box: [5, 30, 24, 10.4], flip: x, color: ochre tint 30%, second: ivory}
      - {when: not low_ink, icon: cloud, box: [112, 82, 24, 10.4], color: ochre tint 30%, second: ivory}

      - box: [142, 22, 113, 24]
        group:
          - use: tray
            with:
              title: {zh: 物资区, en: Supplies}
              note: {zh: 每占据一座城池，上限多一格。, en: Each city that you hold opens one more space.}
          - use: cell
            repeat: {count: "{constants.base_cap + constants.max_city_bonus}", step: [15.7, 0]}
            box: [1.9, 7, 15, 15]
            with: {open: "{n <= constants.base_cap}", caption: "{n}"}
      - use: tray
        box: [142, 48, 45, 26]
        with: {title: {zh: 已占用, en: Parked}, note: {zh: 回合结束时归位, en: until the turn ends}}
      - use: tray
        box: [189, 48, 32, 26]
        with: {title: {zh: 临时, en: Temporary}, note: {zh: 物资, en: supplies}}
      - use: tray
        box: [223, 48, 32, 26]
        with: {title: {zh: 祭品, en: Offered}, note: {zh: 物资, en: supplies}}
      - box: [142, 76, 51, 24]
        group:
          - {use: tray, with: {title: {zh: 事件, en: Event}, note: {zh: 剩余轮数, en: rounds left}}}
          - {use: cell, repeat: {over: [3, 2, 1], step: [16, 0]}, box: [2, 7, 15, 15], with: {caption: "{item}"}}
      - box: [195, 76, 35, 24]
        group:
          - {use: tray, with: {title: {zh: 祭祀, en: Ritual}, note: {zh: 第几回合, en: turn}}}
          - {use: cell, repeat: {count: "{constants.ritual_turns}", step: [16, 0]}, box: [2, 7, 15, 15], with: {caption: "{n}"}}
      - box: [232, 76, 23, 24]
        group:
          - {use: tray, with: {title: {zh: 留在, en: "On"}, note: {zh: 贺兰山, en: Helan}}}
          - {use: cell, box: [4, 7, 15, 15]}
          - {icon: mountain, at: [11.5, 14.5], size: 10, color: ochre tint 25%, second: gilt}

      - use: card_slot
        box: [3, 104, 60.5, 86]
        with: {holds: "{types.item}", emblem: sword, pigment: item}
      - use: card_slot
        repeat: {count: 2, step: [63.8, 0]}
        box: [66.8, 104, 60.5, 86]
        with: {holds: "{types.stratagem}", emblem: caltrop, pigment: stratagem}
      - use: card_slot
        box: [194.4, 104, 60.5, 86]
        with: {holds: "{types.event}", emblem: sun, pigment: event}
