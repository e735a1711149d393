"""A game in several languages: what stands in for a missing text, and the translators' sheet."""
