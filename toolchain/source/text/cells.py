"""Tidies what was typed into a cell or a form, and keeps text as text in a spreadsheet."""

import re
import unicodedata
import zlib

from toolchain.messages import Message

# Formulas, and what a spreadsheet would turn into a number, a date, a time or a boolean.
_AT_RISK = re.compile(
    r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠]|[\d.$(][\d\s.,/:%eE+()-]*$|(?i:true|false)$"
    r"|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$)"
)
_WHOLE = re.compile(r"0|[1-9][0-9]{0,10}")
_LINE_BREAK = re.compile("\r\n?|[\v\x85\u2028\u2029]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0c\x0e-\x1f\x7f\u200b\ufeff]")
# Pasted text has them between all its words. Beside punctuation or a number they are meant.
_STRAY_NO_BREAK = re.compile(r"(?<![«\d])\xa0(?=\w)")
ERROR_VALUES = frozenset(
    ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#ERROR!")
)
"""What a spreadsheet shows for a formula that fails."""
SAVE_AS_UNICODE = Message(
    'save the file as XLSX or "CSV UTF-8", from a copy that still has the letters'
)
_SURROGATE = re.compile("[\ud800-\udfff]")


def tidied(typed: str) -> str:
    """Without what nobody can see in it."""
    if not typed.isprintable():
        typed = _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", typed)))
        typed = _STRAY_NO_BREAK.sub(" ", typed)
    return unicodedata.normalize("NFC", typed).strip()


def guarded(text: str) -> str:
    return f"'{text}" if _AT_RISK.match(text) and not _WHOLE.fullmatch(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell


def fingerprint(cell: str) -> str:
    """Eight digits that tell whether a cell was edited. A spreadsheet's own tidying is no edit."""
    return f"{zlib.crc32(tidied(cell).encode()):08x}"


def has_lost_letters(original: str, cell: str) -> bool:
    """Whether `cell` is `original` with a ? for each letter that a file's encoding lacked."""
    if len(cell) != len(original) or "?" not in cell:
        return False
    changed = [(old, new) for old, new in zip(original, cell, strict=True) if old != new]
    return any(old.isalpha() for old, _ in changed) and all(
        new == "?" and not old.isascii() for old, new in changed
    )
