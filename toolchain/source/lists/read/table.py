"""What every kind of list is read into: rows of text."""

from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from typing import NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source import limits
from toolchain.source.text.cells import tidied, unguarded

RESAVE = Message("open it in a spreadsheet program and save it again")


class Row(NamedTuple):
    number: int
    """Its line in a text file, its row in a sheet, or its place in a JSON list."""
    cells: list[str]


class Merged(NamedTuple):
    """A range of merged cells. Its value stands in its first cell, and the others are empty."""

    rows: range
    """Values of `Row.number`."""
    columns: range
    """Indexes into `Row.cells`."""


class Picture(NamedTuple):
    """A picture that is stored in a workbook."""

    data: bytes
    suffix: str
    """Such as `.png`."""


@record
class Table:
    """The facts of one sheet or list. Which of its rows are cards is decided elsewhere."""

    file: Path
    rows: list[Row]
    """Those with a value or a picture, hidden ones included, all of one width."""
    sheet: str = ""
    is_hidden: bool = False
    has_keys: bool = False
    """Its first row is known to be the header."""
    widths: Mapping[int, int] = field(default_factory=dict)
    """In a text file, how many cells were written on each line."""
    hidden_rows: frozenset[int] = frozenset()
    """The numbers of those `rows` that are hidden, by hand or by a filter."""
    hidden_columns: frozenset[int] = frozenset()
    """Indexes into `Row.cells`."""
    merged: tuple[Merged, ...] = ()
    pictures: Mapping[tuple[int, int], Picture] = field(default_factory=dict)
    """By the row's number and the column's index of the cell that each is placed on."""
    numbers: Mapping[tuple[int, int], float] = field(default_factory=dict)
    """Likewise by cell, what a formatted number stands for: 3 where the sheet shows `3.000`."""
    struck: frozenset[tuple[int, int]] = frozenset()
    """The cells that are struck out whole. They keep their text."""
    amended: frozenset[tuple[int, int]] = frozenset()
    """The cells that had some words struck out, which are not in their text."""
    marked: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """The text of each cell that is partly bold or italic, with tags that say where."""

    def span(self, row: Row) -> Span:
        return Span(self.file, row.number)

    @property
    def label(self) -> str:
        return Message("in sheet {sheet}", sheet=self.sheet) if self.sheet else ""


def clean(cell: str) -> str:
    if cell.isascii() and cell.isprintable() and "'" not in cell:  # As most cells are.
        return cell.strip()
    return unguarded(tidied(cell))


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
        message = Message(
            "the list has more than the limit of {limit:,} cells", limit=limits.LIST_CELLS
        )
        fix = Message("delete the rows and columns that hold no cards, or split it")
        raise ContentError(Diagnostic("limit", message, Span(file), fix))


def unreadable(file: Path, message: str, fix: str, line: int = 0) -> ContentError:
    return ContentError(Diagnostic("unreadable-list", message, Span(file, line), fix))


def letter(index: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
