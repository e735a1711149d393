# Each entry is four cards, one of each suit.
# 每一条是四张牌，每种花色一张。
cards:
  - {id: two, rank: 2, name: {en: Two, zh: "2"}}
  - {id: three, rank: 3, name: {en: Three, zh: "3"}}
  - {id: four, rank: 4, name: {en: Four, zh: "4"}}
  - {id: five, rank: 5, name: {en: Five, zh: "5"}}
  - {id: six, rank: 6, name: {en: Six, zh: "6"}}
  - {id: seven, rank: 7, name: {en: Seven, zh: "7"}}
  - {id: eight, rank: 8, name: {en: Eight, zh: "8"}}
  - {id: nine, rank: 9, name: {en: Nine, zh: "9"}}
  - {id: ten, rank: 10, name: {en: Ten, zh: "10"}}
  - {id: jack, rank: 11, icon: pennant, name: {en: Jack, zh: 侍从}}
  - id: queen
    rank: 12
    icon: tiara
    name: {en: Queen, zh: 王后}
    variants:
      - {suit: spades, penalty: 13, name: {en: The Widow, zh: 黑衣夫人}}
      - {suit: clubs}
      - {suit: diamonds}
      - {suit: hearts, penalty: 1}
  - {id: king, rank: 13, icon: crown, name: {en: King, zh: 国王}}
  - {id: ace, rank: 14, name: {en: Ace, zh: A}}
