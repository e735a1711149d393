cards:
  - id: groundwork
    name: {zh: 场地卡, en: Groundwork}
    type: plain
    icon: bricks
    origin: designer
    flavor: {zh: 圣途由一砖一石铺成。, en: The sacred path is laid one stone at a time.}
    rules: []

  - id: overtime
    name: {zh: 赶工, en: Overtime}
    type: general
    tags: [draws]
    icon: hammer
    flavor: {zh: 时代不等人。, en: The age will not wait.}
    do:
      - {give: diligent}
      - {give: weary}
      - {draw: 1}

  - id: helping_hand
    name: {zh: 援手, en: Helping Hand}
    type: general
    tags: [draws]
    icon: hand
    flavor: {zh: 人情总是要还的。, en: Every favour is a loan.}
    target: another_player
    do:
      - {give: diligent, to: target}
      - {draw: 2}

  - id: cornerstone
    name: {zh: 奠基, en: Cornerstone}
    type: general
    tags: [draws]
    icon: bricks
    flavor: {zh: 圣庭的残垣，正好做新的地基。, en: The old Court’s rubble makes a fine footing.}
    do:
      - {draw: 1}
      - may: [build]

  - id: scavenge
    name: {zh: 拾荒, en: Scavenge}
    type: general
    tags: [draws]
    icon: lantern
    flavor: {zh: 众神走得匆忙，落下不少东西。, en: The gods left in a hurry.}
    do:
      - {draw: 3}
      - {discard: 1}

  - id: pickpocket
    name: {zh: 行窃, en: Pickpocket}
    type: general
    icon: coins
    flavor: {zh: 祈祷的人都闭着眼。, en: People close their eyes to pray.}
    target: another_player
    do:
      - {steal: target}

  - id: brawl
    name: {zh: 斗殴, en: Brawl}
    type: general
    icon: swords
    flavor: {zh: 教义之争，往往以板凳收场。, en: Most points of doctrine are settled with a stool.}
    target: another_player
    do:
      - roll
      - if: rolled_at_least(3)
        do: [{give: wounded, to: target}]
        else: [{give: wounded}]

  - id: accusation
    name: {zh: 告发, en: Accusation}
    type: general
    tags: [accuses]
    icon: scales
    flavor: {zh: 站得越高，把柄越多。, en: "The taller the house, the more windows."}
    target: another_player
    do:
      - {give: guilty, to: target}
      - if: venue_active(target)
        do: [{discard: 2, who: target}]

  - id: herbs
    name: {zh: 草药, en: Healing Herbs}
    type: general
    icon: sprout
    flavor: {zh: 苦，但是管用。, en: "Bitter, but it works."}
    target: any_player
    do:
      - {cure: target}

  - id: shall_we_dance
    name: {zh: 邀舞, en: Shall We Dance}
    type: general
    icon: dance
    flavor: {zh: 终焉之前，还来得及跳一支舞。, en: There is time for one more before the end.}
    target: another_player
    do:
      - {ask_to_dance: target}

  - id: beguile
    name: {zh: 倾心, en: Beguile}
    type: general
    icon: heart
    flavor: {zh: 你怎么忍心说“不”？, en: How could you say no?}
    target: another_player
    do:
      - {charm: target}

  - id: keyhole
    name: {zh: 窥探, en: Keyhole}
    type: general
    tags: [draws]
    icon: keyhole
    flavor: {zh: 门锁得再紧，也留着一个孔。, en: Every lock comes with a hole in it.}
    target: another_player
    do:
      - {inspect: target}
      - {draw: 1}

  - id: wishing_well
    name: {zh: 许愿井, en: Wishing Well}
    type: general
    tags: [draws]
    icon: well
    flavor: {zh: 井底也许还住着一位小神。, en: Some small god may still live down there.}
    do:
      - roll
      - if: rolled_at_least(4)
        do: [{give: lucky}]
        else: [{draw: 1}]

  - id: forced_labour
    name: {zh: 徭役, en: Forced Labour}
    type: general
    icon: chains
    flavor: {zh: 你的活，明天再干。, en: Your own work can wait.}
    target: another_player
    do:
      - {give: weary, to: target}
      - {lose: diligent, who: target}
