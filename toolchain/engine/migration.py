"""Turns a rules table of an earlier format into one of today's that plays exactly as it did."""

from toolchain.engine.schema import Differences, RulesTable
from toolchain.engine.table import digest_of

_NEW_WORDS = {"valued": "{name} {value}", "numbered": "#{number}"}
"""Those that the labels of a format-1 game can need. They suit any language."""


def no_differences() -> Differences:
    """With these, copies differ by their zone and their own attributes alone."""
    return {
        "ordered": [],
        "aimed": [],
        "attributes": [],
        "limits": [],
        "lasting": {},
        "variables": {},
    }


def migrated(table: RulesTable) -> RulesTable:
    """Format 2 only adds to the code of format 1, so the code stays as it is."""
    if table["format"] != 1:
        return table
    new = table.copy()
    new["format"] = 2
    new["words"] = {language: _NEW_WORDS | words for language, words in table["words"].items()}
    new["terms"] = {name: {**term, "takes": None} for name, term in table["terms"].items()}
    new["differences"] = no_differences()
    new["digest"] = digest_of(new)
    return new
