# One hand of fixed-limit betting. The game says who wins a showdown, with the term `strength`.
library: basics-1

numbers: {raise_limit: 2}

zones:
  board: {seen_by: all, name: {en: Table, zh: 公共牌}}

state:
  game:
    stake: {type: number, name: {en: Stake to match, zh: 当前注额}}
    raise_size: {type: number, name: {en: Size of a raise, zh: 加注额}}
    raises: {type: number, name: {en: Raises this round, zh: 本轮加注次数}}
    to_speak: {type: number}
  player:
    staked: {type: number, name: {en: Staked, zh: 已下注}}
    folded: {type: bool, name: {en: Folded, zh: 已弃牌}}
    winnings: {type: number}

flow: [deal, {each: players, do: [{stake: 1, who: it}]}, {betting: 1}, showdown]

payoff: you.winnings - you.staked
# For the bots: what you would win if the cards were shown now.
score: (pot // len(strongest) if you in strongest else 0) - you.staked

verbs:
  # Brings a player's stake up to `total`.
  stake:
    args: {total: number, who: player = you}
    log: true
    do:
      - {set: who.staked, to: total}
      - {set: game.stake, to: "max(game.stake, total)"}
    says: {en: "{who} has {total} in the pot", zh: "{who}的注额为{total}"}

  # A round of betting, from the active player on, in which a raise is of `size`.
  betting:
    args: {size: number}
    do:
      - {set: game.raise_size, to: size}
      - {set: game.raises, to: 0}
      - {set: game.to_speak, to: len(contenders)}
      - while: game.to_speak > 0
        do:
          - {remove: 1, from: game.to_speak}
          - {offer: bet, by: game.active}
          - set: game.active
            to: first([who for who in from_seat(game.active) if who != game.active and in_game(who)])

  turn_up:
    args: {count: number}
    do:
      - repeat: count
        do:
          - {let: card, be: first(deck)}
          - {put: card, in: board, at: bottom}
          - tell: {en: "{card} is turned up.", zh: "翻开公共牌{card}。"}

  fold:
    args: {who: player = you}
    log: true
    do:
      - {set: who.folded, to: true}
      - if: len(contenders) == 1
        do: [{share_pot: contenders}, {end: fold, winners: contenders}]
    says: {en: "{who} folds", zh: "{who}弃牌"}

  showdown:
    do:
      - {each: contenders, as: who, do: [{reveal: who.hand, by: who}]}
      - {share_pot: strongest}
      - {end: showdown, winners: strongest}

  # What does not divide evenly goes to the first of them.
  share_pot:
    args: {takers: player list}
    do:
      - each: takers
        as: who
        do:
          - let: share
            be: pot // len(takers) + (pot % len(takers) if who == first(takers) else 0)
          - {add: share, to: who.winnings}
          - tell: {en: "{who} takes {share} from the pot.", zh: "{who}从底池赢得{share}。"}

terms:
  in_game: {is: not who.folded}

  contenders: {is: "[who for who in players if not who.folded]"}

  strength: {args: {who: player}, is: 0}

  strongest:
    is: >-
      [who for who in contenders
      if strength(who) == max([strength(other) for other in contenders])]

  pot: {is: "sum([who.staked for who in players])"}

menus:
  bet: {prompt: {en: Your bet, zh: 请下注}}

rules:
  - action: bet
    id: call
    label: {en: "Call {game.stake}", zh: "跟注到{game.stake}"}
    if: you.staked < game.stake
    do:
      - {set: you.staked, to: game.stake}
      - tell: {en: "{you} calls.", zh: "{you}跟注。"}
  - action: bet
    id: raise
    label: {en: "Raise by {game.raise_size}", zh: "加注{game.raise_size}"}
    if: game.raises < raise_limit
    do:
      - {add: game.raise_size, to: game.stake}
      - {set: you.staked, to: game.stake}
      - {add: 1, to: game.raises}
      - {set: game.to_speak, to: len(contenders) - 1}
      - tell: {en: "{you} raises to {game.stake}.", zh: "{you}加注到{game.stake}。"}
  - action: bet
    id: fold
    label: {en: Fold, zh: 弃牌}
    do: [fold]
  - action: bet
    id: check
    label: {en: Check, zh: 过牌}
    if: you.staked == game.stake
    do: [{tell: {en: "{you} checks.", zh: "{you}过牌。"}}]

endings:
  fold: {name: {en: All others folded, zh: 其他人弃牌}}
  showdown: {name: {en: A showdown, zh: 摊牌}}
