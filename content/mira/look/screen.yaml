# How `cards table` arranges the game.
table:
  colors: {felt: night, paper: parchment, accent: indigo}
  hand: [hand, role]
  featured: [current_event, ruling_era]
  headline: [round, phase]
  summary: built
  details: [sect_count, last_round, last_phase, boosted, built, actions, discard_pile, events, past_events, professions]
  playing: alive
  # Noon's plays are made in the open, so each player sees those before theirs.
  in_turn: noon
  # Only a leader holds the Leader card of their sect.
  component_unless: {sect: leads, shown_sect: shown_leading}
  report:
    name: {zh: 黎明报告, en: Dawn report}
