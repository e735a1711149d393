"""Turns a game's YAML into printed cards, a rulebook and a rules table."""
