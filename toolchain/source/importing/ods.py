"""What the workbook reader does not tell of an ODS file: its size and its merged cells."""

import re
from pathlib import Path

from toolchain.source.importing.table import check_size

Merged = list[tuple[tuple[int, int], tuple[int, int]]]
"""The row and column of each merged range's first and last cell, from 0."""

_TAG = re.compile(rb"<table:(?:covered-)?(table|table-row|table-cell)(?![-\w])([^<>]*)>")
_REPEATED = re.compile(rb"-repeated=.([0-9]{1,20})")
_SPANNED = re.compile(rb"table:number-rows-spanned=.([0-9]{1,20})")


def survey(content: bytes, file: Path) -> list[Merged]:
    """Each sheet's merged cells. It refuses a few bytes that repeat a cell a billion times."""
    sheets: list[Merged] = []
    top = height = column = width = 0
    for name, attributes in _TAG.findall(content):
        repeated = _REPEATED.search(attributes)
        count = int(repeated[1]) if repeated else 1
        if name == b"table":
            height = width = 0
            sheets.append([])
        elif name == b"table-row":
            top, height, column = height, height + count, 0
        else:
            if sheets and (spanned := _SPANNED.search(attributes)):
                sheets[-1].append(((top, column), (top + int(spanned[1]) - 1, column)))
            column += count
            if b"value" in attributes:
                width = max(width, column)
                check_size(height, width, file)
    return sheets
