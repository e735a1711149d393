"""Reads a game folder into a validated, typed game."""
