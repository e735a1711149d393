# Opening an era. It is free, at noon or at midnight, and shows the card that it belongs to.
numbers:
  phases_in_round: 4

verbs:
  open_era:
    args: {who: player}
    requires: who.present
    says_forbid: {zh: "{who}不能开启时代", en: "{who} cannot open eras"}

  open_personal_era:
    args: {who: player = you}
    requires: not who.era and can(open_era(who))
    do:
      - show_profession
      - {put: first(who.role).era, in: who.era}
      - {set: who.era_opened, to: game.clock}
      - {set: who.era_young, to: not sudden_eras}
      - note_first_era
      - announce_personal_era
    says: {zh: "{who}开启个人时代", en: "{who} opens {who.possessive} personal era"}

  open_sect_era:
    args: {who: player = you}
    requires: who.sect and who.sect != game.ruling_sect and can(open_era(who))
    do:
      - show_sect
      - {if: ruling_era, do: [end_sect_era]}
      - {let: era, be: who.sect.era}
      - {put: era, in: ruling_era}
      - {set: game.ruling_sect, to: who.sect}
      - {set: game.sect_era_opened, to: game.clock}
      - {set: game.sect_era_young, to: not sudden_eras}
      - note_first_era
      - tell: {zh: "{who}开启教派时代{era}。", en: "{who} opens a sect era, the {era}."}
        if: eyes_open
    says: {zh: "{who}开启教派时代", en: "{who} opens {who.possessive} sect’s era"}

  # Each completion of a sect's task pays for one opening, by any member.
  use_sect_opening:
    args: {who: player = you}
    requires: who.sect_opening and can(open_sect_era(who))
    do:
      - {each: members(who), do: [{set: it.sect_opening, to: false}]}
      - open_sect_era

  end_sect_era:
    do:
      - {let: era, be: first(ruling_era)}
      - {put: era, in: aside}
      - {set: game.ruling_sect, to: none}
      - {set: game.sect_era_young, to: false}
      - {tell: {zh: "{era}结束了。", en: "The {era} ends."}, if: eyes_open}

  # An era is young until the phase in which it opened ends again, a round later.
  age_eras:
    do:
      - {let: due, be: game.clock - phases_in_round}
      - each: "[p for p in players if p.era_young and p.era_opened == due]"
        do: [{set: it.era_young, to: false}, {announce_grown: first(it.era)}]
      - if: game.sect_era_young and game.sect_era_opened == due
        do: [{set: game.sect_era_young, to: false}, {announce_grown: first(ruling_era)}]

  announce_grown:
    args: {era: era}
    do: [{tell: {zh: "{era}已满一个回合，不再是初启的时代。", en: "The {era} has stood for a round, and is no longer young."}}]

rules:
  - action: noon
    id: open_personal_era
    label: &personal {zh: 开启个人时代, en: Open your personal era}
    if: you.task_done
    do: [open_personal_era]
  - action: noon
    id: open_sect_era
    label: &sect {zh: 开启教派时代, en: Open your sect’s era}
    if: you.sect_opening
    do: [use_sect_opening]
  - action: noon
    id: declare
    label: {zh: 公开教派牌，成为信徒, en: Show your sect card to become a believer}
    if: game.ruling_sect and you.sect == game.ruling_sect and you.shown_sect != you.sect
    do: [show_sect, {tell: {zh: "{you}成为信徒。", en: "{you} is now a believer."}}]

  # At midnight an opening waits for its player's seat, like a card.
  - action: midnight
    id: open_personal_era
    label: *personal
    if: you.task_done and not you.opens_personal_era and can(open_personal_era(you))
    do: [{set: you.opens_personal_era, to: true}]
  - action: midnight
    id: open_sect_era
    label: *sect
    if: you.sect_opening and not you.opens_sect_era and can(open_sect_era(you))
    do: [{set: you.opens_sect_era, to: true}]

# A sect era goes by the cards that have been shown, so it gives no hidden member away.
selectors:
  believer:
    from: game.present
    where: it.shown_sect == game.ruling_sect
    says: {zh: 一名信徒, en: a believer}
    says_each: {zh: 每名信徒, en: each believer}
    says_all: {zh: 信徒, en: believers}
  unbeliever:
    from: game.living
    where: it.shown_sect != game.ruling_sect
    says: {zh: 一名非信徒, en: a non-believer}
    says_each: {zh: 每名非信徒, en: each non-believer}
    says_all: {zh: 非信徒, en: non-believers}
