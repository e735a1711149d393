# The words of the page of `cards table`.
language: English
comma: ', '
'yes': 'yes'
'no': 'no'
you: you
bot: Bot
bot_name: Bot {seat}
seat_name: Seat {seat}
trial_name: Designer
away: away
out: out of the game
players: Players
close: Close
back: ‹ Back
cancel: Cancel

your_name: Your name
join: Take a seat
take_seat: Take seat {seat}
sit_here: Sit here
stand: Leave the seat
open_seat: Free
give_to_bot: Give to a bot
open_it: Free it
bot_search: Thinks
bot_random: Random
fewer: Fewer players
more: More players
start: Start the game
start_with_bot: Start, with 1 bot
start_with_bots: Start, with {count} bots
host_starts: The host will start the game.
trial: Start with a card
no_trial: None
join_at: On the same Wi-Fi, scan this or open
no_lan: For friends’ phones, run cards table with --lan.
shared_screen: Open a shared screen
read_rules: Read the rules

table: Table
log: Log
rules: Rules
menu: Menu
map: Map
zoom_in: Zoom in
zoom_out: Zoom out
binding: Making the rulebook…
roads_to: Roads lead to {sites}.
lasting: In force
missed: ↑ {count} more
is_not: '{name}: no'
only_you: private
undo: Undo
open_hands: See all hands
new_game: Leave this game, and set up another
keys: Arrows move among the choices, Enter takes one, 1 to 9 press the buttons, and Esc cancels.

waiting: Waiting for the others…
waiting_for: Waiting for {who}…
night: Choices are being made in secret. Keep your screen to yourself.
night_watching: Choices are being made in secret.
hint_card: Touch a marked card.
hint_swipe: Touch a card, or swipe it up.
hint_cards: Touch one marked card, or several.
hint_site: Touch a marked site.
hint_step: Touch a marked site to go there. Its number is the steps.
hint_step_or_card: Touch a marked site to go there, or a marked card.
choose: Choose
choose_card: Choose {card}
hint_exactly: Pick {least}.
hint_between: Pick from {least} to {most}.
choose_count: Choose these ({count})
choose_none: Choose none
no_answer: Those do not go together. Pick others.
winners: Won by {winners}
no_winner: Nobody wins
again: Play again
fault: The rules cannot go on.

offline: The table cannot be reached. Trying again…
unsaved: The game could not be saved. The host’s terminal says why.
not_sent: That did not reach the table. Try again.
too_fast: That was too fast. Try again.
stale: The game has moved on, so that was not counted.
name_first: Type your name first.
bad_name: That name is empty or too long.
name_taken: Someone has that name already.
seat_taken: Someone has that seat.
seated: You have a seat already.
begun: The game has begun.
not_alone: That is only for one person against bots.
bad_request: The table cannot do that.
