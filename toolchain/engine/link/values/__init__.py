"""Turns the table's expressions into Python's. In generated code, `m` is the memory."""
