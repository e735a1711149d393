"""Finds the cards that differ from the last print, or from a git revision."""
