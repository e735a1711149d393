# The words of the studio's page. A key that ends in _one is for languages with a singular.
studio: Studio
cards: Cards
map: Map
rulebook: Rulebook
new: New card
language: Language
search: Search the cards ( / )
deck: Deck
allDecks: All decks
sides: Sides
fronts: Fronts
backs: Backs
both: Fronts and backs
back: back
noBack: No back
nothing: No card matches.
latest: Just changed
custom: Custom
printOnly: Print-only
previous: Previous card
next: Next card
close: Close
zoom: The map. Press to zoom in or out.
binding: Laying out the rulebook…
unbound: The rulebook will appear once its faults are mended.
faults: Faults
checking: Checking…
sound: No faults
stale: You are seeing the last good version. Mend this and save, and it will catch up.
offline: The studio has stopped. Run “cards serve” again.
blocked: A card can be added or changed once the game’s faults are mended.
kind: Kind of card
extras: More options
filter: Find…
pickColor: Pick a colour
addPicture: Add a picture…
preview: Preview
playable: ✓ Playable as soon as it is saved
inWordsOnly: 'Print-only: it has words, and no rules to play by'
save: Save
download: Download PDF
paper: Paper
cancel: Cancel
confirmCancel: Drop the changes that you have not saved?
clear: Start over
confirmClear: Clear all that you have filled in?
savedNote: 'It is now part of the game, in this file:'
another: Make another
showSaved: See it among the cards
designs: '{count} designs'
designs_one: '{count} design'
cardCount: '{count} cards'
cardCount_one: '{count} card'
totals: '{designs}, {cards}'
copies: '{count} copies'
copies_one: '{count} copy'
errors: '{count} errors'
errors_one: '{count} error'
warnings: '{count} warnings'
warnings_one: '{count} warning'
moreFaults: …and {count} more. “cards check” lists them all.
place: '{file}, line {line}'
missing: 'Still to fill in: {labels}'
comma: ', '
saved: Saved {name}
undo: Undo
undone: 'Undone: {what}'
edit: Edit
copy: Copy
delete: Delete
editing: Editing {name}
copying: A copy of {name}
saveCopy: Save as a copy
wrong: 'To be corrected: {labels}'
done: 'Done: {what}. Undo takes it back.'
editTab: Edit card
