cards:
  - name：元昊
  - name: 铁鹞子
    tags: [甲，乙]
    color: #ff0000
    text: {zh: 抽牌, en: Draw a card, then stop}
    name: 泼喜军
