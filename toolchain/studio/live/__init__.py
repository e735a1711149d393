"""Keeps a game loaded, drawn and checked while its files are edited."""
