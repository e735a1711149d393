"""A game in progress. `State`, in `game.py`, is built up in layers, with a file for each job."""
