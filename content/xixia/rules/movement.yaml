# Armies, steps, holding a site, raids and retreats. map.yaml explains the sites' tags.

pieces:
  army: {per_player: 3, list: armies, name: {zh: 军, en: army}}

nouns:
  player:
    says: {zh: 一名角色, en: a player}
    says_again: {zh: 该角色, en: that player}
    says_each: {zh: 每名角色, en: each player}
    says_all: {zh: 所有角色, en: players}
  army:
    says: {zh: 一支军, en: an army}
    says_again: {zh: 该军, en: that army}
    says_all: {zh: 军, en: armies}
  site:
    says: {zh: 一个据点, en: a site}
    says_again: {zh: 该据点, en: that site}
    says_all: {zh: 据点, en: sites}

state:
  game:
    busy_armies: army list     # those to rest when the turn ends
  player:
    holdings: {type: site list, name: {zh: 占据, en: Holds}}
    cities: number
    capitals: {type: number, name: {zh: 主城池, en: Capitals}}
  site:
    armies: army list          # in order of arrival, so defenders come before an attacker
    holder: {type: player, name: {zh: 占据者, en: Held by}}
  army:
    at: {type: site, name: {zh: 位置, en: At}}
    acted: {type: bool, name: {zh: 已行动, en: Has acted}}
    attacked: {type: bool, name: {zh: 已进攻, en: Has attacked}}
    exhausted: {type: bool, name: {zh: 已力竭, en: Exhausted}}

terms:
  fielded:
    args: {who: player}
    is: "[a for a in who.armies if a.at]"
  hostile:
    args: {site: site, who: player}
    is: site.armies and site.holder != who and battlefield in site.tags
  open_to:                     # an army can be put here without a battle
    args: {site: site, who: player}
    is: start not in site.tags and sacred not in site.tags and not hostile(site, who)
  rightful_holder:
    args: {site: site}
    is: >-
      none if start in site.tags or sacred in site.tags
      else first(site.armies).owner if site.armies
      else site.keeper if raises_cap in site.tags
      else none

selectors:
  your_army:
    from: you.armies
    where: it.at and not it.exhausted
    says: {zh: 一支仍能行动的己方军, en: one of your armies (if it can still act)}
    says_each: {zh: 你的每支军, en: each of your armies}
    says_all: {zh: 你的军, en: your armies}
    says_again: {zh: 该军, en: that army}
  your_army_inside:
    from: you.armies
    where: it.at and start not in it.at.tags and not it.exhausted
    says: {zh: 你在西夏境内的一支仍能行动的军, en: one of your armies inside the border that can still act}
    says_again: {zh: 该军, en: that army}
  your_army_at_home:
    from: you.armies
    where: start in it.at.tags and not it.exhausted
    says: {zh: 出生据点中一支仍能行动的己方军, en: one of your armies (if it can still act) from your start}
    says_again: {zh: 该军, en: that army}
  adjacent_enemy_army:
    from: every(army)
    where: >-
      it.owner != you and battlefield in it.at.tags
      and any([a.at in it.at.links for a in you.armies])
    says:
      zh: 一支与己方军相邻、且不在贺兰山或出生据点的敌军
      en: an enemy army that is next to one of yours and is not on Mount Helan or at a start
    says_again: {zh: 该军, en: that army}
  open_site_near:
    args: {army: army, steps: number}
    from: sites
    where: it != army.at and distance(army.at, it) <= steps and open_to(it, army.owner)
    says:
      zh: "距{army}{steps}格以内的安全据点"
      en: "a safe site within {steps|1 step|# steps} of {army|it|them}"
  your_city:
    from: you.holdings
    where: raises_cap in it.tags
    says: {zh: 你占据的一座城池, en: a city you hold}
    says_each: {zh: 你占据的每座城池, en: each city you hold}
    says_all: {zh: 你占据的城池, en: cities you hold}
    says_again: {zh: 该城池, en: that city}
  unguarded_store:
    from: sites
    where: it.stored and not it.armies
    says: {zh: 一个无军驻守的据点, en: a site with no army}
    says_again: {zh: 该据点, en: that site}
  a_capital:
    from: game.capitals
    says: {zh: 主城池, en: a capital}
    says_again: {zh: 该主城池, en: that capital}
  the_mountain:
    from: game.mountains
    says: {zh: 贺兰山, en: Mount Helan}

verbs:
  recruit:
    args: {who: player = you}
    requires: who.alive and any([not a.at for a in who.armies])
    do:
      - {let: army, be: "first([a for a in who.armies if not a.at])"}
      - {relocate: army, to: who.home}
      - tell: {zh: "{army}在{army.at}集结。", en: "{army} musters at {army.at}."}
    says:
      zh: "{who}在自己的出生据点放置1支新的军"
      en: "{who} places a new army at {who.possessive} start"

  march:
    args: {army: army, to: site}
    requires: >-
      start not in to.tags
      and (sacred not in to.tags or not on_mountain(army.owner) or can(join_on_mountain(army.owner)))
      and (not hostile(to, army.owner) or can(attack(army, to, army.owner, to.holder)))
    do:
      - {park: army.owner}
      - if: hostile(to, army.owner)
        do: [{attack: army, site: to, who: army.owner, defender: to.holder}]
        else: [{advance: army, site: to, who: army.owner}]

  # A step that starts no battle.
  advance:
    args: {army: army, site: site, who: player}
    do: [{move: army, to: site}]
    says_before:
      zh: "当{who.possessive}军将要行军进入{site}且不发生对战时"
      en: "when {who.possessive} army would march into {site} without a battle"
    says_cancel: {zh: "{army}留在原地", en: "{army} stays where it is"}

  move:
    args: {army: army, to: site}
    do:
      - tell: {zh: "{army}移至{to}。", en: "{army} moves to {to}."}
      - {occupy: army}
      - {relocate: army, to: to}
      - {arrive: army}
    says: {zh: "将{army}移至{to}", en: "move {army} to {to}"}

  # Every change of place goes through here. `to: none` takes the army off the map.
  relocate:
    args: {army: army, to: site}
    do:
      - {let: origin, be: army.at}
      - {remove: army, from: origin.armies}
      - {set: army.at, to: to}
      - {add: army, to: to.armies}
      # The new site first: a step from city to city must not lower the cap on the way.
      - {update_holder: to}
      - {update_holder: origin}
      - if: army.owner.vigil and not on_mountain(army.owner)
        do: [{set: army.owner.vigil, to: false}]

  update_holder:
    args: {site: site}
    requires: site.holder != rightful_holder(site)
    do:
      - {let: old, be: site.holder}
      - {let: new, be: rightful_holder(site)}
      - {set: site.holder, to: new}
      - {remove: site, from: old.holdings}
      - {add: site, to: new.holdings}
      - if: site in game.capitals
        do:
          - {add: -1, to: old.capitals}
          - {add: 1, to: new.capitals}
          - {if: new.capitals >= capitals_to_win, do: [{set: game.conquest_in_sight, to: true}]}
      - if: raises_cap in site.tags
        do:
          - {add: -1, to: old.cities}
          - {add: 1, to: new.cities}
          - {if: old, do: [{enforce_cap: old}]}

  arrive:
    args: {army: army}
    do:
      - {let: site, be: army.at}
      - if: site.keeper and site.keeper != army.owner
        do: [{raid: site, army: army, who: army.owner, victim: site.keeper}]
      - {enter: site, army: army, who: army.owner}

  enter:
    args: {site: site, army: army, who: player}
    says_after:
      zh: "当{who.possessive}军以任何方式抵达{site}后"
      en: "after {who.possessive} army arrives at {site} by any means"

  raid:
    args: {site: site, army: army, who: player, victim: player}
    do:
      - {let: count, be: site.stored}
      - if: count
        tell:
          zh: "{who}夺得{victim}存放于{site}的{count}个物资。"
          en: "{who} captures {count|1 supply|# supplies} that {victim} stored at {site}."
      - {set_store: site, count: count, who: who}
    says_before:
      zh: "当敌军将要在{site}夺取{victim.possessive}物资时"
      en: "when an enemy army would raid {victim.possessive} supplies at {site}"

  # Armies that stand together fall back together, to the nearest open site.
  retreat:
    args: {armies: army list}
    requires: len(armies) > 0
    do:
      - {let: who, be: first(armies).owner}
      - {let: origin, be: first(armies).at}
      - {let: refuges, be: "[s for s in origin.links if open_to(s, who)]"}
      - if: not refuges
        do:
          - {let: far, be: "[s for s in sites if s != origin and open_to(s, who)]"}
          - {let: nearest, be: "min([distance(origin, s) for s in far])"}
          - {set: refuges, to: "[s for s in far if distance(origin, s) == nearest]"}
      - choose: refuges
        as: site
        by: who
        prompt: {zh: "从{origin}退往何处？", en: "Retreat from {origin} to where?"}
      - if: site
        do: [{fall_back: armies, to: site}]
        else: [{each: armies, do: [{destroy: it}]}]

  fall_back:
    args: {armies: army list, to: site}
    do:
      - each: armies
        as: army
        do:
          - tell: {zh: "{army}退至{to}。", en: "{army} retreats to {to}."}
          - {relocate: army, to: to}
      - each: armies
        as: army
        do: [{if: army.at == to, do: [{arrive: army}]}]

  drive_back:
    args: {army: army}
    requires: army.at
    do: [{retreat: [army]}]
    says:
      zh: "{army}单独后退，去向由其拥有者选择"
      en: "{army} {army|retreats|retreat} alone (its owner chooses where)"

  rout:
    requires: game.invader.at
    do:
      - {drive_back: game.invader}
      - each: "[a for a in fielded(game.attacker) if not a.exhausted]"
        do: [{exhaust: it}]
    says:
      zh: 进攻的军撤退，进攻方的军本回合不能再行动
      en: drive the attacking army back (its owner’s armies cannot act again this turn)

  climb:
    args: {army: army}
    requires: sacred not in army.at.tags
    do: [{move: army, to: first(game.mountains)}]
    says: {zh: "将{army}移至贺兰山", en: "move {army} to Mount Helan"}

  destroy:
    args: {army: army}
    do:
      - tell: {zh: "{army}被消灭。", en: "{army} is destroyed."}
      - {relocate: army, to: none}
      - {if: not fielded(army.owner), do: [{eliminate: army.owner}]}

  occupy:
    args: {army: army}
    requires: not army.acted
    do:
      - {set: army.acted, to: true}
      - {add: army, to: game.busy_armies}

  exhaust:
    args: {army: army}
    log: true
    do:
      - {occupy: army}
      - {set: army.exhausted, to: true}
    says: {zh: "{army}本回合不能再行动", en: "{army} cannot act again this turn"}

  rally:
    args: {who: player = you}
    log: true
    do:
      - each: who.armies
        do: [{set: it.attacked, to: false}]
    says:
      zh: "{who}将已进攻的己方军翻回正面（本回合可再次进攻）"
      en: "{who} {who|turns|turn} {who.possessive} Attacked armies face up (they may attack again)"

  rest_armies:
    do:
      - each: game.busy_armies
        do:
          - {set: it.acted, to: false}
          - {set: it.attacked, to: false}
          - {set: it.exhausted, to: false}
      - {set: game.busy_armies, to: []}

rules:
  - action: main
    id: march
    label: {zh: "{army}移至{to}", en: "March {army} to {to}"}
    with:
      army: "[a for a in you.armies if a.at and not a.exhausted] if budget(you) else []"
      to: army.at.links
    do: [{march: army, to: to}]
