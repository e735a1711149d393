# Drawn in a square of 24, with y running down.
icons:
  dot: "M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14Z"
  ring: {paths: [{d: "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16Z", stroke: main, line_width: 3}]}
  square: "M4 4H20V20H4Z"
  triangle: "M12 3L22.4 21H1.6Z"
  diamond: "M12 1L20.5 12L12 23L3.5 12Z"
  star: "M12 1.5L14.8 9.1L22.9 9.4L16.5 14.4L18.8 22.3L12 17.7L5.2 22.3L7.5 14.4L1.1 9.4L9.2 9.1Z"
  heart: "M12 22C6 17 2 13 2 8.3C2 2.6 9.6 1.2 12 6.6C14.4 1.2 22 2.6 22 8.3C22 13 18 17 12 22Z"
  spade:
    paths:
      - "M12 1.5C7 6.5 2.5 9.5 2.5 14C2.5 19 9.5 20 12 15.5C14.5 20 21.5 19 21.5 14C21.5 9.5 17 6.5 12 1.5Z"
      - "M12 13C12 18 10.5 21 8.5 22.5H15.5C13.5 21 12 18 12 13Z"
  club:
    paths:
      - "M12 2a4.7 4.7 0 1 0 0 9.4a4.7 4.7 0 1 0 0-9.4Z"
      - "M6.7 9.3a4.7 4.7 0 1 0 0 9.4a4.7 4.7 0 1 0 0-9.4Z"
      - "M17.3 9.3a4.7 4.7 0 1 0 0 9.4a4.7 4.7 0 1 0 0-9.4Z"
      - "M9.5 10H14.5L12.7 15C13 19 14 21 15.5 22.5H8.5C10 21 11 19 11.3 15Z"
  moon: "M14 2.2A10 10 0 1 0 21.8 15.5A8.2 8.2 0 0 1 14 2.2Z"
  sun:
    paths:
      - "M12 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10Z"
      - d: "M12 1.5V4M12 20V22.5M1.5 12H4M20 12H22.5M4.6 4.6L6.3 6.3M17.7 17.7L19.4 19.4M4.6 19.4L6.3 17.7M17.7 6.3L19.4 4.6"
        stroke: main
  bolt: "M14.5 1L4 14H10.5L9 23L20 9.5H13.2Z"
  shield:
    paths:
      - "M12 1.5L21 4.5V11C21 16.5 17.5 20.5 12 22.8C6.5 20.5 3 16.5 3 11V4.5Z"
      - {d: "M12 4L18.7 6.2V11C18.7 15 16.2 18.2 12 20.2Z", fill: second}
  sword:
    paths:
      - "M22 2L21 7L10.5 16.5L7.5 13.5L17 3Z"
      - {d: "M5 12.5L11.5 19M8 16L3.2 20.8", stroke: main, line_width: 2.4}
  coin:
    paths:
      - {d: "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 1 0 0-19Z", fill: second, stroke: main}
      - "M9 9H15V15H9Z"
  card:
    paths:
      - {d: "M5.5 2.5H18.5V21.5H5.5Z", fill: second, stroke: main}
      - "M12 7.5L15 12L12 16.5L9 12Z"
  die:
    paths:
      - {d: "M3.5 3.5H20.5V20.5H3.5Z", stroke: main}
      - {d: "M8 8h.01M12 12h.01M16 16h.01M16 8h.01M8 16h.01", stroke: main, line_width: 3}
  arrow: "M2 9.5H13V4L22.5 12L13 20V14.5H2Z"
  check: {paths: [{d: "M3.5 13L9.5 19L20.5 5.5", stroke: main, line_width: 3.4}]}
  cross: {paths: [{d: "M5 5L19 19M19 5L5 19", stroke: main, line_width: 3.4}]}
