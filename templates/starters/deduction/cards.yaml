# `do` is what a card does, and its printed text is written from the same lines.
# `do` 是这张牌的效果，牌面文字也由它生成。
cards:
  - id: gossip
    name: {en: Gossip, zh: 包打听}
    rank: 1
    copies: 4
    icon: whisper
    color: "#B5484F"
    target: another_player
    do:
      - choose: other_guest
        as: named
        prompt: {en: "Who is behind the mask?", zh: 面具后面是谁？}
      - {call_out: named}
      - {knock_out: target, if: "holds(target, named)"}

  - id: footman
    name: {en: Footman, zh: 侍者}
    rank: 2
    copies: 2
    icon: keyhole
    color: "#3F7C8C"
    target: another_player
    do: [{look_at_hand: target}]

  - id: fencer
    name: {en: Fencer, zh: 剑客}
    rank: 3
    copies: 3
    icon: sword
    color: "#5B6B9E"
    target: another_player
    do: [{challenge: target}]

  - id: chaperone
    name: {en: Chaperone, zh: 监护人}
    rank: 4
    copies: 2
    icon: fan
    color: "#4E8560"
    do: [shelter]

  - id: jester
    name: {en: Jester, zh: 弄臣}
    rank: 5
    copies: 2
    icon: cap
    color: "#C07A2C"
    target: any_player
    do:
      - {discard_hand: target}
      - {draw: 1, who: target}

  - id: dancer
    name: {en: Dancer, zh: 舞者}
    rank: 6
    icon: notes
    color: "#A04E8C"
    target: another_player
    do: [{swap_hands: target}]

  - id: seer
    name: {en: Seer, zh: 占卜师}
    rank: 7
    icon: moon
    color: "#54479B"
    do: [{draw: 1}, {put_back: 1}]

  - id: heiress
    name: {en: Heiress, zh: 千金}
    rank: 8
    icon: gem
    color: "#9B2242"
    rules:
      - {after: to_discards, card: self, who: you, do: [{knock_out: you}]}
