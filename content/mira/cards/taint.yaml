cards:
  - id: poisoned_cup
    name: {zh: 毒酒, en: Poisoned Cup}
    type: taint
    icon: cup
    flavor: {zh: 敬新时代。, en: To the new age.}
    target: another_player
    do:
      - {give: poisoned, to: target}
      - if: has(target, wounded)
        do: [{discard: 1, who: target}]

  - id: hidden_blade
    name: {zh: 暗刃, en: Hidden Blade}
    type: taint
    icon: dagger
    variants: [{copies: 3, colour: black}]
    flavor: {zh: 累极了的人睡得最沉。, en: The tired sleep soundest.}
    target: another_player
    do:
      - if: has(target, weary)
        do: [{give: wounded, to: target, count: 2}]
        else: [{give: wounded, to: target}]

  - id: malediction
    name: {zh: 咒缚, en: Malediction}
    type: taint
    icon: hex
    flavor: {zh: 把祷文倒过来念就是了。, en: It is only a prayer said backwards.}
    target: another_player
    do:
      - {give: cursed, to: target}

  - id: tainted_blood
    name: {zh: 污浊之血, en: Tainted Blood}
    type: taint
    icon: blot
    variants: [{copies: 3, colour: black}]
    flavor: {zh: 耶根的头颅，至今仍在滴血。, en: Yegen’s head has never stopped dripping.}
    target: another_player
    do:
      - {give: tainted, to: target}

  - id: false_witness
    name: {zh: 构陷, en: False Witness}
    type: taint
    tags: [accuses]
    icon: quill
    flavor: {zh: 墨迹未干，罪名已定。, en: The verdict dried before the ink did.}
    target: another_player
    do:
      - {give: guilty, to: target, count: 2}
      - {discard: 1}

  - id: nightmare
    name: {zh: 梦魇, en: Nightmare}
    type: taint
    icon: moon
    variants: [{copies: 3, colour: black}]
    flavor: {zh: 醒来时，总觉得少了什么。, en: You wake sure that something is missing.}
    target: another_player
    do:
      - {give: weary, to: target}
      - {steal: target}

  - id: desecration
    name: {zh: 亵渎, en: Desecration}
    type: taint
    icon: skull
    flavor: {zh: 你的神没在看。, en: Your god is not watching.}
    target: another_player
    do:
      - {strip: target}

  - id: miasma
    name: {zh: 瘴气, en: Miasma}
    type: taint
    icon: fog
    variants: [{copies: 3, colour: white}]
    flavor: {zh: 风不认得谁受过恩宠。, en: The wind plays no favourites.}
    do:
      - {each: neighbour, do: [{give: poisoned, to: it}]}

  - id: abyssal_pact
    name: {zh: 真渊契约, en: Abyssal Pact}
    type: taint
    icon: abyss
    flavor: {zh: 它从不讨价还价。, en: It never haggles.}
    do:
      - {give: diligent, count: 2}
      - roll
      - if: rolled_at_most(3)
        do: [{give: tainted}]

  - id: rot
    name: {zh: 朽蚀, en: Rot}
    type: taint
    icon: ruin
    flavor: {zh: 先是一道裂缝。, en: It starts as one crack.}
    target: another_player
    do:
      - roll
      - if: rolled_at_least(4)
        do: [{demolish: target}]
        else: [{give: weary, to: target}]
