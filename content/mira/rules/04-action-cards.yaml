# Playing, drawing and losing action cards, and the die. Only its owner hears of a hand's changes.
verbs:
  use_cards:
    args: {who: player}
    requires: who.present
    says_forbid:
      zh: "{who}不能打出行动卡、工作、组建场地、邀人入教或自荐"
      en: "{who} cannot play action cards, work, build, invite or petition"

  # Using a card with its text ignored: as work, as a venue card or as an invitation.
  improvise:
    args: {who: player}
    requires: can(use_cards(who))
    says_forbid:
      zh: "{who}不能工作、组建场地、邀人入教或自荐"
      en: "{who} cannot work, build, invite or petition"

  play:
    args:
      card: card
      who: player = you
    requires: can(use_cards(who))
    do:
      - {put: card, in: who.played}
      - {aim: card, by: who}
    says_forbid: {zh: "{who}不能打出{card}", en: "{who} cannot play {card}"}

  play_openly:
    args: {card: card, who: player = you}
    do:
      - {let: victim, be: card.target_player}
      - if: victim == who
        do: [{tell: {zh: "{who}对自己打出{card}。", en: "{who} plays {card} on themselves."}}]
        else:
          - tell: {zh: "{who}[[对{victim}]]打出{card}。", en: "{who} plays {card}[[ on {victim}]]."}
      - {take_effect: card}
      - {put_away: card}
    says_after:
      zh: "当{who}在正午打出{card}后"
      en: "after {who} plays {card} at noon"

  take_effect:
    args: {card: card, who: player = you}
    do:
      - {let: victim, be: card.target_player}
      - {resolve: card, by: who}
      - {if: victim, do: [{strike: victim, card: card}]}

  # Whoever draws the card next must not learn whom it was played on.
  put_away:
    args: {card: card}
    do:
      - {set: card.target_player, to: none}
      - {put: card, in: discard_pile}

  strike:
    args: {victim: player, card: card, who: player = you}
    says_after:
      zh: "当{who.possessive}{card}对{victim}生效后"
      en: "after {who} hits {victim} with {card}"

  be_targeted:
    args: {who: player}
    requires: who.present
    says_forbid:
      zh: "{who}不能成为行动卡的目标，也不能入教"
      en: "{who} cannot join a sect or be targeted by action cards"

  target_player:
    args: {who: player, card: card, target: player}
    requires: can(be_targeted(target))
    says_forbid:
      zh: "{who}不能对{target}打出{card}"
      en: "{who} cannot play {card} on {target.object}"

  draw:
    args: {count: number, who: player = you}
    requires: who.present
    log: who
    do:
      - if: len(actions) < count
        do:
          - {shuffle: discard_pile}
          - {put: discard_pile, in: actions, at: bottom}
      - {put: "take(actions, count)", in: who.hand}
    says: {zh: "{who}抽{count}张牌", en: "{who} draws {count|a card|# cards}"}
    says_forbid: {zh: "{who}不能抽牌", en: "{who} cannot draw cards"}

  # An effect takes what it can.
  discard:
    args: {count: number, who: player = you}
    do:
      - repeat: count
        do:
          - choose: who.hand
            as: card
            prompt: {zh: 弃置哪张牌？, en: Discard which card?}
            do:
              - {put: card, in: discard_pile}
              - {tell: {zh: "你弃置了{card}。", en: "You discard {card}."}, to: who}
            else: [find_hand_empty]
    says: &discards {zh: "{who}弃置{count}张手牌", en: "{who} discards {count|a card|# cards}"}

  # Asked like any discard, so that being passed over does not show an empty hand.
  find_hand_empty:
    args: {who: player = you}
    requires: who.alive
    do:
      - either: [{id: pass, label: {zh: 你没有手牌, en: You have no cards}, do: []}]
        prompt: {zh: 弃置哪张牌？, en: Discard which card?}

  # A cost must be met in full.
  pay:
    args: {count: number, who: player = you}
    requires: len(who.hand) >= count
    do: [{discard: count}]
    says: *discards

  discard_hand:
    args: {who: player = you}
    do:
      - {put: who.hand, in: discard_pile}
      - if: eyes_open
        do: [{tell: {zh: "{who}弃置所有手牌。", en: "{who} discards their hand."}}]
        else: [{tell: {zh: 你弃掉所有手牌。, en: You discard your hand.}, to: who}]
    says: {zh: "{who}弃置所有手牌", en: "{who} discards {who.possessive} hand"}

  steal:
    args: {victim: player, who: player = you}
    requires: who.present and victim != who
    do:
      - pick: victim.hand
        as: card
        do:
          - {put: card, in: who.hand}
          - {tell: {zh: "你从{victim}处取得{card}。", en: "You take {card} from {victim}."}, to: who}
          - {tell: {zh: "你的{card}被取走了。", en: "Your {card} is taken."}, to: victim}
    says:
      zh: "{who}随机获得{victim.possessive}1张手牌"
      en: "{who} takes a random card from {victim.possessive} hand"

  hand_over:
    args: {to: player, who: player = you}
    requires: who.hand and to.present
    do:
      - choose: who.hand
        as: card
        prompt: {zh: "交给{to}哪张牌？", en: "Give which card to {to}?"}
        do:
          - {put: card, in: to.hand}
          - {tell: {zh: "{who}把{card}交给{to}。", en: "{who} gives {card} to {to}."}, to: "[who, to]"}
    says:
      zh: "{who}将1张手牌交给{to}"
      en: "{who} gives {to.object} a card from {who.possessive} hand"

  # For an effect on a player who may have no card: being passed over would show the empty hand.
  surrender_card:
    args: {to: player, who: player = you}
    requires: to.present
    do:
      - {if: who.hand, do: [{hand_over: to}, stop]}
      - either: [{id: pass, label: {zh: 你没有手牌, en: You have no cards}, do: []}]
        prompt: {zh: "交给{to}哪张牌？", en: "Give which card to {to}?"}
    says:
      zh: "{who}将1张手牌交给{to}"
      en: "{who} must choose a card from {who.possessive} hand to give {to.object}"

  roll:
    args: {who: player = you}
    do:
      - {pick: "between(1, 6)", as: face}
      - {let: result, be: face + roll_bonus(who)}
      - {set: game.die, to: result}
      - {tell: &rolls {zh: "{who}掷出{result}。", en: "{who} rolls {result}."}, if: eyes_open}
      - {tell: *rolls, to: who, if: game.eyes_closed}
    says: {zh: "{who}掷一次骰子", en: "{who} rolls the die"}

terms:
  playable_cards:
    args: {who: player}
    is: >-
      [] if who.acted else
      [c for c in who.hand
       if c.colour == game.playing_colour and c.type != plain
       and can(play(c, who)) and playable(c, who)]
  holds_cards:
    args: {who: player, count: number}
    is: len(who.hand) >= count
    says: {zh: "{who}有至少{count}张手牌", en: "{who} has at least {count} cards in hand"}
  rolled_at_least:
    args: {face: number}
    is: game.die >= face
    says: {zh: "掷出{face}点或以上", en: "it shows {face} or more"}
    says_result: {zh: "若掷出{face}点或以上", en: "on a {face} or more"}
  rolled_at_most:
    args: {face: number}
    is: game.die <= face
    says: {zh: "掷出{face}点或以下", en: "it shows {face} or less"}
    says_result: {zh: "若掷出{face}点或以下", en: "on a {face} or less"}
  roll_bonus:
    args: {who: player}
    is: 0
    says_add: {zh: "{who}每次掷骰的点数+{by}", en: "add {by} to {who.possessive} die rolls"}

selectors:
  general_card:
    from: cards
    where: it.type == general
    says: {zh: 一般行动卡, en: a General card}
    says_all: {zh: 一般行动卡, en: General cards}
  revelation_card:
    from: cards
    where: it.type == revelation
    says: {zh: 神启卡, en: a Revelation card}
    says_all: {zh: 神启卡, en: Revelation cards}
  taint_card:
    from: cards
    where: it.type == taint
    says: {zh: 污浊卡, en: a Taint card}
    says_all: {zh: 污浊卡, en: Taint cards}
  untainted_card:
    from: cards
    where: it.type != taint
    says: {zh: 污浊卡以外的牌, en: a card other than Taint}
    says_all: {zh: 污浊卡以外的牌, en: cards other than Taint}
  # An event that bans an effect also bans playing the cards that have it, which carry these tags.
  drawing_card:
    from: cards
    where: draws in it.tags
    says: {zh: 结算时可能令玩家抽牌的牌, en: a card that could make anyone draw as it resolves}
    says_all: {zh: 结算时可能令玩家抽牌的牌, en: cards that could make anyone draw as they resolve}
  accusing_card:
    from: cards
    where: accuses in it.tags
    says: {zh: 能令玩家获得【负罪】的牌, en: a card that gives Guilty}
    says_all: {zh: 能令玩家获得【负罪】的牌, en: cards that give Guilty}
