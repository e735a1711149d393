# The host says how the table differs from last dusk, seat by seat. Results in the order that they
# resolved would tell whose cards they were, so no public line is spoken while eyes are closed.
state:
  game:
    living_before: {type: player list, seen_by: none}
    era_before: {type: era, seen_by: none}
    era_opened_before: {type: number, seen_by: none}
  player:
    stacks_before: {type: number, per: status, seen_by: none}
    last_round_before: {type: number, per: status, seen_by: none}
    last_phase_before: {type: phase, per: status, seen_by: none}
    held_before: {type: status list, seen_by: none}
    built_before: {type: card list, seen_by: none}
    partner_before: {type: player, seen_by: none}
    had_era: {type: bool, seen_by: none}
    showed_profession_tonight: {type: bool, seen_by: none}
    shown_sect_before: {type: sect, seen_by: none}
    shown_leading_before: {type: bool, seen_by: none}

terms:
  eyes_open:
    is: not game.eyes_closed

verbs:
  close_eyes:
    do:
      - {set: game.eyes_closed, to: true}
      - {set: game.living_before, to: game.living}
      - {set: game.era_before, to: first(ruling_era)}
      - {set: game.era_opened_before, to: game.sect_era_opened}
      - each: game.living
        as: who
        do:
          - {set: who.held_before, to: who.afflictions + who.blessings}
          - {each: who.held_before, do: [{set: "who.stacks_before[it]", to: "who.stacks[it]"}]}
          - each: who.timed
            do:
              - {set: "who.last_round_before[it]", to: "who.last_round[it]"}
              - {set: "who.last_phase_before[it]", to: "who.last_phase[it]"}
          - {set: who.shown_sect_before, to: who.shown_sect}
          - {set: who.shown_leading_before, to: who.shown_leading}
          - {set: who.built_before, to: who.built}
          - {set: who.partner_before, to: who.partner}
          - {set: who.had_era, to: len(who.era) > 0}

  report_night:
    do:
      - {set: game.eyes_closed, to: false}
      - tell: {zh: 天将破晓，主持人宣布午夜的结果。, en: The host reports on the night.}
      - announce_omens
      - {each: game.living_before, as: who, do: [{report_on: who}]}
      - {let: era, be: first(ruling_era)}
      # An era that was replaced and opened again in one night has a new timer.
      - {let: renewed, be: game.sect_era_young and game.sect_era_opened != game.era_opened_before}
      - {if: era == game.era_before and not renewed, do: [stop]}
      - {tell: {zh: "{game.era_before}结束了。", en: "The {game.era_before} ends."}, if: game.era_before}
      - {tell: {zh: "教派时代{era}开启了。", en: "A sect era has opened, the {era}."}, if: era}

  # One announcement a card, even if it fails.
  announce_omens:
    do:
      - repeat: game.taint_omens
        do: [{tell: {zh: 发生污浊事件。, en: A Taint event has occurred.}}]
      - repeat: game.revelation_omens
        do: [{tell: {zh: 发生神启事件。, en: A Revelation event has occurred.}}]
      - {set: game.taint_omens, to: 0}
      - {set: game.revelation_omens, to: 0}

  report_on:
    args: {who: player}
    do:
      - if: who.showed_profession_tonight
        do: [{set: who.showed_profession_tonight, to: false}, announce_profession]
      - if: who.shown_sect != who.shown_sect_before or who.shown_leading != who.shown_leading_before
        do: [announce_sect]
      - {if: who.era and not who.had_era, do: [announce_personal_era]}
      - {if: not who.alive, do: [announce_death, stop]}
      - report_statuses
      - {each: who.built_before, do: [{announce_demolition: it, if: it not in who.built}]}
      - {each: who.built, do: [{announce_building: it, if: it not in who.built_before}]}
      - {if: who.partner == who.partner_before, do: [stop]}
      - if: who.partner
        do: [{announce_partners: who.partner, if: who.seat < who.partner.seat}]
        else: [{tell: {zh: "{who}不再有舞伴。", en: "{who} no longer has a dance partner."}}]

  report_statuses:
    args: {who: player = you}
    do:
      - {let: held, be: who.held_before + who.afflictions + who.blessings}
      - each: distinct(held) if held else held
        as: status
        do:
          - {let: count, be: "who.stacks[status] - who.stacks_before[status]"}
          - {set: "who.stacks_before[status]", to: 0}
          - {announce_gain: status, count: count, if: count > 0}
          - {announce_loss: status, count: 0 - count, if: count < 0}
          - {report_timer: status}

  report_timer:
    args: {status: status, who: player = you}
    do:
      - let: changed
        be: >-
          who.last_round[status] != who.last_round_before[status]
          or who.last_phase[status] != who.last_phase_before[status]
      - {set: "who.last_round_before[status]", to: 0}
      - {set: "who.last_phase_before[status]", to: none}
      - {if: "not changed or not who.stacks[status]", do: [stop]}
      - if: status in who.timed
        do: [{announce_timer: status}]
        else: [{tell: {zh: "{who}的{status}不再有期限。", en: "{who} is now {status} with no time limit."}}]

  # What is said at once by day, and in the report for the night.
  announce_gain:
    args: {status: status, count: number, who: player = you}
    requires: eyes_open
    do: [{tell: {zh: "{who}获得{count}张{status}。", en: "{who} gains {count} {status}."}}]
  announce_loss:
    args: {status: status, count: number, who: player = you}
    requires: eyes_open
    do: [{tell: {zh: "{who}失去{count}张{status}。", en: "{who} loses {count} {status}."}}]
  announce_warding:
    args: {status: status, who: player = you}
    do: [{tell: {zh: "{who}抵消了{status}。", en: "{who} wards off {status}."}, if: eyes_open}]
    says: ""
  announce_timer:
    args: {status: status, who: player = you}
    requires: eyes_open
    do:
      - {let: round, be: "who.last_round[status]"}
      - {let: phase, be: "who.last_phase[status]"}
      - tell:
          zh: "{who}的{status}持续到第{round}回合{phase}结束。"
          en: "{who} is {status} until {phase} of round {round} is over."
  announce_death:
    args: {who: player = you}
    requires: eyes_open
    do: [{tell: {zh: "{who}死亡。", en: "{who} dies."}}]
  announce_building:
    args: {card: card, who: player = you}
    requires: eyes_open
    do:
      - {let: colour, be: card.colour}
      - tell: {zh: "{who}放置了一张{colour}色场地牌。", en: "{who} builds a {colour} venue card."}
  announce_demolition:
    args: {card: card, who: player = you}
    requires: eyes_open
    do:
      - {let: colour, be: card.colour}
      - tell: {zh: "{who}失去一张{colour}色场地牌。", en: "{who} loses a {colour} venue card."}
  announce_partners:
    args: {guest: player, who: player = you}
    requires: eyes_open
    do: [{tell: {zh: "{who}与{guest}结为舞伴。", en: "{who} and {guest} are now dance partners."}}]
  announce_profession:
    args: {who: player = you}
    do:
      - {if: game.eyes_closed, do: [{set: who.showed_profession_tonight, to: true}, stop]}
      - {let: card, be: first(who.role)}
      - tell: {zh: "{who}公开职业：{card}。", en: "{who} is revealed as the {card}."}
  announce_sect:
    args: {who: player = you}
    requires: eyes_open
    do:
      - {let: sect, be: who.shown_sect}
      - if: who.shown_leading
        do: [{tell: {zh: "{who}公开教派牌：{sect}教主。", en: "{who} is revealed as leader of the {sect}."}}]
        else: [{tell: {zh: "{who}公开教派牌：{sect}教徒。", en: "{who} is revealed as one of the {sect}."}}]
  announce_personal_era:
    args: {who: player = you}
    requires: eyes_open
    do:
      - {let: era, be: first(who.era)}
      - tell: {zh: "{who}开启个人时代{era}。", en: "{who} opens a personal era, the {era}."}
