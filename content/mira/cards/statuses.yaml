# A status's `rules` hold from one card. At three, the three are removed and `at_three` happens.
# Tags: `lethal` stops at two while its holder cannot die; `indelible` resists ordinary removal;
# `binding` remembers who gave it; `power` does nothing at three for a player who is away.
statuses:
  - id: wounded
    name: {zh: 负伤, en: Wounded}
    type: negative
    icon: wound
    tags: [lethal]
    rules:
      - before: give
        to: you
        status: other_negative(wounded)
        do: [{change: count, add: 1}]
    at_three: [die]

  - id: poisoned
    name: {zh: 中毒, en: Poisoned}
    type: negative
    icon: vial
    rules:
      - after: evening
        who: you
        do:
          - {tell: {zh: 你有【中毒】，须弃一张牌。, en: "You are Poisoned, and must discard a card."}, to: you}
          - {discard: 1}
    at_three: [discard_hand]

  - id: guilty
    name: {zh: 负罪, en: Guilty}
    type: negative
    icon: chains
    rules:
      - {forbid: speak, who: you}
    at_three: [{replace_with: exiled}]

  - id: exiled
    name: {zh: 放逐, en: Exiled}
    type: negative
    icon: gate
    limit: 1
    rules:
      - forbid: take_part
        who: you
        says:
          zh: 你不能发言、抽牌、行动或使用能力。除写明“存活”的效果外，其他效果均视你的座位为空位。
          en: >-
            You cannot speak, draw, act or use abilities. Effects treat your seat as empty unless they
            say “living”.
      - {modify: duration, status: self, set: 2}

  - id: charmed
    name: {zh: 魅惑, en: Charmed}
    type: negative
    icon: heart
    tags: [binding]
    limit: 1
    rules:
      - {forbid: refuse, who: you, asker: your_charmer}
      - {forbid: target_player, who: you, card: taint_card, target: your_charmer}

  - id: cursed
    name: {zh: 诅咒, en: Cursed}
    type: negative
    icon: hex
    tags: [lethal]
    rules:
      - {forbid: draw, who: you}
      - {modify: duration, status: self, set: 2}
    at_three: [die]

  - id: weary
    name: {zh: 疲惫, en: Weary}
    type: negative
    icon: candle
    rules:
      - {forbid: draw, who: you, if: during(dusk)}
    at_three: [{replace_with: wounded}]

  - id: tainted
    name: {zh: 污浊, en: Tainted}
    type: negative
    icon: blot
    color: violet
    tags: [lethal, indelible]
    text:
      zh: 你只能打出污浊卡；该牌结算后，其目标获得1张【污浊】。你不能工作、组建场地、邀人入教或自荐。【污浊】只能被【神启】或写明能移除它的神启卡移除。若存活玩家均有【污浊】，则无人获胜。
      en: >-
        You can play only Taint cards. After you resolve one, its target gains 1 Tainted. You cannot
        work, build, invite or petition. Tainted can be removed only by Inspired or by a Revelation card
        that names it. If every living player is Tainted, nobody wins.
    rules:
      - {forbid: play, who: you, card: untainted_card}
      - {forbid: improvise, who: you}
      - after: strike
        who: you
        card: taint_card
        do: [{give: tainted, to: victim, count: 1}]
    at_three:
      - die
      - {give: tainted, to: next_player(you)}

  - id: baptized
    name: {zh: 受洗, en: Baptized}
    type: positive
    icon: water
    tags: [power]
    rules:
      - before: give
        to: you
        status: negative_status
        priority: 1
        do:
          - {announce_warding: status}
          - cancel
          - {lose: baptized, count: 1}
        says:
          zh: 当你将要获得负面状态时，不论几张，改为失去{count}张【受洗】。
          en: If you would gain any amount of a negative status, lose {count} Baptized instead.
    at_three:
      - choose: any_living_player
        optional: true
        prompt: {zh: 已满三张，移除谁的负面状态？, en: "You have three. Whom do you cure?"}
        do: [{cleanse: chosen}]

  - id: diligent
    name: {zh: 勤劳, en: Diligent}
    type: positive
    icon: hammer
    limit: 3
    rules:
      - action: noon
        id: activate
        label: {zh: 发动场地, en: Activate your venue}
        if: venue_built(you) and can(activate_venue(you))
        cost: [{spend: diligent, count: 3}]
        do: [activate_venue]
        says:
          zh: 正午时，若你的场地已建成（场地牌满足职业所需），你可以移除{count}张【勤劳】来发动你的场地。
          en: >-
            At noon, if your venue is built (it has the cards your profession needs), you may remove
            {count} Diligent to activate it.
    at_three:
      - if: not work_waits(you)
        do: [{lose_all: diligent}]
        says:
          zh: 若你的场地已建成而未发动，则保留且不再增加；否则全部失去。
          en: If your venue is built but inactive, stay at three. Otherwise, lose them.

  - id: lucky
    name: {zh: 强运, en: Lucky}
    type: positive
    icon: clover
    limit: 1
    rules:
      - {modify: dawn_draws, who: you, add: 1}

  - id: favoured
    name: {zh: 恩宠, en: Favoured}
    type: positive
    icon: laurel
    tags: [power]
    rules:
      - {forbid: target_player, card: taint_card, target: you}
    at_three:
      - may: [cleanse_sect]

  - id: clear_eyed
    name: {zh: 明瞳, en: Clear-eyed}
    type: positive
    icon: eye
    tags: [power]
    rules:
      - after: wake
        who: you
        do:
          - choose: another_living_player
            optional: true
            prompt: {zh: 查看谁的身份牌？, en: "Whose identity do you look at?"}
            do: [{inspect: chosen}]
    at_three: [foresee]

  - id: ghostly
    name: {zh: 魂灵, en: Ghostly}
    type: positive
    icon: ghost
    limit: 1
    rules:
      - {forbid: use_cards, who: you}
      - {forbid: be_targeted, who: you}

  - id: incarnate
    name: {zh: 神临, en: Incarnate}
    type: positive
    icon: sun
    tags: [indelible]
    rules:
      - after: receive
        to: you
        status: self
        do: [unveil]
        says:
          zh: 你的身份牌与手牌保持公开。若你有教派，你成为其教主。
          en: Your identity cards and hand stay revealed. If you have a sect, you become its leader.
      - {forbid: die, who: you}
    at_three: [triumph]

  - id: inspired
    name: {zh: 神启, en: Inspired}
    type: positive
    icon: star
    tags: [power]
    text:
      zh: 每个黎明，你可以选择一名存活玩家，移除其一种负面状态（包括【污浊】），或令其已有的一种正面状态增加一张（同一玩家的同一状态每局只能以此增加一次）。
      en: >-
        Each dawn, you may choose a living player. Either fully cure one of their negative statuses (even
        Tainted), or give them one more of a positive status they have (once a game per status
        for each player).
    rules:
      - {after: morning, who: you, do: [work_wonder]}
    at_three:
      - may: [{replace_with: incarnate, count: 1}]
        label: {zh: 将三张【神启】替换为【神临】, en: Replace three Inspired with Incarnate}

  - id: revived
    name: {zh: 苏生, en: Revived}
    type: positive
    icon: sprout
    limit: 1
    rules:
      - {forbid: die, who: you}
      - {forbid: speak, who: you}
      - {modify: duration, status: self, set: 2}
