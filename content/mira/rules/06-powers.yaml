# What cards and statuses do to other players: curing, looking and asking.
verbs:
  cure:
    args:
      patient: player
      who: player = you
    do:
      - choose: removable(patient.afflictions)
        as: status
        prompt: &which {zh: "移除{patient}的哪种状态？", en: "Remove which status from {patient}?"}
        do: [{lose_all: status, who: patient}]
    says:
      zh: "{who}移除{patient.possessive}一种负面状态（【污浊】除外）"
      en: "{who} fully cures one of {patient.possessive} negative statuses (except Tainted)"

  # Only Inspired and Revelation cards purify.
  purify:
    args: {patient: player, who: player = you}
    do:
      - choose: patient.afflictions
        as: status
        prompt: *which
        do: [{lose_all: status, who: patient}]
    says:
      zh: "{who}移除{patient.possessive}一种负面状态（包括【污浊】）"
      en: "{who} fully cures one of {patient.possessive} negative statuses (even Tainted)"

  cleanse:
    args: {patient: player}
    do:
      - each: removable(patient.afflictions)
        as: status
        do: [{lose_all: status, who: patient}]
    says:
      zh: "移除{patient.possessive}所有负面状态（【污浊】除外）"
      en: "remove all of {patient.possessive} negative statuses (except Tainted)"

  cleanse_sect:
    args: {who: player = you}
    do:
      - {each: "members(who) if who.sect else [who]", do: [{cleanse: it}]}
    says:
      zh: "移除{who.object}与同教派每名存活成员的所有负面状态（【污浊】除外）"
      en: "remove all negative statuses except Tainted from {who.object} and each living member of {who.possessive} sect"

  strip:
    args: {patient: player, who: player = you}
    do:
      - choose: removable(patient.blessings)
        as: status
        prompt: *which
        do: [{lose: status, who: patient}]
    says:
      zh: "{who}移除{patient.possessive}1张正面状态卡（【神临】除外）"
      en: "{who} removes one positive status card (except Incarnate) from {patient.object}"

  work_wonder:
    args: {who: player = you}
    do:
      - either:
          - id: purify
            label: {zh: 移除一名玩家的一种负面状态, en: Cure a player of one negative status}
            if: any([len(p.afflictions) for p in game.living])
            do:
              - &wonder {tell: {zh: "{who}使用【神启】。", en: "{who} uses Inspired."}, if: eyes_open}
              - choose: "[p for p in game.living if p.afflictions]"
                prompt: {zh: 移除谁的负面状态？, en: Whom do you cure?}
                do: [{purify: chosen}]
          - id: raise
            label: {zh: 为一名玩家已有的正面状态加一张, en: Add to a positive status that a player holds}
            if: any([len(raisable(p)) for p in game.living])
            do:
              - *wonder
              - choose: "[p for p in game.living if raisable(p)]"
                prompt: {zh: 为谁的正面状态加一张？, en: Whose status do you raise?}
              - choose: raisable(chosen)
                as: status
                prompt: {zh: 加哪种状态？, en: Add to which status?}
              - {add: status, to: chosen.boosted}
              - {give: status, to: chosen}
          - {id: pass, label: {zh: 不使用, en: Do nothing}, do: []}
        prompt: {zh: 如何使用【神启】？, en: How do you use Inspired?}
    says: {zh: "{who}行一次神迹", en: "{who} works a wonder"}

  inspect:
    args: {whom: player, who: player = you}
    requires: whom and whom != who
    do:
      - either:
          - id: profession
            label: {zh: 职业牌, en: Profession}
            do:
              - {let: card, be: first(whom.role)}
              - {if: whom not in who.professions_known, do: [{add: whom, to: who.professions_known}]}
              - {tell: {zh: "{whom}的职业是{card}。", en: "{whom} is the {card}."}, to: who}
          - id: sect
            label: {zh: 教派牌, en: Sect card}
            do: [{read_sect_card: whom}]
        prompt: {zh: "查看{whom}的哪张身份牌？", en: "Look at which of {whom}’s identity cards?"}
    says:
      zh: "{who}查看{whom.possessive}1张身份牌"
      en: "{who} looks at one of {whom.possessive} identity cards"
    says_after: {zh: "每当{who}查看1张身份牌后", en: "after {who} looks at an identity card"}

  foresee:
    args: {who: player = you}
    do: [{add: 1, to: who.visions}]
    says:
      zh: "下一个午夜，{who}查看其他每名存活玩家的1张身份牌"
      en: "next midnight, {who} looks at one identity card from each other living player"

  see_visions:
    args: {who: player}
    do:
      - {add: -1, to: who.visions}
      - {each: game.living, do: [{inspect: it}]}

  charm:
    args: {victim: player, who: player = you}
    do: [{give: charmed, to: victim, source: who}]
    says:
      zh: "{victim}获得1张【魅惑】（魅惑者为{who}）"
      en: "{victim} gains 1 Charmed ({who} {who|is|are} their charmer)"

  # A request: the only kind of question that a charmed player cannot turn down.
  refuse:
    args: {who: player, asker: player}
    says_forbid:
      zh: "{who}不能拒绝{asker.possessive}邀舞或入教邀请（教主不会因此入教）"
      en: "{who} cannot refuse {asker.possessive} invitations to dance or to join a sect (leaders still cannot be recruited)"

  ask_to_dance:
    args: {guest: player, who: player = you}
    do:
      - either:
          - id: accept
            label: {zh: 接受, en: Accept}
            do: [{pair_up: guest}]
          - id: refuse
            label: {zh: 拒绝, en: Refuse}
            cost: [{refuse: guest, asker: who}]
            do:
              - {tell: &declines {zh: "{guest}拒绝了邀舞。", en: "{guest} declines the dance."}, if: eyes_open}
              - {tell: *declines, to: who, if: game.eyes_closed}
        by: guest
        prompt: {zh: "{who}请求与你结为舞伴。", en: "{who} asks to be your dance partner."}
    says:
      zh: "{who}向{guest}邀舞。（若其同意，你们结为舞伴，各自原有的舞伴关系解除。每当舞伴一方工作后，另一方抽1张牌。）"
      en: >-
        {who} asks {guest.object} to dance. (If they accept, you become partners and
        any earlier partnerships end. After either of you works, the other draws a card.)

  pair_up:
    args: {guest: player, who: player = you}
    requires: who.alive and guest.alive and guest != who
    do:
      - {set: who.partner.partner, to: none}
      - {set: guest.partner.partner, to: none}
      - {set: who.partner, to: guest}
      - {set: guest.partner, to: who}
      - {announce_partners: guest}

rules:
  - {after: work, if: who.partner, do: [{draw: 1, who: who.partner}]}

terms:
  removable:
    args: {held: status list}
    is: "[s for s in held if indelible not in s.tags]"
  # At its limit a status takes no card, though one with a timer of its own restarts it.
  raisable:
    args: {who: player}
    is: "[s for s in who.blessings if s not in who.boosted and (who.stacks[s] != s.limit or duration(s))]"
