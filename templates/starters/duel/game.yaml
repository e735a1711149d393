# A creature duel. Change anything, then run `cards check`, `cards build` and `cards play .`.
# 一个生物对战游戏。随意修改，然后运行 `cards check`、`cards build` 和 `cards play .`。
format: 1
name: {en: Hedge Wars, zh: 篱下争锋}
languages: [en, zh]
players: {min: 2, max: 2}
library: [combat-1, draft-1]
minutes: "25"
age: "10+"
tagline: {en: Draft an army from the bottom of the garden., zh: 到花园深处，招募你的大军。}

palette:
  moss: "#4C8A3F"
  ember: "#D0642A"
  iris: "#7A56B0"
  pond: "#2A86A6"
  soil: "#1E211B"
  dew: "#F4F6EA"

decks:
  deck: {en: Garden cards, zh: 花园牌}
  tokens: {en: Tokens, zh: 衍生物}

fields:
  power: {type: number, name: {en: Power, zh: 力量}}
  health: {type: number, name: {en: Health, zh: 体力}}

kinds:
  card:
    defaults: {layout: specimen, back: hedge, copies: 3}

types:
  - {id: creature, name: {en: Creature, zh: 生物}, color: moss}
  - {id: spell, name: {en: Spell, zh: 法术}, color: ember}
  - id: aura
    name: {en: Aura, zh: 光环}
    color: iris
    copies: 2
    reminder: {en: This card stays in play., zh: 打出后留在场上。}
  # A response's rule is offered to its holder if they can pay, and then uses the card up.
  # 持有者付得起费用时，可以发动响应牌的规则；发动后弃置。
  - id: response
    name: {en: Response, zh: 响应}
    color: pond
    copies: 2
    reminder:
      en: To respond, pay this card’s cost and discard it from your hand.
      zh: 支付费用并从手中弃置此牌即可发动。
    optional: true
    active_if: you.energy >= self.cost
    on_fire: [{respond: self}]
