# The ways in which a card names players. Unless it says "living", it passes over those in exile.
selectors:
  any_player:
    from: game.present
    says: {zh: 一名玩家, en: a player}
    says_each: {zh: 每名玩家, en: each player}
  player_in_turn:
    from: game.present
    says: {zh: 一名玩家, en: a player}
    says_each: {zh: 每名玩家按序号依次, en: "each player, in seat order,"}
  someone:
    from: game.present
    says: {zh: 一名玩家, en: a player}
    says_each: {zh: 每名玩家, en: each player}
    says_all: {zh: 所有玩家, en: players}
  another_player:
    from: game.present
    where: it != you
    says: {zh: 一名其他玩家, en: another player}
    says_each: {zh: 每名其他玩家, en: each other player}
    says_all: {zh: 其他玩家, en: other players}
  any_living_player:
    from: game.living
    says: {zh: 一名存活玩家, en: a living player}
    says_each: {zh: 每名存活玩家, en: each living player}
    says_all: {zh: 存活玩家, en: living players}
  another_living_player:
    from: game.living
    where: it != you
    says: {zh: 一名其他存活玩家, en: another living player}
    says_each: {zh: 每名其他存活玩家, en: each other living player}
    says_all: {zh: 其他存活玩家, en: other living players}
  neighbour:
    from: game.present
    where: it == next_player(you) or it == last(others_round(you))
    says: {zh: 你的一名邻座, en: one of your neighbours}
    says_each: {zh: 你的每名邻座, en: each of your neighbours}
    says_all: {zh: 你的邻座, en: your neighbours}
  player_with:
    args: {status: status}
    from: game.present
    where: it.stacks[status]
    says: {zh: "有{status}的玩家", en: "a {status} player"}
    says_each: {zh: "每名有{status}的玩家", en: "each {status} player"}
    says_all: {zh: "有{status}的玩家", en: "{status} players"}
  other_player_with:
    args: {status: status}
    from: game.present
    where: it != you and it.stacks[status]
    says: {zh: "一名有{status}的其他玩家", en: "another {status} player"}
    says_each: {zh: "每名有{status}的其他玩家", en: "each other {status} player"}
    says_all: {zh: "有{status}的其他玩家", en: "{status} players other than you"}
  afflicted_player:
    from: game.present
    where: it.afflictions
    says: {zh: 一名有负面状态的玩家, en: a player with a negative status}
    says_each: {zh: 每名有负面状态的玩家, en: each player with a negative status}
    says_all: {zh: 有负面状态的玩家, en: players with a negative status}
  other_curable_player:
    from: game.present
    where: it != you and removable(it.afflictions)
    says: {zh: 一名其他玩家, en: another player}
  unblessed_player:
    from: game.present
    where: not it.blessings
    says: {zh: 一名没有正面状态的玩家, en: a player with no positive status}
    says_each: {zh: 每名没有正面状态的玩家, en: each player with no positive status}
    says_all: {zh: 没有正面状态的玩家, en: players with no positive status}
  builder:
    from: game.present
    where: it.built
    says: {zh: 一名有场地牌的玩家, en: a player with venue cards}
    says_each: {zh: 每名有场地牌的玩家, en: each player with venue cards}
    says_all: {zh: 有场地牌的玩家, en: players with venue cards}
  dancing_player:
    from: game.present
    where: it.partner
    says: {zh: 有舞伴的玩家, en: a player with a dance partner}
    says_each: {zh: 每名有舞伴的玩家, en: each player with a dance partner}
    says_all: {zh: 有舞伴的玩家, en: players with a dance partner}
  your_charmer:
    from: you.charmers
    says: {zh: 魅惑者, en: your charmer}
    says_all: {zh: 魅惑者, en: your charmer}

terms:
  # Seats wrap round, and skip the dead and the exiled.
  others_round:
    args: {who: player}
    is: "[p for p in from_seat(who) if p.present and p != who]"
  next_player:
    args: {who: player}
    is: first(others_round(who))
    says: {zh: "{who.possessive}下家", en: "the player after {who.object}"}
