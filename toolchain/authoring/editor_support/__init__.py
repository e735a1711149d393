"""The schema with which a text editor completes and checks a game's YAML."""
