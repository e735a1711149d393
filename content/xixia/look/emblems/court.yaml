# Emblems of the court, the temple and the market.
# Each is cut like paper: a dark `main`, a gilt `second`, and `paper` for highlights.

icons:
  crown:
    view: 100
    paths:
      - {stroke: second, line_width: 4, d: "M26 72C10 76 20 90 5 94M74 72C90 76 80 90 95 94"}
      - "M50 14C44 20 38 22 37 36C33 28 27 26 24 24C24 32 24 38 25 44C19 38 14 37 8 37C16 48 20 58 22 70L50 70L78 70C80 58 84 48 92 37C86 37 81 38 75 44C76 38 76 32 76 24C73 26 67 28 63 36C62 22 56 20 50 14Z"
      - {fill: second, stroke: main, line_width: 2.8, d: "M20 66C38 61 62 61 80 66L79 79C62 74 38 74 21 79Z"}
      - {fill: second, stroke: main, line_width: 2, d: "M45 10a5 5 0 1 0 10 0a5 5 0 1 0 -10 0ZM19 20a4 4 0 1 0 8 0a4 4 0 1 0 -8 0ZM73 20a4 4 0 1 0 8 0a4 4 0 1 0 -8 0ZM3.5 33a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0ZM89.5 33a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0Z"}
      - {fill: second, d: "M50 32C42 42 42 50 50 56C58 50 58 42 50 32ZM29 52a3 3 0 1 0 6 0a3 3 0 1 0 -6 0ZM65 52a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z"}
      - "M47 69a3 3 0 1 0 6 0a3 3 0 1 0 -6 0ZM32.8 70a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0ZM62.8 70a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0Z"

  seal:
    view: 100
    paths:
      - {fill: second, stroke: main, line_width: 3, d: "M50 6C34 6 34 22 42 28L41 40L50 40L59 40L58 28C66 22 66 6 50 6Z"}
      - "M46.5 17a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0Z"
      - {fill: second, stroke: main, line_width: 3, d: "M26 38L74 38L86 50L14 50Z"}
      - "M12.5 50L87.5 50L87.5 94L12.5 94Z"
      - {stroke: second, line_width: 2, d: "M19 56L81 56L81 88L19 88Z"}
      - {stroke: second, line_width: 2.6, d: "M27 63L45 63M29 72L43 72M27 81L45 81M36 63L36 81M54 81L54 63L73 63L73 81ZM54 72L73 72"}

  tally:
    view: 100
    paths:
      - {stroke: second, line_width: 3, d: "M50 10C34 -2 22 14 12 8M50 10C66 -2 78 14 88 8"}
      - {stroke: main, line_width: 4, d: "M43 15a7 7 0 1 0 14 0a7 7 0 1 0 -14 0Z"}
      - "M38 22L62 22L66 32L34 32Z"
      - {fill: second, stroke: main, line_width: 4, d: "M16 61a34 34 0 1 0 68 0a34 34 0 1 0 -68 0Z"}
      - {stroke: main, line_width: 1.5, d: "M23 61a27 27 0 1 0 54 0a27 27 0 1 0 -54 0Z"}
      - "M65.3 79.3C66.2 64.9 61.8 51 51.4 45.5L50 38.8L46.5 44.2L43.8 39.7L42.9 46.9C40.1 50.5 38.8 54.1 36.1 58.6L32 64.9C30.7 67.6 33.4 71.2 36.5 70.8C38.8 70.8 39.7 68.5 41 66.7C43.8 66.2 47.8 64.9 50 60.9C51 67.6 45.5 72.1 42 79.3Z"

  brush:
    view: 100
    paths:
      - {stroke: second, line_width: 5.5, d: "M8 90C26 98 42 82 58 88C70 93 82 90 92 84"}
      - {fill: second, stroke: main, line_width: 3, d: "M81.3 3.4L87.6 8.3L49.5 57.2L43.2 52.3Z"}
      - "M81.8 1.2L89.6 7.4L85.3 12.9L77.5 6.7ZM44 47.9L53.5 55.3L48.9 64.4L36.3 54.5Z"
      - {fill: paper, stroke: main, line_width: 2.6, d: "M37.1 55.1C23 61.9 23.5 77.5 18.6 90.2C31.3 83.6 45 79.1 48.1 63.8Z"}
      - "M26.9 64.9C22.3 74.1 21.8 81.2 18.6 90.2C27.3 85.6 34.1 83.3 41.7 75.2L34.7 76.1L35.2 68.9L28.4 71.2Z"

  type:
    view: 100
    paths:
      - {fill: second, stroke: main, line_width: 2.4, d: "M28 10L37 3L70 3L70 37L61 44L28 44Z"}
      - {stroke: main, line_width: 2, d: "M61 10L70 3"}
      - "M28 10L61 10L61 44L28 44Z"
      - {stroke: second, line_width: 2.8, d: "M36 19L52 19M44 19L44 36M36 27L52 27M36 36L52 36"}
      - {fill: second, stroke: main, line_width: 2.4, d: "M6 56L15 49L48 49L48 83L39 90L6 90Z"}
      - {stroke: main, line_width: 2, d: "M39 56L48 49"}
      - "M6 56L39 56L39 90L6 90Z"
      - {stroke: second, line_width: 2.8, d: "M15 64L15 82M15 68L30 68L28 82M15 75L24 75"}
      - {fill: second, stroke: main, line_width: 2.4, d: "M50 56L59 49L92 49L92 83L83 90L50 90Z"}
      - {stroke: main, line_width: 2, d: "M83 56L92 49"}
      - "M50 56L83 56L83 90L50 90Z"
      - {stroke: second, line_width: 2.8, d: "M58 65L74 65L59 82M62 72L75 82"}

  book:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 2.8, d: "M26 14L86 14L86 94L26 94L18 88Z"}
      - {stroke: main, line_width: 1.2, d: "M82 18L82 90L26 90"}
      - "M14 6L78 6L78 87L14 87Z"
      - {stroke: second, line_width: 2, d: "M25 7L25 86M15 18L25 18M15 37L25 37M15 56L25 56M15 75L25 75"}
      - {fill: paper, d: "M53 14L70 14L70 60L53 60Z"}
      - {stroke: main, line_width: 1.7, d: "M57 21L66 21M61.5 18L61.5 29M57 27L66 28M57 35L66 35L58 43M60 39L66 43M57 49L66 49M59 49L58 55M64 49L65 55"}
      - {stroke: second, line_width: 2, d: "M33 76C33 68 42 68 43 72C45 64 56 66 55 73C60 71 64 73 66 76Z"}

  scroll:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 2.8, d: "M18 24L82 24L82 76L18 76Z"}
      - {stroke: main, line_width: 3, d: "M70 33L70 66M60 33L60 58M50 33L50 67M40 33L40 52"}
      - {fill: second, d: "M27 57L37 57L37 67L27 67Z"}
      - {stroke: main, line_width: 5, d: "M13 10L13 90M87 10L87 90"}
      - {fill: second, stroke: main, line_width: 2.8, d: "M6 19L20 19L20 81L6 81ZM94 19L80 19L80 81L94 81Z"}
      - "M8.5 9a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0ZM82.5 9a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0ZM8.5 91a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0ZM82.5 91a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0Z"

  letter:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 3.4, d: "M18.2 15.9L65.2 5.9L81.8 84.1L34.8 94.1Z"}
      - {fill: second, d: "M35.7 21.3L51.4 18L61.4 65L45.7 68.3Z"}
      - {stroke: main, line_width: 2.8, d: "M44.8 25.5L46.5 33.4M47.7 39.2L49.4 47.1M50.6 52.9L52.3 60.8M32.9 80.2L77.9 70.6"}
      - "M47 76a9 9 0 1 0 18 0a9 9 0 1 0 -18 0Z"
      - {fill: second, d: "M52.5 76a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0Z"}
      - {stroke: main, line_width: 3, d: "M4 64L24 55M74 34L86 28"}
      - "M98 22L82 22L88 36Z"
      - {fill: second, stroke: main, line_width: 1.8, d: "M3 56L14 53L16 59L11 70L2 73L7 63Z"}

  pagoda:
    view: 100
    paths:
      - {stroke: main, line_width: 2.6, d: "M50 2L50 18"}
      - {fill: second, d: "M46 9a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z"}
      - {fill: second, stroke: main, line_width: 2.4, d: "M42 22L58 22L58 36L42 36ZM38 42L62 42L62 56L38 56ZM34 62L66 62L66 88L34 88Z"}
      - "M50 16L40 16C37 20 33 21 27 18C29 25 36 25 50 25C64 25 71 25 73 18C67 21 63 20 60 16L50 16ZM50 35L33 35C30 39 26 40 20 37C22 44 29 44 50 44C71 44 78 44 80 37C74 40 70 39 67 35L50 35ZM50 54L26 54C23 58 19 59 13 56C15 63 22 63 50 63C78 63 85 63 87 56C81 59 77 58 74 54L50 54Z"
      - "M44 88L44 76C44 69 56 69 56 76L56 88ZM24 86L76 86L76 91L24 91ZM16 92L84 92L84 97L16 97ZM47.5 27L52.5 27L52.5 33L47.5 33ZM47 46L53 46L53 52L47 52Z"
      - {fill: second, d: "M69.8 27a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0ZM76.8 46a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0ZM83.8 65a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0ZM25.8 27a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0ZM18.8 46a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0ZM11.8 65a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0Z"}

  fan:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 2.4, d: "M50 70C30.8 65.8 10 52.3 4.3 33C24.4 34.6 41.9 52.1 50 70Z"}
      - {fill: paper, stroke: main, line_width: 2.4, d: "M50 70C58.1 52.1 75.6 34.6 95.7 33C90 52.3 69.2 65.8 50 70Z"}
      - {fill: paper, stroke: main, line_width: 2.4, d: "M50 70C32.1 59.9 15.4 40.1 15.6 19C35.2 26.7 47.3 49.6 50 70Z"}
      - {fill: paper, stroke: main, line_width: 2.4, d: "M50 70C52.7 49.6 64.8 26.7 84.4 19C84.6 40.1 67.9 59.9 50 70Z"}
      - {fill: paper, stroke: main, line_width: 2.4, d: "M50 70C35.2 54.5 24.6 29.6 31.2 8.5C48.5 22.3 53.6 48.8 50 70Z"}
      - {fill: paper, stroke: main, line_width: 2.4, d: "M50 70C46.4 48.8 51.5 22.3 68.8 8.5C75.4 29.6 64.8 54.5 50 70Z"}
      - {fill: paper, stroke: main, line_width: 2.4, d: "M50 70C40 50 37 22 50 3C63 22 60 50 50 70Z"}
      - {stroke: main, line_width: 1.3, d: "M44.4 65.8L15.1 43.7M55.6 65.8L84.9 43.7M45.7 64.1L23.1 33M54.3 64.1L76.9 33M47.5 62.8L34.5 24.9M52.5 62.8L65.5 24.9M50 62L50 20"}
      - {fill: second, stroke: main, line_width: 2.8, d: "M34 60C40 50 60 50 66 60C62 70 56 74 50 76C44 74 38 70 34 60Z"}
      - "M46 63a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z"
      - {stroke: main, line_width: 6, d: "M50 76L50 94"}
      - {stroke: second, line_width: 3, d: "M52 93C62 98 64 86 74 90"}

  scales:
    view: 100
    paths:
      - {stroke: main, line_width: 5, d: "M50 14L50 86"}
      - "M50 78C44 86 36 86 30 88L28 95L50 95L72 95L70 88C64 86 56 86 50 78Z"
      - {stroke: main, line_width: 4.5, d: "M14 24C28 28 36 18 50 20C64 18 72 28 86 24"}
      - {stroke: main, line_width: 1.7, d: "M18 26L5 60M18 26L31 60M82 26L95 60M82 26L69 60"}
      - {fill: second, stroke: main, line_width: 2.6, d: "M3 60L33 60C31 76 5 76 3 60ZM97 60L67 60C69 76 95 76 97 60Z"}
      - {fill: second, stroke: main, line_width: 2.6, d: "M44 12a6 6 0 1 0 12 0a6 6 0 1 0 -12 0ZM45.5 50a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0Z"}

  cup:
    view: 100
    paths:
      - {stroke: main, line_width: 4, d: "M24 40C2 30 2 60 30 58M76 40C98 30 98 60 70 58"}
      - "M50 32L17 32C22 40 20 62 44 70L45 79C42 85 36 87 30 89L30 94L50 94L70 94L70 89C64 87 58 85 55 79L56 70C80 62 78 40 83 32L50 32Z"
      - {fill: second, stroke: main, line_width: 2.8, d: "M17 32a33 7 0 1 0 66 0a33 7 0 1 0 -66 0Z"}
      - {stroke: second, line_width: 2.2, d: "M28 47C42 52 58 52 72 47M44 77L56 77"}
      - {fill: second, d: "M47.4 60a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0 -5.2 0ZM38 58a2 2 0 1 0 4 0a2 2 0 1 0 -4 0ZM58 58a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z"}
      - {stroke: second, line_width: 2.8, d: "M40 19C34 13 44 10 40 4M58 19C52 13 62 10 58 4"}

  coins:
    view: 100
    paths:
      - {fill: second, stroke: main, line_width: 3, d: "M26 29a24 24 0 1 0 48 0a24 24 0 1 0 -48 0Z"}
      - {stroke: main, line_width: 1.3, d: "M31 29a19 19 0 1 0 38 0a19 19 0 1 0 -38 0Z"}
      - {fill: paper, stroke: main, line_width: 2.6, d: "M44 23L56 23L56 35L44 35Z"}
      - {stroke: main, line_width: 2.4, d: "M47 17L53 17M47 41L53 41M38 26L38 32M62 26L62 32"}
      - {fill: second, stroke: main, line_width: 3, d: "M3 68a24 24 0 1 0 48 0a24 24 0 1 0 -48 0Z"}
      - {stroke: main, line_width: 1.3, d: "M8 68a19 19 0 1 0 38 0a19 19 0 1 0 -38 0Z"}
      - {fill: paper, stroke: main, line_width: 2.6, d: "M21 62L33 62L33 74L21 74Z"}
      - {stroke: main, line_width: 2.4, d: "M24 56L30 56M24 80L30 80M15 65L15 71M39 65L39 71"}
      - {fill: second, stroke: main, line_width: 3, d: "M49 68a24 24 0 1 0 48 0a24 24 0 1 0 -48 0Z"}
      - {stroke: main, line_width: 1.3, d: "M54 68a19 19 0 1 0 38 0a19 19 0 1 0 -38 0Z"}
      - {fill: paper, stroke: main, line_width: 2.6, d: "M67 62L79 62L79 74L67 74Z"}
      - {stroke: main, line_width: 2.4, d: "M70 56L76 56M70 80L76 80M61 65L61 71M85 65L85 71"}

  salt:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 2.8, d: "M16 60C28 50 38 26 50 24C62 26 72 50 84 60Z"}
      - "M5 58L95 58C92 76 80 84 66 86L68 93L32 93L34 86C20 84 8 76 5 58Z"
      - {stroke: second, line_width: 2, d: "M16 68L84 68M28 77L72 77"}
      - {fill: second, d: "M50 34L53 38L50 42L47 38ZM40 45L43 49L40 53L37 49ZM58 46L61 50L58 54L55 50Z"}
      - {fill: second, stroke: main, line_width: 2, d: "M20 22L26 30L20 38L14 30ZM78 18L84 26L78 34L72 26ZM50 2L56 10L50 18L44 10Z"}

  supply:
    view: 100
    paths:
      - {fill: second, stroke: main, line_width: 5, d: "M50 14C44 8 38 14 30 9C32 18 36 24 41 30C22 40 11 58 13 76C14 90 28 93 50 93C72 93 86 90 87 76C89 58 78 40 59 30C64 24 68 18 70 9C62 14 56 8 50 14Z"}
      - {stroke: main, line_width: 8, d: "M38 31L62 31"}
      - {stroke: main, line_width: 3.5, d: "M60 33C68 34 72 30 78 36"}
      - "M50 47L67 65L50 83L33 65Z"
      - {fill: second, d: "M50 58L56.5 65L50 72L43.5 65Z"}

  censer:
    view: 100
    paths:
      - {stroke: second, line_width: 3.6, d: "M50 36C38 26 60 18 50 4M34 34C28 28 38 22 33 15M66 34C60 28 70 22 65 15"}
      - {stroke: main, line_width: 5, d: "M22 50C8 50 8 34 16 32M78 50C92 50 92 34 84 32"}
      - "M50 42L17 42L17 49L23 51C16 66 24 76 30 79L23 96L32 96L41 83L46 83L46 94L50 94L54 94L54 83L59 83L68 96L77 96L70 79C76 76 84 66 77 51L83 49L83 42L50 42Z"
      - {stroke: second, line_width: 2, d: "M26 53L74 53"}
      - {stroke: second, line_width: 2.4, d: "M34 70L34 62L44 62L44 70L56 70L56 62L66 62L66 70"}
