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
more: Another rule
and: And also
effect: What happens
if: Only if
while: In force
once_per: Limit
cancel: stop it from happening
until: "{}, a rule holds…"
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
