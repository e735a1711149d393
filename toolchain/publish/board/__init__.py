"""Draws a game's map, and prints it as a board."""
