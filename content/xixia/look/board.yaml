# The board's colours, and the designer's five symbols.

palette:
  map_ground: "#EBD9B0"
  map_land: "#FAF2DC"
  map_ink: "#2A211C"
  map_road: "#7A5636"
  map_border: "#B5301F"
  map_frame: "#7E2A1B"
  map_water: "#5F9DB5"
  map_hills: "#5E9884"
  map_sand: "#D4A650"

icons:
  disc: {color: cinnabar, paths: ["M12 1.5a10.5 10.5 0 1 0 0 21a10.5 10.5 0 1 0 0-21Z"]}
  ring: {paths: [{d: "M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14Z", stroke: main, line_width: 2.6}]}
  square: "M5 5H19V19H5Z"
  ring_dot:
    paths:
      - {d: "M12 1.6a10.4 10.4 0 1 0 0 20.8a10.4 10.4 0 1 0 0-20.8Z", stroke: main, line_width: 2.8}
      - "M12 7.4a4.6 4.6 0 1 0 0 9.2a4.6 4.6 0 1 0 0-9.2Z"
  triangle: "M12 0L22.8 18.6H1.2Z"
