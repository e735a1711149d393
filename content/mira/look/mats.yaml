# Markers are square, so that straight cuts free them. Three mats, or two records, fill a page.
layouts:
  marker:
    size: [16, 16]
    background: "{color} tint 80%"
    elements:
      - {shape: card, inset: 0.9, radius: 1.4, fill: ivory, stroke: "{color}", line_width: 0.4}
      - {when: not number, use: device, at: [50%, 5.7], size: 8}
      - {when: number, use: device, at: [4.6, 6.2], size: 6}
      - {text: "{number}", box: [7.5, 2.4, 7.2, 7.4], font_size: 15, weight: 900, line_height: 1, wrap: false, align: center, valign: middle, color: ink}
      - {text: "{name}", box: [1.4, 9.8, 13.2, 4.9], font_size: 7, min_font_size: 4.2, weight: 700, line_height: 1, wrap: {zh: "{len(name or '') > 6}", en: true}, align: center, valign: middle, color: ink}

  charmer_back:
    background: violet
    elements:
      - {use: halo, size: 13, with: {emblem: heart}}

  mat_frame:
    background: ivory
    elements:
      - {shape: card, inset: 1.6, radius: 2, stroke: night, line_width: 0.7}
      - {shape: card, inset: 2.6, radius: 1.2, stroke: gold, line_width: 0.25}
      - {art: "{art}", inset: 2.6, fit: cover, clip: rect, radius: 1.2, opacity: 0.25}
      - {use: origin_mark, at: [100% - 4.6, 100% - 4.4], size: 2.6}

  # One lancet a status, with a place for each card that its holder can have.
  status_track:
    vars: {status: "", bad: "{status.type == negative}", hue: "{'crimson' if bad else 'gold'}"}
    elements:
      - path: "{'M0 0H100V88L50 100L0 88Z' if bad else 'M0 100V18A50 18 0 0 1 100 18V100Z'}"
        view: 100
        fill: "{hue} tint 88%"
        stroke: "{hue}"
        line_width: 0.3
      - {use: emblem, at: [50%, 5.8], size: 8.4, with: {emblem: "{status.icon}"}}
      - {art: "{status.art}", at: [50%, 5.8], size: 8.4, fit: cover, clip: ellipse}
      # The low floor leaves room for an added status, which narrows its row.
      - {text: "{status.name}", box: [0.2, 10.2, 100% - 0.4, 3.4], font_size: {zh: 8, en: 6.5}, min_font_size: 3.2, weight: {zh: 700, en: 600}, line_height: 1, align: center, valign: middle, color: ink}
      - repeat: {count: "{min(status.limit or 3, 3)}", step: [0, 5.9]}
        at: [50%, 16.6]
        size: 5.4
        group:
          - {shape: "{'rect' if bad else 'ellipse'}", fill: white, stroke: "{hue}", line_width: "{0.6 if n == 3 else 0.2}"}
          - {text: "{n}", font_size: 7, line_height: 1, align: center, valign: middle, color: stone}
      - {when: "status.id in [exiled, cursed, revived]", icon: sandglass, at: [100% - 1.8, 16.6], size: 2.4, color: "{hue} shade 25%"}
      - {when: not bad, icon: sign_revelation, at: [2.2, 100% - 2.1], size: 2.4, color: gold shade 20%}
      - {when: not bad, shape: rect, at: [100% - 2.1, 100% - 2.1], size: 2.2, fill: white, stroke: gold shade 20%, line_width: 0.2}

  player_mat:
    extends: mat_frame
    size: [196, 86]
    vars:
      bad_pitch: "{103.2 / max(len(types.negative.designs), 8)}"
      good_pitch: "{116.1 / max(len(types.positive.designs), 9)}"
    elements:
      - {use: ribbon, box: [4.6, 4.4, 69.4, 6], with: {cloth: night, points: 9.5, words: "{game} · {name}"}}
      - repeat: {over: [daybreak, noon, nightfall, midnight], step: [16.4, 0]}
        box: [8.4, 12.8, 16.4, 37.4]
        with: {phase: "{item}"}
        group:
          - text:
              by: phase
              daybreak: {zh: ":daybreak:黎明", en: ":daybreak: Dawn"}
              noon: {zh: ":noon:正午", en: ":noon: Noon"}
              nightfall: {zh: ":nightfall:黄昏", en: ":nightfall: Dusk"}
              midnight: {zh: ":midnight:午夜", en: ":midnight: Midnight"}
            box: [0, 0, 100%, 4]
            font_size: 7.5
            weight: 700
            wrap: false
            align: center
            valign: middle
            color: ink
          - repeat: {over: [2, 1], step: [0, 16.4]}
            box: [0, 4.4, 100%, 16.4]
            group:
              - {shape: rect, fill: {by: phase, daybreak: ruby tint 90%, noon: gilt tint 78%, nightfall: amber tint 82%, midnight: indigo tint 82%}, stroke: gold, line_width: 0.25}
              - {text: "{item}", font_size: 20, weight: 800, align: center, valign: middle, color: stone tint 35%}
      - {text: {zh: 剩余回合, en: Rounds left}, at: [5.8, 33.6], size: {zh: [4, 30], en: [30, 4]}, rotate: {zh: 0, en: -90}, vertical: {zh: true, en: false}, font_size: 7, align: center, valign: middle, color: stone}
      - {text: "{text}", box: [5, 51, 68.4, 9.6], font_size: 7, line_height: 1.16, color: ink}
      - repeat: {over: [partner_marker, charmer_marker], step: [19, 0]}
        box: [5, 62.6, 17.6, 17.6]
        with: {marker: "{designs.charmer_marker if i else designs.partner_marker}"}
        group:
          - {shape: rect, radius: 1.4, stroke: gold, dash: [0.9, 0.6]}
          - {use: emblem, at: [50%, 6.6], size: 9, opacity: 0.55, with: {emblem: "{marker.icon}"}}
          - {text: "{marker.name}", box: [0, 12.4, 100%, 3.6], font_size: 7, align: center, color: stone}
      - box: [43.4, 61.6, 30.6, 20]
        font_size: 7
        min_font_size: 6
        line_height: 1.12
        valign: middle
        color: ink
        paragraphs:
          - text: {zh: 与舞伴交换各自序号的标记。魅惑者标记背面朝上。, en: Swap markers with your partner. Keep charmers’ markers face down.}
          - text: {zh: ":sign_revelation: 状态因【神启】增加后，在其方框内打勾。", en: ":sign_revelation: Tick a status once Inspired has raised it."}

      - use: status_track
        repeat: {over: "{types.negative.designs}", step: ["{bad_pitch}", 0]}
        box: [88.7, 45, "{bad_pitch - 0.6}", 36]
        with: {status: "{item}"}
      - use: status_track
        repeat: {over: "{types.positive.designs}", step: ["{good_pitch}", 0]}
        box: [75.8, 5.4, "{good_pitch - 0.6}", 36.4]
        with: {status: "{item}"}
      - box: [75.8, 45, 12.3, 36]
        group:
          - {text: {zh: 序号, en: Seat}, box: [0, 1, 100%, 4], font_size: 8, weight: 700, align: center, color: ink}
          - {shape: ellipse, at: [50%, 11.4], size: 11, fill: white, stroke: gold, line_width: 0.4}
          - {text: {zh: "用铅笔记\n下各状态\n的张数。", en: Pencil in each status card you hold.}, box: [0, 19, 100%, 16], font_size: 7, line_height: 1.12, align: center, valign: middle, color: stone}

  host_record:
    extends: mat_frame
    size: [196, 129]
    vars:
      headings:
        zh: [职业, 教派, 教主, 魅惑者, 职业任务, 教派任务, "可开启\n教派时代", "时代中达成\n另一任务", 午夜行动与备注]
        en: [Profession, Sect, Leader, Charmed by, Personal task, Sect task, May open sect era, Other task met in era, Midnight plays and notes]
      lefts: [13, 39, 65, 77, 92, 106, 120, 135, 152, 191]
    elements:
      - {use: ribbon, box: [5, 5, 62, 7], with: {cloth: night, points: 11}}
      - {text: "{text}", box: [70, 4.6, 121, 8.4], font_size: 8, line_height: 1.15, valign: middle, color: ink}
      - {shape: rect, box: [5, 15, 186, 9], fill: indigo}
      - repeat: {count: 12, step: [0, 7.4]}
        box: [5, 24, 186, 7.4]
        group:
          - {shape: rect, fill: "{'parchment' if i % 2 else 'white'}", stroke: gold tint 30%, line_width: 0.15}
          - {text: "{n}", box: [0, 0, 8, 100%], font_size: 11, weight: 800, align: center, valign: middle, color: indigo}
          - {shape: rect, repeat: {over: [2, 4, 5, 6, 7]}, at: ["{(lefts[item] + lefts[item + 1]) / 2 - 5}", 50%], size: 3.4, stroke: stone, line_width: 0.2}
      - repeat: {over: "{headings}"}
        box: ["{lefts[i]}", 15, "{lefts[i + 1] - lefts[i]}", 97.8]
        group:
          - {line: [[0, 0], [0, 100%]], stroke: gold tint 30%, line_width: 0.15}
          - {text: "{item}", box: [0.8, 0, 100% - 1.6, 9], font_size: 7, weight: 700, line_height: 1.1, align: center, valign: middle, color: white}
      - {text: {zh: 回合, en: Round}, box: [5, 115.4, 13, 7.4], font_size: 9, weight: 800, valign: middle, color: indigo}
      - repeat: {count: 20, step: [8.5, 0]}
        at: [23, 119]
        size: 7.2
        group:
          - {shape: ellipse, fill: white, stroke: gold, line_width: 0.3}
          - {text: "{n}", font_size: 8, align: center, valign: middle, color: stone}
