rulebook:
  color: "#9C2B1B"
  cover: [haoshui_ambush, li_jiqian, annals_rise, yuanhao, xia_sword]

  figures:
    turn:
      steps: turn
      labels:
        start_turn: false
        count_down_event:
          name: {zh: 事件, en: Event}
          text: {zh: 结算回合开始时的效果，你的事件计一轮。, en: "Resolve start-of-turn effects, then count down your event."}
        collect_from_sites:
          name: {zh: 据点奖励, en: Collect}
          text: {zh: 每座武备1张行卡，每座主城池一项奖励。, en: "A card for each armoury, a reward for each capital."}
        muster:
          name: {zh: 征募, en: Muster}
          text:
            zh: 可买一支军（{army_price}个物资）和一张人杰卡（{hero_price}个物资）。
            en: You may buy an army for {army_price} and a hero for {hero_price}.
        gain:
          name: {zh: 收入, en: Income}
          text: {zh: "获得{turn_income}个物资，不超过上限。", en: "Gain {turn_income} supplies, up to your cap."}
        take_actions:
          name: {zh: 行动, en: Act}
          text:
            zh: 移动、对战、兑换与使用行卡、存取物资、交易、祭祀，顺序不限。
            en: "In any order: march, fight, buy and play cards, store, withdraw, trade, begin a ritual."
        finish_turn:
          name: {zh: 回合结束, en: End of turn}
          text:
            zh: 完成祭祀，结算贺兰山，临时物资到期，收回占用的物资。
            en: Ritual, Mount Helan, temporary supplies, parked supplies.

    bouts:
      face_off: example_battle
      label: {zh: "第{n}局", en: "Bout {n}"}
      caption:
        zh: 上方是进攻的{li_jiqian}，下方是防守的{yeli_yuqi}。人杰卡不换，每局转到一条没用过的边。
        en: "{li_jiqian} attacks from above and {yeli_yuqi} defends below. The heroes stay; each bout, both turn to an edge they have not used."

    hero:
      card: li_jiqian
      labels:
        - {part: name, text: {zh: 人杰的名字。, en: The hero’s name.}}
        - {part: text, text: {zh: "**技能**：通常只在他出战时生效。", en: "The **skill**, which usually counts only while this hero fights."}}
        - {part: edges.wen, text: {zh: "**文**，蓝边的点数。", en: "**Wit**, the blue edge’s strength."}}
        - {part: edges.wu, text: {zh: "**武**，红边的点数。", en: "**War**, the red edge’s."}}
        - {part: edges.yu, text: {zh: "**御**，金边的点数。", en: "**Rule**, the gold edge’s."}}

    action_card:
      card: haoshui_ambush
      labels:
        - {part: name, text: {zh: 行卡的名字。, en: The card’s name.}}
        - {at: [86, 20], text: {zh: 有粮袋的卡，使用时须**占用**1个物资。, en: A sack means that playing it **parks** a supply.}}
        - {part: type, text: {zh: "**类别**，共五种。", en: "Its **type**, one of five."}}
        - {part: text, text: {zh: "**效果**。", en: Its **effect**.}}
        - {part: type.reminder, text: {zh: 这一类行卡的用法。, en: How cards of this type are played.}}

  examples:
    example_turn: &usual
      leave_out: [home, holder, acted, attacked, main_hero]
    example_raid:
      <<: *usual
      totals:
        ready: {zh: 未占用物资, en: Ready}
        parked: {zh: 已占用, en: Parked}
        stored: {zh: 存放, en: Stored}
        supply_cap: &cap {zh: 上限, en: Cap}
    example_battle:
      group_by: [bout]
      totals:
        supplies: &supplies {zh: 物资, en: Supplies}
      leave_out: [home, holder, acted, ready, parked]
    example_ritual:
      group_by: [start_turn]
      totals: {supplies: *supplies, supply_cap: *cap}
      leave_out: [home, holder, acted, main_hero, ready, parked]
