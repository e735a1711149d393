"""Sheets, board, rulebook, images and exports."""
