# The library has the betting: call, raise, fold and check, the pot and the showdown.
# 规则库提供下注部分：跟注、加注、弃牌、过牌，以及底池和摊牌。
numbers:
  hand_size: 1
  small_blind: 1
  big_blind: 2
  first_raise: 2
  second_raise: 4
  raise_limit: 2

flow:
  - deal
  - {pick: players, do: [{blinds: chosen}]}
  - {betting: first_raise}
  - {turn_up: 1}
  - {betting: second_raise}
  - showdown

verbs:
  blinds:
    args: {who: player}
    do:
      - {stake: small_blind}
      - {stake: big_blind, who: "from_seat(who)[1]"}
      - {set: game.active, to: who}

# The higher number wins a showdown. A pair beats any single card.
# 摊牌时数值大的获胜。对子大过任何单张。
terms:
  strength:
    is: first(who.hand).rank + (10 if first(who.hand).rank == first(board).rank else 0)

invariants:
  - all([who.staked <= big_blind + raise_limit * (first_raise + second_raise) for who in players])
