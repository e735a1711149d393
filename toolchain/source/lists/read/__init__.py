"""Reads a list of any format into tables of text."""
