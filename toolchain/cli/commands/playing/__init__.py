"""The commands that run a game's rules."""
