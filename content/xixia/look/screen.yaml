# How `cards table` arranges the game.
table:
  colors: {felt: map_frame shade 45%, paper: paper, accent: cinnabar}
  seat_colors: [red_camp, blue_camp, gold_camp, green_camp, purple_camp, black_camp]
  hand: [hand, heroes]
  headline: round
  summary: [ready, hand, capitals]
  details: [holdings, home, front, attacker, defender, bout, bouts_won, fighter, edge, edges_used, stake, boost]
  playing: alive
  face_off:
    sides: [attacker, defender]
    card: [fighter, planned_hero, main_hero]
    edge: [edge, edges_used]
    shows: [bouts_won, stake, boost, edges_used]
