# 奇谋. The type makes every rule optional, then pays 1 supply and discards the card.

cards:
  - id: haoshui_ambush
    name: {zh: 好水川之伏, en: Ambush at Haoshui}
    type: stratagem
    origin: edition
    copies: 2
    icon: hawk
    flavor:
      zh: 泥盒一开，鸽起伏发。
      en: They opened the boxes, and the pigeons gave the signal.
    rules:
      - after: stand
        who: you
        do:
          - {lose: 2, who: opponent}
          - until: battle
            rules: [{modify: strength, who: you, add: 1}]

  - id: iron_caltrops
    name: {zh: 铁蒺藜, en: Caltrops}
    type: stratagem
    origin: edition
    copies: 2
    icon: caltrop
    flavor:
      zh: 马不能前，人不敢进。
      en: Neither horse nor man will take another step.
    rules:
      - before: attack
        defender: you
        do: [cancel, {exhaust: army}]

  - id: scorched_earth
    name: {zh: 坚壁清野, en: Scorched Earth}
    type: stratagem
    origin: edition
    copies: 1
    icon: fire
    flavor:
      zh: 辽军深入，马无所食。
      en: The Liao horses found not a blade of grass.
    rules:
      - before: raid
        victim: you
        do: [{burn_store: site}, {exhaust: army}]

  - id: intercepted_orders
    name: {zh: 截获军书, en: Intercepted Orders}
    type: stratagem
    origin: edition
    copies: 1
    icon: letter
    flavor:
      zh: 军令未至，已在敌手。
      en: The courier never arrived.
    rules:
      - before: carry_out
        who: another_player
        do: [cancel]

  - id: black_wind
    name: {zh: 黑风骤起, en: Black Wind}
    type: stratagem
    origin: edition
    copies: 3
    icon: wind
    flavor:
      zh: 飞沙蔽日，人马不相见。
      en: The sand rose, and no one could see his own banner.
    rules:
      - before: advance
        who: another_player
        site: a_capital
        do: [cancel, {exhaust: army}]

  - id: loyalists_rise
    name: {zh: 诸部勤王, en: The Loyalists Rise}
    type: stratagem
    origin: edition
    copies: 3
    icon: shield
    flavor:
      zh: 社稷将倾，诸部并起。
      en: The clans will bear two crowns on one head, but not three.
    rules:
      - after: stand
        who: you
        if: holds_capitals(opponent, 2)
        do:
          - until: battle
            rules: [{modify: strength, who: you, add: 3}]

  - id: palace_guard
    name: {zh: 御围六班直, en: The Palace Guard}
    type: stratagem
    origin: edition
    copies: 3
    icon: helmet
    tags: [rites]
    flavor:
      zh: 豪族善射者五千，分番宿卫。
      en: Five thousand archers of good family keep the watch.
    rules:
      - before: disturb_ritual
        who: you
        do:
          - cancel
          - until: battle
            rules:
              - {modify: strength, who: you, add: 2}
              - {after: lose_battle, who: you, do: [{interrupt_ritual: you}]}
            says:
              zh: 本次对战中，你的点数+{add}；若你战败，祭祀仍会中断。
              en: You have +{add} strength for this battle. If you lose the battle, your ritual is interrupted.

  - id: dingchuan_bridge
    name: {zh: 定川断桥, en: The Bridge at Dingchuan}
    type: stratagem
    origin: edition
    copies: 3
    icon: bridge
    flavor:
      zh: 退至长城壕，桥已断。
      en: They fell back to the ditch, and the bridge was gone.
    rules:
      - after: win_bout
        who: you
        do:
          - until: battle
            rules:
              - {modify: strength, who: you, add: 2}
              - {forbid: surrender, who: opponent}

  - id: ill_omen
    name: {zh: 炙勃焦, en: Scorched Bone}
    type: stratagem
    origin: edition
    copies: 1
    icon: bone
    flavor:
      zh: 艾灼羊骨，兆纹指向敌营。
      en: The crack in the shoulder blade points the way.
    rules:
      - after: begin_ritual
        who: another_player
        if: on_mountain(who)
        do:
          - choose: your_army
            as: army
            do: [{choose: "open_site_near(army, 4)", as: site, do: [{move: army, to: site}]}]

  - id: mountain_bandits
    name: {zh: 山道劫书, en: Bandits on the Pass}
    type: stratagem
    origin: edition
    copies: 1
    icon: mountain
    tags: [fragments]
    flavor:
      zh: 上山的路只有一条。
      en: Every pilgrim must come this way.
    rules:
      - after: enter
        who: another_player
        site: the_mountain
        do: [{claim_fragment: who}]

  - id: hidden_in_the_buddha
    name: {zh: 佛腹藏经, en: Hidden in the Buddha}
    type: stratagem
    origin: edition
    copies: 1
    icon: lotus
    flavor:
      zh: 来人只见泥胎。
      en: The searchers saw only clay.
    rules:
      - before: take_card
        victim: you
        do: [cancel, {draw: 1}]

  - id: feigned_flight
    name: {zh: 诈败诱敌, en: Feigned Flight}
    type: stratagem
    origin: edition
    copies: 1
    icon: lasso
    flavor:
      zh: 弃甲于道，伏骑于谷。
      en: The road is strewn with armour, and the valley is full of horse.
    rules:
      - after: lose_battle
        who: you
        do: [{seize: 2, victim: opponent}, {steal_card: opponent}]
