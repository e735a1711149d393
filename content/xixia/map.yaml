# Real places of the Tangut state, with the crowded east drawn larger than the west.
# From every start the nearest capital is 5 steps away, the nearest three 16 to 19 in all, and
# Mount Helan 5 to 7.
#
# The rules know a site only by its tags, so a new kind of site is a new mix of them:
#   start        a player may begin here; no army enters
#   battlefield  armies of two players cannot share it, and fight
#   stores       supplies can be stored here
#   raises_cap   +1 supply cap for its holder; a stored supply is enough to hold it
#   arms         an action card at the start of its holder's turn
#   capital      a reward at the start of its holder's turn, and counts towards conquest
#   sacred       upkeep, no staying, and the place of the winning ritual
#   three_players, five_players   a capital that is deserted when fewer play
map:
  size: [420, 297]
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
        zh: 以军占据。你的回合开始时，获得军、人杰卡或{capital_supplies}个物资。占据{capitals_to_win}座即获胜。黑水城限3人以上，西凉府限5人以上。
        en: >-
          Held by an army. Gain an army, a hero or {capital_supplies} supplies as your turn starts.
          Hold {capitals_to_win} to win. Khara-Khoto needs 3+ players, Xiliang 5+.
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
      at: [236, 14]
      links: [wulahai]
    - id: yunnei
      name: {zh: 云内州, en: Yunnei}
      kind: start
      at: [398, 34]
      links: [tiande]
    - id: yanan
      name: {zh: 延安, en: Yan’an}
      kind: start
      at: [362, 274]
      links: [hongzhou]
    - id: qinzhou
      name: {zh: 秦州, en: Qinzhou}
      kind: start
      at: [272, 282]
      links: [tiandu]
    - id: qingtang
      name: {zh: 青唐, en: Qingtang}
      kind: start
      at: [134, 256]
      links: [zhuoluo]

    # The Hexi Corridor and the western deserts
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
      at: [96, 106]
      links: [ganzhou]
    - id: heluochuan
      name: {zh: 合罗川, en: Heluochuan}
      kind: city
      at: [126, 86]
      links: [ganzhou, heishui]
    - id: heishui
      name: {zh: 黑水城, en: Khara-Khoto}
      kind: capital
      at: [146, 52]
      tags: [three_players]
      links: [baiting]
    - id: ganzhou
      name: {zh: 甘州, en: Ganzhou}
      kind: city
      at: [128, 134]
      links: [shandan]
    - id: shandan
      name: {zh: 删丹, en: Shandan}
      kind: armoury
      at: [158, 150]
      links: [renduoquan]
    - id: baiting
      name: {zh: 白亭海, en: Baiting Lake}
      kind: city
      at: [180, 118]
      links: [yingli, helan]
    - id: xiliang
      name: {zh: 西凉府, en: Xiliang}
      kind: capital
      at: [184, 178]
      tags: [five_players]
      links: [renduoquan, yingli, jisang]
    - id: renduoquan
      name: {zh: 仁多泉, en: Renduoquan}
      kind: city
      at: [134, 202]
      links: [jisang]
    - id: jisang
      name: {zh: 济桑, en: Jisang}
      kind: city
      at: [170, 210]
      links: [yingli]

    # The southern marches
    - id: zhuoluo
      name: {zh: 卓啰, en: Zhuoluo}
      kind: armoury
      at: [180, 242]
      links: [lanzhou]
    - id: lanzhou
      name: {zh: 兰州, en: Lanzhou}
      kind: city
      at: [212, 256]
      links: [huizhou]
    - id: huizhou
      name: {zh: 会州, en: Huizhou}
      kind: city
      at: [224, 226]
      links: [jisang, mingsha]
    - id: tiandu
      name: {zh: 天都山, en: Tiandu}
      kind: armoury
      at: [256, 238]
      links: [xiaoguan]
    - id: xiaoguan
      name: {zh: 萧关, en: Xiao Pass}
      kind: city
      at: [290, 246]
      links: [mingsha]
    - id: yingli
      name: {zh: 应理, en: Yingli}
      kind: city
      at: [220, 190]
    - id: mingsha
      name: {zh: 鸣沙, en: Mingsha}
      kind: city
      at: [254, 202]
      links: [weizhou]
    - id: weizhou
      name: {zh: 韦州, en: Weizhou}
      kind: armoury
      at: [288, 210]
      links: [xiping, shunzhou]

    # The heartland on the Yellow River
    - id: xiping
      name: {zh: 西平府, en: Xiping}
      kind: capital
      at: [286, 174]
      links: [shunzhou, yanzhou]
    - id: shunzhou
      name: {zh: 顺州, en: Shunzhou}
      kind: city
      at: [250, 168]
      links: [xingqing, helan]
    - id: xingqing
      name: {zh: 兴庆府, en: Xingqing}
      kind: capital
      at: [272, 142]
      links: [helan, dingzhou]
    - id: helan
      name: {zh: 贺兰山, en: Mount Helan}
      kind: mountain
      at: [236, 126]
    - id: dingzhou
      name: {zh: 定州, en: Dingzhou}
      kind: city
      at: [290, 114]
      links: [dijinze, keyimen]
    - id: keyimen
      name: {zh: 克夷门, en: Keyi Gate}
      kind: armoury
      at: [272, 86]
      links: [loubobei]

    # The northern bend
    - id: loubobei
      name: {zh: 娄博贝, en: Loubobei}
      kind: city
      at: [236, 78]
      links: [wulahai]
    - id: jilantai
      name: {zh: 吉兰泰, en: Jilantai}
      kind: city
      at: [208, 100]
      links: [loubobei, baiting]
    - id: wulahai
      name: {zh: 兀剌海, en: Wulahai}
      kind: armoury
      at: [268, 48]
      links: [tiande]
    - id: tiande
      name: {zh: 天德军, en: Tiande}
      kind: armoury
      at: [332, 54]
      links: [shengzhou]
    - id: shengzhou
      name: {zh: 胜州, en: Shengzhou}
      kind: city
      at: [378, 84]
      links: [mituodong]

    # The Ordos and the Heng hills
    - id: dijinze
      name: {zh: 地斤泽, en: Dijin Marsh}
      kind: city
      at: [338, 112]
      links: [xiazhou]
    - id: mituodong
      name: {zh: 弥陀洞, en: Mituodong}
      kind: armoury
      at: [382, 134]
      links: [dijinze, yinzhou]
    - id: xiazhou
      name: {zh: 夏州, en: Xiazhou}
      kind: capital
      at: [348, 158]
      links: [yanzhou, youzhou]
    - id: yinzhou
      name: {zh: 银州, en: Yinzhou}
      kind: city
      at: [386, 180]
      links: [youzhou, longzhou]
    - id: yanzhou
      name: {zh: 盐州, en: Yanzhou}
      kind: city
      at: [318, 188]
      links: [youzhou]
    - id: youzhou
      name: {zh: 宥州, en: Youzhou}
      kind: city
      at: [350, 196]
    - id: hongzhou
      name: {zh: 洪州, en: Hongzhou}
      kind: armoury
      at: [328, 230]
      links: [longzhou, xiaoguan]
    - id: longzhou
      name: {zh: 龙州, en: Longzhou}
      kind: city
      at: [368, 226]

  border:
    name: {zh: 西夏境, en: Western Xia}
    points: [[20, 112], [32, 76], [62, 54], [104, 42], [142, 28], [192, 38], [240, 38], [272, 28],
             [336, 32], [374, 54], [402, 84], [408, 136], [408, 186], [392, 230], [368, 250],
             [330, 256], [296, 266], [256, 262], [214, 278], [172, 266], [152, 238], [116, 216],
             [106, 170], [76, 142], [36, 140]]

  terrain:
    - shape: river
      name: {zh: 黄河, en: Yellow River}
      points: [[150, 282], [184, 268], [202, 250], [208, 222], [228, 202], [248, 188], [268, 176],
               [288, 148], [305, 118], [294, 88], [296, 66], [330, 70], [366, 66], [396, 80],
               [402, 130], [404, 180], [412, 226], [414, 264], [434, 286]]
    - shape: river
      name: {zh: 黑水, en: Black River}
      points: [[136, 160], [114, 128], [110, 100], [118, 70], [130, 44]]
    - shape: lake
      name: {zh: 居延海, en: Juyan Lake}
      points: [[120, 40], [126, 33], [136, 35], [134, 43], [126, 45]]
    - shape: mountains
      name: {zh: 祁连山, en: Qilian Mountains}
      points: [[10, 152], [40, 158], [72, 158], [96, 170]]
    - shape: mountains
      points: [[226, 148], [224, 134], [244, 110], [254, 100]]
    - shape: mountains
      name: {zh: 阴山, en: Yin Mountains}
      points: [[278, 15], [318, 14], [350, 19]]
    - shape: desert
      name: {zh: 巴丹吉林沙漠, en: Badain Jaran}
      points: [[180, 58], [204, 48], [228, 52], [212, 68], [196, 82], [182, 78]]
    - shape: desert
      points: [[198, 134], [212, 134], [216, 160], [208, 158]]
    - shape: desert
      name: {zh: 毛乌素沙地, en: Mu Us}
      points: [[304, 134], [330, 128], [336, 154], [318, 168], [302, 158]]
    - shape: mountains
      name: {zh: 六盘山, en: Liupan Mountains}
      points: [[302, 284], [322, 280], [338, 286]]
    - shape: mountains
      points: [[-4, 10], [16, 4], [42, 6]]
    - shape: desert
      name: {zh: 大漠, en: The Gobi}
      points: [[72, 8], [100, -4], [146, -4], [140, 14], [108, 26], [80, 30]]
    - {shape: label, name: {zh: 西州回鹘, en: Uyghurs}, points: [[50, 24]]}
    - {shape: label, name: {zh: 漠北诸部, en: The Steppe}, points: [[186, 14]]}
    - {shape: label, name: {zh: 辽, en: Liao}, points: [[386, 10]]}
    - {shape: label, name: {zh: 宋, en: Song}, points: [[398, 284]]}
    - {shape: label, name: {zh: 吐蕃, en: Tibet}, points: [[134, 286]]}
