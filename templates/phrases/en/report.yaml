# The words of a simulation's summary and report.
title: '{game}: simulation report'
setting: 'games: {games} · players: {players} · bots: {bots} · seed: {seed}'
budget: 'budget: {steps}'
no_talk: Bots do not talk, bargain or form alliances. This measures the mechanics of {game}, and
  not the table’s diplomacy.
interrupted: The simulation was interrupted. These are the games that had finished.
faulted: 'Games that stopped on a fault, and are not counted: {games}.'
print_only: 'Left out, since they have text and no rules: {cards}.'
intervals: Brackets and bars are 95% confidence intervals. × gives a win rate as a multiple of
  the average.

changes: What changed from A to B
changes_note: Both were played on the same seeds. These are the main figures, and others that
  changed beyond chance. A rate’s change is in percentage points. Among so many figures some intervals
  miss zero by luck, and the verdict allows for that.
change: Change
real: ◆ beyond chance
chance: may be chance
more_changes: … and {count} more of cards or sites, in --json
unshared: Cards in one version only
unshared_note: Each card’s figures are from the version that has it.
times_its_type: Against its type

outliers: What stands out
outliers_note: A win rate is flagged only if it differs from its fellows’ by more than chance
  explains, allowing for how many were looked at. Small differences need many games to show.
outlier: '{topic} · {subject}: {rate}, against an average of {average}%'
no_outliers: No win rate differs beyond chance.
high: ▲ high
low: ▼ low

rate: Rate
count: Count
none: None
seat: Wins by seat
wins_note: A shared victory counts for each winner. The dashed line is the average.
bot: Wins by bot
wins_by: 'Wins by: {measure}'
winners: Among the winners
ending: Endings
no_ending: The rules ran out
victory: Ways to win
victory_note: As shares of the games that someone won.
game: Undecided games
timeout: Ran out of time
no_winner: No winner

length: Game length
length_note: The number of games of each length.
decisions: Decisions
median_mean: median {median}, mean {mean}

never_played: Never played
never_played_note: A design counts as played once any of its rules takes effect.
all_played: Every design was played.
cards: Cards
cards_note: Players who are ahead often draw and play more of everything, so compare a card with
  the others of its type (the dashed line). A card that goes with winning need not be its cause.
draws: Draws a game
drawn: Games it was drawn in
played: Games it was played in
win_drawn: Wins when drawn
win_played: Wins when played

traffic: Traffic on the map
traffic_note: How often a piece arrives at each site, in an average game.
