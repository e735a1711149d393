# 行卡. A type shows in its colour, its seal, the shape behind its emblem and its landscape.

layouts:
  # A type's own shape, for its seal and its emblem's halo.
  type_shape:
    vars: {face: ivory, rim: gilt, rim_width: 0.3}
    elements:
      - shape: {by: type, item: rect, strategy: ellipse, else: star}
        points: {by: type, stratagem: 6, event: 8, else: 12}
        inner: {by: type, stratagem: 1, event: 0.8, else: 0.84}
        radius: {by: type, item: 16%, stratagem: 4%, event: 5%, else: 8%}
        size: {by: type, item: 90%, strategy: 100%, stratagem: 108%, else: 114%}
        fill: "{face}"
        stroke: "{rim}"
        line_width: "{rim_width}"

  landscape:
    elements:
      - shape: rect
        fill: {gradient: ["{pigment} tint {22 if type == stratagem else 52}%", "{pigment} mix ivory 88%"]}
      - when: type == item
        group:
          - {shape: ellipse, at: [8, 8], size: 6, fill: ivory}
          - {use: dunes, box: [0, 55%, 100%, 45%]}
      - when: type == strategy
        use: range
        box: [0, 30%, 100%, 70%]
        with: {far: malachite shade 10%}
      - when: type == stratagem
        group:
          - {path: "M7 3A3 3 0 1 0 10.2 7.2A2.6 2.6 0 0 1 7 3Z", fill: gilt}
          - repeat: {over: [[3, 12], [13, 3], [44, 4], [53, 14], [46, 12]]}
            shape: star
            points: 4
            inner: 0.35
            at: ["{item[0]}", "{item[1]}"]
            size: 1.8
            fill: ivory
          - {use: range, box: [0, 45%, 100%, 55%], with: {far: stratagem tint 10%, near: stratagem tint 50%}}
      - when: type == event
        repeat: {count: 4, step: [0, 2.4], as: rank}
        group:
          - repeat: {count: 9, step: [8, 0]}
            at: ["{rank % 2 * 4}", 100% - 6]
            size: 8
            group:
              - repeat: {over: [8, 5.6, 3.2]}
                shape: ellipse
                size: "{item}"
                fill: "{pigment} tint {70 - 10 * rank}%"
                stroke: ivory
                line_width: 0.25
      - when: type == fragment
        group:
          - {shape: star, points: 28, inner: 0.2, size: [110, 110], fill: gilt tint 35%}
          - {use: range, box: [0, 50%, 100%, 50%], with: {far: lacquer tint 20%, near: gilt}}
      - when: type in [item, event, fragment]
        group:
          - {icon: cloud, box: [1.5, "{11 if type == item else 5}", 12, 5.2], flip: x, color: "{pigment} tint 25%", second: ivory}
          - {icon: cloud, box: [100% - 13.5, 9.5, 12, 5.2], color: "{pigment} tint 25%", second: ivory}

  action:
    size: poker
    vars: {pigment: "{color or 'night'}"}
    background: "{pigment}"
    elements:
      - {shape: rect, box: [3, 13.5, 57, 71.5], radius: 1.5, fill: ivory, stroke: gilt, line_width: 0.35}
      - {when: low_ink, keep_ink: true, shape: rect, box: [3, 12.8, 57, 1.2], fill: "{pigment}"}
      - {art: "{art}", box: [3.8, 14.3, 55.4, 30], fit: cover, clip: rect, radius: 0.9}
      - when: not art
        box: [3.8, 14.3, 55.4, 30]
        group:
          - {when: not low_ink, use: landscape, clip: rect, radius: 0.9}
          - {use: type_shape, at: [50%, 14.3], size: 24.2, with: {rim: "{pigment}", rim_width: 0.45}}
          - {use: type_shape, at: [50%, 14.3], size: 22.5, with: {face: none, rim_width: 0.2}}
          - {icon: "{icon or 'seal'}", at: [50%, 14.3], size: 17, color: "{pigment} shade 22%", second: gilt}

      - {use: type_shape, at: [7.9, 7.9], size: 8, with: {rim: "{pigment if low_ink else 'gilt'}"}}
      - text: {by: type, item: {any: 具}, strategy: {any: 略}, stratagem: {any: 谋}, event: {any: 事}, fragment: {any: 志}, else: {any: 行}}
        at: [7.9, 7.9]
        size: 6
        font_size: 12.5
        weight: 900
        align: center
        valign: middle
        color: "{pigment}"
      - text: "{name}"
        box: [13.8, 3.6, 45.7, 8.6]
        font_size: {zh: 15, any: 12.5}
        weight: 800
        spacing: {zh: "{0 if len(name or '') > 24 else 0.08}", any: 0}
        line_height: 1
        wrap: "{len(name or '') > 24}"
        valign: middle
        color: white

      - when: parks in tags
        at: [55, 18.5]
        size: 6.4
        group:
          - {shape: ellipse, fill: ivory, stroke: "{pigment}", line_width: 0.25}
          - {icon: supply, size: 4.4, color: ochre shade 40%, second: gilt}
      - {shape: rect, at: [31.5, 44.6], size: [22, 4.6], radius: 2.3, fill: "{pigment}", stroke: gilt, line_width: 0.3}
      - text: "{upper(type.name or kind.name)}"
        at: [31.5, 44.6]
        size: [20, 4]
        font_size: {zh: 8.5, any: 7}
        bold: true
        spacing: {zh: 0.3, any: 0.08}
        align: center
        valign: middle
        color: white

      - box: [5.5, 48, 52, 25]
        font_size: {zh: 10, any: 9}
        line_height: {zh: 1.32, any: 1.2}
        gap: 0.55
        align: center
        valign: middle
        paragraphs:
          - {text: "{text}", color: ink}
          - {when: not blank, text: "{flavor}", italic: {zh: false, any: true}, scale: 0.8, color: ochre shade 20%}

      - {shape: rect, box: [3.8, 76.3, 55.4, 7.9], radius: 0.9, fill: "{pigment} mix ivory 88%", stroke: none}
      - use: fret
        repeat: {count: 12, step: [2, 0]}
        box: [5, 74.2, 2, 1.3]
        with: {thread: "{pigment} tint 45%"}
      - use: fret
        repeat: {count: 12, step: [-2, 0]}
        box: [56, 74.2, 2, 1.3]
        flip: x
        with: {thread: "{pigment} tint 45%"}
      - {text: "{origin_mark}", at: [31.5, 74.85], size: 3, font_size: 6, align: center, valign: middle, color: "{pigment}"}
      - text: "{type.reminder}"
        box: [4.8, 76.6, 53.4, 7.3]
        font_size: 7
        min_font_size: 6
        line_height: 1.12
        align: center
        valign: middle
        color: "{pigment} shade 35%"

  # All five types share it, so a hand and a set stratagem give nothing away.
  action_back:
    background: lacquer
    elements:
      - {shape: rect, inset: 4, radius: 1.5, stroke: gilt, line_width: 0.5}
      - {shape: rect, inset: 7.6, stroke: gilt, line_width: 0.2}
      - repeat: {count: 2, ring: true}
        group:
          - {use: fret, repeat: {count: 19, step: [2.5, 0]}, box: [7.9, 5, 2.5, 1.7]}
          - {use: fret, repeat: {count: 29, step: [0, 2.5]}, at: [57.15, 9.1], size: [2.5, 1.7], rotate: 90}
      - when: not low_ink
        use: range
        box: [7.7, 61, 47.6, 19.3]
        with: {far: night mix malachite 55%, near: gilt}
      - {icon: cloud, box: [9.5, 11, 15, 6.5], flip: x, color: gilt, second: lacquer shade 25%}
      - {icon: cloud, box: [38.5, 13.5, 15, 6.5], color: gilt, second: lacquer shade 25%}
      - {use: rosette, at: [31.5, 41], size: 41, with: {ground: lacquer}}
      - {shape: rect, at: [31.5, 41], size: [11.5, 29], radius: 1.2, fill: ivory, stroke: ochre, line_width: 0.4}
      - {shape: rect, at: [31.5, 41], size: [9.9, 27.4], radius: 0.6, stroke: lacquer, line_width: 0.15}
      - {text: {any: 西夏志}, vertical: true, at: [31.5, 41], size: [9, 26], font_size: 21, weight: 900, align: center, valign: middle, color: lacquer}
