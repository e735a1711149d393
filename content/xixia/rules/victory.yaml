# The three victories. The ritual's is checked where a ritual completes, in ritual.yaml.

numbers:
  capitals_to_win: 3

endings:
  ritual:
    name: {zh: 贺兰山祭祀, en: The ritual on Mount Helan}
  conquest:
    name: {zh: 占据三座主城池, en: Three capitals}
  annihilation:
    name: {zh: 消灭所有对手, en: Last army standing}
  timeout:
    name: {zh: 达到轮数上限, en: Round limit}
    timeout: true

state:
  game:
    capitals: site list
    mountains: site list
    conquest_in_sight: bool    # someone reached enough capitals during this action

terms:
  # With capitals to spare, a game is a race that ends before any battle.
  deserted:
    args: {site: site}
    is: >-
      (five_players in site.tags and len(players) != 5)
      or (six_players in site.tags and len(players) != 6)
  holds_capitals:
    args: {who: player, count: number}
    is: who.capitals >= count
    says:
      zh: "{who}占据至少{count}座主城池"
      en: "{who} holds {count} or more capitals"

verbs:
  survey:
    do:
      - set: game.capitals
        to: "[s for s in sites if capital in s.tags and not deserted(s)]"
      - {set: game.mountains, to: "[s for s in sites if sacred in s.tags]"}

  check_conquest:
    do:
      - {set: game.conquest_in_sight, to: false}
      - each: from_seat(game.active)
        do: [{if: it.capitals >= capitals_to_win, do: [{end: conquest, winners: it}]}]

  eliminate:
    args: {who: player}
    do:
      - tell: {zh: "{who}全军覆没，出局。", en: "{who} has no army left, and is out."}
      - {set: who.alive, to: false}
      - {set: who.fighter, to: none}
      - {put: who.hand + who.items + who.traps + who.events + who.offered, in: discard}
      - {put: who.main_hero + who.heroes + who.field, in: hero_discard}
      - {set: who.event_rounds, to: 0}
      - {forget_ritual: who}
      - {spend: supplies(who) - who.stored, who: who}
      - each: who.depots
        do: [{set_store: it, count: 0, who: none}]
      - {let: survivors, be: "[p for p in players if p.alive]"}
      - {if: len(survivors) == 1, do: [{end: annihilation, winners: survivors}]}
