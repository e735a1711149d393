# Everything on the table that is not a card. Each player has a colour and a beast or sign.

palette:
  red_camp: "#B5301F"
  blue_camp: "#23589C"
  gold_camp: "#A9760F"
  green_camp: "#2C7352"
  purple_camp: "#6C3D86"
  black_camp: "#33302E"

decks:
  tokens: {zh: 军棋、物资与标记, en: "Armies, supplies and markers"}
  mats: {zh: 角色面板, en: Mats}

kinds:
  token:
    name: {zh: 标记, en: Token}
    component: true
    defaults: {deck: tokens, layout: chit, color: lacquer}
    fields: {worth: {type: number, name: {zh: 面值, en: Worth}}}
  mat:
    name: {zh: 面板, en: Mat}
    component: true
    defaults: {deck: mats, layout: mat, color: lacquer}

tokens:
  - &army
    id: red_army
    name: {zh: 赤鹰军, en: Hawk army}
    icon: hawk
    color: red_camp
    origin: designer
    copies: 3
    layout: army
    back: army_back
  - <<: *army
    id: blue_army
    name: {zh: 青骢军, en: Horse army}
    icon: horse
    color: blue_camp
  - <<: *army
    id: gold_army
    name: {zh: 金驼军, en: Camel army}
    icon: camel
    color: gold_camp
  - <<: *army
    id: green_army
    name: {zh: 翠弓军, en: Bow army}
    icon: bow
    color: green_camp
  - <<: *army
    id: purple_army
    name: {zh: 紫莲军, en: Lotus army}
    icon: lotus
    color: purple_camp
  - <<: *army
    id: black_army
    name: {zh: 玄山军, en: Peak army}
    icon: mountain
    color: black_camp

  # A flag shows whose a start or a store of supplies is, and keeps the counts on a mat.
  - &flag
    id: red_flag
    name: {zh: 赤鹰旗, en: Hawk flag}
    icon: hawk
    color: red_camp
    origin: edition
    copies: 9
    layout: flag
    back: flag
  - <<: *flag
    id: blue_flag
    name: {zh: 青骢旗, en: Horse flag}
    icon: horse
    color: blue_camp
  - <<: *flag
    id: gold_flag
    name: {zh: 金驼旗, en: Camel flag}
    icon: camel
    color: gold_camp
  - <<: *flag
    id: green_flag
    name: {zh: 翠弓旗, en: Bow flag}
    icon: bow
    color: green_camp
  - <<: *flag
    id: purple_flag
    name: {zh: 紫莲旗, en: Lotus flag}
    icon: lotus
    color: purple_camp
  - <<: *flag
    id: black_flag
    name: {zh: 玄山旗, en: Peak flag}
    icon: mountain
    color: black_camp

  - &supply
    id: one_supply
    name: {zh: 物资, en: Supply}
    origin: designer
    copies: 60
    worth: 1
    icon: supply
    color: ochre
    layout: supply
    back: supply
  - <<: *supply
    id: five_supplies
    name: {zh: 五份物资, en: Supplies}
    origin: edition
    copies: 12
    worth: 5
    color: lacquer
  - <<: *supply
    id: temporary_supply
    name: {zh: 临时物资, en: Temporary}
    copies: 10
    color: event
    layout: temporary_supply
    back: temporary_supply

  - {id: first_player_marker, name: {zh: 先手, en: First}, origin: edition, icon: seal, color: lacquer, back: chit}
  - {id: round_marker, name: {zh: 轮数, en: Round}, origin: edition, icon: sun, color: lacquer, back: chit}

mats:
  - &mat
    id: red_mat
    name: {zh: 赤鹰军帐, en: Red Hawk Camp}
    icon: hawk
    color: red_camp
    origin: edition
    text:
      zh: |-
        **回合开始**　结算事件并减1轮，领取武备与主城池的奖励，可征募1支军和1张人杰卡，获得物资。
        **行动**　移动、对战、兑换与使用行卡、存取物资、交易、祭祀。
      en: |-
        **Start of turn:** resolve and count down your event, collect from sites, muster, take income.
        **Actions:** march, fight, buy and play action cards, store or withdraw supplies, trade, begin a ritual.
  - <<: *mat
    id: blue_mat
    name: {zh: 青骢军帐, en: Blue Horse Camp}
    icon: horse
    color: blue_camp
  - <<: *mat
    id: gold_mat
    name: {zh: 金驼军帐, en: Gold Camel Camp}
    icon: camel
    color: gold_camp
  - <<: *mat
    id: green_mat
    name: {zh: 翠弓军帐, en: Green Bow Camp}
    icon: bow
    color: green_camp
  - <<: *mat
    id: purple_mat
    name: {zh: 紫莲军帐, en: Purple Lotus Camp}
    icon: lotus
    color: purple_camp
  - <<: *mat
    id: black_mat
    name: {zh: 玄山军帐, en: Black Peak Camp}
    icon: mountain
    color: black_camp

  - {id: round_track, name: {zh: 轮数记录, en: Rounds}, origin: edition, layout: round_track}
