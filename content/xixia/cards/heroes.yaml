# Twenty figures from the history of Western Xia. A skill works while its hero is fighting,
# unless it says `while: main_hero`.

heroes:
  - id: li_jiqian
    name: {zh: 李继迁, en: Li Jiqian}
    subtitle: {zh: 太祖, en: The Founder}
    origin: edition
    icon: horse
    edges: {wen: 4, wu: 7, yu: 5}
    rules:
      - after: lose_battle
        who: you
        once_per: turn
        do: [salvage]

  - id: li_deming
    name: {zh: 李德明, en: Li Deming}
    subtitle: {zh: 太宗, en: The Peacemaker}
    origin: edition
    icon: coins
    edges: {wen: 6, wu: 3, yu: 5}
    rules:
      - {modify: supply_cap, who: you, add: 1, while: main_hero}

  - id: yuanhao
    name: {zh: 李元昊, en: Li Yuanhao}
    subtitle: {zh: 景宗, en: The First Emperor}
    origin: edition
    icon: crown
    edges: {wen: 4, wu: 7, yu: 4}
    rules:
      - {modify: edge_uses, who: you, edge: wu, add: 1}

  - id: yeli_renrong
    name: {zh: 野利仁荣, en: Yeli Renrong}
    subtitle: {zh: 创制文字, en: Maker of the Script}
    origin: edition
    icon: brush
    edges: {wen: 9, wu: 2, yu: 5}
    rules:
      - after: win_bout
        who: you
        edge: wen
        do: [{draw: 1}]

  - id: yeli_wangrong
    name: {zh: 野利旺荣, en: Yeli Wangrong}
    subtitle: {zh: 左厢统军, en: General of the Left}
    origin: edition
    icon: banner
    edges: {wen: 4, wu: 8, yu: 5}
    rules:
      - {modify: fee, who: you, subtract: 1}

  - id: yeli_yuqi
    name: {zh: 野利遇乞, en: Yeli Yuqi}
    subtitle: {zh: 天都大王, en: Lord of Tiandu}
    origin: edition
    icon: mountain
    edges: {wen: 3, wu: 8, yu: 5}
    rules:
      - {modify: strength, who: you, add: 2, if: battle_at_armoury}

  - id: zhang_yuan
    name: {zh: 张元, en: Zhang Yuan}
    subtitle: {zh: 国相, en: The Defector}
    origin: edition
    icon: fan
    edges: {wen: 8, wu: 3, yu: 5}
    rules:
      - after: reveal
        who: you
        if: staked_less(you)
        do: [{boost: 2}]

  - id: wu_hao
    name: {zh: 吴昊, en: Wu Hao}
    subtitle: {zh: 谋士, en: The Counsellor}
    origin: edition
    icon: eye
    edges: {wen: 7, wu: 4, yu: 6}
    rules:
      - after: take_the_field
        who: you
        do: [{spy_on: opponent}]

  - id: mozang_epang
    name: {zh: 没藏讹庞, en: Mozang Epang}
    subtitle: {zh: 权相, en: The Regent}
    origin: edition
    icon: seal
    edges: {wen: 6, wu: 4, yu: 6}
    rules:
      - after: win_bout
        who: you
        do: [{seize: 1, victim: opponent}]

  - id: lady_mozang
    name: {zh: 没藏太后, en: Lady Mozang}
    subtitle: {zh: 没藏大师, en: The Nun Empress}
    origin: edition
    icon: lotus
    edges: {wen: 7, wu: 2, yu: 6}
    rules:
      - after: reveal
        who: you
        optional: true
        cost: [{discard: 1}]
        do: [{boost: 2}]

  - id: li_liangzuo
    name: {zh: 李谅祚, en: Li Liangzuo}
    subtitle: {zh: 毅宗, en: The Boy Emperor}
    origin: edition
    icon: sword
    edges: {wen: 5, wu: 6, yu: 5}
    rules:
      - after: reveal
        who: you
        if: behind(you)
        do: [{boost: 3}]

  - id: lady_liang
    name: {zh: 梁太后, en: Lady Liang}
    subtitle: {zh: 临朝称制, en: The Warring Dowager}
    origin: edition
    icon: phoenix
    edges: {wen: 6, wu: 6, yu: 5}
    rules:
      - {forbid: surrender, who: opponent, if: hero_revealed(you)}

  - id: liang_yimai
    name: {zh: 梁乙埋, en: Liang Yimai}
    subtitle: {zh: 外戚, en: The Dowager’s Brother}
    origin: edition
    icon: tally
    edges: {wen: 6, wu: 4, yu: 6}
    rules:
      - after: reveal
        who: you
        if: staked_more(you)
        do: [{boost: 2}]

  - id: renduo_baozhong
    name: {zh: 仁多保忠, en: Renduo Baozhong}
    subtitle: {zh: 卓啰监军, en: Warden of Zhuoluo}
    origin: edition
    icon: shield
    edges: {wen: 4, wu: 6, yu: 5}
    rules:
      - {modify: strength, who: you, add: 1, if: defending(you)}

  - id: li_qianshun
    name: {zh: 李乾顺, en: Li Qianshun}
    subtitle: {zh: 崇宗, en: The Diplomat}
    origin: edition
    icon: scales
    edges: {wen: 6, wu: 3, yu: 6}
    rules:
      - {modify: wins_ties, who: you, set: true}

  - id: weiming_chage
    name: {zh: 嵬名察哥, en: Weiming Chage}
    subtitle: {zh: 晋王, en: Prince of Jin}
    origin: edition
    icon: bow
    edges: {wen: 3, wu: 6, yu: 4}
    rules:
      - {modify: battle_length, set: 1}

  - id: li_renxiao
    name: {zh: 李仁孝, en: Li Renxiao}
    subtitle: {zh: 仁宗, en: The Devout}
    origin: edition
    icon: pagoda
    edges: {wen: 8, wu: 2, yu: 6}
    rules:
      - after: complete_ritual
        who: you
        while: main_hero
        do: [{draw: 2}]

  - id: ren_dejing
    name: {zh: 任得敬, en: Ren Dejing}
    subtitle: {zh: 楚王, en: The Usurper}
    origin: edition
    icon: dagger
    edges: {wen: 5, wu: 5, yu: 6}
    rules:
      - after: win_battle
        who: you
        do: [{steal_card: opponent}]

  - id: wo_daochong
    name: {zh: 斡道冲, en: Wo Daochong}
    subtitle: {zh: 蕃汉教授, en: The Historian}
    origin: edition
    icon: book
    edges: {wen: 9, wu: 1, yu: 5}
    rules:
      - after: trade
        who: you
        while: main_hero
        do: [{gain_temporary: 1}]

  - id: weiming_linggong
    name: {zh: 嵬名令公, en: Weiming Linggong}
    subtitle: {zh: 死守灵州, en: The Last Defender}
    origin: edition
    icon: wall
    edges: {wen: 4, wu: 5, yu: 7}
    rules:
      - {modify: strength, who: you, add: 2, if: "holds_capitals(opponent, 2)"}
