"""Words rules in each language."""
