format: 1
name: {zh: 西夏志, en: Annals of Western Xia}
languages: [zh, en]
players:
  min: 2
  max: 6
  # What `cards build --players` prints: a colour for each player. The decks and the bank stay whole.
  need:
    player_aid: players
    gold_army: players >= 3
    gold_flag: players >= 3
    gold_mat: players >= 3
    green_army: players >= 4
    green_flag: players >= 4
    green_mat: players >= 4
    purple_army: players >= 5
    purple_flag: players >= 5
    purple_mat: players >= 5
    black_army: players >= 6
    black_flag: players >= 6
    black_mat: players >= 6
minutes: "60+"
age: "12+"
tagline:
  zh: 逐鹿河西，问鼎贺兰。
  en: Take three capitals, or bear the lost Annals up Mount Helan.
credits:
  zh: 游戏设计：麦兹。人杰、行卡、地图、裁定与英文翻译为本版所加。
  en: >-
    Game design by 麦兹 (Maizi). The heroes, action cards, map, rulings and English translation
    are this edition's.

palette:
  ink: "#2A211C"
  paper: "#F5ECD7"
  sand: "#D9BF8C"
  cinnabar: "#B5301F"
  river: "#6C9BB0"
  # The three edges of a hero.
  wen: "#23589C"
  wu: "#B5301F"
  yu: "#C9982A"
  # The five types of action card.
  item: "#2F6B5A"
  strategy: "#A8481F"
  stratagem: "#4B3A6E"
  event: "#2C5F7F"
  fragment: "#8A6A1C"

decks:
  hero_deck: {zh: 人杰卡, en: Heroes}
  deck: {zh: 行卡, en: Action cards}

kinds:
  card:
    name: {zh: 行卡, en: Action card}
    defaults: {deck: deck, layout: action, back: action_back}
  hero:
    name: {zh: 人杰卡, en: Hero}
    defaults: {deck: hero_deck, layout: hero, back: hero_back}
    fields:
      edges:
        type: numbers
        enum: edge
        required: true
        name: {zh: 属性, en: Edges}
        choices:
          wen: {zh: 文, en: Wit}
          wu: {zh: 武, en: War}
          yu: {zh: 御, en: Rule}

types:
  - id: item
    name: {zh: 道具, en: Item}
    color: item
    reminder:
      zh: 明置，至多{item_slots}张，不占用物资。一次性：可在所写时机触发，随即弃置。
      en: Play face up (limit {item_slots}). Park no supply. Discard this card to use it at the time above.
    optional: true
    on_fire: [{trigger: self, who: you}]
    after_fire: [{clear_away: self}]

  - id: strategy
    name: {zh: 战略, en: Strategy}
    color: strategy
    tags: [parks]
    reminder:
      zh: 占用1个物资。立即生效，然后弃置。
      en: Park 1 supply. Resolve this card, then discard it.

  - id: stratagem
    name: {zh: 奇谋, en: Stratagem}
    color: stratagem
    tags: [parks]
    reminder:
      zh: 占用1个物资，暗置此牌（至多{stratagem_slots}张）。可翻开触发，然后弃置此牌，获得{stratagem_reward}个物资。
      en: >-
        Park 1 supply to set this face down (limit {stratagem_slots}). If you spring it, discard it and
        gain {stratagem_reward} supply.
    optional: true
    on_fire: [{trigger: self, who: you}]
    after_fire: [{gain: stratagem_reward, who: you}, {clear_away: self}]

  - id: event
    name: {zh: 事件, en: Event}
    color: event
    reminder:
      zh: 明置，至多1张，不占用物资。你的回合开始时计一轮，期满弃置。
      en: Play face up (limit 1). Park no supply. Count down 1 round as your turn starts; discard this card at 0.

  - id: fragment
    name: {zh: 西夏志, en: Fragment}
    color: fragment
    reminder:
      zh: 无法使用。在贺兰山完成祭祀，且全程持有全部{fragments_to_win}张，即获胜。
      en: Cannot be played. To win, hold all {fragments_to_win} throughout a ritual on Mount Helan.
