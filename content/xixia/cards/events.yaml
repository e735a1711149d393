# 事件. Each says how long it lasts, so that none blocks its slot for ever.

cards:
  - id: qingli_treaty
    name: {zh: 庆历和议, en: The Qingli Treaty}
    type: event
    origin: edition
    copies: 1
    icon: cup
    flavor:
      zh: 岁赐银绢，边境无事。
      en: Silver, silk and tea, and a quiet border.
    do: [{last_for: 3}]
    rules:
      - after: make_peace
        who: you
        do: [{draw: 2}, {draw: 2, who: opponent}]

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
      - after: trade
        who: you
        do: [{draw: 1}]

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
    copies: 3
    icon: censer
    tags: [rites]
    flavor:
      zh: 兵临山下，法鼓不绝。
      en: Battle below, and still his drum beats.
    do: [{last_for: 3}]
    rules:
      - {forbid: abandon_ritual, who: you}
      - {modify: strength, who: you, add: 2, if: performing_ritual(you)}
      - {after: lose_battle, who: you, do: [{interrupt_ritual: you}]}

  - id: pilgrimage
    name: {zh: 御驾朝山, en: Royal Pilgrimage}
    type: event
    origin: edition
    copies: 1
    icon: horse
    flavor:
      zh: 贺兰山下，离宫数十里。
      en: The whole court moves to the summer palace.
    do: [{last_for: 3}]
    rules:
      - {after: start_turn, who: you, if: "has_fragments(you, 2)", do: [{gain_temporary: 2}]}
      - {forbid: upkeep, who: you}

  - id: snow_on_helan
    name: {zh: 贺兰积雪, en: Snow on Helan}
    type: event
    origin: edition
    copies: 2
    icon: snow
    flavor:
      zh: 山道仅容一骑，大军留在山下。
      en: The path will take one rider. The army waits below.
    do: [{last_for: 3}]
    rules:
      - {forbid: join_on_mountain, who: any_player}

  - id: siege_of_yongle
    name: {zh: 永乐之围, en: The Siege of Yongle}
    type: event
    origin: edition
    copies: 1
    icon: well
    flavor:
      zh: 城中无水，降者弃甲而出。
      en: The wells ran dry, and they came out with empty hands.
    do: [{last_for: 3}]
    rules:
      - {after: give_up, who: opponent, do: [{seize: 2, victim: opponent}, {steal_card: opponent}]}

  - id: mongol_raids
    name: {zh: 蒙古南侵, en: The Mongols Ride South}
    type: event
    origin: edition
    copies: 2
    icon: spear
    flavor:
      zh: 大城之外，尽是胡尘。
      en: There is dust outside every great city.
    if: from_round(7)
    do: [{last_for: 3}]
    rules:
      - {modify: strength, who: you, add: 3, if: attacking(you)}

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
