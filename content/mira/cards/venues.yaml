# The face-up card of each profession's venue.
venues:
  - id: wasteland_camp
    name: {zh: 荒原营地, en: Wasteland Camp}
    icon: tent
    rules:
      - {modify: dawn_draws, who: afflicted_player, add: 1}

  - id: great_forge
    name: {zh: 大熔炉, en: Great Forge}
    icon: anvil
    rules:
      - {after: build, do: [{give: diligent, to: who}]}

  - id: hospice
    name: {zh: 济世医馆, en: Hospice}
    icon: mortar
    rules:
      - after: nightfall
        do:
          - each: afflicted_player
            do:
              - {may: [{cleanse: it}], cost: [{pay: 1, who: it}], by: it}

  - id: chapel_of_springs
    name: {zh: 圣泉礼拜堂, en: Chapel of Springs}
    icon: bell
    rules:
      - {after: work, do: [{give: baptized, to: who}]}

  - id: blind_alley
    name: {zh: 无灯巷, en: Blind Alley}
    icon: dagger
    rules:
      - {after: give, status: wounded, do: [{discard: 1, who: to}]}

  - id: fuming_laboratory
    name: {zh: 毒雾工坊, en: Fuming Laboratory}
    icon: vial
    rules:
      - after: play_openly
        card: general_card
        do: [{give: poisoned, to: who}]

  - id: grand_bazaar
    name: {zh: 大集市, en: Grand Bazaar}
    icon: coins
    rules:
      - {modify: dusk_draws, add: 1}

  - id: masked_ballroom
    name: {zh: 假面舞厅, en: Masked Ballroom}
    icon: mask
    rules:
      - after: daybreak
        do: [{each: dancing_player, do: [{give: diligent, to: it}]}]

  - id: tribunal
    name: {zh: 审判庭, en: Tribunal}
    icon: scales
    rules:
      - after: play_openly
        card: taint_card
        do: [{give: guilty, to: who}]

  - id: observatory
    name: {zh: 观星台, en: Observatory}
    icon: telescope
    rules:
      - after: daybreak
        do:
          - each: player_with(clear_eyed)
            do:
              - {roll: it}
              - if: rolled_at_least(5)
                do: [{give: inspired, to: it}]

  - id: catacombs
    name: {zh: 地下墓穴, en: Catacombs}
    icon: grave
    rules:
      - after: nightfall
        do:
          - each: any_player
            do:
              - {may: [{give: revived, to: it}], cost: [{pay: 1, who: it}], by: it}

  - id: citadel
    name: {zh: 誓约堡垒, en: Citadel}
    icon: shield
    rules:
      - after: daybreak
        do: [{each: player_with(wounded), do: [{give: favoured, to: it}]}]

  - id: dice_den
    name: {zh: 骰子酒馆, en: Dice Den}
    icon: die
    rules:
      - after: build
        do:
          - {roll: who}
          - if: rolled_at_least(5)
            do: [{give: lucky, to: who}]
