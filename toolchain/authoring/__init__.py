"""Makes games and cards for a designer: what `cards new`, `add`, `fill` and the studio share."""
