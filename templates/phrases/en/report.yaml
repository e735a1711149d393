# The words of a simulation's summary and report.
title: '{game}: simulation report'
pair: '{name}: {value}'
more: and {count} more
setting: 'games: {games} · players: {players} · bots: {bots} · seed: {seed}'
budget: 'budget: {steps}'
no_talk: Bots do not talk, bargain or form alliances. This measures the mechanics of {game},
  and not the table’s diplomacy.
interrupted: The simulation was interrupted. These are the games that had finished.
faulted: 'Games that stopped on a fault, and are not counted: {games}.'
print_only: 'Left out, since they have text and no rules: {cards}.'
intervals: 'Brackets and bars are 95% confidence intervals. × gives a win rate as a multiple
  of the average of its peers: the other seats, or the other designs of its type.'

changes_note: Both were played on the same seeds. These are the main figures, and others that
  changed beyond chance. A rate’s change is in percentage points. Among so many figures some
  intervals miss zero by luck, and the verdict allows for that.
change: Change
real: ◆ beyond chance
chance: may be chance
more_changes: … and {count} more of cards or sites, in --json

high: ▲ high
low: ▼ low

rate: Rate
count: Count
none: None
seat: Wins by seat
wins_note: A shared victory counts for each winner. The dashed line is the average.
bot: Wins by bot
payoff: Payoff by seat
bot_payoff: Payoff by bot
mean_payoff: Mean a game
wins_by: 'Wins by: {measure}'
winners: Among the winners
ending: Endings
no_ending: The rules ran out
victory: Ways to win
victory_note: As shares of the games that someone won.
game: Undecided games
timeout: Any timeout ending
timeout_ending: "{ending} (a timeout)"
no_winner: No winner

length: Game length
length_note: The number of games of each length.
decisions: Decisions
median_mean: median {median}, mean {mean}

never_played: Rules that never took effect
never_played_note: No rule of these designs took effect in any game. They may still have been
  held, and have counted for their printed values.
all_played: Every design’s rules took effect.
cards: Designs
cards_note: 'Each design has one win rate to judge it by, set against the others of its type
  (the dashed line). It is the rate that owes least to who was ahead: for a design dealt at
  the start, then for one drawn, and only then for one that took effect. The grey columns
  say how often a design is seen, and not how strong it is. A design that goes with winning
  need not be its cause.'
draws: Draws a game
drawn: Games it was drawn in
played: Games in which it took effect
win_drawn: Wins when drawn
win_played: Wins when it took effect

traffic: Traffic on the map
traffic_note: How often a piece arrives at each site, in an average game.

contents: Contents
says_nothing: 'These games say nothing about balance: {reason}.'
doubt_no_winner: '{no_winner:,} of {games:,} ended with no winner'
doubt_timeouts: '{timeouts:,} of {games:,} ended in a timeout'
doubt_all_win: every seat won every game
doubt_few_games: they are too few, at {won:,} with a winner
run_search: 'Random bots do not try to win. Run it again with: --bot search --games {games}'
run_more: 'Run it again with: --games {games}'
run_stronger: 'Check who wins the game’s endings, or run it again with: --budget {budget}'
run_longer: 'Check that the game’s score rewards each step towards a win. Then raise its time
  limit with --option, if it has one, or run it again with: --budget {budget}'
clearly_high: 'Stronger than chance explains ({count}): {names}.'
clearly_low: 'Weaker than chance explains ({count}): {names}.'
no_outliers: No seat or design is stronger or weaker than chance explains in {games:,} games.
  Smaller differences need more games to show.
random_bots: These bots chose at random. Confirm what you find with --bot search.
mixed_bots: The seats had different bots, so their win rates compare the bots, and seats are
  not ranked.
top_seats: Strongest and weakest seats
strongest: Strongest designs
weakest: Weakest designs
times: × average
win_rate: Win rate
wins: Wins
sureness: How sure
sureness_note: “Beyond chance” allows for how many figures were looked at. “A hint” would
  hold for that figure alone, but among so many, a few such come by luck. Designs are picked
  by the cautious end of their intervals.
hint: ◇ a hint
basis: Measured
basis_seat: by seat
basis_measure: by {measure}
basis_win_drawn: wins when drawn
basis_win_played: wins when it took effect
no_basis: no win rate
read_at_end: This is read when the game ends, so it may be a result of winning and not a cause.
not_the_basis: This is context only. To judge one of these designs, see its figure under “Designs”.

identical: 'A and B are identical: they have the same cards, rules and options, so there is
  nothing to compare. To test an edit, save the rules before it with “cards build --rules”,
  and compare with that file.'
differs: 'B differs from A in: {names}.'
moved: 'Changed beyond chance: {names}.'
nothing_moved: No figure changed beyond chance. Small effects need more games to show.
edits: What differs between A and B
edit_added: 'only in B, copies: {second}'
edit_removed: 'only in A, copies: {first}'
edit_copies: 'copies: {first} → {second}'
edit_values: other values
edit_rules: other rules
edit_text: other wording
edit_wording: “{first}” → “{second}”
edit_file: the game’s rules in this file differ
edit_part: not the same
part_players: Number of players
part_zones: Zones
part_attributes: Attributes
part_pieces: Pieces
part_endings: Endings
part_invariants: Invariants
part_measures: Measures
part_map: Map
part_release: The release that built it
edit_release: One was built by an earlier release of cards, so only the designs’ texts, values
  and copies, the options and the named numbers were compared.
part_other: Wording, order or other details
effects: What that did to those designs
changes: What that did to the game
let_go: Games in which a player parted with it
no_rules: has no rules
