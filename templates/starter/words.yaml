# The game's own words, beside the library's. Each has a meaning for the computer, and what it
# `says` on a card. Add one here, and every card can use it. `cards vocabulary .` lists them all.
# 规则库之外，本游戏自己的词汇。每个词都有给电脑看的含义，以及印在牌上的说法（`says`）。
# 在这里加一个词，所有的牌就都能用。`cards vocabulary .` 会列出全部词汇。

# Verbs are what can happen. Write `says` for one other player, and it is adapted for "you".
# 动词是可能发生的事。
verbs:
  name_suit:
    args: {who: player = you}
    do:
      - choose: every(suit)
        prompt: {en: "Which suit must follow?", zh: 接下来要跟哪种花色？}
        do:
          - {set: game.suit, to: chosen}
          - tell: {en: "The suit is now {chosen}.", zh: "现在的花色是{chosen}。"}
    says:
      en: "{who} names the suit to follow"
      zh: "{who}指定接下来的花色"
