"""Holds back echoes: the faults that may only follow from another."""
