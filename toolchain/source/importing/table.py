"""What every kind of list is read into: rows of text."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.source import limits
from toolchain.source.cells import unguarded

_LINE_BREAK = re.compile("\r\n?|[\v\x85\u2028\u2029]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0c\x0e-\x1f\x7f\u200b\ufeff]")
# Pasted text has them between all its words. Beside punctuation or a number they are meant.
_STRAY_NO_BREAK = re.compile(r"(?<![«\d])\xa0(?=\w)")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Row(NamedTuple):
    number: int
    """Its line in a text file, its row in a sheet, or its place in a JSON list."""
    cells: list[str]


@dataclass(frozen=True)
class Table:
    file: Path
    rows: list[Row]
    """Those that are not empty, all of one width."""
    sheet: str = ""
    is_hidden: bool = False
    has_keys: bool = False
    """Its first row is known to be the header."""
    widths: Mapping[int, int] = field(default_factory=dict)
    """In a text file, how many cells were written on each line."""

    def span(self, row: Row) -> Span:
        return Span(self.file, row.number)

    @property
    def label(self) -> str:
        return f"in sheet {self.sheet}" if self.sheet else ""


def clean(cell: str) -> str:
    """A cell without what nobody can see in it."""
    if not cell.isprintable():
        cell = _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", cell)))
        cell = _STRAY_NO_BREAK.sub(" ", cell)
    return unguarded(unicodedata.normalize("NFC", cell).strip())


def filled_rows(rows: list[Row], file: Path) -> list[Row]:
    width = max((len(row.cells) for row in rows), default=0)
    check_size(len(rows), width, file)
    cleaned = (Row(row.number, [cell and clean(cell) for cell in row.cells]) for row in rows)
    return [
        Row(row.number, row.cells + [""] * (width - len(row.cells)))
        for row in cleaned
        if any(row.cells)
    ]


def check_size(height: int, width: int, file: Path) -> None:
    if height * width > limits.LIST_CELLS:
        message = f"the list has more than the limit of {limits.LIST_CELLS:,} cells"
        fix = "delete the rows and columns that hold no cards, or split it"
        raise ContentError(Diagnostic("limit", message, Span(file), fix))


def unreadable(file: Path, message: str, fix: str, line: int = 0) -> ContentError:
    return ContentError(Diagnostic("unreadable-list", message, Span(file, line), fix))


def letter(index: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
