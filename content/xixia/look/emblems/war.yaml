# Emblems of arms and the march.
# Each is cut like paper: a dark `main`, a gilt `second`, and `paper` for highlights.

icons:
  sword:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 2.8, d: "M92.3 7.7L78.9 11.6L31.5 59.1L36.2 63.8L40.9 68.5L88.4 21.1L92.3 7.7Z"}
      - {stroke: main, line_width: 1.6, d: "M82.8 17.2L37.9 62.1"}
      - "M30.2 64.7L35.3 69.8L18.9 86.2L13.8 81.1Z"
      - {fill: second, stroke: main, line_width: 2.4, d: "M38.8 61.2C30.2 59.5 31 51.7 26.7 49.1C18.9 55.2 25 64.7 29.3 70.7C35.3 75 44.8 81.1 50.9 73.3C48.3 69 40.5 69.8 38.8 61.2Z"}
      - {fill: second, stroke: main, line_width: 2.4, d: "M18.1 81.9L9.5 80.2L9.5 90.5L19.8 90.5L18.1 81.9Z"}
      - {stroke: second, line_width: 3.4, d: "M16 86C26 98 38 80 50 92"}

  dagger:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 3, d: "M61.6 47.2C48.3 68 33.1 81.9 10.6 86.7C25.6 71.2 35.3 53.4 48.7 38.2Z"}
      - {stroke: main, line_width: 1.6, d: "M53.2 45.4C43.6 59.2 36.2 67.7 29.3 73.8"}
      - "M62.3 42.2L53.1 35.8L67.3 15.6L76.4 22Z"
      - {fill: second, stroke: main, line_width: 2.4, d: "M68.5 54.8L39.2 34.2L48 29.4L70 44.9Z"}
      - {stroke: second, line_width: 1.5, d: "M66.5 34.2L57.9 30.9M70.4 28.7L61.7 25.4M74.2 23.2L65.6 19.9"}
      - {stroke: main, line_width: 4, d: "M68 14a7 7 0 1 0 14 0a7 7 0 1 0 -14 0Z"}
      - {fill: second, d: "M56 72C50 82 51 89 56 89C62 89 62 82 56 72Z"}

  spear:
    view: 100
    paths:
      - {stroke: main, line_width: 4, d: "M37 33.5L72 94.1"}
      - {fill: second, d: "M36 31.8C30.3 41.9 38.8 48.6 36.6 56.8L42.5 51.1L49 54.3L49.5 47.1L57.4 44.8C49.2 42.6 47.7 31.9 36 31.8Z"}
      - "M20 4C23.3 13.7 24.2 21.3 24.6 28L37.5 34.3L38.4 20C32.8 16.3 26.7 11.7 20 4Z"
      - {stroke: second, line_width: 1.4, d: "M26.5 15.3L33.5 27.4"}
      - {stroke: main, line_width: 4, d: "M63 33.5L28 94.1"}
      - {fill: second, d: "M64 31.8C52.3 31.9 50.8 42.6 42.6 44.8L50.5 47.1L51 54.3L57.5 51.1L63.4 56.8C61.2 48.6 69.7 41.9 64 31.8Z"}
      - "M80 4C73.3 11.7 67.2 16.3 61.6 20L62.5 34.3L75.4 28C75.8 21.3 76.7 13.7 80 4Z"
      - {stroke: second, line_width: 1.4, d: "M73.5 15.3L66.5 27.4"}

  bow:
    view: 100
    paths:
      - {stroke: main, line_width: 1.6, d: "M17.5 20.3L28.8 71.2L79.7 82.5"}
      - "M63.4 36.6C62.7 23.1 50 13.2 35.2 18.2C26 21.7 20.3 21.7 16.1 13.2C12.5 22.4 22.4 29.5 35.2 25.3C47.9 21 55.7 30.2 58.5 41.5C69.8 44.3 79 52.1 74.7 64.8C70.5 77.6 77.6 87.5 86.8 83.9C78.3 79.7 78.3 74 81.8 64.8C86.8 50 76.9 37.3 63.4 36.6Z"
      - {stroke: second, line_width: 7, d: "M58.5 33L67 41.5"}
      - {stroke: main, line_width: 3, d: "M79.7 20.3L27.4 72.6"}
      - "M91 9L72.6 17.5L79.7 20.3L82.5 27.4L91 9Z"
      - {fill: second, stroke: main, line_width: 2, d: "M35.9 64.1L25.3 64.8L14.6 75.5L24.5 75.5L24.5 85.4L35.2 74.7L35.9 64.1Z"}

  crossbow:
    view: 100
    paths:
      - {stroke: main, line_width: 1.8, d: "M7 44L50 66L93 44"}
      - {fill: second, stroke: main, line_width: 2.8, d: "M50 22L45 22L45 70L42 95L50 97L58 95L55 70L55 22L50 22Z"}
      - "M50 22C32 22 20 28 12 38L3 37C3 46 10 48 15 44C24 35 34 31 50 31C66 31 76 35 85 44C90 48 97 46 97 37L88 38C80 28 68 22 50 22Z"
      - {stroke: main, line_width: 2.6, d: "M50 14L50 64"}
      - "M50 1L43 17L50 14L57 17L50 1Z"
      - "M41 64L59 64L59 71L41 71Z"
      - {stroke: second, line_width: 1.8, d: "M36 24L38 32M29 26L32 33M64 24L62 32M71 26L68 33"}

  shield:
    view: 100
    paths:
      - "M50 4C40 12 28 14 14 13C18 26 13 40 15 54C18 76 34 88 50 97C66 88 82 76 85 54C87 40 82 26 86 13C72 14 60 12 50 4Z"
      - {stroke: second, line_width: 2.2, d: "M50 13C42 18 32 21 23 21C24 32 21 42 23 54C26 70 37 80 50 88C63 80 74 70 77 54C79 42 76 32 77 21C68 21 58 18 50 13Z"}
      - {fill: second, d: "M36 48a14 14 0 1 0 28 0a14 14 0 1 0 -28 0Z"}
      - "M42 48a8 8 0 1 0 16 0a8 8 0 1 0 -16 0Z"
      - {fill: second, d: "M46.5 48a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0ZM47.6 25a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0ZM47.6 73a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0ZM29.6 32a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0ZM65.6 32a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0ZM31.6 63a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0ZM63.6 63a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0Z"}

  armour:
    view: 100
    paths:
      - {fill: second, stroke: main, line_width: 2.8, d: "M30 13C16 13 7 24 4 42L24 47ZM70 13C84 13 93 24 96 42L76 47Z"}
      - {stroke: main, line_width: 1.8, d: "M10 27L27 32M7 35L25 40M90 27L73 32M93 35L75 40"}
      - "M50 21C43 21 39 15 38 8L27 12C29 28 22 40 27 50L30 61L17 90L45 95L50 80L55 95L83 90L70 61L73 50C78 40 71 28 73 12L62 8C61 15 57 21 50 21Z"
      - {stroke: second, line_width: 1.7, d: "M34 28Q38 36 42 28M42 28Q46 36 50 28M50 28Q54 36 58 28M58 28Q62 36 66 28M30 36Q34 44 38 36M38 36Q42 44 46 36M46 36Q50 44 54 36M54 36Q58 44 62 36M62 36Q66 44 70 36M34 44Q38 52 42 44M42 44Q46 52 50 44M50 44Q54 52 58 44M58 44Q62 52 66 44M29 69Q33 77 37 69M37 69Q41 77 45 69M55 69Q59 77 63 69M63 69Q67 77 71 69M26 77Q30 85 34 77M34 77Q38 85 42 77M58 77Q62 85 66 77M66 77Q70 85 74 77M24 85Q28 93 32 85M32 85Q36 93 40 85M60 85Q64 93 68 85M68 85Q72 93 76 85"}
      - {fill: second, stroke: main, line_width: 2, d: "M28 55L72 55L72 63L28 63Z"}
      - {fill: second, stroke: main, line_width: 2, d: "M43 59a7 7 0 1 0 14 0a7 7 0 1 0 -14 0Z"}

  catapult:
    view: 100
    paths:
      - {stroke: main, line_width: 5, d: "M22 90L46 44L70 90M31 74L61 74"}
      - "M10 87L82 87L82 94L10 94Z"
      - {stroke: main, line_width: 5, d: "M20 62L80 20"}
      - {stroke: second, line_width: 2.2, d: "M20 62L6 82M20 62L14 82"}
      - {fill: second, stroke: main, line_width: 3, d: "M40 44a6 6 0 1 0 12 0a6 6 0 1 0 -12 0Z"}
      - {stroke: main, line_width: 2, d: "M80 20C92 24 92 36 88 40"}
      - {fill: second, stroke: main, line_width: 3, d: "M77 46a8 8 0 1 0 16 0a8 8 0 1 0 -16 0Z"}
      - {fill: second, stroke: main, line_width: 3, d: "M43 13a7 7 0 1 0 14 0a7 7 0 1 0 -14 0Z"}
      - {stroke: second, line_width: 2.4, d: "M20 24C25 18 31 15 37 14M24 32C28 26 33 23 39 21"}

  caltrop:
    view: 100
    paths:
      - "M50 4L59 54L50 60L41 54Z"
      - {fill: second, d: "M50 18L55 52L50 56Z"}
      - "M98.5 88L50.7 70.8L50 60L59.7 55.2Z"
      - {fill: second, d: "M86.4 81L54.4 68.3L53.5 62Z"}
      - "M1.5 88L40.3 55.2L50 60L49.3 70.8Z"
      - {fill: second, d: "M13.6 81L40.6 59.7L46.5 62Z"}
      - "M38 60a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z"
      - {fill: second, stroke: main, line_width: 2.4, d: "M44 58L56 56L57 90Z"}
      - {fill: second, stroke: main, line_width: 2, d: "M44 60a6 6 0 1 0 12 0a6 6 0 1 0 -12 0Z"}

  lasso:
    view: 100
    paths:
      - {stroke: main, line_width: 7, d: "M16 27a38 18 0 1 0 76 0a38 18 0 1 0 -76 0Z"}
      - {stroke: second, line_width: 3, d: "M16 27a38 18 0 1 0 76 0a38 18 0 1 0 -76 0Z"}
      - {stroke: main, line_width: 7, d: "M36 45C26 62 64 60 66 76C68 94 40 94 40 82C40 70 62 90 22 92L10 90"}
      - {stroke: second, line_width: 3, d: "M36 45C26 62 64 60 66 76C68 94 40 94 40 82C40 70 62 90 22 92L10 90"}
      - "M28 45a8 8 0 1 0 16 0a8 8 0 1 0 -16 0Z"
      - {stroke: second, line_width: 1.6, d: "M31 42L41 45M31 47L39 50"}

  banner:
    view: 100
    paths:
      - {stroke: main, line_width: 4.5, d: "M20 14L20 97"}
      - {fill: second, stroke: main, line_width: 2.4, d: "M22 17C44 10 56 28 94 26L84 33L88 40L75 42L77 51L64 51L64 61L52 58L49 69L39 63L34 73L22 68Z"}
      - "M22 19C42 13 54 30 78 29C62 44 44 54 22 61Z"
      - {fill: second, d: "M30 36a8 8 0 1 0 16 0a8 8 0 1 0 -16 0Z"}
      - "M20 0L15 11L20 17L25 11L20 0Z"
      - {stroke: second, line_width: 3, d: "M18 19C8 26 14 36 6 46"}

  wall:
    view: 100
    paths:
      - "M4 92L7 50L16 50L16 56L23 56L23 50L32 50L32 56L68 56L68 50L77 50L77 56L84 56L84 50L93 50L96 92Z"
      - {fill: second, stroke: main, line_width: 2.6, d: "M35 36L65 36L65 56L35 56Z"}
      - {stroke: main, line_width: 2.4, d: "M45 38L45 55M55 38L55 55"}
      - "M50 16L34 16L31 11C31 24 24 31 14 31C18 39 28 39 50 38C72 39 82 39 86 31C76 31 69 24 69 11L66 16L50 16Z"
      - {fill: second, d: "M39 92L39 76C39 62 61 62 61 76L61 92Z"}
      - {stroke: main, line_width: 1.8, d: "M50 66L50 92"}
      - {stroke: second, line_width: 1.3, d: "M10 66L34 66M9 75L33 75M9 84L33 84M20 66L20 75M27 75L27 84M15 75L15 84M90 66L66 66M91 75L67 75M91 84L67 84M80 66L80 75M73 75L73 84M85 75L85 84"}

  raft:
    view: 100
    paths:
      - {fill: second, stroke: main, line_width: 2.6, d: "M5 62a12 11 0 1 0 24 0a12 11 0 1 0 -24 0Z"}
      - {fill: second, stroke: main, line_width: 2.6, d: "M27 62a12 11 0 1 0 24 0a12 11 0 1 0 -24 0Z"}
      - {fill: second, stroke: main, line_width: 2.6, d: "M49 62a12 11 0 1 0 24 0a12 11 0 1 0 -24 0Z"}
      - {fill: second, stroke: main, line_width: 2.6, d: "M71 62a12 11 0 1 0 24 0a12 11 0 1 0 -24 0Z"}
      - {stroke: main, line_width: 6, d: "M5 50L95 50"}
      - {stroke: main, line_width: 3, d: "M28 44L28 56M50 44L50 56M72 44L72 56"}
      - "M42 15a6 6 0 1 0 12 0a6 6 0 1 0 -12 0ZM39 47L43 24L53 24L59 47ZM35 13L48 4L61 13Z"
      - {stroke: main, line_width: 2.8, d: "M66 8L84 46M52 28L72 23"}
      - "M2 74C14 64 20 78 32 72C44 66 50 78 62 72C74 66 84 78 98 70L94 82L8 82Z"
      - {stroke: second, line_width: 3.4, d: "M14 91C26 85 34 95 48 90C62 85 72 95 86 89"}

  helmet:
    view: 100
    paths:
      - {fill: second, stroke: main, line_width: 2.2, d: "M50 24C44 14 50 5 62 4C58 9 66 12 72 9C70 19 60 18 50 24Z"}
      - "M20 58C14 70 10 82 6 90C16 94 28 92 36 86L36 58ZM80 58C86 70 90 82 94 90C84 94 72 92 64 86L64 58Z"
      - {stroke: second, line_width: 1.6, d: "M19 70L32 69M16 78L32 76M13 86L30 83M81 70L68 69M84 78L68 76M87 86L70 83"}
      - "M20 56C20 36 34 27 46 25L50 19L54 25C66 27 80 36 80 56Z"
      - {stroke: second, line_width: 1.6, d: "M50 29L50 50M43 30C36 36 34 43 34 50M57 30C64 36 66 43 66 50"}
      - {fill: second, stroke: main, line_width: 2.4, d: "M17 52L83 52L83 61L57 61L50 70L43 61L17 61Z"}

  bridge:
    view: 100
    paths:
      - "M3 44C14 34 28 29 43 28L38 36L44 42L39 48C30 52 25 61 24 74L3 74ZM97 44C86 34 74 30 60 28L64 35L57 41L62 48C70 53 75 61 76 74L97 74Z"
      - {stroke: main, line_width: 2.6, d: "M5 32C15 23 26 19 38 18M95 32C85 23 76 20 65 18M8 29L8 41M21 22L21 35M34 18L34 30M92 29L92 41M80 22L80 35M68 18L68 30"}
      - {stroke: second, line_width: 1.5, d: "M7 52L26 52M7 62L20 62M15 44L15 52M93 52L74 52M93 62L80 62M85 44L85 52"}
      - {fill: second, stroke: main, line_width: 2, d: "M47 48L55 50L53 58L45 55ZM38 63L44 61L47 68L40 70ZM55 64L61 65L60 72L53 70Z"}
      - {stroke: main, line_width: 2.8, d: "M8 83C15 77 22 89 29 83C36 77 43 89 50 83C57 77 64 89 71 83C78 77 85 89 92 83M22 93C29 87 36 99 43 93C50 87 57 99 64 93C69 89 74 94 78 94"}

  well:
    view: 100
    paths:
      - "M17 12L23 12L23 64L17 64ZM77 12L83 12L83 64L77 64ZM8 18L92 18L92 24L8 24Z"
      - {fill: second, stroke: main, line_width: 2.4, d: "M38 14L62 14L62 28L38 28Z"}
      - {stroke: main, line_width: 2, d: "M44 14L44 28M56 14L56 28M50 14L50 36M41 44C42 33 58 33 59 44"}
      - {fill: second, stroke: main, line_width: 2.4, d: "M39 44L61 44L58 58L42 58Z"}
      - "M10 64L90 64L90 71L85 71L85 94L15 94L15 71L10 71Z"
      - {stroke: second, line_width: 1.5, d: "M18 72L82 72M18 83L82 83M34 72L34 83M50 72L50 83M66 72L66 83M42 83L42 92M58 83L58 92M26 83L26 92M74 83L74 92"}

  chest:
    view: 100
    paths:
      - {fill: paper, stroke: main, line_width: 2.6, d: "M20 50L15 20L28 18L33 50ZM66 50L73 22L86 25L80 50Z"}
      - {fill: second, stroke: main, line_width: 2.6, d: "M36 50L36 9L50 9L50 50ZM50 50L50 17L63 17L63 50Z"}
      - {stroke: main, line_width: 1.8, d: "M43 15L43 34M56.5 23L56.5 38M22.5 25L25 40M78 29L75 42"}
      - "M8 48L92 48L92 86L86 86L86 93L74 93L74 86L26 86L26 93L14 93L14 86L8 86Z"
      - {stroke: second, line_width: 1.8, d: "M14 55L86 55L86 80L14 80Z"}
      - {fill: second, d: "M41 55L59 55L59 66L50 73L41 66Z"}

  watchtower:
    view: 100
    paths:
      - "M50 10L36 10L33 5C32 16 25 23 15 23C20 31 32 31 50 30C68 31 80 31 85 23C75 23 68 16 67 5L64 10Z"
      - {fill: second, stroke: main, line_width: 2.6, d: "M35 29L65 29L65 48L35 48Z"}
      - {stroke: main, line_width: 2.4, d: "M45 31L45 47M55 31L55 47"}
      - "M22 42L31 42L31 48L69 48L69 42L78 42L78 56L70 58L77 95L23 95L30 58L22 56Z"
      - {fill: second, d: "M43 95L43 83C43 74 57 74 57 83L57 95ZM47 60L53 60L53 69L47 69Z"}
