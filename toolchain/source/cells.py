"""Keeps text as text in a spreadsheet, and takes that guard off again on import."""

import re

# Formulas, and what a spreadsheet would turn into a number, a date, a time or a boolean.
_AT_RISK = re.compile(
    r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠]|[\d.$(][\d\s.,/:%eE+()-]*$|(?i:true|false)$"
    r"|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$)"
)
_WHOLE = re.compile(r"0|[1-9][0-9]{0,10}")


def guarded(text: str) -> str:
    return f"'{text}" if _AT_RISK.match(text) and not _WHOLE.fullmatch(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell
