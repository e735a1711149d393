# A card with a `rank` and a `suit`. Ranks up to 10 have pips, and any other has a framed picture
# or its own letter. A suit that is none of the usual four is the name of an icon.
layouts:
  playing_card:
    size: poker
    vars:
      rank: "{rank or name}"
      suit: "{suit}"
      red: "#C3202F"
      usual_pip: >-
        {'heart' if suit in 'heart hearts ♥ 红桃 红心' else 'diamond' if suit in 'diamond diamonds ♦ 方块 方片'
        else 'spade' if suit in 'spade spades ♠ 黑桃' else 'club' if suit in 'club clubs ♣ 梅花' else ''}
      pip: "{icon or usual_pip or suit or 'star'}"
      accent: "{color or (red if pip in ['heart', 'diamond'] else '#1C1C1F')}"
      index: {by: upper(rank), ACE: A, JACK: J, QUEEN: Q, KING: K, else: "{rank}"}
      letters: "{index}{''}"  # As a text, even if the rank is a number.
      # A word such as Joker runs down the corner, a letter to a line.
      is_word: "{not blank and 2 < len(letters) and len(letters) < 17}"
      corner_height: "{min(4.6 * len(letters), 36) if is_word else 7.5}"
      # Across and down, in per cent of the field of pips.
      pips:
        by: upper(index)
        A: [[50, 50]]
        "1": [[50, 50]]
        "2": [[50, 0], [50, 100]]
        "3": [[50, 0], [50, 50], [50, 100]]
        "4": [[0, 0], [100, 0], [0, 100], [100, 100]]
        "5": [[0, 0], [100, 0], [50, 50], [0, 100], [100, 100]]
        "6": [[0, 0], [100, 0], [0, 50], [100, 50], [0, 100], [100, 100]]
        "7": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [0, 100], [100, 100]]
        "8": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [50, 75], [0, 100], [100, 100]]
        "9": [[0, 0], [100, 0], [0, 33], [100, 33], [50, 50], [0, 67], [100, 67], [0, 100], [100, 100]]
        "10": [[0, 0], [100, 0], [50, 17], [0, 33], [100, 33], [0, 67], [100, 67], [50, 83], [0, 100], [100, 100]]
    elements:
      - id: corners
        repeat: {count: 2, ring: true}
        keep_ink: true
        group:
          - {id: index_frame, when: blank, shape: rect, box: [2.6, 3.2, 8.8, 15], radius: 1, stroke: "#999"}
          - id: index
            when: not (blank and i)
            text: "{upper(index) if is_word else index}"
            box: [3.4, 3.6, 7.2, "{corner_height}"]
            inset: [0, "{0.3 if len(letters) > 2 and not blank else 0}"]
            vertical: "{is_word}"
            font_size: "{12 if is_word else 19}"
            min_font_size: 4
            bold: true
            spacing: -0.04
            line_height: "{1.12 if is_word else 1}"
            align: center
            valign: middle
            color: "{accent}"
          - {id: corner_pip, icon: "{pip}", at: [7, "{corner_height + 6.7}"], size: 5.4, color: "{accent}"}
      - id: field
        when: pips and not art
        inset: [20%, 31%]
        keep_ink: true
        group:
          - id: pip
            repeat: {over: "{pips}"}
            icon: "{pip}"
            at: ["{item[0]}%", "{item[1]}%"]
            size: "{115 if count == 1 else 52}%"
            rotate: "{180 if item[1] > 50 else 0}"
            color: "{accent}"
      - id: court
        when: art or not pips
        inset: [9, 12]
        group:
          - {id: court_ground, shape: rect, radius: 2, fill: "{accent} tint {100 if blank else 93}%"}
          - {id: art, art: "{art}", fit: cover, clip: rect, radius: 2}
          - {id: frame, shape: rect, radius: 2, stroke: "{accent}", line_width: 0.4}
          - id: figure
            when: not (blank or (art and not low_ink))
            keep_ink: true
            group:
              - {id: court_pip, repeat: {count: 2, ring: true}, icon: "{pip}", at: [50%, 16%], size: 12, color: "{accent}"}
              - id: letter
                text: "{index}"
                inset: [28%, 3]
                font_size: 72
                bold: true
                line_height: 1
                align: center
                valign: middle
                color: "{accent}"
