# The words of the studio's large view of a card. A key that ends in _one is for languages with a singular.
old: Old version
frontSide: Front
backSide: Back
bothSides: Both sides
zoomIn: Zoom in ( + )
zoomOut: Zoom out ( − )
zoomFit: Fit the window ( 0 )
tryIt: Try it
settingTable: Setting the table…
untriedGame: This game is only printed, so there is nothing to try on the computer.
untriedWords: It has no rules to play by, so it cannot be tried. Edit it and pick an effect.
untriedPiece: This kind has no rules and is only printed, so there is nothing to try.
untriedCopies: It has 0 copies, so it is not in the game. Give it one to try it.
gone: This card is no longer in the game. It has been deleted or renamed.
staleCard: This is an old version. The card can be changed and printed again once the fault below is mended.
oldRulebook: This is an old version of the rulebook. It will catch up once the faults are mended.
parts: Parts of the card
noPart: Pick a part…
pickHint: Click any part of the card to move it, resize it or change its colour. Click again for what is inside or under it.
keysHint: Drag it, or use the arrow keys. With Shift, they resize it. Lengths are in millimetres.
partNamed: '{kind}: {hint}'
partLayout: Layout
partText: Text
partArt: Picture
partIcon: Icon
partShape: Shape
partLine: Line
partGroup: Group
left: Left
top: Top
width: Width
height: Height
fontSize: Size (pt)
color: Colour
paragraphColor: Colour of paragraph {number}
secondColor: Second colour
fillColor: Fill
strokeColor: Line colour
background: Background
shared: '{count} other designs share this layout, and change with it.'
shared_one: One other design shares this layout, and changes with it.
reach: Which cards a change is for
reachOne: Only this card
reachAll: All {count} with this layout
reachLayout: All with this layout
sharedBack: Cards that share a back change together, so that none can be told from behind.
ownValue: This card has a value of its own here. A change to that value stays on this card.
cardColor: This card’s colour
namedColor: Shared colour “{name}”
namedColors: The card’s colour, or a shared one, changes every part that is drawn with it.
styleByCard: A greyed colour or size is worked out for each card. Choose “Only this card” to type over it.
repeats: It is drawn {count} times, and they all change together.
onEdge: It is placed along an edge, so Left and Top are measured in that edge’s strip.
followsOutline: It follows the card’s outline, so it cannot be dragged.
hasExpression: A greyed value comes from an expression. It is left alone here, and can be changed in its file.
byLanguage: A value that is written by language changes only in the entry that this language uses.
willExtend: This layout is not the game’s own. A change is saved in a layout of the game’s that extends it.
willCopy: This layout is not the game’s own, and the part has no id. A change copies the layout into the game.
saving: Checking and saving…
layoutSaved: ✓ Saved
layoutRefused: The change was not saved, and has been put back.
