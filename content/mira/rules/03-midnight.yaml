# Midnight: the host collects every play in secret, then resolves them by seat.
verbs:
  midnight:
    do:
      - {begin: midnight}
      - close_eyes
      - secretly:
          - {if: not game.sects_chosen, do: [choose_sects]}
          - {together: game.present, as: who, do: [{midnight_turn: who}]}
          # An exile sleeps through the midnight that a vision was for.
          - {each: players, do: [{set: it.visions, to: 0, if: not it.present}]}
          - {each: players, as: who, do: [{resolve_night: who, if: not decided}]}
          - {if: not decided, do: [deliver_invitations, hear_petitions]}
          # The table sees whose turn it was last, and must not learn whose card ended the game.
          - {set: game.active, to: last(players)}
      - report_night
      - settle
      - end_phase

  midnight_turn:
    args: {who: player}
    do:
      - {set: game.playing_colour, to: black}
      - {set: who.acted, to: false}
      - {wake: who}
      - {while: who.visions, do: [{see_visions: who}]}
      - {while: not who.acted, do: [{offer: midnight, by: who}]}

  wake:
    args: {who: player}
    says_after: {zh: 每个午夜, en: each midnight}

  resolve_night:
    args: {who: player}
    do:
      - {set: game.active, to: who}
      # An earlier seat may have made an opening impossible since it was signalled.
      - if: who.opens_personal_era
        do:
          - {set: who.opens_personal_era, to: false}
          - tell: {zh: 你未能开启个人时代。, en: You cannot open your personal era.}
            to: who
            if: who.alive and not can(open_personal_era(who))
          - open_personal_era
      - if: who.opens_sect_era
        do:
          - {set: who.opens_sect_era, to: false}
          - tell: {zh: 你未能开启教派时代。, en: You cannot open your sect’s era.}
            to: who
            if: who.alive and not can(use_sect_opening(who))
          - use_sect_opening
      - {if: not who.played, do: [stop]}
      - {let: card, be: first(who.played)}
      - if: not who.invitee and not who.petitions
        do:
          - if: can(play(card, who)) and still_aimed(card, who)
            do: [{take_effect: card}]
            else:
              - tell: {zh: "你的{card}没有生效。", en: "Your {card} has no effect."}
                to: who
                if: who.alive
      - {put_away: card}

menus:
  midnight:
    prompt: {zh: 午夜：你可以秘密打出一张黑卡, en: "Midnight: you may play one black card in secret"}
    says: {zh: 午夜, en: at midnight}

rules:
  - action: midnight
    id: play
    label: {zh: "打出{card}", en: "Play {card}"}
    with: {card: playable_cards(you)}
    do:
      - take_action
      - {play: card}
      - {if: card.type == taint, do: [{add: 1, to: game.taint_omens}]}
      - {if: card.type == revelation, do: [{add: 1, to: game.revelation_omens}]}
  - action: midnight
    id: pass
    priority: -1
    label: {zh: 不出牌, en: Play nothing}
    do: [take_action]
