# The words of the form that `cards add`, `cards fill` and the studio put to a designer.
kind: Kind of card
type: Type
name: Name
text: Text in your own words (the card is then print-only)
in_words: "{} in your own words (the card is then print-only)"
translation: "The same in {}"
zh: Chinese
en: English
copies: Copies
copies_each: Copies of each version
deck: Deck
layout: Layout
back: Back
id: Id
tags: Tags
cost: Cost
color: Colour
art: Picture file
icon: Icon
subtitle: Subtitle
flavor: Flavour text
back_art: Picture on the back
back_text: Text on the back
target: Aimed at
do: When it is played
then: And then
rules: Lasting rule
rule_used_once: When it can be used (once, and then it is gone)
more: Another rule
and: And also
effect: What happens
if: Only if
while: In force
once_per: Limit
cancel: stop it from happening
until: "{}, a rule holds…"
as_action: "{} (an action that you may take)"
for_each_player: "{} (player by player, when it comes to you)"
for_the_table: "{} (once, for the whole table)"
lasting: The rule
choose: "{} (you choose)"
the_target: the target
that: "that {}"
any: any
you: you
"true": "yes"
"false": "no"
number: number
player: player
status: status
card: card
site: site
usual: as usual
list: "? lists the choices"
nothing: nothing
save: Save it?
again: Go through it again? Enter keeps an answer, and - clears it
needed: this needs an answer
not_number: '"{}" is not a number'
not_whole: '"{}" is not a whole number'
not_option: '"{}" is none of the choices'
not_color: '"{}" is no colour: write #rrggbb, or a name from the palette'
too_small: it must be at least {}
too_long: it is longer than {} characters, so shorten it
not_printed: this card has no place to print it, so leave it empty
may: you may…
either: choose one of…
alternative: Choice {}
pay: At a cost
optional: It happens
always: always
may_decline: only if you wish
write_yaml: write it as YAML…
as_yaml: "{} (YAML)"
own_words: Text in your own words
words_as: Your own words are printed
words_as_flavor: as flavour text, under the picked effects
words_as_text: instead of the picked effects, by which the computer still plays
words_or_rules: a card with picked effects cannot have this in your own words, so clear either these words or the effects
changed_meanwhile: this was changed in the file while the form was open, so start over from the file or save your version as a copy
