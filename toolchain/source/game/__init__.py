"""Reads the parts of a game from its checked YAML."""
