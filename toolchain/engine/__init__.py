"""Plays a rules table."""
