# The face-up card of each era. Its rule helps those who opened it.
eras:
  - id: age_of_wandering
    name: {zh: 漂泊时代, en: Age of Wandering}
    type: personal_era
    icon: staff
    rules:
      - {forbid: give, to: you, status: guilty}
      - {after: give, status: guilty, do: [{draw: 1}]}

  - id: age_of_iron
    name: {zh: 钢铁时代, en: Age of Iron}
    type: personal_era
    icon: anvil
    rules:
      - {after: evening, who: you, do: [{may: [build]}]}

  - id: age_of_mercy
    name: {zh: 仁心时代, en: Age of Mercy}
    type: personal_era
    icon: mortar
    rules:
      - after: morning
        who: you
        do:
          - {choose: any_player, optional: true, do: [{cure: chosen}]}

  - id: age_of_faith
    name: {zh: 虔信时代, en: Age of Faith}
    type: personal_era
    icon: bell
    rules:
      - {after: morning, who: you, do: [{give: baptized}]}

  - id: age_of_shadows
    name: {zh: 暗影时代, en: Age of Shadows}
    type: personal_era
    icon: dagger
    rules:
      - {after: give, to: another_player, status: wounded, do: [{steal: to}]}

  - id: age_of_quicksilver
    name: {zh: 水银时代, en: Age of Quicksilver}
    type: personal_era
    icon: vial
    rules:
      - after: evening
        who: you
        do:
          - {choose: another_player, optional: true, do: [{give: poisoned, to: chosen}]}

  - id: age_of_gold
    name: {zh: 黄金时代, en: Age of Gold}
    type: personal_era
    icon: coins
    rules:
      - {after: work, who: another_player, do: [{draw: 1}]}

  - id: age_of_revels
    name: {zh: 欢宴时代, en: Age of Revels}
    type: personal_era
    icon: dance
    rules:
      - {forbid: refuse, asker: you}

  - id: age_of_law
    name: {zh: 律法时代, en: Age of Law}
    type: personal_era
    icon: scales
    rules:
      - {forbid: activate_venue, who: other_player_with(guilty)}

  - id: age_of_stars
    name: {zh: 群星时代, en: Age of Stars}
    type: personal_era
    icon: telescope
    on_fire: []    # Looking is secret, so the host does not cite this era.
    rules:
      - {after: inspect, who: you, do: [{draw: 1}]}
      - {after: morning, who: you, do: [{give: clear_eyed}]}

  - id: age_of_souls
    name: {zh: 亡魂时代, en: Age of Souls}
    type: personal_era
    icon: grave
    rules:
      - {forbid: die, who: you}
      - after: die
        do: [{give: inspired, count: 1}]
        says:
          zh: 当一名玩家死亡后，你获得{count}张【神启】（即使你被放逐）。
          en: After a player dies, gain {count} Inspired, even if you are Exiled.

  - id: age_of_oaths
    name: {zh: 誓约时代, en: Age of Oaths}
    type: personal_era
    icon: shield
    rules:
      - {forbid: target_player, card: taint_card, target: neighbour}
      - {after: give, to: you, status: wounded, do: [{give: favoured}]}

  - id: age_of_fortune
    name: {zh: 机运时代, en: Age of Fortune}
    type: personal_era
    icon: die
    rules:
      - {modify: roll_bonus, who: you, add: 2}

  - id: age_of_daybreak
    name: {zh: 启明时代, en: Age of Daybreak}
    type: sect_era
    icon: dawn
    rules:
      - {forbid: target_player, card: taint_card, target: believer}
      - after: daybreak
        do: [{each: believer, do: [{give: baptized, to: it}]}]

  - id: age_of_towers
    name: {zh: 高塔时代, en: Age of Towers}
    type: sect_era
    icon: tower
    rules:
      - {after: work, who: believer, do: [{may: [{build: who}], by: who}]}

  - id: age_of_the_abyss
    name: {zh: 真渊时代, en: Age of the Abyss}
    type: sect_era
    icon: abyss
    rules:
      - {after: activate_venue, who: unbeliever, do: [{give: cursed, to: who}]}
      - {modify: dusk_draws, who: believer, add: 1}

  - id: age_of_wisdom
    name: {zh: 先贤时代, en: Age of Wisdom}
    type: sect_era
    icon: book
    rules:
      - after: daybreak
        do: [{each: believer, do: [{draw: 2, who: it}, {discard: 1, who: it}]}]

  - id: age_of_pilgrims
    name: {zh: 朝圣时代, en: Age of Pilgrims}
    type: sect_era
    icon: lantern
    rules:
      - after: daybreak
        do: [{each: believer, do: [{give: diligent, to: it}]}]
