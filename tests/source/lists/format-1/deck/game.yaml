format: 1
name: Orchard
languages: [zh, en]
fields:
  power: {type: number, name: Power}
