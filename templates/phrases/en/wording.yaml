# The phrases that join a game's vocabulary into card text. A game changes any of them, or adds a
# language, in its own `wording` section.

# Nouns and pronouns
you: you
you_object: you
you_possessive: your
they: they
they_object: them
they_possessive: their
yourself: yourself
themselves: themselves
possessive: "{it}’s"
self: this card
card_player: the card’s player
anyone: any player
player: a player
player_again: that player
former: the former
latter: the latter
player_each: each player
player_all: players
card: a card
card_again: that card
card_each: each card
card_all: cards
status: a status
status_again: that status
status_each: each status
status_all: statuses
site: a site
site_again: that site
site_each: each site
site_all: sites
number: a number
number_again: that number
status_name: "{it}"
design_name: "*{it}*"
variant: "{it} ({variant})"
at_random: "{it} chosen at random"
list_and: "{a} and {b}"
list_or: "{a} or {b}"
each_of: each of {it}
comma: ", "
clause_comma: ", "

# Amounts
where: "{clause}, where {definitions}"
definition: "{letter} is {value}"
note: let {letter} be {value}
count: the number of {it}
count_in: the number of cards in {it}
counted: "{count} of {it}"
keyed: "{name} ({key})"
bracketed: ({it})
attribute: "{owner.possessive} {name}"
game_attribute: the {name}
holder: "{owner.possessive} owner"
plus: "{a} plus {b}"
minus: "{a} minus {b}"
times: "{a} times {b}"
half: half {a}, rounded down
lower: "{a} (at most {b})"
higher: "{a} (at least {b})"

# Conditions
all_of: "{a} and {b}"
any_of: "{a} or {b}"
all_of_groups: "{a}, and {b}"
any_of_groups: "{a}, or {b}"
all_of_inner: "{a} and {b}"
any_of_inner: "{a} or {b}"
equal: "{a} {a|is|are} {b.object}"
unequal: "{a} {a|is|are} not {b.object}"
at_least: "{a} {a|is|are} at least {b}"
at_most: "{a} {a|is|are} at most {b}"
more: "{a} {a|is|are} more than {b}"
less: "{a} {a|is|are} less than {b}"
exists: there is {it}
exists_not: there is not {it}

# Steps
sentence: "{it}."
between_sentences: " "
drops_you: "true"
not_orders: are can cannot may must have do will win die become need count
are: are
be: be
contractions: ""
and_also: "{a} and {b}"
then: "{a}, then {b}"
and: "{a}, and {b}"
after_compound: "{a}; {b}"
if: if {condition}, {body}
if_nested: "if {condition}: {body}"
otherwise: "{a}; otherwise, {b}"
for_each: for {it}, {body}
together: "{body}, all at once and in secret"
repeat: "{body}, {count|once|# times}"
repeat_twice: "{body}, twice"
repeat_steps: do this {count|once|# times}
steps_follow: "{lead}: {body}"
while: as long as {condition}, {body}
choose: "{who} {who|chooses|choose} {it}"
pick: choose {it} at random
may: "{who} may {body}"
have: have {who.object} {body}
if_done: "{a}; if so, {b}"
if_not_done: "{a}; if not, {b}"
to: "{cost} to {body}"
either: "{who} {who|chooses|choose} one: {options}"
either_last: "{a}; or {b}"
either_between: "; "
option_if: "{body} (if {condition})"
secretly: "{body}, in secret"
until_game: for the rest of the game
once_game: once a game
cancel: cancel that
choose_target: choose {it}
play_if: play only if {condition}

# Rules
lead_in: "{lead}, {body}"
add: "{it} {it|is|are} {by} higher"
subtract: "{it} {it|is|are} {by} lower"
set: "{it} {it|is|are} {by}"
change_add: increase {it} by {by}
change_subtract: reduce {it} by {by}
change_set: "{it} becomes {by.object}"
change_player: "{by} {by|takes|take} {it.possessive} place"

anyone_uses: any player may use this rule as their own
# What a game's template leaves out of a rule
only_for: "{clause} (only for {it.object})"
only_where: "{clause} (only if the {name} is {it.object})"
not_one: "{clause} (the amount is {by})"
set_to: "{clause} (the value is {by})"
set_when: "{clause} (only if {condition})"
varies: "{clause} (this varies during play)"
as_usual: the usual rule decides whether {clause}
# Play
seat: P{seat}
piece: "{who.possessive} {piece} {number}"
titled: "{title}: {it}"
ask_value: choose {it}
ask_any: choose
ask_use: use {title}?
"yes": "Yes"
"no": "No"
skip: Skip
nobody: nobody
nothing: nothing

# What differs between options that would read alike
valued: "{name} {value}"
position: no. {number} in {name}
target: target
affected: under a lasting rule
affected_by: affected by {it}
used_up: already used
chosen_earlier: chosen earlier
in_use: involved in this effect
same_card: the same card
numbered: "#{number}"
