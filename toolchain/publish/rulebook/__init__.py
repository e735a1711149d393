"""Markdown chapters and game data, to one document, to a PDF and a web page."""
