# The colours of glass and gilding. Those of the kinds and types are in game.yaml.
palette:
  ivory: "#FFFBEF"
  gilt: "#EBC25A"
  ruby: "#C23B3B"
  sapphire: "#3A6FB5"
  emerald: "#3C9163"
  amethyst: "#7E4AA0"
  pewter: "#6F7C90"
  copper: "#BC7238"
  bile: "#A9C24A"
