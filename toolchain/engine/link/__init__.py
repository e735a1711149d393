"""Turns a rules table into code that can run."""
