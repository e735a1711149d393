"""Reads SVG pictures, and converts them for a PDF."""
