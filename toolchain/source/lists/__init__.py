"""Reads spreadsheets and other tools' card lists into a game, and writes them from one."""
