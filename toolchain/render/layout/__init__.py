"""Layouts: from the YAML of a face to elements that draw it for each card."""
