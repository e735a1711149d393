cards:
  - id: first_light
    name: {zh: 曙光, en: First Light}
    type: revelation
    icon: dawn
    origin: designer
    flavor: {zh: 塔顶先亮了。, en: The top of the tower catches it first.}
    do:
      - either:
          - id: personal
            label: {zh: 开启个人时代, en: Open your personal era}
            do: [open_personal_era]
          - id: sect
            label: {zh: 开启教派时代, en: Open your sect’s era}
            do: [open_sect_era]
        prompt: {zh: 开启哪个时代？, en: Which era do you open?}
        says:
          zh: 开启你的个人时代或教派时代（无须完成任务）。
          en: Open your personal era or your sect’s era, even if its task is not complete.

  - id: baptism
    name: {zh: 洗礼, en: Baptism}
    type: revelation
    icon: water
    flavor: {zh: 水记得每一个名字。, en: The water remembers every name.}
    target: another_player
    do:
      - {give: baptized, to: target}
      - {give: baptized}

  - id: absolution
    name: {zh: 净化, en: Absolution}
    type: revelation
    icon: flame
    flavor: {zh: 烧得掉的，都不是你。, en: Whatever burns away was never you.}
    target: any_player
    do:
      - {purify: target}

  - id: grace
    name: {zh: 神恩, en: Grace}
    type: revelation
    icon: laurel
    flavor: {zh: 神明爱惜自己的棋子。, en: A god takes care of its pieces.}
    target: any_player
    do:
      - {give: favoured, to: target}

  - id: epiphany
    name: {zh: 天启, en: Epiphany}
    type: revelation
    icon: star
    flavor: {zh: 那声音很轻，却盖过了一切。, en: A small voice that drowns out all the rest.}
    target: any_player
    do:
      - {give: inspired, to: target}

  - id: true_sight
    name: {zh: 真视, en: True Sight}
    type: revelation
    icon: eye
    variants: [{copies: 3, colour: black}]
    flavor: {zh: 闭上眼，才看得清。, en: Close your eyes and look.}
    target: any_player
    do:
      - {give: clear_eyed, to: target}
      - {lose: charmed, who: target}

  - id: second_breath
    name: {zh: 回春, en: Second Breath}
    type: revelation
    icon: sprout
    flavor: {zh: 别说话，先活下来。, en: Do not speak. Just live.}
    target: any_player
    do:
      - {give: revived, to: target}
      - {lose_all: wounded, who: target}

  - id: spirit_walk
    name: {zh: 离魂, en: Spirit Walk}
    type: revelation
    tags: [draws]
    icon: ghost
    variants: [{copies: 3, colour: black}]
    flavor: {zh: 身体留在原处，替你守夜。, en: Your body stays behind to keep watch.}
    target: any_player
    do:
      - {lend: ghostly, to: target, rounds: 1}
      - {draw: 3, who: target}

  - id: radiance
    name: {zh: 圣光普照, en: Radiance}
    type: revelation
    icon: sun
    variants: [{copies: 3, colour: white}]
    flavor: {zh: 正午没有影子。, en: Noon leaves no shadows.}
    do:
      - {each: any_player, do: [{lose: tainted, who: it}]}
      - {give: baptized}

  - id: godsend
    name: {zh: 神赐, en: Godsend}
    type: revelation
    icon: clover
    flavor: {zh: 既是礼物，也是重担。, en: "A gift, and a load to carry."}
    target: any_player
    do:
      - {lend: lucky, to: target, rounds: 2}
      - {give: diligent, to: target}
