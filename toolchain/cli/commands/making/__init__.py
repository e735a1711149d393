"""The commands that start a game, change its files and show what is in it."""
