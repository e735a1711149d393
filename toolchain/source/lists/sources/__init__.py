"""The lists that a game remembers."""
