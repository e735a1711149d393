# Every strategy.

scenarios:
  - name: Blue-White Salt gives temporary supplies, and parks one
    given:
      - face_off
      - {put: white_salt, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play white_salt
    then:
      - p1.temporary == 3 and p1.parked == 1 and white_salt in discard

  - name: Call to Arms raises an army and a hero
    given:
      - face_off
      - {put: call_to_arms, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play call_to_arms
    then:
      - p1_army2.at == yizhou and len(p1.heroes) == 1

  - name: Border Market profits both sides
    given:
      - face_off
      - {put: border_market, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play border_market
      - p1: qingli_treaty
    then:
      - len(p1.hand) == 2 and p2.ready == 5

  - name: Soldier Farms fill a city
    given:
      - face_off
      - {put: soldier_farms, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play soldier_farms
    then:
      - suzhou.stored == 4

  - name: The Stupa Library keeps one card of six
    given:
      - face_off
      - {put: annals_fall, in: deck}
      - {put: stupa_library, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play stupa_library
      - p1: annals_fall
    then:
      - p1.hand == [annals_fall] and not p1.browsing

  - name: Seek the Annals finds a fragment in the deck
    given:
      - face_off
      - {put: annals_rise, in: p2.hand}
      - {put: annals_glory, in: p2.hand}
      - {put: annals_fall, in: deck, at: bottom}
      - {put: seek_the_annals, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play seek_the_annals
    then:
      - p1.hand == [annals_fall]

  - name: Seek the Annals takes a lone fragment once the deck has none
    given:
      - face_off
      - {put: seek_the_annals, in: p1.hand}
      - {put: [annals_rise, annals_glory], in: discard}
      - {put: annals_fall, in: p2.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play seek_the_annals
    then:
      - p1.hand == [annals_fall]

  - name: Seek the Annals takes nothing from a player with several fragments
    given:
      - face_off
      - {give_annals: p2}
      - {put: seek_the_annals, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play seek_the_annals
    then:
      - not p1.hand and fragments(p2) == 3

  - name: Movable Type recovers a discarded fragment
    given:
      - face_off
      - {put: annals_fall, in: discard}
      - {put: movable_type, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play movable_type
    then:
      - p1.hand == [annals_fall]

  - name: Demand the Book takes a fragment from a hand
    given:
      - face_off
      - {put: annals_fall, in: p2.hand}
      - {put: spy, in: p2.hand}
      - {put: demand_tribute, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play demand_tribute
    then:
      - annals_fall in p1.hand and len(p1.hand) == 2 and p2.hand == [spy]

  - name: The Edict takes lone fragments, and leaves a pair
    players: 3
    given:
      - face_off
      - {put: annals_fall, in: p2.hand}
      - {put: [annals_rise, annals_glory], in: p3.hand}
      - {put: imperial_library, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play imperial_library
    then:
      - p1.hand == [annals_fall] and fragments(p3) == 2

  - name: Spy looks and steals
    given:
      - face_off
      - {put: annals_fall, in: p2.hand}
      - {put: spy, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play spy
    then:
      - annals_fall in p1.hand and sees(p1, p2.traps)

  - name: Eclipse interrupts a ritual
    given:
      - face_off
      - {start_ritual: p2}
      - {put: eclipse, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play eclipse
    then:
      - p2.ritual_turn == 0 and len(p1.hand) == 1 and eclipse in discard

  - name: Eclipse needs a ritual to interrupt
    given:
      - face_off
      - {put: eclipse, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: play eclipse}
    then:
      - eclipse in p1.hand

  - name: Sow Discord takes a hero
    given:
      - face_off
      - {put: iron_hawks, in: p2.heroes}
      - {put: sow_discord, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play sow_discord
    then:
      - iron_hawks in p1.heroes

  - name: Burn the Granary empties an unguarded city
    given:
      - face_off
      - {stock: 3, site: yinzhou, who: p2}
      - {stock: 2, site: ganzhou, who: p2}
      - {put: burn_the_granary, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play burn_the_granary
    then:
      - yinzhou.holder == none and ganzhou.stored == 2

  - name: Breach the Dykes drives back a neighbour
    given:
      - face_off
      - {put: breach_the_dykes, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - p1: play breach_the_dykes
      - p2: shandan
    then:
      - p2_army1.at == shandan

  - name: Blood Oath is sworn in battle, even on another's turn
    given:
      - face_off
      - {put: blood_oath, in: p2.hand}
    when: [charge]
    choices:
      - p1: fight
      - p2: play blood_oath
      - refused: {p2: surrender}
      - p1: yu
      - p2: yu
    otherwise: [fight, li_renxiao, wo_daochong, stake 1, pay]
    then:
      - p2.bouts_won == 1

  - name: Blood Oath cannot be played outside a battle
    given:
      - face_off
      - {put: blood_oath, in: p1.hand}
    when: [{take_actions: p1}]
    choices:
      - refused: {p1: play blood_oath}
    then:
      - blood_oath in p1.hand
