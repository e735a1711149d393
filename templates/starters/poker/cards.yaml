cards:
  - id: minnow
    name: {en: Minnow, zh: 小鱼}
    rank: 1
    icon: fish
    color: shallows
    flavor: {en: Looks bigger under water., zh: 隔着水看，它显得大些。}
  - id: turtle
    name: {en: Turtle, zh: 海龟}
    rank: 2
    icon: turtle
    color: reef
    flavor: {en: In no hurry to show its hand., zh: 从不急着亮底牌。}
  - id: whale
    name: {en: Whale, zh: 鲸}
    rank: 3
    icon: whale
    color: deep
    flavor: {en: Fears nothing but a pair., zh: 除了对子，什么都不怕。}

chips:
  - {id: pearl, name: {en: Pearl, zh: 珍珠}, copies: 40, layout: pearl}
