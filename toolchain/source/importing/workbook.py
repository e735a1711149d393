"""Reads the sheets of XLSX, XLS and ODS workbooks."""

import datetime
import io
import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.source import limits
from toolchain.source.importing.formats import number_formats, ods_as_shown, xlsx_as_shown
from toolchain.source.importing.table import (
    Row,
    Table,
    check_size,
    filled_rows,
    unreadable,
)

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})([0-9]{1,9})"[^>]*(?<!/)>')
_UNCOMPUTED = re.compile(
    rb'<c r="([A-Z]+[0-9]+)"(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_ODS_TAG = re.compile(rb"<table:(?:covered-)?(table|table-row|table-cell)(?![-\w])([^<>]*)>")
_ODS_REPEATED = re.compile(rb"-repeated=.([0-9]{1,20})")
_STYLES = "xl/styles.xml"
_RESAVE = "open it in a spreadsheet program and save it again"


def read_workbook(data: bytes, file: Path) -> list[Table]:
    try:
        if data.startswith(SIGNATURES[0]):
            data = _prepared(data, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            _table(book, sheet.name, sheet.visible != SheetVisibleEnum.Visible, file)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]
    except PasswordError:
        raise unreadable(file, "the workbook has a password", "save a copy without one") from None
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
        IndexError,
    ):
        raise unreadable(file, "the file is damaged, or is no workbook", _RESAVE) from None


def _prepared(data: bytes, file: Path) -> bytes:
    """The archive with its numbers as they are shown, once it is known to be safe to read."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(result, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
            message = f"the workbook unpacks to over the limit of {limits.WORKBOOK_BYTES >> 20} MB"
            raise ContentError(Diagnostic("limit", message, Span(file), "split it"))
        names = dict.fromkeys(archive.namelist())
        formats = number_formats(archive.read(_STYLES)) if _STYLES in names else {}
        for name in names:
            part = archive.read(name)
            if name == "content.xml":
                _check_ods(part, file)
                part = ods_as_shown(part)
            elif name.lower().startswith("xl/worksheets/") and name.endswith(".xml"):
                _check_sheet(part, file)
                part = xlsx_as_shown(part, formats)
            copy.writestr(name, part)
    return result.getvalue()


def _check_sheet(sheet: bytes, file: Path) -> None:
    """Refuses what the reader would run out of memory on, or read as empty."""
    cells = _FILLED_CELL.findall(sheet)
    height = max((int(row) for _, row in cells), default=0)
    check_size(height, max(map(_width, {column for column, _ in cells}), default=0), file)
    if formula := _UNCOMPUTED.search(sheet):
        message = f"the formula in cell {formula[1].decode()} was never calculated"
        raise unreadable(file, message, _RESAVE)


def _check_ods(content: bytes, file: Path) -> None:
    """A few bytes of ODS can repeat a cell a billion times."""
    row = column = width = 0
    for name, attributes in _ODS_TAG.findall(content):
        repeated = _ODS_REPEATED.search(attributes)
        count = int(repeated[1]) if repeated else 1
        if name == b"table":
            row = width = 0
        elif name == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in attributes:
                width = max(width, column)
                check_size(row, width, file)


def _width(letters: bytes) -> int:
    return sum((code - ord("A") + 1) * 26**power for power, code in enumerate(letters[::-1]))


def _table(book: CalamineWorkbook, name: str, is_hidden: bool, file: Path) -> Table:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:  # ODS does not tell.
        sheet, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    height, width = sheet.end or (0, 0)
    check_size(height + 1, width + 1, file)
    values: Any = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [Row(number, list(map(_text, cells))) for number, cells in enumerate(values, 1)]
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row.cells) and any(row.cells):
                row.cells[left] = rows[top].cells[left]
    return Table(file, filled_rows(rows, file), name, is_hidden)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, datetime.time) and not value.second:
        return value.isoformat("minutes")
    return str(value)
