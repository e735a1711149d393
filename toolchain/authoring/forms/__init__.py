"""The form that asks for a new design, at the terminal or in the studio."""
