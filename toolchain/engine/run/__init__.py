"""The running game: its memory, its stack of frames and the places of its cards."""
