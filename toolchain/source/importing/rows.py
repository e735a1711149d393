"""Tells a sheet's cards from its other rows, and chooses the sheets to read."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, suggest
from toolchain.source import limits
from toolchain.source.ids import slug
from toolchain.source.importing.columns import Column, Options, Sheet, lay_out
from toolchain.source.importing.headers import TOTALS, UNSURE_QUANTITIES
from toolchain.source.importing.table import Row, Table, letter

_QUANTITY = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?(?:[x×张張份个個枚]|cards?|copies|pcs)?")
_EXPONENT = re.compile(r"\d(?:\.\d{1,6})?e\+?\d\d?")
_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#ERROR!"}
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_VERSION = re.compile(
    r"(?:^|[\W_])(?:v\.? ?\d|version|old|new|backup|copy|draft|final|alt|ancien)"
    r"|\d[.-]\d|\(\d+\)|[旧版]|副本",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Card:
    sheet: Sheet
    row: Row
    copies: int

    def cell(self, role: str) -> str:
        return _cell(self.sheet, self.row, role)

    @property
    def span(self) -> Span:
        return self.sheet.table.span(self.row)


def _cell(sheet: Sheet, row: Row, role: str) -> str:
    return next((row.cells[i] for i in sheet.indexes.get(role, ()) if row.cells[i]), "")


def choose_sheets(tables: Sequence[Table], options: Options, report: Report) -> list[Sheet]:
    """The sheets that together hold one deck. Versions of one list are never added up."""
    file = Span(tables[0].file)
    names = {table.sheet.lower(): table for table in tables if table.sheet}
    for wanted in options.sheets:
        if wanted.lower() not in names:
            fix = suggest(wanted, (table.sheet for table in names.values()))
            raise ContentError(
                Diagnostic("unknown-sheet", f'no sheet is called "{wanted}"', file, fix)
            )
    if options.sheets:
        chosen = [names[name] for name in dict.fromkeys(map(str.lower, options.sheets))]
        return [lay_out(table, options) for table in chosen if table.rows]
    filled = [table for table in tables if table.rows]
    sheets = []
    faults: list[Diagnostic] = []
    for table in [table for table in filled if not table.is_hidden] or filled:
        try:
            sheets.append(lay_out(table, options))
        except ContentError as error:
            faults += error.diagnostics
    if faults and (not sheets or any(fault.code != "unknown-column" for fault in faults)):
        raise ContentError(*faults)
    sheets = [sheet for sheet in sheets if _is_card_list(sheet)] or sheets
    if _are_versions(sheets):
        sizes = ", ".join(f'"{sheet.table.sheet}" ({len(sheet.rows)} rows)' for sheet in sheets)
        message = f"the sheets may be versions of one list, or hold no cards: {sizes}"
        fix = "choose one with --sheet NAME, or repeat the option to add several up"
        raise ContentError(Diagnostic("ambiguous-list", message, file, fix))
    for table in filled:
        if all(sheet.table is not table for sheet in sheets):
            reason = "is hidden" if table.is_hidden else "has no header for names or texts"
            message = f'the sheet "{table.sheet}" {reason}, and is not imported'
            report.warn("skipped-sheet", message, file, "name each sheet to import with --sheet")
    return sheets


def _is_card_list(sheet: Sheet) -> bool:
    return any(c.role in ("name", "text") and not c.is_guess for c in sheet.columns)


def _are_versions(sheets: Sequence[Sheet]) -> bool:
    if len(sheets) < 2:
        return False
    if any(not _is_card_list(sheet) or _VERSION.search(sheet.table.sheet) for sheet in sheets):
        return True
    names = [
        {_cell(sheet, row, "name") or _cell(sheet, row, "text") for row in sheet.rows} - {""}
        for sheet in sheets
    ]
    return any(a and b and len(a & b) >= min(len(a), len(b)) / 2 for a, b in combinations(names, 2))


def read_cards(sheet: Sheet, options: Options, report: Report) -> Iterator[Card]:
    table = sheet.table

    def skip(row: Row, reason: str, fix: str = "") -> None:
        words = " | ".join(filter(None, row.cells))
        message = f'"{words[:60]}{"…" if words[60:] else ""}" is not imported: {reason}'
        report.warn("skipped-row", message, table.span(row), fix, table.label)

    for row in sheet.above:
        skip(row, "it stands above the header", "if it is a card, give --header 0")
    _check_columns(sheet, options, report)
    with_text = sum(bool(_cell(sheet, row, "text")) for row in sheet.rows)
    has_headings = not table.has_keys and sheet.has("name") and with_text
    for row in sheet.rows:
        name, text = _cell(sheet, row, "name"), _cell(sheet, row, "text")
        filled = [cell for cell in row.cells if cell]
        if sheet.header and row.cells == sheet.header.cells:
            skip(row, "it repeats the header")
        elif _is_total(sheet, row, filled):
            skip(row, "it is a total")
        elif not name and not text:
            skip(row, "it has no name and no text", "if it is a card, give it one")
        elif has_headings and filled == [name]:
            skip(row, "it is a section heading", "if it is a card, give it a quantity or a text")
        elif _is_sound(sheet, row, report):
            places = [(row.number, index) for index in sheet.indexes.get("copies", ())]
            exact = [f"{table.numbers[place]:g}" for place in places if place in table.numbers]
            copies = _quantity(
                exact[0] if exact else _cell(sheet, row, "copies"), table, row, report
            )
            yield Card(sheet, row, copies)


def _is_total(sheet: Sheet, row: Row, filled: Sequence[str]) -> bool:
    if len(filled[0]) > 12 or sheet.table.has_keys or slug(filled[0]) not in TOTALS:
        return False
    return len(filled) > 1 and all(cell[0].isdigit() and " " not in cell for cell in filled[1:])


def _check_columns(sheet: Sheet, options: Options, report: Report) -> None:
    if sheet.has("copies") or "copies" in options.roles:
        return
    for column in sheet.columns:
        if not column.role and column.header and slug(column.header) in UNSURE_QUANTITIES:
            message = f'"{column.header}" is kept as a field, and each row counts as one card'
            fix = f'if it is the quantity, give --copies "{column.header}"'
            report.warn("unsure-column", message, Span(sheet.table.file), fix, sheet.table.label)


def _is_sound(sheet: Sheet, row: Row, report: Report) -> bool:
    table, span = sheet.table, sheet.table.span(row)
    width = table.widths.get(sheet.header.number) if sheet.header else None
    if width and any(row.cells[width:]):
        message = f"the row has more cells than the header's {width}"
        fix = "put quotes around a cell that holds the separator, or give every column a header"
        report.error("ambiguous-list", message, span, fix)
        return False
    for column in sheet.columns:
        cell = row.cells[column.index]
        if cell in _ERRORS:
            message = f"cell {_address(column, row)} holds the spreadsheet's error {cell}"
            report.error("wrong-value", message, span, "mend its formula", table.label)
            return False
        if table.sheet and _DATE.fullmatch(cell) and "dat" not in column.header.lower():
            message = f"cell {_address(column, row)} is a date, and is imported as {cell}"
            fix = "if you typed something like 3/3, format the column as text and type it again"
            report.warn("date-cell", message, span, fix, table.label)
    return True


def _address(column: Column, row: Row) -> str:
    return f"{letter(column.index)}{row.number}"


def _quantity(cell: str, table: Table, row: Row, report: Report) -> int:
    written = unicodedata.normalize("NFKC", cell).lower() or "1"
    match = _QUANTITY.fullmatch(f"{float(written):g}" if _EXPONENT.fullmatch(written) else written)
    if match and int(match[1]) <= limits.COPIES:
        return int(match[1])
    message = f'the quantity "{cell[:40]}" is not a whole number from 0 to {limits.COPIES}'
    fix = "mend it, or name the right column with --copies (or --copies none)"
    report.error("wrong-value", message, table.span(row), fix, table.label)
    return 0
