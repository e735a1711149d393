# Player aids and the host's script.
decks:
  aids: {zh: 提示卡, en: Player aids}

kinds:
  aid:
    name: {zh: 提示卡, en: Player aid}
    component: true
    defaults: {deck: aids, layout: aid, back: aid_back, origin: edition}
    fields:
      back_name: {type: text, name: {zh: 背面标题, en: Title on the back}}
      back_text: text

aids:
  - id: player_aid
    copies: 12
    name: {zh: 一天, en: The day}
    text:
      zh: |-
        :daybreak: **黎明**　宣布午夜的结果，揭示事件。抽牌，依次发言，共同讨论。

        :noon: **正午**　选一项：打出白卡；**工作**（弃任意一张牌来获得1张【勤劳】）；**组建**（把任意一张牌放在面前）；共同行动。也可以不行动。

        :nightfall: **黄昏**　揭示事件。抽牌，可以弃牌，依次发言，共同讨论。

        :midnight: **午夜**　秘密打出一张黑卡。也可改用任意一张手牌**邀人入教**（教主）或**自荐**（无教派者，第{first_petition_round}回合起）。

        **不占行动**　发动场地（正午）；开启时代（正午或午夜）。

        **状态**　有一张即生效；满三张时除去三张（【勤劳】可留待发动场地），触发效果。
      en: |-
        :daybreak: **Dawn.** The night’s results, then an event. Draw, speak in turn, discuss.

        :noon: **Noon.** Pass, or do one: play a white card; **work** (discard any card to gain 1 Diligent); **build** (lay any card in front of you); call a joint action.

        :nightfall: **Dusk.** An event. Draw, discard if you like, speak in turn, discuss.

        :midnight: **Midnight.** Secretly play a black card. Or spend any card to **invite** (leaders) or **petition** (the sectless, from round {first_petition_round}).

        **Free.** Activate your venue (noon). Open an era (noon or midnight).

        **A status** applies from its first card. With three, remove them and follow “At three” (but see Diligent).
    back_name: {zh: 如何获胜, en: How to win}
    back_text:
      zh: |-
        你需要加入教派，并完成**两个任务**，其中之一须在对应的时代中达成。

        **独行之路**　完成职业任务，开启个人时代，再在其中达成教派任务。

        **信仰之路**　完成教派任务，开启教派时代，再在其中达成职业任务。

        **初启**　时代开启前已完成的任务，须在时代满一个回合后仍成立才算。

        **神临**　集满三张【神临】，直接获胜。

        **发动场地**　先放够场地牌，再集满三张【勤劳】，正午移除它们即可发动。提前集满则作废。

        **当心**　活着的玩家全部感染【污浊】，则无人获胜。
      en: |-
        Join a sect, and complete **both tasks**, one of them inside the right era.

        **Your own path.** Complete your personal task, open your era, then meet your sect’s task.

        **The path of faith.** Complete your sect’s task, open its era, then meet your personal task.

        **Young eras.** A task done before the era opened must hold once it is a round old.

        **Incarnation.** With three Incarnate, you win at once.

        **Your venue.** Build it, then spend 3 Diligent at noon to activate it. Reach 3 too early and you lose them.

        **Beware.** If every living player is Tainted, nobody wins.

  - id: host_aid
    name: {zh: 主持人：白天, en: "Host: the day"}
    text:
      zh: |-
        :daybreak: **“天亮了，请睁眼。”**宣布污浊、神启事件的次数和公开的变化，进行午夜结束时的检查。撤下旧事件，可揭示新事件。每人抽牌。黎明效果。依次发言，讨论。

        :noon: **“正午已到。”**按序号各行动一次，随即结算。

        :nightfall: **“黄昏降临。”**撤下旧事件，可揭示新事件。每人抽牌。黄昏效果。黄昏技能与弃牌。依次发言，讨论。

        **每个阶段结束时**　移动计时标记，检查任务，检查胜利。任务完成只暗中告知本人，但要走到每个人身边作掩护。
      en: |-
        :daybreak: **“Day breaks. Open your eyes.”** Announce Taint and Revelation events, then changes by seat. Do midnight’s checks. End the old event; you may reveal a new one. All draw. Dawn effects. Speeches, discussion.

        :noon: **“It is noon.”** One action each, by seat, each resolved before the next.

        :nightfall: **“Dusk falls.”** Change the event as at dawn. All draw. Dusk effects. Skills and discards. Speeches, discussion.

        **As each phase ends:** move timers, check tasks, check for winners. Report tasks in secret, visiting everyone as cover.
    back_name: {zh: 主持人：午夜, en: "Host: the night"}
    back_text:
      zh: |-
        :midnight: 先掷几次骰子，记下点数供夜间使用。**“午夜已至，请闭眼。”**

        **1**　仅第一夜：逐一唤醒所有人（含被放逐者），教主选择教派。

        **2**　按序号唤醒每名在场玩家：出示任务标记，处理查看身份的效果，记下谁开启时代。分开问：黑卡（正面朝上）？邀人入教或自荐（背面朝上）？

        **3**　记下污浊卡、神启卡各有几张。

        **4**　不出声，逐人结算：先开启时代，再结算卡牌。死去的教主指定继任者。再按教派送达邀请，最后处理自荐。

        **5**　天亮宣布结果后，移动计时标记，检查任务，检查胜利。
      en: |-
        :midnight: Roll the die now for tonight’s cards. **“It is midnight. Close your eyes.”**

        **1** First night only: wake everyone, exiles too; leaders choose sects.

        **2** Wake each player but exiles, by seat. Show task markers, resolve effects that look at identities, and note who opens an era. Ask: a black card (face up)? An invitation or petition (face down)?

        **3** Count Taint and Revelation cards.

        **4** Resolve in silence, a seat at a time: their eras, then their card. A dead leader names a successor. Then invitations, by sect, and petitions.

        **5** After the report: timers, tasks, winners.

layouts:
  aid:
    size: tarot
    background: night
    vars: {title: "{name}", lines: "{text}"}
    elements:
      - {id: title, text: "{title}", box: [5, 3.5, 100% - 10, 10], font_size: 14, bold: true, color: gold tint 45%, align: center, valign: middle}
      - {shape: rect, box: [3, 15, 100% - 6, 100% - 18], radius: 2.5, fill: parchment, stroke: gold, line_width: 0.5}
      - {art: "{art}", box: [3, 15, 100% - 6, 100% - 18], fit: cover, clip: rect, radius: 2.5, opacity: 0.25}
      - {text: "{lines}", box: [5.5, 17.5, 100% - 11, 100% - 23], font_size: 10.5, line_height: 1.22, color: ink, valign: middle}
  aid_back:
    extends: aid
    vars: {title: "{back_name}", lines: "{back_text}"}
    # Its title is placed and coloured apart from the front's.
    elements:
      - {id: title, box: [5, 3.5, 100% - 10, 10], font_size: 14, color: gold tint 45%}
