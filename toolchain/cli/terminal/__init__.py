"""How the commands write to the terminal and ask at it, in the designer's language."""
