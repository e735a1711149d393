"""Leaves out of a sheet what the designer has struck out, and says so."""

from collections.abc import Sequence
from dataclasses import replace

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.source.lists.columns.sheet import Sheet
from toolchain.source.lists.read.table import Row, letter

_NAMED = 8


def without_struck(sheet: Sheet, report: Report) -> tuple[Sheet, list[Row]]:
    """The sheet with its struck-out cells emptied, and the rows that are struck out whole."""
    table = sheet.table
    if not (table.struck or table.amended):
        return sheet, []
    used = [column for column in sheet.columns if column.use.how != "ignore"]
    printed = [column.index for column in used if column.use.how != "note"]
    telling = [index for key in ("name", "copies", "id") for index in sheet.indexes.get(key, ())]
    rows, gone, places = [], [], []
    for row in sheet.rows:
        struck = {c.index for c in used if (row.number, c.index) in table.struck}
        if struck and all(index in struck for index in printed if row.cells[index]):
            gone.append(row)
            continue
        if doubtful := [index for index in telling if index in struck]:
            message = Message(
                "cell {place} is struck out, and the rest of its row is not",
                place=f"{letter(doubtful[0])}{row.number}",
            )
            fix = Message("to leave the card out, strike out the whole row; or else mend the cell")
            report.error("ambiguous-list", message, table.span(row), fix, table.label)
        cut = (c.index for c in used if c.index in struck or (row.number, c.index) in table.amended)
        places += [f"{letter(index)}{row.number}" for index in cut]
        rows.append(Row(row.number, ["" if i in struck else c for i, c in enumerate(row.cells)]))
    if places:
        message = Message("struck-out words are left out, in {places}", places=_listed(places))
        report.warn("struck-out", message, Span(table.file), "", table.label)
    return replace(sheet, rows=rows), gone


def _listed(places: Sequence[str]) -> str:
    return ", ".join(places[:_NAMED]) + ", …" * (len(places) > _NAMED)
