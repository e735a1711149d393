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
own_possessive: ""
possessive: "{it}’s"
plural_possessive: "{it}’"
self: this card
card_player: the card’s player
anyone: any player
player: a player
player_again: that player
former: the former
latter: the latter
that: "that "
the_chosen: the chosen {noun}
first_of_two: the first {noun}
second_of_two: the second {noun}
nth_named: the {nth} {noun} named
ordinals: first second third fourth fifth sixth
doer: the player who did so
role: the {name}
chosen_subject: "{it} of your choice"
others: "another =any |each other =each |other ="
other_than_you: "{it} other than you"
from_your_seat: "{it} (relative to you)"
card_in: "{it} in {zone}"
card_from: "{it} from {zone}"
a_x: a {it}
an_x: an {it}
a_copy: "{it}"
keyword: "**{name}** *({reminder})*"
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
number_again: that amount
status_name: "{it}"
design_name: "*{it}*"
variant: "{it} ({variant})"
at_random: "{it} chosen at random"
a_random: a random {it}
you_and: you and {it} each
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
divided: "{a} divided by {b}, rounded down"
remainder: the remainder when {a} is divided by {b}
lower: "{a} (at most {b})"
higher: "{a} (at least {b})"
number_between: a number from {low} to {high}
called: "{it} (call it {letter})"
any_number: any number of
one_or_more: one or more
up_to: up to {high}
from_one_to: 1 to {high}
that_many: that many

# Conditions
all_of: "{a} and {b}"
any_of: "{a} or {b}"
all_of_groups: "{a}, and {b}"
all_of_first: "{a}, {b}"
all_of_many: "{a}, and {b}"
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
at_least_number: "{a} {a|is|are} {b} or more"
at_most_number: "{a} {a|is|are} {b} or less"
is_sort: "{a} {a|is|are} {b}"
is_sort_not: "{a} {a|is|are} not {b}"
has: "{a} {a|has|have} {b}"
has_not: "{a} {a|does|do} not have {b}"
has_none: "{a} {a|has|have} no {name}"
has_equal: "{a} {a|has|have} exactly {b} {name}"
has_unequal: "{a} {a|has|have} more or fewer than {b} {name}"
has_at_least_number: "{a} {a|has|have} {b} or more {name}"
has_at_most_number: "{a} {a|has|have} {b} or fewer {name}"
has_more: "{a} {a|has|have} more than {b} {name}"
has_less: "{a} {a|has|have} fewer than {b} {name}"
has_equal_than: "{a} {a|has|have} exactly as many {name} as {b.object}"
has_unequal_than: "{a} {a|has|have} more or fewer {name} than {b.object}"
has_at_least_than: "{a} {a|has|have} at least as many {name} as {b.object}"
has_at_most_than: "{a} {a|has|have} no more {name} than {b.object}"
has_more_than: "{a} {a|has|have} more {name} than {b.object}"
has_less_than: "{a} {a|has|have} fewer {name} than {b.object}"
in_zone: "{a} {a|is|are} in {zone}"
in_zone_not: "{a} {a|is|are} not in {zone}"
empty: "{it} is empty"
empty_not: "{it} is not empty"
zone_holds: "{zone} has {cards}"
cards_equal: "{count|exactly one card|exactly # cards}"
cards_unequal: "more or fewer than {count|one card|# cards}"
cards_at_least_number: "{count} or more cards"
cards_at_most_number: "{count} or fewer cards"
cards_more: "more than {count|one card|# cards}"
cards_less: "fewer than {count|one card|# cards}"

# Steps
sentence: "{it}."
between_sentences: " "
drops_you: "true"
not_orders: are can cannot may must have do will win die become need count
are: are
be: be
contractions: ".).=.)"
names_subject: "false"
orders_chosen: "false"
lowers_names: "true"
indefinites: "a |an |any |some "
conditionals: "if |unless |when |whenever |while |as long as "
vowels: aeio
number_words: two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10
measure_words: ""
durations: "until |for the rest|this turn|this round|for this |for one | rounds| turns|next "
states: "} can |} cannot |} must "
not_shared: "} can|are}|have}|do}"
not_purposes: "+|−"
pauses: ",|;|:|. "
permissions: " may | can | cannot "
bans: "cannot "
ban_last: "{a} or {b}"
ban_last_apart: "{a}, or {b}"
ban_between: ", "
ban_item: "{it}"
bonus_last: "{a} and {b}"
and_also: "{a} and {b}"
and_too: "{a} and {b}"
also: "{who}also "
instead: "{body} instead"
lasting_one: "{body} {lead}"
lasting_two: "{a} {lead}, and during that time {b}"
then: "{a}, then {b}"
and: "{a}, and {b}"
and_meanwhile: "{a}, and {b}"
so: ""
after_compound: "{a}; {b}"
and_if: "{a} and, {b}"
listed: "{a}, {b}"
item: ({mark}) {body}
if: if {condition}, {body}
if_nested: "if {condition}: {body}"
otherwise: "{a}. Otherwise, {b}"
otherwise_inline: "{a}; otherwise, {b}"
for_each: for {it}, {body}
together: "{body}, all at once and in secret"
repeat: "{body} {count|once|# times}"
repeat_twice: "{body} twice"
repeat_steps: do this {count|once|# times}
repeat_steps_twice: do this twice
do_this: do this
do_nothing: do nothing
steps_follow: "{lead}: {body}"
while: as long as {condition}, {body}
choose: "{who} {who|chooses|choose} {it}"
pick: choose {it} at random
may: "{who} may {body}"
may_with: ""  # English has no such form, so the player is chosen in a sentence of its own.
have: have {who.object} {body}
if_done: "{a}. If {who} {who|does|do}, {b}"
if_not_done: "{a}. If {who} {who|doesn’t|don’t}, {b}"
if_done_inline: "{a}, and if {who} {who|does|do}, {b}"
if_not_done_inline: "{a}; if {who} {who|doesn’t|don’t}, {b}"
if_any: "{a}. If there was one to choose, {b}"
if_any_inline: "{a}, and if there was one to choose, {b}"
if_none: "{a}. If there was none to choose, {b}"
if_none_inline: "{a}; if there was none to choose, {b}"
to: "{cost} to {body}"
either: "{who} {who|chooses|choose} one: {options}"
either_last: "{a}; or {b}"
either_between: "; "
option_if: "{body} (if {condition})"
secretly: "{body}, in secret"
until_game: for the rest of the game
once_game: once a game
once_within: once {period}
used_regardless: "{clause} (this counts as used whether or not the condition is met)"
cancel: cancel that
choose_target: choose {it}
play_if: play only if {condition}
play_when: play only {time}

# Rules
lead_in: "{lead}, {body}"
add: "{it} {it|is|are} increased by {by}"
subtract: "{it} {it|is|are} reduced by {by}"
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
ask_decoy: Nothing to use here. You are asked so that the others cannot tell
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

# Choosing several, naming a card, and showing or creating cards
several_in: "{count} {count|card|cards} in {it}"
several_from: "{count} {count|card|cards} from {it}"
several_card: "{count} {count|of the |}{it}"
several_player: "{count} {count|of the |}{it}"
several_item: "{count} {count|of the |}{it}"
several_one: "{count} {it}"
articles: "a |an "
several_between: "{low} to {high}"
several_at_least: at least {low}
several_where: "{it} such that {condition}"
those_cards: those cards
those_players: those players
those_items: those chosen
one_of: one of {it}
each_one_of: each of {it}
if_cannot: "{a}. If {who} can’t, {b}"
if_cannot_inline: "{a}; if {who} can’t, {b}"
done: Done
name_card: "{who} {who|names|name} {it}"
named_card: the named card
player or card: a player or a card
player or card_again: that target
player or card_each: each player and card
player or card_all: players and cards
look: "{who} {who|looks|look} at {it}"
reveal: "{who} {who|reveals|reveal} {it}"
reveal_to: "{who} {who|shows|show} {it} to {to.object}"
reveal_unowned: reveal {it}
reveal_to_unowned: show {it} to {to.object}
create: create {it} in {in}
copy_of: a copy of {it}
log_look: "{who} looks at {it}."
log_reveal: "{who} reveals {it}."
log_revealed: "Revealed: {it}."
