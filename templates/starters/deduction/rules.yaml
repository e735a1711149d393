# The library has the turn (draw a card, then play one), and passes by whoever is out.
# 规则库提供回合（摸一张，出一张），并跳过已出局的玩家。
numbers: {hand_size: 1, goal: 3}

zones:
  hand: {activates: true}

flow:
  - {while: "max([who.points for who in players]) < goal", do: [dance]}
  - highest_score_wins

verbs:
  # The last card of the deck is never drawn for a turn, so nobody can be sure of the rest.
  # 回合开始时不会摸到牌堆的最后一张，所以谁也算不准剩下的牌。
  dance:
    do:
      - {add: 1, to: game.round}
      - deal_again
      - {while: len(deck) > 1 and len(survivors) > 1, do: [next_turn]}
      - {each: survivors, as: who, do: [{reveal: who.hand, by: who}]}
      - {let: best, be: "max([rank_of(who) for who in survivors])"}
      - each: "[who for who in survivors if rank_of(who) == best]"
        do: [{gain_points: 1, who: it}]

  call_out:
    args: {named: design, who: player = you}
    log: true
    says: {en: "{who} names {named}", zh: "{who}声明{named}"}

  challenge:
    args: {rival: player, who: player = you}
    do:
      - {look_at_hand: rival}
      - {look_at_hand: who, who: rival}
      - if: rank_of(who) != rank_of(rival)
        do: [{knock_out: "min([who, rival], key=rank_of(it))"}]
    says:
      en: "{who} secretly compares hands with {rival.object}. Whoever has the lower rank is out"
      zh: "{who}与{rival}秘密比较手牌，点数较小者出局"

  shelter:
    args: {who: player = you}
    do:
      - {let: this_dance, be: game.round}
      - until: next turn
        of: who
        rules: [{forbid: target_player, target: who, if: game.round == this_dance}]
    says:
      en: until {who.possessive} next turn or the end of this dance, {who} cannot be chosen
      zh: 直到{who}的下个回合或本支舞结束，{who}不能成为牌的目标

terms:
  rank_of: {args: {who: player}, is: first(who.hand).rank}

  holds:
    args: {who: player, named: design}
    is: named in who.hand
    says: {en: "{who} {who|holds|hold} {named}", zh: "{who.again}持有{named}"}

selectors:
  other_guest:
    from: designs(cards)
    where: it != gossip
    says: {en: a card other than *Gossip*, zh: 一个牌名（「包打听」除外）}

score: 20 * you.points + (0 if you.out else 10 + rank_of(you)) - 3 * len(survivors)
