# Commanders of the Tangut army's corps, who fill the hero deck to 36.

heroes:
  - id: iron_hawks
    name: {zh: 铁鹞子, en: Iron Hawks}
    subtitle: {zh: 重骑统领, en: Heavy cavalry}
    origin: edition
    icon: hawk
    copies: 3
    tags: [commander]
    edges: {wen: 3, wu: 7, yu: 6}
    rules:
      - {modify: strength, who: you, edge: wu, add: 2, if: attacking(you)}

  - id: hill_runners
    name: {zh: 步跋子, en: Hill Runners}
    subtitle: {zh: 山地步军统领, en: Mountain infantry}
    origin: edition
    icon: spear
    copies: 3
    tags: [commander]
    edges: {wen: 5, wu: 6, yu: 6}
    rules:
      - after: win_battle
        who: you
        do: [{unpark: 2}]

  - id: camel_gunners
    name: {zh: 泼喜军, en: Camel Gunners}
    subtitle: {zh: 驼炮统领, en: Camel artillery}
    origin: edition
    icon: camel
    copies: 3
    tags: [commander]
    edges: {wen: 5, wu: 6, yu: 4}
    rules:
      - after: reveal
        who: opponent
        edge: yu
        do: [{weaken: 2, who: who}]

  - id: captive_takers
    name: {zh: 擒生军, en: Captive Takers}
    subtitle: {zh: 游骑统领, en: Raiding horsemen}
    origin: edition
    icon: lasso
    copies: 3
    tags: [commander]
    edges: {wen: 4, wu: 7, yu: 6}
    rules:
      - after: win_battle
        who: you
        do: [{steal_hero: opponent}]

  - id: city_garrison
    name: {zh: 监军司, en: Garrison Command}
    subtitle: {zh: 守城统军, en: Keepers of the walls}
    origin: edition
    icon: watchtower
    copies: 4
    tags: [commander]
    edges: {wen: 5, wu: 4, yu: 6}
    rules:
      - {modify: strength, who: you, add: 2, if: defending_capital(you)}
