"""A game between seats that each have a screen. Nothing here knows of the network."""
