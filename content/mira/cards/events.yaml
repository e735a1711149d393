# An event's `do` happens as it is revealed, and its `rules` hold for half a day.
events:
  - id: harvest
    name: {zh: 丰收, en: Harvest}
    icon: wheat
    flavor: {zh: 麦子不知道时代要结束了。, en: Nobody told the wheat that the age is ending.}
    do:
      - {each: any_player, do: [{draw: 1, who: it}]}

  - id: famine
    name: {zh: 饥荒, en: Famine}
    icon: skull
    flavor: {zh: 连供桌也空了。, en: Even the altars are bare.}
    rules:
      - {forbid: draw}
      - {forbid: play, card: drawing_card}

  - id: sabbath
    name: {zh: 安息日, en: Sabbath}
    icon: candle
    flavor: {zh: 放下锤子。, en: Put the hammer down.}
    do:
      - {each: any_player, do: [{lose: weary, who: it}]}
    rules:
      - {forbid: work}

  - id: holy_truce
    name: {zh: 神圣休战, en: Holy Truce}
    icon: dove
    flavor: {zh: 刀还在袖子里。, en: The knives stay up their sleeves.}
    rules:
      - {forbid: play, card: taint_card}

  - id: silent_gods
    name: {zh: 众神沉默, en: The Gods Fall Silent}
    icon: closed_eye
    flavor: {zh: 祷告只换来回声。, en: Only the echo answers.}
    rules:
      - {forbid: play, card: revelation_card}

  - id: curfew
    name: {zh: 缄默令, en: Edict of Silence}
    icon: bell
    flavor: {zh: 钟响之后，不得出声。, en: Not a word after the bell.}
    rules:
      - {forbid: speak}

  - id: blood_moon
    name: {zh: 血月, en: Blood Moon}
    icon: blood_moon
    flavor: {zh: 它白天也不肯落下。, en: It will not set even by day.}
    rules:
      - before: give
        to: someone
        status: negative_status
        do: [{change: count, add: 1}]

  - id: holy_rain
    name: {zh: 圣雨, en: Holy Rain}
    icon: rain
    flavor: {zh: 先落在没有屋檐的人身上。, en: It falls first on those without a roof.}
    do:
      - {each: unblessed_player, do: [{give: baptized, to: it}]}

  - id: plague
    name: {zh: 瘟疫, en: Plague}
    icon: vial
    flavor: {zh: 井水有股甜味。, en: The well water tastes sweet.}
    do:
      - each: any_player
        do:
          - {roll: it}
          - if: rolled_at_most(2)
            do: [{give: poisoned, to: it}]

  - id: yegen_whispers
    name: {zh: 耶根低语, en: Yegen Whispers}
    icon: abyss
    flavor: {zh: 塔上的头颅动了动嘴唇。, en: The head on the tower moves its lips.}
    do:
      - {pick: someone, as: listener, do: [{give: tainted, to: listener}]}

  - id: amnesty
    name: {zh: 大赦, en: Amnesty}
    icon: key
    flavor: {zh: 狱卒早就走了。, en: The jailers left long ago.}
    do:
      - {each: any_player, do: [{lose_all: guilty, who: it}]}
    rules:
      - {forbid: give, status: guilty}
      - {forbid: play, card: accusing_card}

  - id: great_works
    name: {zh: 大兴土木, en: Great Works}
    icon: hammer
    flavor: {zh: 曙光之塔又要加高一层。, en: The Tower of Dawn is to have another storey.}
    do:
      - each: any_player
        do:
          - may: [{give: diligent, to: it}]
            cost: [{pay: 2, who: it}]
            by: it

  - id: earthquake
    name: {zh: 地动, en: Earthquake}
    icon: ruin
    flavor: {zh: 真渊翻了个身。, en: The Abyss turns over in its sleep.}
    do:
      - each: builder
        do:
          - {roll: it}
          - if: rolled_at_most(2)
            do: [{demolish: it}]

  - id: tithe
    name: {zh: 什一税, en: Tithe}
    icon: coins
    flavor: {zh: 圣庭倒了，税吏还在。, en: The Court has fallen. Its collectors have not.}
    do:
      - {each: any_player, do: [{discard: 1, who: it}]}

  - id: falling_stars
    name: {zh: 星陨, en: Falling Stars}
    icon: star
    flavor: {zh: 每一颗都曾是神。, en: Each of them was once a god.}
    do:
      - each: any_player
        do:
          - {roll: it}
          - if: rolled_at_least(6)
            do: [{give: inspired, to: it}]

  - id: thick_fog
    name: {zh: 浓雾, en: Thick Fog}
    icon: fog
    flavor: {zh: 敌人和朋友一样难找。, en: Foes are as hard to find as friends.}
    rules:
      - {forbid: be_targeted}

  - id: mercy
    name: {zh: 众神垂怜, en: Mercy}
    icon: hand
    flavor: {zh: 棋子已经不多了。, en: They are running short of pieces.}
    do:
      - {each: any_player, do: [{lose: wounded, who: it}]}
    rules:
      - {forbid: die, who: someone}

  - id: carnival
    name: {zh: 狂欢节, en: Carnival}
    icon: mask
    flavor: {zh: 今天，谁都可以是任何人。, en: Today anyone may be anyone.}
    do:
      - {each: player_in_turn, do: [{surrender_card: next_player(it), who: it}]}

  - id: sages_counsel
    name: {zh: 先贤指引, en: The Sages’ Counsel}
    icon: book
    flavor: {zh: 先认清与你同行的人。, en: First know who walks beside you.}
    do:
      - each: any_player
        do: [{inspect: next_player(it), who: it}]
        says:
          zh: 每名玩家查看其下家的一张身份牌。
          en: Each player looks at one identity card of the player after them.

  - id: eclipse
    name: {zh: 天蚀, en: Eclipse}
    icon: eclipse
    flavor: {zh: 新时代迟到了。, en: The new age is running late.}
    rules:
      - {forbid: activate_venue}
      - {forbid: open_era}
      - {forbid: play, card: first_light}
