"""Words values and conditions, and keeps track of what a text has mentioned."""
