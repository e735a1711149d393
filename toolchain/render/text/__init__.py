"""Fonts, and the measured words that the typesetter sets in lines."""
