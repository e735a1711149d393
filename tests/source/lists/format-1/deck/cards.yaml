cards:
  - id: fox
    name: {zh: 狐狸, en: Fox}
    text: {zh: 跑。, en: Sprint.}
    power: 1
    copies: 3
  - id: owl
    name: Owl
    text: Look.
    power: 2
  - id: hen
    name: Hen
    text: Peck.
    power: 0
    copies: 7
  - id: bee
    name: Bee
    text: Buzz.
    power: 1
    copies: 0
  - id: pear
    name: {zh: 梨, en: Pear}
    copies: 2
  - id: plum
    name: {zh: 李, en: Plum}
