"""Merges the entries of a list into a game, keeping what the designer has added since."""
