rulebook:
  color: indigo
  cover: [poisoned_cup, court_of_dawn, priest, first_light, blood_moon]

  figures:
    day:
      steps: day
      repeats: true
      labels:
        dawn:
          name: {zh: "黎明 :daybreak:", en: "Dawn :daybreak:"}
          text:
            zh: 宣布昨夜的结果，揭示事件。每人抽{dawn_draws}张牌，依次发言，共同讨论。
            en: The night’s results and an event. Everyone draws {dawn_draws}, speaks in turn, then discusses.
        noon:
          name: {zh: "正午 :noon:", en: "Noon :noon:"}
          text:
            zh: 依次公开行动一次：打出白卡、工作、组建场地或发起共同行动。
            en: "One open action each: play a white card, work, build or call your sect."
        dusk:
          name: {zh: "黄昏 :nightfall:", en: "Dusk :nightfall:"}
          text:
            zh: 揭示事件。每人抽{dusk_draws}张牌，可以弃牌，依次发言，共同讨论。
            en: An event. Everyone draws {dusk_draws}, may discard, speaks in turn, then discusses.
        midnight:
          name: {zh: "午夜 :midnight:", en: "Midnight :midnight:"}
          text:
            zh: 全体闭眼，依次秘密行动一次：打出黑卡、邀人入教或自荐。
            en: "Eyes closed. One secret action each: play a black card, invite or petition."

    statuses:
      chains: kind.status
      verbs: [give, replace_with]
      outcomes:
        die: {zh: 死亡, en: Death}
        triumph: {zh: 获胜, en: Victory}
      caption:
        zh: 状态如何层层相生。污浊还会传给别人。
        en: How statuses lead to one another. Tainted also spreads to other players.

    profession:
      card: priest
      labels:
        - {part: text, text: {zh: 只有你能用的**技能**。, en: "Your **skill**, which only you can use."}}
        - {part: venue.text, text: {zh: 你的**场地**，发动后约束所有人。, en: "Your **venue**, which binds everyone once active."}}
        - {at: [9, 66], text: {zh: 发动场地所需的白色、黑色**场地牌**。, en: The white and black **venue cards** that it needs.}}
        - {part: task, text: {zh: 你的**职业任务**。, en: Your **personal task**.}}
        - {part: era.text, text: {zh: 你的**个人时代**。, en: Your **personal era**.}}

    sect:
      card: court_of_dawn
      labels:
        - {part: rank, text: {zh: 你是**教主**还是**教徒**。, en: Whether you are its **leader** or a **member**.}}
        - {part: task, text: {zh: 全体成员共有的**教派任务**。, en: The **sect task** that its members share.}}
        - {part: era.text, text: {zh: "**教派时代**。", en: Its **sect era**.}}
        - {part: text, text: {zh: "**共同行动**，需要同教派的玩家响应。", en: "A **joint action**, which needs a fellow member’s answer."}}

    action_card:
      card: poisoned_cup
      caption: {zh: "**行动卡**", en: "**Action card**"}
      labels:
        - {at: [9, 7], text: {zh: "**颜色**：太阳是白卡，月亮是黑卡。", en: "Its **colour**: a sun for white, a moon for black."}}
        - {part: type, text: {zh: "**类别**。", en: Its **type**.}}
        - {part: text, text: {zh: 为效果打出时发生的事。, en: What happens if you play it for its **effect**.}}

    status:
      card: wounded
      labels:
        - {part: type, text: {zh: 负面或正面。, en: Negative or positive.}}
        - {part: text, text: {zh: 有一张就生效的效果。, en: What holds from the first card.}}
        - {part: at_three, text: {zh: 满三张时发生的事。, en: What happens at three.}}

    event:
      card: harvest
      labels:
        - {part: text, text: {zh: 对所有人生效的效果。, en: "Its effect, on everyone."}}
        - {part: type.reminder, text: {zh: 持续多久。, en: How long it lasts.}}

    venue:
      card: great_forge
      labels:
        - {part: text, text: {zh: 场地规则，与职业牌上印的相同。, en: "Its rule, as on its profession’s card."}}

    era:
      card: age_of_iron
      labels:
        - {part: type, text: {zh: 个人时代或教派时代。, en: A personal era or a sect era.}}
        - {part: text, text: {zh: 时代规则。, en: Its rule.}}

  examples:
    example_midnight: &usual
      leave_out: [round, phase, sect_count, played, recruits, sect_opening, sect_era_young, venue_round]
    example_status_chain: *usual
    example_venue: *usual
    example_victory: *usual
