"""Reads rules from YAML into a typed tree."""
