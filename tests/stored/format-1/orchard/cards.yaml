# yaml-language-server: $schema=./.cards/schema.json
# The cards. Copy an entry to make another, or let `cards add` or `cards fill` ask you.
cards:
  # `do` is what the card does. Its printed text is written from the same lines, so try making
  # the 2 a 3. `cards vocabulary .` lists every word that a card can use.
  - id: downpour
    name: Downpour
    type: trick
    icon: rain
    do:
      - {draw: 2, who: next_player}

  - id: eclipse
    name: Eclipse
    type: trick
    icon: eclipse
    do:
      - {miss_turn: next_player}

  - id: whirlwind
    name: Whirlwind
    type: trick
    icon: wind
    do: [reverse]

  # For a picture of your own, put it in this folder and add a line such as `art: fox.png`.
  - id: shooting_star
    name: Shooting Star
    type: wild
    rank: 8
    icon: comet
    copies: 4
    flavor: Make a wish.
    do: [name_suit]

  # These do nothing but leave your hand.
  - {id: one, type: plain, rank: 1, name: One}
  - {id: two, type: plain, rank: 2, name: Two}
  - {id: three, type: plain, rank: 3, name: Three}
  - {id: four, type: plain, rank: 4, name: Four}
  - {id: five, type: plain, rank: 5, name: Five}
  - {id: six, type: plain, rank: 6, name: Six}
  - {id: seven, type: plain, rank: 7, name: Seven}
