"""Scenarios, bots, simulation and reports."""
