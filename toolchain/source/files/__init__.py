"""Finds a game's files, keeps paths inside its folder, and saves files whole."""
