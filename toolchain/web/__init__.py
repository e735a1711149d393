"""What the studio and the table share: a guarded server, and pictures of a game."""
