"""Tells a sheet's cards from its other rows, and reports each row that is left out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.lists.columns.headers import roles
from toolchain.source.lists.columns.sheet import Column, Sheet
from toolchain.source.lists.columns.struck import without_struck
from toolchain.source.lists.read.table import Row, Table, letter
from toolchain.source.text.cells import ERROR_VALUES

_QUANTITY = re.compile(
    r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?(?:[x×张張份个個枚장]|cards?|copies|pcs|шт\.?|szt\.?)?"
)
_EXPONENT = re.compile(r"\d(?:\.\d{1,6})?e\+?\d\d?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_FACE = ("text", "art", "back_text")
_ROWS_NAMED = 8


class Card(NamedTuple):
    sheet: Sheet
    row: Row
    copies: int

    @property
    def span(self) -> Span:
        return self.sheet.table.span(self.row)


def read_cards(sheet: Sheet, report: Report) -> Iterator[Card]:
    table = sheet.table

    def skip(rows: Sequence[Row], reason: str, fix: str = "") -> None:
        if rows:
            report.warn(
                "skipped-row", _not_imported(rows, reason), table.span(rows[0]), fix, table.label
            )

    skip(
        sheet.above,
        Message("above the header"),
        Message("if the list has no header, give --header 0"),
    )
    sheet, struck = without_struck(sheet, report)
    skip(struck, Message("struck out"))
    start = sheet.header.number if sheet.header else 0
    hidden = [row for row in table.rows if row.number in table.hidden_rows and row.number > start]
    skip(
        hidden,
        Message("hidden in the sheet"),
        Message("to import a row, unhide it or clear the filter"),
    )
    used = [column for column in sheet.columns if column.use.how != "ignore"]
    has_texts = any(sheet.cell(row, "text") for row in sheet.rows)
    has_headings = has_texts and sheet.has("name") and not table.has_keys
    empty = []
    for row in _joined(sheet):
        filled = [cell for column in used if (cell := row.cells[column.index])]
        if not filled:
            continue
        if sheet.header and row.cells == sheet.header.cells:
            skip([row], Message("it repeats the header"))
        elif _is_total(table, filled):
            skip([row], Message("it is a total"))
        elif not _has_a_face(sheet, row):
            empty.append(row)
        elif has_headings and filled == [sheet.cell(row, "name")] and _is_bare(sheet, row):
            skip(
                [row],
                Message("it is a section heading"),
                Message("if it is a card, give it a quantity or a text"),
            )
        elif _is_sound(sheet, used, row, report):
            yield Card(sheet, row, _quantity(sheet, row, report))
    skip(
        empty,
        Message("no name, text or picture"),
        Message("to make a card of a row, give it one of these"),
    )


def _not_imported(rows: Sequence[Row], reason: str) -> str:
    if len(rows) == 1:
        words = " | ".join(filter(None, rows[0].cells))
        words = f"{words[:60]}…" if words[60:] else words
        return Message('"{words}" is not imported: {reason}', words=words, reason=reason)
    numbers = ", ".join(str(row.number) for row in rows[:_ROWS_NAMED])
    numbers += ", …" if rows[_ROWS_NAMED:] else ""
    return Message(
        "{count:,} rows ({numbers}) are not imported: {reason}",
        count=len(rows),
        numbers=numbers,
        reason=reason,
    )


def _joined(sheet: Sheet) -> Sequence[Row]:
    """Rows that share a merged name are one card, unless each has a quantity of its own."""
    tall = [merged for merged in sheet.table.merged if len(merged.rows) > 1]
    if not tall:
        return sheet.rows
    rows = {row.number: row for row in sheet.rows}
    counts = sheet.indexes.get("copies", ())
    shared = {n for merged in tall if merged.columns[0] in counts for n in merged.rows[1:]}
    for merged in (each for each in tall if each.columns[0] in sheet.indexes.get("name", ())):
        parts = [rows[number] for number in merged.rows if number in rows]
        if parts and not any(sheet.cell(r, "copies") for r in parts[1:] if r.number not in shared):
            by_column = zip(*(part.cells for part in parts), strict=True)
            cells = ["\n".join(dict.fromkeys(filter(None, each))) for each in by_column]
            rows[parts[0].number] = Row(parts[0].number, cells)
            for part in parts[1:]:
                del rows[part.number]
    return list(rows.values())


def _has_a_face(sheet: Sheet, row: Row) -> bool:
    """Among cards with names or texts, values alone make a card only if it is given a quantity."""
    if sheet.cell(row, "name") or any(sheet.cell(row, key) for key in _FACE):
        return True
    if (sheet.has("name") or sheet.has("text")) and not sheet.cell(row, "copies"):
        return False
    values = (c for c in sheet.columns if c.use.how == "field" or c.use.key in ("cost", "color"))
    types = sheet.cell(row, "type") and not (sheet.has("name") or sheet.has("text"))
    return bool(types) or any(row.cells[column.index] for column in values)


def _is_bare(sheet: Sheet, row: Row) -> bool:
    """Whether the row is empty in every ignored column that has a header."""
    return not any(c.header and c.use.how == "ignore" and row.cells[c.index] for c in sheet.columns)


def _is_total(table: Table, filled: Sequence[str]) -> bool:
    if table.has_keys or len(filled) < 2 or not filled[1][0].isdigit():
        return False
    are_numbers = all(cell[0].isdigit() and " " not in cell for cell in filled[1:])
    return are_numbers and "total" in roles(filled[0])


def _is_sound(sheet: Sheet, used: Sequence[Column], row: Row, report: Report) -> bool:
    table = sheet.table
    width = table.widths.get(sheet.header.number) if sheet.header else None
    if width and any(row.cells[width:]):
        message = Message("the row has more cells than the header's {width}", width=width)
        fix = Message(
            "put quotes around a cell that holds the separator, or give every column a header"
        )
        report.error("ambiguous-list", message, table.span(row), fix)
        return False
    for column in used:
        cell = row.cells[column.index]
        if not ("#" in cell or "-" in cell) or column.use.how == "note":
            continue
        if cell in ERROR_VALUES:
            message = Message(
                "cell {place} holds the spreadsheet's error {cell}",
                place=_address(column, row),
                cell=cell,
            )
            report.error(
                "wrong-value", message, table.span(row), Message("mend its formula"), table.label
            )
            return False
        if table.sheet and _DATE.fullmatch(cell) and "dat" not in column.header.lower():
            message = Message(
                "cell {place} is a date, and is imported as {cell}",
                place=_address(column, row),
                cell=cell,
            )
            fix = Message(
                "if you typed something like 3/3, format the column as text and type it again"
            )
            report.warn("date-cell", message, table.span(row), fix, table.label)
    return True


def _address(column: Column, row: Row) -> str:
    return f"{letter(column.index)}{row.number}"


def _quantity(sheet: Sheet, row: Row, report: Report) -> int:
    table, cell = sheet.table, sheet.cell(row, "copies")
    if not cell:
        return 1
    number = table.numbers.get((row.number, sheet.indexes["copies"][0]))
    cell = cell if number is None else f"{number:g}"
    if (count := _count_in(cell)) is not None:
        return count
    message = Message(
        'the quantity "{cell}" is not a whole number from 0 to {limit}',
        cell=cell[:40],
        limit=limits.COPIES,
    )
    fix = Message("mend it, or name the right column with --copies (or --copies none)")
    report.error("wrong-value", message, table.span(row), fix, table.label)
    return 0


@lru_cache(maxsize=256)
def _count_in(cell: str) -> int | None:
    written = unicodedata.normalize("NFKC", cell).lower()
    match = _QUANTITY.fullmatch(f"{float(written):g}" if _EXPONENT.fullmatch(written) else written)
    return int(match[1]) if match and int(match[1]) <= limits.COPIES else None
