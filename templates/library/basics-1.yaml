# What most card games need: a deck, hands, turns, playing a card, rounds and points.
# docs/library.md lists the words. Once released, a part may be reworded but never changed.
kinds:
  card: {defaults: {deck: deck}}

numbers: {hand_size: 5, turn_draws: 1, rounds: 5}

options:
  turn_limit: {default: 500, name: {en: Turn limit, zh: 回合上限}}

zones:
  deck: {seen_by: none, name: {en: Deck, zh: 牌堆}}
  hand:
    seen_by: owner
    per_player: true
    name: {en: Hand, zh: 手牌}
    says_while: {en: while this card is in your hand, zh: 若此牌在你手中}
  discards: {seen_by: all, name: {en: Discard pile, zh: 弃牌堆}}
  in_play: {seen_by: all, per_player: true, activates: true, name: {en: In play, zh: 场上}}

state:
  game:
    round: {type: number, name: {en: Round, zh: 轮次}}
    backwards: {type: bool}
  player:
    points: {type: number, name: {en: Points, zh: 分数}}
    resting: {type: bool}

flow:
  - deal
  - {repeat: rounds, do: [round]}
  - highest_score_wins

score: you.points - max([who.points for who in players if who != you])

verbs:
  # Setting up
  deal:
    args: {count: number = hand_size}
    do:
      - {shuffle: deck}
      - {each: players, do: [{put: "take(deck, count)", in: it.hand}]}
      - {set: game.active, to: first(players)}

  # Turns and rounds
  take_turns:
    do:
      - {repeat: turn_limit, do: [next_turn]}
      - {end: out_of_time}

  round:
    do:
      - {add: 1, to: game.round}
      - {repeat: "len([who for who in players if in_game(who)])", do: [next_turn]}
    says_until: {en: this round, zh: 本轮}
    says_until_next: {en: until the next round begins, zh: 直到下一轮开始}
    says_once: {en: once a round, zh: 每轮限一次}

  next_turn:
    do: [{turn: game.active}]

  turn:
    args: {who: player}
    do:
      - {set: game.active, to: who}
      - if: who.resting
        do:
          - {set: who.resting, to: false}
          - tell: {en: "{who} misses this turn.", zh: "{who}跳过本回合。"}
        else: [start_turn, act, end_turn]
      - {set: game.active, to: next_player}
    says_until: {en: this turn, zh: 本回合}
    says_once: {en: once a turn, zh: 每回合限一次}
    says_until_next: {en: "until {who.possessive} next turn", zh: "直到{who}的下个回合开始"}
    says_until_of: {en: "until the end of {who.possessive} turn", zh: "直到{who}的回合结束"}

  start_turn:
    args: {who: player = you}
    do: [{draw: turn_draws, if: turn_draws > 0}]
    says_after: {en: "at the start of {who.possessive} turn", zh: "{who}的回合开始时"}

  act:
    args: {who: player = you}
    do: [{offer: main}]

  end_turn:
    args: {who: player = you}
    says_after: {en: "at the end of {who.possessive} turn", zh: "{who}的回合结束时"}

  miss_turn:
    args: {who: player}
    do: [{set: who.resting, to: true}]
    says: {en: "{who} misses a turn", zh: "{who}跳过一个回合"}

  reverse:
    log: true
    do: [{set: game.backwards, to: not game.backwards}]
    says: {en: reverse the direction of play, zh: 反转出牌方向}

  # Playing a card
  play:
    args: {card: card, who: player = you}
    requires: may_play(card, who) and playable(card, who)
    log: true
    do:
      - {aim: card}
      - {lay_down: card}
      - {resolve: card}
    says: {en: "{who} plays {card}", zh: "{who}打出{card}"}
    says_before: {en: "when {who} plays {card}", zh: "当{who}打出{card}时"}
    says_after: {en: "after {who} plays {card}", zh: "当{who}打出{card}后"}
    says_forbid: {en: "{who} cannot play {card}", zh: "{who}不能打出{card}"}

  lay_down:
    args: {card: card, who: player = you}
    do: [{to_discards: card}]

  target_player:
    args: {who: player, card: card, target: player}
    says_forbid: {en: "{target} cannot be targeted by cards", zh: "{target}不能成为任何牌的目标"}

  # Moving cards
  draw:
    args: {count: number, who: player = you}
    log: true
    do: [{repeat: count, do: [draw_one]}]
    says: {en: "{who} draws {count|a card|# cards}", zh: "{who}摸{count}张牌"}
    says_after: {en: "after {who} draws", zh: "当{who}摸牌后"}
    says_forbid: {en: "{who} cannot draw cards", zh: "{who}不能摸牌"}

  draw_one:
    args: {who: player = you}
    do:
      - {if: not deck, do: [reshuffle]}
      - {put: "take(deck, 1)", in: who.hand}

  reshuffle:
    args: {who: player = you}
    do:
      - {put: discards, in: deck}
      - {shuffle: deck}

  to_discards:
    args: {card: card, who: player = you}
    do: [{put: card, in: discards}]
    says_after: {en: "if {who} plays or {who|discards|discard} {card}", zh: "若{who}打出或弃置{card}"}

  discard:
    args: {count: number, who: player = you}
    do:
      - repeat: count
        do:
          - choose: who.hand
            prompt: {en: "Discard which card?", zh: 弃置哪张牌？}
            do: [{discard_card: chosen}]
    says: {en: "{who} discards {count|a card|# cards}", zh: "{who}弃置{count}张手牌"}

  discard_card:
    args: {card: card, who: player = you}
    log: true
    do: [{to_discards: card}]
    says: {en: "{who} discards {card}", zh: "{who}弃置{card}"}
    says_after: {en: "after {who} discards {card}", zh: "当{who}弃置{card}后"}

  discard_hand:
    args: {who: player = you}
    do: [{each: who.hand, do: [{discard_card: it}]}]
    says: {en: "{who} discards {who.possessive} hand", zh: "{who}弃置所有手牌"}

  discard_down:
    args: {count: number, who: player = you}
    do: [{discard: len(who.hand) - count, if: len(who.hand) > count}]
    says:
      en: "{who} discards down to {count|one card|# cards}"
      zh: "{who}将手牌弃至{count}张"

  put_back:
    args: {count: number, who: player = you}
    log: true
    do:
      - repeat: count
        do:
          - choose: who.hand
            prompt: {en: "Put which card on the bottom of the deck?", zh: 把哪张牌放到牌堆底？}
            do: [{put: chosen, in: deck, at: bottom}]
    says:
      en: "{who} puts {count|a card|# cards} from {who.possessive} hand on the bottom of the deck"
      zh: "{who}将{count}张手牌置于牌堆底"

  give_card:
    args: {to: player, who: player = you}
    requires: who.hand
    log: true
    do:
      - choose: who.hand
        prompt: {en: "Give which card?", zh: 交出哪张牌？}
        do: [{put: chosen, in: to.hand}]
    says: {en: "{who} gives a card to {to.object}", zh: "{who}交给{to}一张手牌"}

  steal_card:
    args: {victim: player, who: player = you}
    requires: victim.hand
    log: true
    do: [{pick: victim.hand, do: [{put: chosen, in: who.hand}]}]
    says:
      en: "{who} takes a random card from {victim.possessive} hand"
      zh: "{who}随机获得{victim}的一张手牌"

  show:
    args: {card: card, who: player = you}
    do: [{reveal: card, by: who}]
    says: {en: "{who} reveals {card}", zh: "{who}展示{card}"}

  look_at_hand:
    args: {other: player, who: player = you}
    do: [{look: other.hand}]
    says: {en: "{who} looks at {other.possessive} hand", zh: "{who}查看{other}的手牌"}

  swap_hands:
    args: {other: player, who: player = you}
    log: true
    do:
      - {let: mine, be: "[card for card in who.hand]"}
      - {put: other.hand, in: who.hand}
      - {put: mine, in: other.hand}
    says: {en: "{who} swaps hands with {other.object}", zh: "{who}与{other}交换手牌"}

  # Points and winning
  gain_points:
    args: {count: number, who: player = you}
    log: true
    do: [{add: count, to: who.points}]
    says: {en: "{who} scores {count|1 point|# points}", zh: "{who}得{count}分"}
    says_after: {en: "after {who} scores", zh: "当{who}得分后"}

  lose_points:
    args: {count: number, who: player = you}
    log: true
    do: [{remove: count, from: who.points}]
    says: {en: "{who} loses {count|1 point|# points}", zh: "{who}失去{count}分"}

  highest_score_wins:
    do:
      - {let: best, be: "max([who.points for who in players])"}
      - {end: highest_score, winners: "[who for who in players if who.points == best]"}

  lowest_score_wins:
    do:
      - {let: best, be: "min([who.points for who in players])"}
      - {end: lowest_score, winners: "[who for who in players if who.points == best]"}

terms:
  in_game: {args: {who: player}, is: true}

  may_play: {args: {card: card, who: player}, is: true}

  next_player:
    is: >-
      first([who for who in (reversed(from_seat(game.active)) if game.backwards
      else from_seat(game.active)) if who != game.active and in_game(who)] + [game.active])
    during: turn
    says: {en: the next player, zh: 下家}

  cards_in_hand:
    args: {who: player = you}
    is: len(who.hand)
    says: {en: "the number of cards in {who.possessive} hand", zh: "{who}的手牌数"}

  holds_at_most:
    args: {who: player, count: number}
    is: len(who.hand) <= count
    says:
      en: "{who} holds at most {count|one card|# cards}"
      zh: "{who}的手牌不多于{count}张"

selectors:
  any_player:
    from: players
    where: in_game(it)
    says: {en: a player, zh: 一名玩家}
    says_each: {en: each player, zh: 每名玩家}
    says_all: {en: players, zh: 所有玩家}

  another_player:
    from: players
    where: it != you and in_game(it)
    says: {en: another player, zh: 一名其他玩家}
    says_each: {en: each other player, zh: 每名其他玩家}
    says_all: {en: other players, zh: 其他玩家}

  hand_card:
    from: you.hand
    says: {en: a card from your hand, zh: 1张手牌}
    says_each: {en: each card in your hand, zh: 你的每张手牌}
    says_all: {en: cards from your hand, zh: 手牌}

menus:
  main:
    prompt: {en: Your turn, zh: 轮到你了}
    says: {en: on your turn, zh: 你的回合内}

rules:
  - action: main
    id: play
    label: {en: "Play {card}", zh: "打出{card}"}
    with: {card: you.hand}
    do: [{play: card}]

endings:
  highest_score: {name: {en: The highest score, zh: 得分最高}}
  lowest_score: {name: {en: The lowest score, zh: 得分最低}}
  out_of_time: {name: {en: Out of time, zh: 超时}, timeout: true}
