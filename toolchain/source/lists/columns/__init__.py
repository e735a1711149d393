"""Settles what a table's rows and columns are, and turns them into entries."""
