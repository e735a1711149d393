"""The rulebook on paper: lines, then slices of a column, then pages."""
