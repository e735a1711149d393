# Choosing, joining, showing and inheriting a sect.
verbs:
  # Everyone is woken, so that being asked does not mark a leader.
  choose_sects:
    do:
      - together: game.living
        as: who
        do:
          - either:
              - id: found
                label: {zh: 你是教主：选择教派, en: "You are a leader: choose your sect"}
                if: who.leads
                do:
                  - choose: "[s for s in every(sect) if s not in [p.sect for p in players]]"
                    as: sect
                    by: who
                    prompt: {zh: 你要创立哪个教派？, en: Which sect do you found?}
                    do: [{set: who.sect, to: sect}]
              - id: pass
                label: {zh: 你不是教主：继续闭眼, en: "You are not a leader: sleep on"}
                if: not who.leads
                do: []
            by: who
            prompt: {zh: 第一个午夜：教主选择教派, en: "The first midnight: leaders choose their sects"}
      - {set: game.sects_chosen, to: true}

  # After the cards, and by sect: in seat order, a guest would learn where the leaders sit.
  deliver_invitations:
    do:
      - let: hosts
        be: "[p for p in players if p.invitee]"
      - let: in_order
        be: "[p for s in every(sect) for p in hosts if p.sect == s and invitation_stands(p)]"
      - {each: in_order, as: who, do: [{invite: who.invitee}]}
      - each: hosts
        as: who
        do:
          - {hear_answer: who.invitee, delivered: who in in_order}
          - {set: who.invitee, to: none}

  # The guest learns the sect but not who leads it. A leader always seems to refuse.
  invite:
    args:
      guest: player
      who: player = you
    do:
      - {let: sect, be: who.sect}
      - together: "[guest]"
        do:
          - either:
              - id: accept
                label: {zh: 点头入教, en: Nod and join}
                if: not guest.leads
                do: [{join: sect, who: guest}]
              - id: refuse
                label: {zh: 拒绝, en: Refuse}
                if: guest.leads or can(refuse(guest, who))
                do: []
            by: guest
            prompt: {zh: "有人邀请你加入{sect}。", en: "You are invited to join the {sect}."}
      - {remove: guest, from: who.recruits}
      - {if: guest.sect == sect, do: [{add: guest, to: who.recruits}]}

  # The host only nods or shakes their head. A void invitation sounds like a refusal, and a nod does
  # not promise that the guest turned the later invitations down.
  hear_answer:
    args: {guest: player, delivered: bool, who: player = you}
    requires: who.alive
    do:
      - if: delivered and guest in who.recruits
        do: [{tell: {zh: "{guest}接受了你的邀请。", en: "{guest} accepts your invitation."}, to: who}]
        else: [{tell: {zh: 你的入教牌没有生效。, en: Your invitation has no effect.}, to: who}]

  # After the invitations, so that a leader's choice comes first.
  hear_petitions:
    do:
      - each: "[p for p in players if p.petitions]"
        as: who
        do:
          - {set: who.petitions, to: false}
          - pick: smallest_sects if may_petition(who) else []
            as: sect
            do: [{join: sect, who: who}]
            else: [{tell: {zh: 你的自荐没有生效。, en: Your petition has no effect.}, to: who, if: who.alive}]

  join:
    args: {sect: sect, who: player}
    do:
      - {if: who.sect == sect, do: [stop]}
      - leave_sect
      - {set: who.sect, to: sect}
      - {tell: {zh: "你加入了{sect}。", en: "You join the {sect}."}, to: who}
      - {if: who.unveiled, do: [unveil]}

  leave_sect:
    args: {who: player = you}
    do:
      - {set: who.sect, to: none}
      - {set: who.sect_task_done, to: false}
      - {set: who.sect_task_holds, to: false}
      - {set: who.sect_opening, to: false}
      - {set: who.met_in_personal_era, to: false}
      - {set: who.met_in_sect_era, to: false}

  take_the_lead:
    args: {who: player = you}
    requires: who.sect and not who.leads
    do:
      - each: "[p for p in members(who) if p.leads]"
        do:
          - {set: it.leads, to: false}
          - {tell: {zh: 你不再是教主。, en: You no longer lead your sect.}, to: it}
      - {set: who.leads, to: true}
      - {tell: {zh: 你成为了教主。, en: You now lead your sect.}, to: who}

  unveil:
    args: {who: player = you}
    do:
      - tell: {zh: "{who}的身份牌与手牌从此公开。", en: "{who}’s identity cards and hand are now public."}
        if: eyes_open and not who.unveiled
      - {set: who.unveiled, to: true}
      - take_the_lead
      - show_profession
      - show_sect

  # Everyone who dies is asked, so that the question does not mark a leader.
  bequeath:
    args: {who: player = you}
    do:
      - together: "[who]"
        do:
          - either:
              - id: name_heir
                label: {zh: 指定新任教主, en: Name the next leader}
                if: who.leads and who.sect and members(who)
                do:
                  - choose: members(who)
                    as: heir
                    by: who
                    prompt: {zh: 由谁继任？, en: Who succeeds you?}
                    do: [{take_the_lead: heir}]
              - id: pass
                label: {zh: 不指定继任者, en: Name no successor}
                do: [{if: who.leads and who.sect, do: [{die_out: who.sect}]}]
            by: who
            prompt:
              zh: 你已死亡。教主若不指定继任者，教派即告灭亡。
              en: You have died. If a leader names no successor, the sect dies out.

  die_out:
    args: {sect: sect}
    do:
      - each: "[p for p in game.living if p.sect == sect]"
        do:
          - {leave_sect: it}
          - {tell: {zh: "{sect}灭亡了，你不再有教派。", en: "The {sect} has died out. You are sectless."}, to: it}
      - {if: game.ruling_sect == sect, do: [end_sect_era]}

  show_sect:
    args: {who: player = you}
    requires: who.sect
    do:
      - {if: who.shown_sect == who.sect and who.shown_leading == who.leads, do: [stop]}
      - {set: who.shown_sect, to: who.sect}
      - {set: who.shown_leading, to: who.leads}
      - announce_sect

  read_sect_card:
    args: {whom: player, who: player = you}
    do:
      - {let: sect, be: whom.sect}
      - if: sect and whom.leads
        do: [{tell: {zh: "{whom}是{sect}的教主。", en: "{whom} leads the {sect}."}, to: who}]
      - if: sect and not whom.leads
        do: [{tell: {zh: "{whom}是{sect}的教徒。", en: "{whom} is one of the {sect}."}, to: who}]
      - if: not sect and whom.leads
        do: [{tell: {zh: "{whom}是教主，尚未选择教派。", en: "{whom} is a leader with no sect yet."}, to: who}]
      - if: not sect and not whom.leads
        do: [{tell: {zh: "{whom}没有教派。", en: "{whom} is sectless."}, to: who}]

  # A joint action. Everyone is asked, and it needs at least one answer.
  rally:
    during: [noon_turn, not take_effect]
    args: {who: player = you}
    requires: not who.acted
    do:
      - take_action
      - show_sect
      - tell: {zh: "{who}号召同教派的玩家。", en: "{who} calls on their sect."}
      - {set: game.rallied, to: "[who]"}
      - together: "[p for p in game.present if p != who]"
        as: hearer
        do:
          - either:
              - id: answer
                label: {zh: 公开教派牌，响应号召, en: Show your sect card and answer}
                if: hearer.sect == who.sect
                do:
                  - {show_sect: hearer}
                  - tell: {zh: "{hearer}响应号召。", en: "{hearer} answers the call."}
                  - {add: hearer, to: game.rallied}
              - {id: stay_silent, label: {zh: 保持沉默, en: Stay silent}, do: []}
            by: hearer
            prompt: {zh: "{who}号召同教派的玩家。", en: "{who} calls on their sect."}
      - {tell: {zh: 无人响应。, en: Nobody answers.}, if: len(game.rallied) == 1}
      - set: game.rallied
        to: "[p for p in players if p in game.rallied and len(game.rallied) > 1]"
    says:
      zh: "{who}消耗本次行动公开此牌，号召同教派玩家一同公开"
      en: "{who} uses {who.possessive} action to show this card and call on fellow members to show theirs"

rules:
  - action: midnight
    id: invite
    label: {zh: 入教：用一张牌邀请一名玩家, en: "Invite: spend a card to ask a player to join"}
    if: you.leads and you.sect and you.hand and can(improvise(you)) and invitable(you)
    do:
      - take_action
      - choose: invitable(you)
        as: guest
        prompt: {zh: 邀请谁入教？, en: Whom do you invite?}
        do: [{set: you.invitee, to: guest}]
      - choose: you.hand
        as: card
        prompt: {zh: 用哪张牌作入教牌？, en: Spend which card on the invitation?}
        do: [{put: card, in: you.played}]
  - action: midnight
    id: petition
    label: {zh: 自荐：用一张牌加入人数最少的教派, en: "Petition: spend a card to join the smallest sect"}
    if: game.round >= first_petition_round and not invitation_only and you.hand and may_petition(you)
    do:
      - take_action
      - {set: you.petitions, to: true}
      - choose: you.hand
        as: card
        prompt: {zh: 用哪张牌自荐？, en: Spend which card on the petition?}
        do: [{put: card, in: you.played}]

terms:
  invitation_stands:
    args: {who: player}
    is: who.leads and can(improvise(who)) and can(be_targeted(who.invitee))
  # A petition is an invitation to oneself, so it is stopped by whatever stops either side of one.
  may_petition:
    args: {who: player}
    is: not who.sect and can(improvise(who)) and can(be_targeted(who))
  sects_in_play:
    is: "[s for s in every(sect) if size_of(s)]"
  size_of:
    args: {sect: sect}
    is: len([p for p in game.living if p.sect == sect])
  smallest_sects:
    is: "[s for s in sects_in_play if size_of(s) == min([size_of(t) for t in sects_in_play])]"
  call_answered:
    is: len(game.rallied) > 1
    says: {zh: 有人响应号召, en: the call was answered}
    says_result: {zh: 若有人响应, en: if any do}
  members:
    args: {who: player}
    is: "[p for p in game.living if p.sect == who.sect]"
  invitable:
    args: {who: player}
    is: "[p for p in game.present if p != who and can(be_targeted(p))]"

selectors:
  rallied_member:
    from: game.rallied
    says: {zh: 一名公开者, en: a player who showed}
    says_each: {zh: 每名公开者, en: each player who showed a card}
