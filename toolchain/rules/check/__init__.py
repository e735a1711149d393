"""Checks of the game as a whole, once its rules have been read."""
