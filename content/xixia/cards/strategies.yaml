# 战略. Those tagged `tactic` are played in a battle, before a bout, on anyone's turn.

cards:
  - id: white_salt
    name: {zh: 青白盐, en: Blue-White Salt}
    type: strategy
    origin: edition
    copies: 1
    icon: salt
    flavor:
      zh: 盐池之利，可当十万兵。
      en: The salt lakes pay for the wars.
    do: [{gain_temporary: 3}]

  - id: call_to_arms
    name: {zh: 点集, en: Call to Arms}
    type: strategy
    origin: edition
    copies: 1
    icon: banner
    flavor:
      zh: 银牌一出，诸部毕至。
      en: The silver tablet goes out, and the clans ride in.
    do: [recruit, draw_hero]

  - id: border_market
    name: {zh: 榷场, en: Border Market}
    type: strategy
    origin: edition
    copies: 1
    icon: scales
    flavor:
      zh: 以驼马易茶绢。
      en: Camels and horses for tea and silk.
    target: another_player
    do:
      - {gain: 1, who: target}
      - {draw: 3}
      - {discard: 1}

  - id: soldier_farms
    name: {zh: 屯田, en: Soldier Farms}
    type: strategy
    origin: edition
    copies: 1
    icon: wheat
    flavor:
      zh: 且耕且战，窖粟于城。
      en: Plough in spring, and fight on the harvest.
    target: your_city
    do: [{stock: 4, site: target}]

  - id: stupa_library
    name: {zh: 塔中遗书, en: The Stupa Library}
    type: strategy
    origin: edition
    copies: 2
    icon: pagoda
    tags: [fragments]
    flavor:
      zh: 黄沙之下，万卷犹存。
      en: Ten thousand leaves lie under the sand.
    do: [{dig: 6}]

  - id: seek_the_annals
    name: {zh: 寻访残卷, en: Seek the Annals}
    type: strategy
    origin: edition
    copies: 3
    icon: scroll
    tags: [fragments, rites]
    flavor:
      zh: 辽宋金皆有史，独夏无之。
      en: Liao, Song and Jin each had a history. Xia had none.
    do: [find_fragment]

  - id: movable_type
    name: {zh: 活字重印, en: Movable Type}
    type: strategy
    origin: edition
    copies: 1
    icon: type
    tags: [fragments]
    flavor:
      zh: 书可焚，字不可灭。
      en: A book can be burnt, and printed again.
    do: [salvage]

  - id: demand_tribute
    name: {zh: 遣使索书, en: Demand the Book}
    type: strategy
    origin: edition
    copies: 1
    icon: seal
    tags: [fragments, rites]
    flavor:
      zh: 献马七十匹，求书一部。
      en: The envoy brings horses, and an army behind them.
    target: another_player
    do: [{claim_fragment: target}, {draw: 1}]

  - id: imperial_library
    name: {zh: 诏求遗书, en: Edict for Lost Books}
    type: strategy
    origin: edition
    copies: 2
    icon: letter
    tags: [fragments, rites]
    flavor:
      zh: 凡有片纸，悉送秘阁。
      en: Every leaf in private hands is to be sent to the palace.
    do: [gather_lone_fragments]

  - id: spy
    name: {zh: 细作, en: Spy}
    type: strategy
    origin: edition
    copies: 1
    icon: eye
    tags: [fragments]
    flavor:
      zh: 僧衣之下，藏着蜡丸。
      en: A monk’s robe, and a letter sealed in wax.
    target: another_player
    do: [{spy_on: target}, {steal_card: target}]

  - id: eclipse
    name: {zh: 天狗食日, en: Eclipse}
    type: strategy
    origin: edition
    copies: 1
    icon: eclipse
    flavor:
      zh: 卜者曰：不吉。
      en: The diviners send everyone home.
    target: worshipper
    do: [{break_ritual: target}, {draw: 1}]

  - id: sow_discord
    name: {zh: 反间计, en: Sow Discord}
    type: strategy
    origin: edition
    copies: 1
    icon: dagger
    flavor:
      zh: 一枣一龟，野利见疑。
      en: One forged letter cost Yuanhao his best generals.
    target: another_player
    do: [{steal_hero: target}]

  - id: burn_the_granary
    name: {zh: 焚粮, en: Burn the Granary}
    type: strategy
    origin: edition
    copies: 1
    icon: fire
    flavor:
      zh: 轻骑抄其后，粮道遂绝。
      en: Light horse, a dark night and a torch.
    target: unguarded_store
    do: [{burn_store: target}]

  - id: breach_the_dykes
    name: {zh: 决河灌营, en: Breach the Dykes}
    type: strategy
    origin: edition
    copies: 1
    icon: wave
    flavor:
      zh: 灵州城下，一夜成泽。
      en: The besiegers of Lingzhou woke in a lake.
    target: adjacent_enemy_army
    do: [{drive_back: target}]

  - id: blood_oath
    name: {zh: 歃血为盟, en: Blood Oath}
    type: strategy
    origin: edition
    copies: 1
    icon: cup
    tags: [tactic]
    flavor:
      zh: 髑髅盛酒，誓不旋踵。
      en: Wine and blood, drunk from a skull.
    if: between_bouts(you)
    do:
      - until: battle
        rules:
          - {modify: strength, who: you, add: 2}
          - {forbid: surrender, who: you}
