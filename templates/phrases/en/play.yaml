# The words of `cards play` and `cards replay`.
pair: '{name}: {value}'
aside: '{it} ({note})'
you: you
hidden_cards: '{count} face down'
more: and {count} more
lasting: Still in force
no_map: This game has no map.
no_cards: You see no cards.
no_such_card: No card is called “{name}”.
print_only: 'Left out, since they have text and no rules: {cards}.'
custom: 'Custom cards in this game: {cards}. --no-custom leaves them out of a new one.'
opening: '{game}, for {players} players'

help: 'Type a number, or: c cards in sight · c NAME any card · t table · m map · l log · q quit'
not_a_choice: Choose from 1 to {count}.
several_exactly: Type {most} of the numbers on one line, with spaces between.
several_between: Type {least} to {most} of the numbers on one line, with spaces between.
several_none: ' Type 0 for none.'
several_refused: These cannot be chosen together.
hand_over: Give the keyboard to {who}. Everyone else, look away. Press Enter.
hide: Press Enter to hide this.
nothing_asked: Nothing is asked of you now. You have the keyboard so that nobody can tell who
  is.
pass_on: Pass it on
saved: 'The game is saved. Go on with: {command}'
see_again: 'See the whole game with: {command}'

over: 'The game is over: {ending}.'
no_ending: the rules ran out
winners: Won by {winners}.
no_winner: Nobody wins.
payoffs: 'Payoffs: {payoffs}.'
unfinished: The game is not finished.
public_only: This is what everyone was told. --seat N adds one seat’s secrets, and --all everyone’s.
chose: '  {who} · {prompt} → {choice}'
told: '  (to {who}) {line}'
