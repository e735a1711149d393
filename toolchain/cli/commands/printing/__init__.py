"""The commands that draw a game: they check it, build it, and track what is on paper."""
