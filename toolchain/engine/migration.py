"""Turns a rules table of an earlier format into one of today's that plays exactly as it did."""

from toolchain.engine.run.memory import Table
from toolchain.engine.table import sealed

_NEW_WORDS = {"valued": "{name} {value}", "numbered": "#{number}"}
"""Those that the labels of a format-1 game can need. They suit any language."""


def no_differences() -> Table:
    """With these, copies differ by their zone and their own attributes alone."""
    return {
        "ordered": [],
        "aimed": [],
        "attributes": [],
        "limits": [],
        "lasting": {},
        "variables": {},
    }


def migrated(table: Table) -> Table:
    """Format 2 only adds to the code of format 1, so the code stays as it is."""
    if table["format"] != 1:
        return table
    words = {language: _NEW_WORDS | words for language, words in table["words"].items()}
    terms = {name: term | {"takes": None} for name, term in table["terms"].items()}
    added = {"format": 2, "words": words, "terms": terms, "differences": no_differences()}
    return sealed(table | added)
