# Working, building and activating a venue. The action that activates is on the Diligent card.
verbs:
  work:
    args: {who: player = you}
    requires: who.hand and can(improvise(who))
    do:
      - choose: who.hand
        as: card
        prompt: {zh: 用哪张牌工作？, en: Spend which card as work?}
        do: [{put: card, in: discard_pile}]
      - tell: {zh: "{who}工作。", en: "{who} works."}
      - {give: diligent}
    says_after: {zh: "当{who}工作后", en: "after {who} works"}
    says_forbid: {zh: "{who}不能工作", en: "{who} cannot work"}

  build:
    args: {who: player = you}
    requires: who.hand and can(improvise(who))
    do:
      - {let: whites, be: "0 if who.venue else still_needed(who, white)"}
      - {let: blacks, be: "0 if who.venue else still_needed(who, black)"}
      - choose: who.hand
        as: card
        prompt:
          zh: "将哪张牌置为场地牌？（还需白{whites}张、黑{blacks}张）"
          en: "Lay which card in your venue? (It needs {whites} more white and {blacks} more black.)"
        do: [{put: card, in: who.built}, {announce_building: card}]
    says: {zh: "{who}用1张手牌组建场地", en: "{who} builds with a card from {who.possessive} hand"}
    says_after: {zh: "当{who}组建场地后", en: "after {who} builds"}

  demolish:
    args: {who: player}
    do:
      - choose: who.built
        as: card
        prompt: {zh: 弃掉哪张场地牌？, en: Discard which venue card?}
        do: [{put: card, in: discard_pile}, {announce_demolition: card}]
    says:
      zh: "{who}弃置自己的1张场地牌"
      en: "{who} discards one of {who.possessive} venue cards"

  activate_venue:
    args: {who: player = you}
    requires: who.alive and not who.venue
    do:
      - show_profession
      - {let: venue, be: first(who.role).venue}
      - {put: venue, in: who.venue}
      - {set: who.venue_round, to: game.round}
      - tell: {zh: "{who}发动场地{venue}。", en: "{who} activates the {venue}."}
      - each: "[c for c in cards if c.profession == first(who.role)]"
        as: card
        do:
          - if: kept in card.tags
            do: [{put: card, in: who.hand}]
            else: [{put: card, in: actions}]
      - {shuffle: actions}
    says: {zh: "{who}发动场地", en: "{who} activates {who.possessive} venue"}
    says_after: {zh: "当{who}发动场地后", en: "after {who} activates a venue"}
    says_forbid: {zh: "{who}不能发动场地", en: "{who} cannot activate venues"}

  show_profession:
    args: {who: player = you}
    requires: not who.profession_shown
    do:
      - {set: who.profession_shown, to: true}
      - announce_profession

  use_skill:
    args: {who: player = you}
    do:
      - show_profession
      - {let: card, be: first(who.role)}
      - tell: {zh: "{who}使用{card}的技能。", en: "{who} uses the {card}’s skill."}
        if: eyes_open

  cite:
    args: {card: card}
    requires: eyes_open
    do: [{tell: {zh: "{card}生效。", en: "The {card} takes effect."}}]

terms:
  still_needed:
    args: {who: player, colour: colour}
    is: max(first(who.role).needs[colour] - len([c for c in who.built if c.colour == colour]), 0)
  venue_built:
    args: {who: player}
    is: still_needed(who, white) + still_needed(who, black) == 0
  # Whether a third Diligent is kept for activating, or is lost with the other two.
  work_waits:
    args: {who: player}
    is: patient_work or (venue_built(who) and not who.venue)
    says: {zh: "{who}的场地已建成而未发动", en: "{who.possessive} venue is built but not yet active"}
    says_not: {zh: "{who}没有已建成而未发动的场地", en: "{who} has no built venue to activate"}
  venue_active:
    args: {who: player}
    is: len(who.venue) > 0
    says: {zh: "{who}已发动场地", en: "{who.possessive} venue is active"}
  # Every personal task waits for this, so that the table has a night in which to answer a new venue.
  venue_stands:
    args: {who: player}
    is: venue_active(who) and who.venue_round < game.round
    says: {zh: "{who}已在之前的回合发动场地", en: "{who} activated {who.possessive} venue in an earlier round"}
  has_built:
    args: {who: player, count: number}
    is: len(who.built) >= count
    says:
      zh: "{who}有至少{count}张场地牌"
      en: "{who} has at least {count|1 venue card|# venue cards}"
