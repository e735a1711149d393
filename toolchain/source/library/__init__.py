"""The library: ready-made rules that a game takes with one line of its game.yaml."""
