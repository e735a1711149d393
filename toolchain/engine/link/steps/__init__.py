"""Turns the table's procedures into Python functions. In generated code, `f` is the frame."""
