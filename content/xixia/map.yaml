# Places of the Tangut state, with the crowded east drawn larger than the west. Three provinces,
# each with two starts and a capital, meet in the heartland. From every start the nearest capital is
# 6 steps away and Mount Helan 8 to 10. The nearest three capitals are at least 27 steps away in all,
# which is more than a player usually marches in four turns.
#
# The rules know a site only by its tags, so a new kind of site is a new mix of them:
#   start        a player may begin here; no army enters
#   battlefield  armies of two players cannot share it, and fight
#   stores       supplies can be stored here
#   raises_cap   +1 supply cap for its holder; a stored supply is enough to hold it
#   arms         an action card at the start of its holder's turn
#   capital      a reward at the start of its holder's turn, and counts towards conquest
#   sacred       upkeep, no staying, and the place of the winning ritual
#   five_players, six_players   a capital only when exactly so many play, and otherwise deserted
map:
  size: [434, 307]
  origin: edition

  kinds:
    - id: start
      name: {zh: 出生据点, en: Start}
      symbol: disc
      color: cinnabar
      tags: [start]
      text:
        zh: 新军在此出现。离开后不可返回。
        en: New armies appear here, and never return.
    - id: city
      name: {zh: 城池, en: City}
      symbol: ring
      color: ink
      tags: [battlefield, stores, raises_cap]
      text:
        zh: 以军或存放的物资占据。物资上限+1（至多+{max_city_bonus}）。
        en: Held by an army or a stored supply. Supply cap +1, up to +{max_city_bonus}.
    - id: armoury
      name: {zh: 武备, en: Armoury}
      symbol: square
      color: ink
      tags: [battlefield, arms]
      text:
        zh: 以军占据。你的回合开始时，摸1张行卡。
        en: Held by an army. Draw an action card as your turn starts.
    - id: capital
      name: {zh: 主城池, en: Capital}
      symbol: ring_dot
      color: ink
      tags: [battlefield, stores, capital]
      text:
        zh: 以军占据。你的回合开始时，获得军、人杰卡或{capital_supplies}个物资。占据{capitals_to_win}座即获胜。西平府限5人游戏，兴庆府限6人游戏。
        en: >-
          Held by an army. Gain an army, a hero or {capital_supplies} supplies as your turn starts.
          Hold {capitals_to_win} to win. Xiping counts only with 5 players, Xingqing with 6.
    - id: mountain
      name: {zh: 贺兰山, en: Mount Helan}
      symbol: triangle
      color: ink
      tags: [sacred]
      text:
        zh: 不可对战。回合结束时失去{mountain_upkeep}个物资或1张行卡；除非祭祀，不可连留两回合。
        en: No battles. Lose {mountain_upkeep} supplies or a card as your turn ends. Stay a second turn only for a ritual.

  sites:
    # Starts, outside the border
    - id: yizhou
      name: {zh: 伊州, en: Yizhou}
      kind: start
      at: [24, 40]
      links: [guazhou]
    - id: kedun
      name: {zh: 可敦城, en: Kedun}
      kind: start
      at: [266, 16]
      links: [wulahai]
    - id: yunnei
      name: {zh: 云内州, en: Yunnei}
      kind: start
      at: [392, 18]
      links: [tiande]
    - id: yanan
      name: {zh: 延安, en: Yan’an}
      kind: start
      at: [384, 284]
      links: [baibao]
    - id: qinzhou
      name: {zh: 秦州, en: Qinzhou}
      kind: start
      at: [314, 291]
      links: [dingxi]
    - id: qingtang
      name: {zh: 青唐, en: Qingtang}
      kind: start
      at: [148, 290]
      links: [gugulong]

    # The Hexi Corridor
    - id: shazhou
      name: {zh: 沙州, en: Shazhou}
      kind: city
      at: [44, 116]
      links: [suzhou, guazhou]
    - id: guazhou
      name: {zh: 瓜州, en: Guazhou}
      kind: armoury
      at: [62, 80]
      links: [suzhou]
    - id: suzhou
      name: {zh: 肃州, en: Suzhou}
      kind: city
      at: [84, 112]
      links: [ganzhou]
    - id: ganzhou
      name: {zh: 甘州, en: Ganzhou}
      kind: city
      at: [114, 134]
      links: [shandan, heluochuan]
    - id: shandan
      name: {zh: 删丹, en: Shandan}
      kind: armoury
      at: [145, 152]
      links: [yanzhi]
    - id: yanzhi
      name: {zh: 焉支山, en: Yanzhi Hills}
      kind: city
      at: [150, 119]
      links: [baiting]

    # The northern deserts
    - id: heluochuan
      name: {zh: 合罗川, en: Heluochuan}
      kind: armoury
      at: [122, 100]
      links: [juyan]
    - id: juyan
      name: {zh: 居延, en: Juyan}
      kind: city
      at: [112, 66]
      links: [heishui]
    - id: heishui
      name: {zh: 黑水城, en: Khara-Khoto}
      kind: capital
      at: [148, 56]
      links: [zhenyan]
    - id: zhenyan
      name: {zh: 镇燕, en: Zhenyan}
      kind: armoury
      at: [170, 82]
      links: [baiting, biluo]
    - id: biluo
      name: {zh: 碧罗山, en: Biluo Hills}
      kind: city
      at: [200, 60]
      links: [loubobei]
    - id: loubobei
      name: {zh: 娄博贝, en: Loubobei}
      kind: city
      at: [234, 56]
    - id: wulahai
      name: {zh: 兀剌海, en: Wulahai}
      kind: armoury
      at: [300, 48]
      links: [shunhua]
    - id: shunhua
      name: {zh: 顺化渡, en: Shunhua Ford}
      kind: armoury
      at: [268, 60]
      links: [loubobei]
    - id: baiting
      name: {zh: 白亭海, en: Baiting Lake}
      kind: city
      at: [183, 114]
      links: [jilantai, xiutu]
    - id: jilantai
      name: {zh: 吉兰泰, en: Jilantai}
      kind: city
      at: [211, 95]
      links: [helan]
    - id: xiutu
      name: {zh: 休屠泽, en: Xiutu Marsh}
      kind: city
      at: [210, 146]
      links: [shunzhou]

    # The heartland on the Yellow River
    - id: helan
      name: {zh: 贺兰山, en: Mount Helan}
      kind: mountain
      at: [240, 113]
    - id: xingqing
      name: {zh: 兴庆府, en: Xingqing}
      kind: capital
      at: [274, 128]
      tags: [six_players]
      links: [helan, dingzhou]
    - id: dingzhou
      name: {zh: 定州, en: Dingzhou}
      kind: city
      at: [308, 125]
      links: [xiping, keyimen, yanzhou]
    - id: xiping
      name: {zh: 西平府, en: Xiping}
      kind: capital
      at: [298, 164]
      tags: [five_players]
      links: [weizhou]
    - id: weizhou
      name: {zh: 韦州, en: Weizhou}
      kind: armoury
      at: [284, 198]
      links: [mingsha, tiandu]
    - id: mingsha
      name: {zh: 鸣沙, en: Mingsha}
      kind: city
      at: [250, 179]
      links: [shunzhou, xingqing]
    - id: shunzhou
      name: {zh: 顺州, en: Shunzhou}
      kind: city
      at: [244, 146]
      links: [xingqing, helan]

    # The south
    - id: xiliang
      name: {zh: 西凉府, en: Xiliang}
      kind: capital
      at: [178, 173]
      links: [jisang, yingli]
    - id: zhuoluo
      name: {zh: 卓啰, en: Zhuoluo}
      kind: armoury
      at: [168, 253]
      links: [gaizhu]
    - id: gugulong
      name: {zh: 古骨龙, en: Gugulong}
      kind: armoury
      at: [186, 281]
      links: [zhuoluo]
    - id: gaizhu
      name: {zh: 盖朱, en: Gaizhu}
      kind: city
      at: [140, 234]
      links: [renduoquan, lanzhou]
    - id: renduoquan
      name: {zh: 仁多泉, en: Renduoquan}
      kind: city
      at: [142, 198]
      links: [jisang]
    - id: jisang
      name: {zh: 济桑, en: Jisang}
      kind: city
      at: [176, 207]
      links: [yingli, lanzhou]
    - id: xishi
      name: {zh: 西使城, en: Xishi}
      kind: armoury
      at: [251, 271]
      links: [kangu]
    - id: dingxi
      name: {zh: 定西, en: Dingxi}
      kind: armoury
      at: [284, 267]
      links: [xishi]
    - id: kangu
      name: {zh: 龛谷, en: Kangu}
      kind: city
      at: [218, 269]
      links: [lanzhou]
    - id: lanzhou
      name: {zh: 兰州, en: Lanzhou}
      kind: city
      at: [197, 236]
      links: [huizhou]
    - id: huizhou
      name: {zh: 会州, en: Huizhou}
      kind: city
      at: [231, 240]
      links: [xiaoguan, yingli]
    - id: yingli
      name: {zh: 应理, en: Yingli}
      kind: city
      at: [212, 198]
      links: [tiandu]
    - id: tiandu
      name: {zh: 天都山, en: Tiandu}
      kind: armoury
      at: [250, 212]
      links: [xiaoguan, mingsha]
    - id: xiaoguan
      name: {zh: 萧关, en: Xiao Pass}
      kind: city
      at: [278, 234]

    # The northern bend
    - id: tiande
      name: {zh: 天德军, en: Tiande}
      kind: armoury
      at: [346, 46]
      links: [jinsu]
    - id: jinsu
      name: {zh: 金肃, en: Jinsu}
      kind: armoury
      at: [378, 58]
      links: [shengzhou]
    - id: shengzhou
      name: {zh: 胜州, en: Shengzhou}
      kind: city
      at: [394, 87]
      links: [mituodong]
    - id: mituodong
      name: {zh: 弥陀洞, en: Mituodong}
      kind: armoury
      at: [386, 119]
      links: [dijinze, yinzhou]
    - id: dijinze
      name: {zh: 地斤泽, en: Dijin Marsh}
      kind: city
      at: [353, 107]
      links: [luotuo]
    - id: luotuo
      name: {zh: 骆驼港, en: Camel Ford}
      kind: city
      at: [331, 82]
      links: [keyimen]
    - id: keyimen
      name: {zh: 克夷门, en: Keyi Gate}
      kind: armoury
      at: [299, 91]
      links: [tanliang]
    - id: tanliang
      name: {zh: 摊粮城, en: Tanliang}
      kind: city
      at: [266, 94]
      links: [helan]

    # The Ordos and the Heng hills
    - id: yinzhou
      name: {zh: 银州, en: Yinzhou}
      kind: city
      at: [388, 152]
      links: [xiazhou, shizhou]
    - id: xiazhou
      name: {zh: 夏州, en: Xiazhou}
      kind: capital
      at: [392, 186]
      links: [youzhou]
    - id: shizhou
      name: {zh: 石州, en: Shizhou}
      kind: armoury
      at: [357, 170]
      links: [youzhou, yanzhou]
    - id: yanzhou
      name: {zh: 盐州, en: Yanzhou}
      kind: city
      at: [332, 148]
    - id: youzhou
      name: {zh: 宥州, en: Youzhou}
      kind: city
      at: [360, 203]
      links: [longzhou]
    - id: longzhou
      name: {zh: 龙州, en: Longzhou}
      kind: city
      at: [388, 226]
      links: [hongzhou]
    - id: hongzhou
      name: {zh: 洪州, en: Hongzhou}
      kind: city
      at: [355, 236]
      links: [jintang]
    - id: jintang
      name: {zh: 金汤, en: Jintang}
      kind: armoury
      at: [322, 236]
      links: [baibao]
    - id: baibao
      name: {zh: 白豹, en: Baibao}
      kind: armoury
      at: [342, 266]

  border:
    name: {zh: 西夏境, en: Western Xia}
    points: [[20, 112], [32, 76], [62, 52], [104, 38], [142, 30], [192, 38], [240, 34], [276, 36],
             [306, 26], [346, 25], [388, 38], [414, 76], [414, 136], [416, 186], [410, 232], [376, 260],
             [348, 286], [312, 276], [282, 288], [240, 290], [212, 292], [180, 299], [156, 272],
             [123, 242], [122, 186], [82, 146], [36, 140]]

  terrain:
    - shape: river
      name: {zh: 黄河, en: Yellow River}
      points: [[198, 307], [202, 280], [212, 250], [210, 222], [230, 200], [262, 194], [278, 166],
               [290, 140], [292, 112], [310, 98], [308, 70], [334, 64], [366, 74], [404, 70], [420, 100],
               [422, 180], [422, 226], [424, 264], [434, 280]]
    - shape: river
      name: {zh: 黑水, en: Black River}
      points: [[120, 162], [100, 146], [100, 112], [92, 82], [98, 57]]
    - shape: lake
      name: {zh: 居延海, en: Juyan Lake}
      points: [[92, 54], [98, 49], [106, 50], [104, 56], [96, 58]]
    - shape: mountains
      name: {zh: 祁连山, en: Qilian Mountains}
      points: [[10, 152], [40, 158], [72, 158], [96, 170]]
    - shape: mountains
      points: [[226, 128], [238, 100], [252, 90]]
    - shape: mountains
      name: {zh: 阴山, en: Yin Mountains}
      points: [[300, 12], [330, 11], [356, 13]]
    - shape: desert
      name: {zh: 瀚海, en: Dry Sea}
      points: [[312, 184], [334, 178], [342, 198], [328, 216], [308, 210]]
    - shape: mountains
      points: [[-4, 10], [16, 4], [42, 6]]
    - shape: desert
      name: {zh: 大漠, en: The Gobi}
      points: [[72, 8], [100, -4], [146, -4], [140, 14], [108, 26], [80, 30]]
    - {shape: label, name: {zh: 西州回鹘, en: Uyghurs}, points: [[50, 24]]}
    - {shape: label, name: {zh: 漠北诸部, en: The Steppe}, points: [[186, 14]]}
    - {shape: label, name: {zh: 辽, en: Liao}, points: [[416, 34]]}
    - {shape: label, name: {zh: 宋, en: Song}, points: [[412, 296]]}
    - {shape: label, name: {zh: 吐蕃, en: Tibet}, points: [[232, 302]]}
