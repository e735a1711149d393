fields:
  power: number
  prey: {type: reference, kind: card}
  copies: number
kinds:
  hero:
    fields:
      edges: {type: numbers, choices: [wit, war], required: true}
types:
  - {id: beast, reminder: {zh: 野兽}}
decks: {wilds: Wilds}
cards:
  - name: {zh: 毒酒, en: Poisoned Cup}
    powr: 3
    copies: 100000
    color: crimson
  - {name: 狐狸, id: fox, type: beats}
  - id: fox
    name: Second Fox
    power: high
    art: art/fx.svg
  - name: Owl
    prey: poisoned_cop
    deck: wild
    art: ../owl.png
    tags: bird
  - copies: 2
heroes:
  - name: 元昊
  - {name: Liang, edges: {wit: 1.5, wra: 2}}
crads: []
