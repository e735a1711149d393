# A profession's `rules` are its skill. Using it reveals the card, so a skill is always a choice. It
# comes in its owner's own turn, as being asked in another's would give the profession away.
professions:
  - id: outcast
    name: {zh: 流亡者, en: Outcast}
    icon: staff
    flavor: {zh: 没有归处的人，哪里都去得。, en: "With no road home, every road is open."}
    needs: {white: 1, black: 2}
    task: venue_stands(you) and someone_has(exiled)
    venue: wasteland_camp
    era: age_of_wandering
    rules:
      - action: noon
        label: {zh: 技能：获得【疲惫】，抽牌, en: "Skill: grow Weary to draw"}
        once_per: day
        do: [{give: weary}, {draw: 2}]

  - id: smith
    name: {zh: 铁匠, en: Smith}
    icon: anvil
    color: amber
    flavor: {zh: 时代是一锤一锤打出来的。, en: An age is made one blow at a time.}
    needs: {white: 1, black: 2}
    task: venue_stands(you) and has_at_least(you, diligent, 2)
    venue: great_forge
    era: age_of_iron
    rules:
      - after: work
        who: you
        optional: true
        cost: [{pay: 2}]
        do: [{give: diligent}]

  - id: physician
    name: {zh: 医师, en: Physician}
    icon: mortar
    color: verdigris
    flavor: {zh: 神救灵魂，我救剩下的。, en: The gods save souls. I save the rest.}
    needs: {white: 2, black: 1}
    task: venue_stands(you) and neighbourhood_well(you)
    venue: hospice
    era: age_of_mercy
    rules:
      - action: noon
        label: {zh: "技能：医治{target}", en: "Skill: treat {target}"}
        once_per: day
        target: any_player
        cost: [{pay: 1}]
        do: [{cure: target}]

  - id: priest
    name: {zh: 祭司, en: Priest}
    icon: bell
    color: gold
    flavor: {zh: 总得有人继续敲钟。, en: Someone has to keep ringing the bell.}
    needs: {white: 2}
    task: venue_stands(you) and two_thirds_have(baptized)
    venue: chapel_of_springs
    era: age_of_faith
    rules:
      - action: dusk
        label: {zh: "技能：为{target}施洗", en: "Skill: baptize {target}"}
        once_per: day
        target: another_player
        cost: [{pay: 2}]
        do: [{give: baptized, to: target}, {give: baptized}]

  - id: assassin
    name: {zh: 刺客, en: Assassin}
    icon: dagger
    color: crimson
    flavor: {zh: 旧时代不会自己死去。, en: The old age will not die by itself.}
    needs: {black: 1}
    task: venue_stands(you) and several_have(wounded)
    venue: blind_alley
    era: age_of_shadows
    rules:
      - action: dusk
        label: {zh: 技能：行刺, en: "Skill: strike"}
        once_per: day
        cost: [{pay: 1}]
        do:
          - roll
          - if: rolled_at_least(2)
            do: [{choose: another_player, do: [{give: wounded, to: chosen}]}]

  - id: alchemist
    name: {zh: 炼金术士, en: Alchemist}
    icon: vial
    color: verdigris
    flavor: {zh: 药与毒，只差一滴。, en: Cure and poison are one drop apart.}
    needs: {white: 1, black: 1}
    task: venue_stands(you) and most_have(poisoned)
    venue: fuming_laboratory
    era: age_of_quicksilver
    rules:
      - action: dusk
        label: {zh: "技能：与{target}一同试药", en: "Skill: share a draught with {target}"}
        once_per: day
        target: another_player
        do: [{give: poisoned, to: target}, {give: poisoned}]

  - id: merchant
    name: {zh: 商人, en: Merchant}
    icon: coins
    color: amber
    flavor: {zh: 末日也是一门生意。, en: The end of the world is good for trade.}
    needs: {white: 2, black: 1}
    task: venue_stands(you) and holds_cards(you, 13)
    venue: grand_bazaar
    era: age_of_gold
    rules:
      - action: dusk
        label: {zh: "技能：与{target}交易", en: "Skill: trade with {target}"}
        once_per: day
        target: another_player
        cost: [{hand_over: target}]
        do: [{draw: 2}]

  - id: dancer
    name: {zh: 舞者, en: Dancer}
    icon: dance
    color: violet
    flavor: {zh: 跟上我的步子。, en: Follow my lead.}
    needs: {white: 2, black: 1}
    task: venue_stands(you) and partner_established(you)
    venue: masked_ballroom
    era: age_of_revels
    rules:
      - action: dusk
        label: {zh: "技能：向{target}邀舞", en: "Skill: ask {target} to dance"}
        once_per: day
        target: another_player
        cost: [{pay: 1}]
        do: [{ask_to_dance: target}]

  - id: inquisitor
    name: {zh: 审判官, en: Inquisitor}
    icon: scales
    color: crimson
    flavor: {zh: 无罪，只是还没审到。, en: The innocent have simply not been asked yet.}
    needs: {white: 1}
    task: venue_stands(you) and several_have(guilty)
    venue: tribunal
    era: age_of_law
    rules:
      - action: noon
        label: {zh: "技能：审问{target}", en: "Skill: interrogate {target}"}
        once_per: day
        target: another_player
        cost: [{pay: 1}]
        do: [{inspect: target}, {give: guilty, to: target}]

  - id: astrologer
    name: {zh: 占星师, en: Astrologer}
    icon: telescope
    color: indigo
    flavor: {zh: 天上空出了许多位置。, en: There are so many vacancies in the sky.}
    needs: {black: 2}
    task: venue_stands(you) and has(you, clear_eyed) and has(you, inspired)
    venue: observatory
    era: age_of_stars
    rules:
      - action: dusk
        label: {zh: 技能：观星, en: "Skill: read the stars"}
        once_per: day
        cost: [{pay: 1}]
        do:
          - roll
          - if: rolled_at_least(4)
            do: [{give: clear_eyed}]

  - id: gravekeeper
    name: {zh: 守墓人, en: Gravekeeper}
    icon: grave
    color: stone
    flavor: {zh: 我这里，连神都葬得下。, en: I have room here even for gods.}
    needs: {white: 1, black: 2}
    task: venue_stands(you) and has(you, revived) and someone_has(ghostly)
    venue: catacombs
    era: age_of_souls
    rules:
      - action: dusk
        label: {zh: 技能：招魂, en: "Skill: call a spirit out"}
        once_per: day
        cost: [{pay: 1}]
        do:
          - roll
          - if: rolled_at_least(3)
            do: [{choose: any_player, do: [{lend: ghostly, to: chosen, rounds: 1}]}]

  - id: knight
    name: {zh: 骑士, en: Knight}
    icon: shield
    color: slate
    flavor: {zh: 誓言比圣庭活得久。, en: The oath has outlived the Court.}
    needs: {white: 2, black: 1}
    task: venue_stands(you) and has(you, wounded) and has(you, favoured)
    venue: citadel
    era: age_of_oaths
    rules:
      - action: dusk
        label: {zh: "技能：替{target}受难", en: "Skill: suffer for {target}"}
        once_per: day
        target: other_curable_player
        cost: [{cure: target}]
        do: [{give: wounded}, {draw: 2}]

  - id: gambler
    name: {zh: 赌徒, en: Gambler}
    icon: die
    color: violet
    flavor: {zh: 众神也不过是在掷骰子。, en: The gods are only rolling dice too.}
    needs: {white: 1, black: 1}
    task: venue_stands(you) and has(you, lucky) and has_built(you, 4)
    venue: dice_den
    era: age_of_fortune
    rules:
      - action: noon
        label: {zh: 技能：下注, en: "Skill: place a bet"}
        once_per: day
        cost: [{pay: 1}]
        do:
          - roll
          - if: rolled_at_least(4)
            do: [{draw: 3}]
