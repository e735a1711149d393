"""Gathers one sheet of a workbook, whatever its format, and makes a table of it."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from toolchain.source.lists.read.runs import Run, as_markup, live_runs
from toolchain.source.lists.read.table import Merged, Picture, Row, Table, check_size, clean


@dataclass
class Grid:
    """Rows are numbered from 1 and columns from 0, as in a `Table`."""

    file: Path
    name: str
    is_hidden: bool
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[Merged] = field(default_factory=list)
    numbers: dict[tuple[int, int], float] = field(default_factory=dict)
    runs: dict[tuple[int, int], list[Run]] = field(default_factory=dict)
    """For each cell that is struck out, or has words in several styles."""
    _pictures: dict[tuple[int, int], Picture] = field(default_factory=dict)
    _rows: dict[int, list[str]] = field(default_factory=dict)
    _width: int = 0

    def add_row(self, number: int, cells: list[str]) -> None:
        cells = [cell and clean(cell) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self._rows[number] = cells
            self._reach(len(cells))

    def add_picture(self, number: int, column: int, picture: Picture) -> None:
        """Of several on one cell, the last is kept, since it is drawn over the others."""
        self._pictures[number, column] = picture
        self._rows.setdefault(number, [])
        self._reach(column + 1)

    def _reach(self, width: int) -> None:
        self._width = max(self._width, width)
        check_size(len(self._rows), self._width, self.file)

    def table(self) -> Table:
        width, end = self._width, max(self._rows, default=0) + 1
        rows = [Row(n, cells + [""] * (width - len(cells))) for n, cells in self._rows.items()]
        clipped = (Merged(_before(rows, end), _before(cols, width)) for rows, cols in self.merged)
        merged = tuple(each for each in clipped if each.rows and each.columns)
        check_size(sum(len(each.rows) * len(each.columns) for each in merged), 1, self.file)
        hidden_columns = [_before(columns, width) for columns in self.hidden_columns]
        check_size(sum(map(len, hidden_columns)), 1, self.file)
        table = Table(
            self.file,
            sorted(rows),
            self.name,
            self.is_hidden,
            hidden_rows=frozenset(self.hidden_rows & self._rows.keys()),
            hidden_columns=frozenset().union(*hidden_columns),
            merged=merged,
            pictures=self._pictures,
            numbers=self.numbers,
        )
        return _without_covered(self._with_styles(table))

    def _with_styles(self, table: Table) -> Table:
        cells = dict(table.rows) if self.runs else {}
        struck, amended, marked = set(), set(), {}
        for place, runs in self.runs.items():
            row, column = cells.get(place[0], []), place[1]
            if not any(row[column : column + 1]):
                continue
            live = live_runs(runs)
            if not (text := clean("".join(run.text for run in live))):
                struck.add(place)
                continue
            if any(run.struck and run.text.strip() for run in runs):
                amended.add(place)
                row[column] = text
            if (markup := clean(as_markup(live))) != text:
                marked[place] = markup
        return replace(table, struck=frozenset(struck), amended=frozenset(amended), marked=marked)


def _before(span: range, end: int) -> range:
    return range(span.start, min(span.stop, end))


def _without_covered(table: Table) -> Table:
    """Empties the cells that a merged range covers, in which old values may linger unseen."""
    cells = dict(table.rows) if table.merged else {}
    for rows, columns in table.merged:
        for number in filter(cells.__contains__, rows):
            for column in columns[1:] if number == rows.start else columns:
                cells[number][column] = ""
    return table
