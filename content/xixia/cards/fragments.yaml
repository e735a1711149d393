# The three fragments are the designer's; their titles are this edition's. They have no rules of
# their own: rules/ritual.yaml counts them.

cards:
  - id: annals_rise
    name: {zh: 西夏志·立国, en: "Annals I: The Rise"}
    type: fragment
    origin: designer
    icon: scroll
    flavor:
      zh: 起于夏州，称帝兴庆。
      en: From the wastes of Xiazhou to a throne in Xingqing.
    text:
      zh: 西夏志的三个碎片之一。可以押注、交易或献祭，也可能被夺走。
      en: One of the three fragments of the Annals. It can be staked, traded, offered or stolen.
    rules: []

  - id: annals_glory
    name: {zh: 西夏志·盛世, en: "Annals II: The Glory"}
    type: fragment
    origin: designer
    icon: scroll
    flavor:
      zh: 东尽黄河，西界玉门。
      en: From the Yellow River to the Jade Gate.
    text:
      zh: 西夏志的三个碎片之一。可以押注、交易或献祭，也可能被夺走。
      en: One of the three fragments of the Annals. It can be staked, traded, offered or stolen.
    rules: []

  - id: annals_fall
    name: {zh: 西夏志·国殇, en: "Annals III: The Fall"}
    type: fragment
    origin: designer
    icon: scroll
    flavor:
      zh: 十帝一百九十年，尽付黄沙。
      en: Ten emperors, and then the sand.
    text:
      zh: 西夏志的三个碎片之一。可以押注、交易或献祭，也可能被夺走。
      en: One of the three fragments of the Annals. It can be staked, traded, offered or stolen.
    rules: []
