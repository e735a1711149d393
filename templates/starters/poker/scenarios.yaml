# Small tests of the rules, which `cards test` runs.
# 规则的小测试，由 `cards test` 运行。
fixtures:
  seat:
    args: {one: card, two: card}
    do:
      - {put: one, in: first(players).hand}
      - {put: two, in: last(players).hand}
      - {blinds: first(players)}

scenarios:
  - id: pair
    name: {en: A pair of Minnows beats a Whale, zh: 一对小鱼胜过鲸}
    given: [{seat: minnow, two: whale}, {put: "last(copies(minnow))", in: deck}]
    when: [{betting: first_raise}, {turn_up: 1}, {betting: second_raise}, showdown]
    choices: [{p1: call}, {p2: raise}, {p1: call}, {p2: check}, {p1: raise}, {p2: call}]
    then: ["winners == [p1]", p1.winnings == 16]

  - name: {en: A round has two raises at most, zh: 每轮最多加注两次}
    given: [{seat: minnow, two: whale}]
    when: [{betting: first_raise}]
    choices:
      - refused: {p1: check}
      - p1: raise
      - p2: raise
      - refused: {p1: raise}
      - p1: fold
    then: [ended(fold), "winners == [p2]", p2.winnings - p2.staked == 4]

  - name: {en: Equal cards share the pot, zh: 牌一样大就平分底池}
    given: [{seat: turtle, two: "last(copies(turtle))"}]
    when: [{betting: first_raise}, {turn_up: 1}, showdown]
    otherwise: [check, call]
    then: [len(winners) == 2, p1.winnings == 2]
