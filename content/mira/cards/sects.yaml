# A sect's task counts its living members, whom only the host knows. Its `rules` are its joint action.
sects:
  - id: court_of_dawn
    name: {zh: 曙光圣庭, en: Court of Dawn}
    icon: dawn
    color: gold
    flavor: {zh: 圣庭不曾终焉，只是入夜。, en: The Court has not ended. It is only night.}
    task: sect_mostly(you, 2, baptized)
    era: age_of_daybreak
    rules:
      - action: noon
        label: {zh: 共同行动：晨祷, en: "Joint action: morning prayer"}
        do:
          - rally
          - if: call_answered
            do: [{each: rallied_member, do: [{give: baptized, to: it}]}]

  - id: tower_masons
    name: {zh: 筑塔会, en: Tower Masons}
    icon: tower
    color: umber
    flavor: {zh: 神不下来，我们就上去。, en: "If the gods will not come down, we will go up."}
    task: sect_built_and_mostly(you, 6, diligent)
    era: age_of_towers
    rules:
      - action: noon
        label: {zh: 共同行动：合力筑塔, en: "Joint action: raise the tower"}
        do:
          - rally
          - if: call_answered
            do: [{each: rallied_member, do: [{build: it}]}]

  - id: abyssal_choir
    name: {zh: 真渊唱诗班, en: Abyssal Choir}
    icon: abyss
    color: violet
    flavor: {zh: 头颅还在唱，我们只是和声。, en: The head still sings. We only harmonize.}
    task: has_members(you, 2) and outsiders_afflicted(you)
    era: age_of_the_abyss
    rules:
      - action: noon
        label: {zh: 共同行动：挽歌, en: "Joint action: sing a dirge"}
        do:
          - rally
          - if: call_answered
            do: [{choose: another_player, do: [{give: cursed, to: chosen}]}]

  - id: heirs_of_the_sages
    name: {zh: 先贤遗脉, en: Heirs of the Sages}
    icon: book
    color: slate
    flavor: {zh: 答案早已写下，只是散落各处。, en: "The answer was written long ago, on scattered pages."}
    task: members_blessed(you, 4)
    era: age_of_wisdom
    rules:
      - action: noon
        label: {zh: 共同行动：研读遗篇, en: "Joint action: study the old pages"}
        do:
          - rally
          - if: call_answered
            do: [{each: rallied_member, do: [{draw: 2, who: it}]}]

  - id: lantern_pilgrims
    name: {zh: 提灯朝圣团, en: Lantern Pilgrims}
    icon: lantern
    color: verdigris
    flavor: {zh: 灯够多，夜就不算夜。, en: Enough lanterns make a day.}
    task: sect_mostly_shown_well(you, 2)
    era: age_of_pilgrims
    rules:
      - action: noon
        label: {zh: 共同行动：提灯巡行, en: "Joint action: light the lanterns"}
        do:
          - rally
          - if: call_answered
            do: [{each: rallied_member, do: [{cure: it, who: it}]}]

# The sect cards dealt at set-up. They share the sects' back.
standings:
  - id: leader_card
    name: {zh: 教主, en: Leader}
    icon: crown
    copies: 3
    text:
      zh: |-
        第一个午夜，选择一个尚无人选的教派，换取其教主牌。
        每个午夜，你可以不出牌，改用任意一张手牌邀请一名其他玩家入教。
        你死亡时，可指定一名存活的教徒继任，否则教派灭亡。
      en: |-
        On the first midnight, choose a sect that nobody has taken, and swap this for its Leader card.
        Each midnight, instead of playing a card, you may spend any card to invite another player to your sect.
        When you die, name a living member to succeed you, or the sect dies out.

  - id: sectless_card
    name: {zh: 无教派, en: Sectless}
    icon: staff
    origin: edition
    copies: 9
    text:
      zh: |-
        你没有教派任务，因此无法通过时代获胜。
        教主可能在午夜邀请你入教：点头接受，即换取该教派的教徒牌。
        从第{first_petition_round}个午夜起，你可以不出牌，改用任意一张手牌**自荐**：若当夜未接受入教邀请，则加入存活成员最少的教派。
      en: |-
        You have no sect task, so you cannot yet win through an era.
        A leader may invite you at midnight. Nod to accept, and swap this for that sect’s Member card.
        Each midnight from round {first_petition_round}, instead of playing a card, you may spend any card to **petition**. Unless recruited that night, you join the sect with the fewest living members.
