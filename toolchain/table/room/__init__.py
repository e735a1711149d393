"""The people around a game: their seats, their connections and the lobby."""
