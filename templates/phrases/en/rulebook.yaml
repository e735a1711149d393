# The words that the generator adds to a rulebook. A game replaces any under `rulebook: words:`.
# {} stands for a name or a number.
rulebook: Rulebook
contents: Contents
page: " (p. {})"
players: Players
minutes: Minutes
age: Age

component: Component
contents_of: Contents
count: Count
total: Total
designs: "{} designs"
name: Name
text: Text
type: Type
keyword: Keyword
cost: Cost
subtitle: Subtitle
site: Site
neighbours: Next to
map: The map
example: Example
told: "To {} only: "
chooses: "{} chooses in secret: "
at_start: At the start
at_end: At the end
nothing: nothing
ending: "The game is over: {}. "
won: "Won by {}."
no_winner: Nobody wins.
enlarge: Tap a picture to enlarge it.
close: Close
section: " (§{})"
versus: " against "

status: "{}"
design: "{}"
comma: ", "
colon: ": "
"yes": "yes"
"no": "no"

# The rules sheet of an expansion.
expansion: Using this expansion
expansion_text: "You need {} to play this expansion, and you play by its rules."
added: New cards
added_text: Before you set up, add these cards to the matching decks of the base game.
changed: Replacement cards
changed_text: Use these cards in place of the base game's own.
removed: Cards to take out
removed_text: "Take these cards out of the base game: {}."

# The headings by which `cards check` knows these parts.
overview_titles: overview,introduction,about,about the game,the game,welcome
goal_titles: goal,the goal,goal of the game,aim,aim of the game,object of the game,objective,how to win,winning
components_titles: components,contents,in the box
setup_titles: set-up,setup,set up,setting up,game setup,game set-up,preparation,getting ready,before you play
