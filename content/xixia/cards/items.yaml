# 道具. The type makes every rule optional, and discards the card once it has been used.

cards:
  - id: xia_sword
    name: {zh: 夏国剑, en: Xia Sword}
    type: item
    origin: edition
    copies: 2
    icon: sword
    flavor:
      zh: 宋人亦称天下第一。
      en: Even the Song called it the finest under heaven.
    rules:
      - after: reveal
        who: you
        edge: wu
        do: [{boost: 4}]

  - id: divine_crossbow
    name: {zh: 神臂弓, en: Divine-Arm Crossbow}
    type: item
    origin: edition
    copies: 2
    icon: crossbow
    flavor:
      zh: 三百步外，能洞重甲。
      en: It pierces armour at three hundred paces.
    rules:
      - after: reveal
        who: you
        do: [{weaken: 2, who: opponent}]

  - id: cold_forged_armour
    name: {zh: 冷锻甲, en: Cold-Forged Armour}
    type: item
    origin: edition
    copies: 1
    icon: armour
    flavor:
      zh: 坚滑光莹，劲弩难入。
      en: Hammered cold until bolts glance off it.
    rules:
      - before: forfeit_stake
        who: you
        do: [cancel, {draw: 1}]

  - id: whirlwind_catapult
    name: {zh: 旋风炮, en: Whirlwind Catapult}
    type: item
    origin: edition
    copies: 1
    icon: catapult
    flavor:
      zh: 立于驼鞍，飞石如拳。
      en: Fist-sized stones, thrown from a camel’s saddle.
    rules:
      - after: storm
        who: you
        do:
          - until: battle
            rules:
              - {modify: strength, who: you, add: 1}
              - {forbid: surrender, who: opponent}

  - id: pearl_in_the_palm
    name: {zh: 番汉合时掌中珠, en: Pearl in the Palm}
    type: item
    origin: edition
    copies: 1
    icon: book
    flavor:
      zh: 不学番言，岂和番人之众。
      en: A glossary of two tongues, small enough for a sleeve.
    rules:
      - after: reveal
        who: you
        edge: wen
        do: [{boost: 2}, {dig: 3}]

  - id: tangut_horse
    name: {zh: 党项马, en: Tangut Horse}
    type: item
    origin: edition
    copies: 1
    icon: horse
    flavor:
      zh: 朝发灵州，暮至夏州。
      en: Still fresh when the battle is over.
    rules:
      - after: win_attack
        who: you
        do: [{gain_temporary: 2}, rally]

  - id: white_camel
    name: {zh: 白骆驼, en: White Camel}
    type: item
    origin: edition
    copies: 1
    icon: camel
    flavor:
      zh: 流沙千里，不饮而行。
      en: It crosses the sands without a drink.
    rules:
      - action: main
        do: [{unpark: 3}]

  - id: skin_raft
    name: {zh: 浑脱, en: Skin Raft}
    type: item
    origin: edition
    copies: 1
    icon: raft
    flavor:
      zh: 吹革为囊，夜渡黄河。
      en: Blown-up hides carry an army over the river by night.
    rules:
      - action: main
        with: {army: your_army, site: "open_site_near(army, 2)"}
        do: [{move: army, to: site}]

  - id: courier_tally
    name: {zh: 敕燃马牌, en: Courier’s Tally}
    type: item
    origin: edition
    copies: 1
    icon: tally
    flavor:
      zh: 敕令所至，驿马如焚。
      en: By imperial order, ride as if the horse were on fire.
    rules:
      - action: main
        with: {army: your_army_at_home, site: "open_site_near(army, 3)"}
        do: [{move: army, to: site}]

  - id: spoils_of_lingzhou
    name: {zh: 灵州收书, en: Spoils of Lingzhou}
    type: item
    origin: edition
    copies: 1
    icon: chest
    tags: [fragments]
    flavor:
      zh: 诸将争取金帛，一人独收遗书。
      en: The generals took the gold. One man took the books.
    rules:
      - after: win_battle
        who: you
        do: [{claim_fragment: opponent}, {draw: 1}]
