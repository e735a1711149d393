# yaml-language-server: $schema=./.cards/schema.json
# Your game starts here. Change anything, then run `cards check` to find mistakes,
# `cards build` to print it and `cards play .` to try it. A line that starts with # is a comment.
format: 1
name: Shooting Stars
languages: [en]
players: {min: 2, max: 5}

# These go on the rulebook's cover.
minutes: "10"
age: "6+"
tagline: Match the sky and empty your hand.

# Change a colour here, and every card that uses it follows.
palette:
  sun: "#C9651A"
  moon: "#2F5FA8"
  star: "#1F7F6B"
  bolt: "#B02E4C"
  night: "#27224F"
  gold: "#F0C75A"
  paper: "#FFFAF0"

decks:
  deck: Sky cards

# What a card of this game has, besides a name and a text.
fields:
  suit:
    type: choice
    name: Suit
    choices:
      sun: Sun
      moon: Moon
      star: Star
      bolt: Bolt
  rank:
    type: number
    name: Number

# Every card gets these, unless it says otherwise. The layouts are in look.yaml.
kinds:
  card:
    defaults: {deck: deck, layout: sky, back: night_sky}

# A type holds what several cards share. Variants are copies that differ: here, one of each suit.
types:
  - id: plain
    name: Number
    variants: [{suit: sun}, {suit: moon}, {suit: star}, {suit: bolt}]
  - id: trick
    name: Trick
    variants: [{suit: sun}, {suit: moon}, {suit: star}, {suit: bolt}]
  - id: wild
    name: Wild
    reminder: Play it on any card.
