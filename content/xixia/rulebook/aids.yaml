# Player aids. Their numbers come from the rules.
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
    copies: 6
    name: {zh: 你的回合, en: Your turn}
    text:
      zh: |-
        每轮开始时，所有角色获得{round_income}个物资。

        **1 事件**　结算效果，剩余轮数−1。

        **2 奖励**　每座武备：1张行卡。每座主城池：军、人杰卡或{capital_supplies}个物资。

        **3 征募**　可买一支军（{army_price}物资）、一张人杰卡（{hero_price}物资）。

        **4 收入**　{turn_income}个物资。上限{base_cap}，每座城池+1（至多+{max_city_bonus}）。

        **5 行动**　移动一格（占用1）、兑换行卡（支付{base_card_price}）、使用行卡、存取物资、交易一次（弃1卡得{trade_supplies}）、祭祀。

        **6 结束**　完成祭祀，结算贺兰山，临时物资到期，收回占用的物资。

        **获胜**　占据{capitals_to_win}座主城池；集齐{fragments_to_win}张西夏志在贺兰山完成祭祀；或消灭所有对手。
      en: |-
        Each round, everyone gains {round_income} supplies.

        **1 Event.** Resolve it, then count it down.

        **2 Collect.** Armoury: a card. Capital: an army, a hero or {capital_supplies} supplies.

        **3 Muster.** Buy an army ({army_price} supply), a hero ({hero_price}).

        **4 Income.** Gain {turn_income}. Your cap is {base_cap}, +1 per city (+{max_city_bonus} at most).

        **5 Act.** March (park 1 a step), buy a card ({base_card_price}), play, store, withdraw, trade once (a card for {trade_supplies}), begin a ritual.

        **6 End.** Finish a ritual, settle Mount Helan, lose temporary supplies, ready parked ones.

        **Win** with {capitals_to_win} capitals, with {fragments_to_win} fragments and a ritual on Mount Helan, or as the last player left.
    back_name: {zh: 对战, en: Battle}
    back_text:
      zh: |-
        共{bouts}局。人杰卡不换，每条边只用一次。

        **1 议和**　进攻方先：投降，或出借至少{least_peace_offer}个物资求和。

        **2 暗选**　一条没用过的边，押至少1个物资。第一局同时选人杰卡。

        **3 翻开**　使用技能、道具和奇谋。

        **4 比较**　点数高者赢得双方所押；相同则各自收回。

        **5 结算**　赢者弃{winners_fee}个物资，进攻方多弃{attackers_extra_fee}个。若赢者押注更多，再获得对手{outbid_bonus}个。

        胜局多者获胜，持平则防守方胜。败者后退。

        **代替**　手牌或非主要人杰卡抵{card_worth}，未行动的军抵{army_worth}。

        **全胜**　消灭一支参战敌军，或获得对手1张行卡、随机1张非主要人杰卡或{sweep_supplies}个物资。
      en: |-
        {bouts} bouts. One hero, each edge once.

        **1 Parley.** Attacker first: surrender, or offer to lend {least_peace_offer}+ supplies for peace.

        **2 Choose** in secret an unused edge and a stake of 1+. In bout 1, also your hero.

        **3 Reveal.** Use skills and cards.

        **4 Compare.** Higher takes both stakes. If tied, keep your own.

        **5 Settle.** The winner pays {winners_fee} (+{attackers_extra_fee} if attacking). If they staked more, the loser pays them {outbid_bonus}.

        More bouts wins; if level, the defender. The loser retreats.

        **Substitutes.** A card or spare hero is {card_worth}, an unmoved army {army_worth}.

        **Sweep** (all {bouts} bouts). Destroy a beaten army, or take a card, a random spare hero or {sweep_supplies} supplies.

layouts:
  aid:
    size: tarot
    background: paper
    vars: {title: "{name}", lines: "{text}", accent: cinnabar}
    elements:
      - {shape: rect, box: [0, 0, 100%, 14], bleed: true, fill: "{accent}"}
      - {id: title, text: "{title}", box: [5, 3, 100% - 10, 10], font_size: 14, bold: true, color: paper, align: center, valign: middle}
      - {shape: rect, box: [3, 16.5, 100% - 6, 100% - 19.5], radius: 2, stroke: sand, line_width: 0.4}
      - {art: "{art}", box: [3, 16.5, 100% - 6, 100% - 19.5], fit: cover, clip: rect, radius: 2, opacity: 0.25}
      - {text: "{lines}", box: [5.5, 18.5, 100% - 11, 100% - 23.5], font_size: 10.5, line_height: 1.22, color: ink, valign: middle}
  aid_back:
    extends: aid
    vars: {title: "{back_name}", lines: "{back_text}", accent: ink}
    # Its title is placed and coloured apart from the front's.
    elements:
      - {id: title, box: [5, 3, 100% - 10, 10], font_size: 14, color: paper}
