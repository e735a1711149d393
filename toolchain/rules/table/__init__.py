"""Turns the checked rules into the rules table."""
