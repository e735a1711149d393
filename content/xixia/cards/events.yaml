# 事件. Each says how long it lasts, so that none blocks its slot for ever.

cards:
  - id: qingli_treaty
    name: {zh: 庆历和议, en: The Qingli Treaty}
    type: event
    origin: edition
    copies: 2
    icon: cup
    tags: [rites]
    flavor:
      zh: 岁赐银绢，边境无事。
      en: Silver, silk and tea, and a quiet border.
    do: [{last_for: 1}]
    rules:
      - {forbid: attack, who: you}
      - {forbid: attack, who: another_player, defender: you}

  - id: silk_road
    name: {zh: 丝路商队, en: Silk Road Caravan}
    type: event
    origin: edition
    copies: 1
    icon: camel
    flavor:
      zh: 过境之货，十取其一。
      en: One bale in ten stays in the Hexi Corridor.
    do: [{last_for: 3}]
    rules:
      - after: start_turn
        who: you
        do: [{gain_temporary: 2}]

  - id: sutra_translation
    name: {zh: 开场译经, en: Translating the Canon}
    type: event
    origin: edition
    copies: 1
    icon: book
    flavor:
      zh: 五十三年，三千余卷。
      en: Fifty-three years, and over three thousand scrolls.
    do: [{last_for: 2}]
    rules:
      - {modify: card_price, who: you, subtract: 1}

  - id: kings_canal
    name: {zh: 昊王渠, en: The King’s Canal}
    type: event
    origin: edition
    copies: 1
    icon: wheat
    flavor:
      zh: 引河溉田，岁无旱涝。
      en: The river comes to the fields, wet year or dry.
    do: [{last_for: 3}]
    rules:
      - {modify: supply_cap, who: you, add: 2}

  - id: great_drought
    name: {zh: 河西大旱, en: The Great Drought}
    type: event
    origin: edition
    copies: 1
    icon: sun
    flavor:
      zh: 赤地千里，仓廪皆空。
      en: Bare earth for a thousand li.
    do: [{last_for: 2}]
    rules:
      - {modify: supply_cap, who: another_player, subtract: 1}

  - id: tiansheng_code
    name: {zh: 天盛律令, en: The Tiansheng Code}
    type: event
    origin: edition
    copies: 1
    icon: scales
    flavor:
      zh: 二十卷律令，盗者必究。
      en: Twenty volumes, and a penalty for every theft.
    do: [{last_for: 3}]
    rules:
      - {forbid: take_card, victim: you}

  - id: imperial_preceptor
    name: {zh: 帝师护法, en: The Imperial Preceptor}
    type: event
    origin: edition
    copies: 2
    icon: censer
    tags: [rites]
    flavor:
      zh: 法鼓不绝，诸邪不侵。
      en: While his drum sounds, no omen dares appear.
    do: [{last_for: 2}]
    rules:
      - {forbid: break_ritual, who: you}
      - {forbid: attack, who: another_player, defender: you, if: keeping_vigil(you)}
      - {forbid: upkeep, who: you}

  - id: pilgrimage
    name: {zh: 御驾朝山, en: Royal Pilgrimage}
    type: event
    origin: edition
    copies: 5
    icon: mountain
    tags: [rites]
    flavor:
      zh: 贺兰山下，离宫数十里。
      en: The whole court moves to the summer palace.
    do:
      - {last_for: 1}
      - if: has_fragment(you)
        do:
          - choose: your_army_inside
            as: army
            optional: true
            do: [{climb: army}, {exhaust: army}]
        says:
          zh: 使用时，若你有西夏志，你可以将境内的一支己方军移至贺兰山，该军本回合不能再行动。
          en: >-
            When you play this, if you have a fragment, you may move one of your armies from inside the
            border to Mount Helan. It cannot act again this turn.
    rules:
      - {forbid: attack, who: another_player, defender: you, if: keeping_vigil(you)}

  - id: mongol_raids
    name: {zh: 蒙古南侵, en: The Mongols Ride South}
    type: event
    origin: edition
    copies: 1
    icon: spear
    flavor:
      zh: 大城之外，尽是胡尘。
      en: There is dust outside every great city.
    do: [{last_for: 2}]
    rules:
      - after: enter
        who: another_player
        site: a_capital
        do: [{lose: 2, who: who}]

  - id: veritable_records
    name: {zh: 纂修实录, en: The Veritable Records}
    type: event
    origin: edition
    copies: 1
    icon: brush
    tags: [fragments]
    flavor:
      zh: 立翰林学士院，遍访旧籍。
      en: The new academy sends for every old book in the land.
    do: [{last_for: 3}]
    rules:
      - after: start_turn
        who: you
        do: [{sift: 5}]
