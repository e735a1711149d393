"""Fonts, text fitting, and drawing one face from a layout."""
