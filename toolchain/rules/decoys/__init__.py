"""Hides, from who is asked, whether a hidden card could have been used."""
