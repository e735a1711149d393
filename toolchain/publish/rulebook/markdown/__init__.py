"""Reads the chapters: their syntax, blocks, runs of text and directives."""
