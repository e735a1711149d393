"""Compiles a game's rules to a table, and words them in each language."""
