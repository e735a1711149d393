# Pigments of the Dunhuang murals, and the ornaments that every face shares.

palette:
  gilt: "#E0B454"
  ivory: "#FDF8EC"
  ochre: "#9A6B2F"
  lacquer: "#7E2A1B"
  night: "#1F3B40"
  malachite: "#5E9884"

icons:
  cloud:
    view: [60, 26]
    paths:
      - fill: second
        stroke: main
        line_width: 1.3
        d: "M14 23C3 23 1 11 10 9C11 1 23-1 27 6C34 3 41 8 39 14C45 14 47 18 59 17C52 24 44 20 38 22C30 25 22 22 14 23Z"
      - stroke: main
        line_width: 1.3
        d: "M10 9C17 8 19 17 13 17.5C10 17.5 9.5 14 12 13.5M27 6C21 9 23 17 29 16.5C33 16 32 11 29 12M39 14C38 17 36 18.5 34 19"

layouts:
  # One turn of a key fret, as wide as its box. Repeat it for a border.
  fret:
    vars: {thread: gilt}
    elements:
      - {path: "M12 9H0V0H9V6H6V3H3", view: [12, 9], stroke: "{thread}", line_width: 0.22, cap: square}

  # The lotus of a cave's ceiling. It looks the same after every twelfth of a turn only as long as
  # no petal is seen to overlap the next.
  rosette:
    vars: {ground: night}
    elements:
      - {shape: ellipse, fill: "{ground} shade 25%", stroke: gilt, line_width: 0.45}
      - {shape: ellipse, at: [50%, 4%], size: 3%, fill: gilt, repeat: {count: 36, ring: true}}
      - {shape: ellipse, size: 84%, stroke: gilt, line_width: 0.2}
      - &petals
        repeat: {count: 12, ring: true}
        path: "M50 10C57 17 60 24 56 36H44C40 24 43 17 50 10Z"
        view: [100, 100]
        fill: malachite
        stroke: gilt
        line_width: 0.22
      - rotate: 15
        group:
          - {<<: *petals, path: "M50 17C56 23 55.5 28 51.2 42H48.8C44.5 28 44 23 50 17Z", fill: ivory, stroke: ochre}
          - {<<: *petals, path: "M50 23C53 27 52.6 30 50.6 40H49.4C47.4 30 47 27 50 23Z", fill: cinnabar, stroke: none}
      - {shape: ellipse, size: 25%, fill: gilt, stroke: ochre, line_width: 0.22}
      - {shape: ellipse, size: 9%, fill: "{ground}"}
      - {shape: ellipse, at: [50%, 41.5%], size: 2.6%, fill: "{ground}", repeat: {count: 12, ring: true}}

  # The Helan range above the dunes, along the bottom of its box.
  range:
    vars: {far: malachite, near: sand}
    elements:
      - path: "M0 30V14C4 13 5 6 9 5C12 5 13 11 16 12C19 11 20 1 24 0C28 1 29 13 35 16C44 22 56 22 64 16C68 13 69 7 72 6C75 6 76 10 78 9C81 7 82 2 86 2C90 3 92 13 100 15V30Z"
        view: [100, 30]
        fill: {gradient: ["{far}", "{far} mix ivory 75%"]}
      - path: "M9 5C8 9 11 11 9 17M24 0C22 6 26 9 23 17M72 6C71 10 74 12 72 17M86 2C84 7 88 10 85 18"
        view: [100, 30]
        stroke: "{far} mix ivory 70%"
        line_width: 0.2
      - {use: dunes, box: [0, 55%, 100%, 45%], with: {near: "{near}"}}

  dunes:
    vars: {near: sand}
    elements:
      - {path: "M0 20V8C8 7 12 1 20 2C30 4 36 11 52 10C66 9 72 0 82 0C90 1 94 5 100 6V20Z", view: [100, 20], fill: "{near} tint 35%"}
      - {path: "M20 2C30 4 36 11 52 10L30 15C24 12 26 6 20 2ZM82 0C90 1 94 5 100 6V14C88 14 88 5 82 0Z", view: [100, 20], fill: "{near}"}
      - {path: "M0 20V13C14 9 22 17 42 14C62 10 76 18 100 12V20Z", view: [100, 20], fill: "{near} mix ochre 22%"}
