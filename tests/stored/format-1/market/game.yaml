# A game that meets each behaviour in which format 2 of the rules table differs from format 1.
format: 1
name: Market
languages: [en]
players: {min: 2, max: 2}
cards:
  - {name: Bear, deck: field, copies: 3}
  - {name: Copper, deck: purse, copies: 2}
  - {name: Miser, deck: field, text: Last words, rules: [{after: die, unit: self, do: [coin]}]}
  - name: Pedlar
    text: Pays later
    do: [{until: game, rules: [{after: ping, once_per: game, do: [coin]}]}]
zones:
  field: {name: Field, seen_by: all, activates: true}
  purse: {name: Purse, seen_by: all}
  grave: {name: Grave, seen_by: all}
state:
  game: {coins: number, armed: {type: card, name: Armed}}
terms:
  power: {args: {unit: card}, is: 2}
  buried: {args: {c: card}, is: c in grave}
verbs:
  ping: {}
  coin: {do: [{add: 1, to: game.coins}, {tell: A coin.}]}
  die: {args: {unit: card}, do: [{put: unit, in: grave}, {let: n, be: power(unit)}, {tell: "{unit} of power {n} dies."}]}
flow:
  - {let: big, be: last(copies(bear))}
  - {until: game, rules: [{modify: power, unit: big, add: 3}]}
  - {set: game.armed, to: big}
  - {each: players, as: who, do: [{choose: field, do: [{die: chosen}]}]}
  - {choose: field, by: first(players), do: [{die: chosen}]}
  - {choose: field + purse, by: none, do: [{tell: "Chance names {chosen}."}]}
  - {put: last(purse), in: grave}
  - {if: buried(copper), do: [coin]}
  - {if: first(purse).design in grave, do: [coin]}
  - {repeat: 2, do: [{resolve: pedlar, by: first(players)}]}
  - ping
  - {end: done, winners: first(players) if game.coins == 1 else last(players)}
endings: {done: {name: Done}}
