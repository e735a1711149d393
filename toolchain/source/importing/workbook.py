"""Reads the sheets of XLSX, XLS and ODS workbooks."""

import datetime
import io
import re
import zipfile
import zlib
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetMetadata,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.source import limits
from toolchain.source.importing.formats import (
    Shown,
    number_formats,
    ods_as_shown,
    xls_as_shown,
    xlsx_as_shown,
)
from toolchain.source.importing.ods import Merged, survey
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
_STYLES = "xl/styles.xml"
_RESAVE = "open it in a spreadsheet program and save it again"


def read_workbook(data: bytes, file: Path) -> list[Table]:
    try:
        data, merged = _prepared(data, file) if data.startswith(SIGNATURES[0]) else (data, [])
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = xls_as_shown(data) if data.startswith(SIGNATURES[1]) else {}
        return [
            _table(book, sheet, ranges, shown.get(sheet.name, {}), file)
            for sheet, ranges in zip(book.sheets_metadata, chain(merged, repeat([])), strict=False)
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


def _prepared(data: bytes, file: Path) -> tuple[bytes, list[Merged]]:
    """The archive with its numbers as they are shown, once it is known to be safe to read; and
    for ODS, each sheet's merged cells."""
    result, merged = io.BytesIO(), []
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(result, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
            message = f"the workbook unpacks to over the limit of {limits.WORKBOOK_BYTES >> 20} MB"
            raise ContentError(Diagnostic("limit", message, Span(file), "split it"))
        names = dict.fromkeys(archive.namelist())
        formats = number_formats(archive.read(_STYLES)) if _STYLES in names else {}
        for name in names:
            part = archive.read(name)
            if name == "content.xml":
                merged = survey(part, file)
                part = ods_as_shown(part)
            elif name.lower().startswith("xl/worksheets/") and name.endswith(".xml"):
                _check_sheet(part, file)
                part = xlsx_as_shown(part, formats)
            copy.writestr(name, part)
    return result.getvalue(), merged


def _check_sheet(sheet: bytes, file: Path) -> None:
    """Refuses what the reader would run out of memory on, or read as empty."""
    cells = _FILLED_CELL.findall(sheet)
    height = max((int(row) for _, row in cells), default=0)
    check_size(height, max(map(_width, {column for column, _ in cells}), default=0), file)
    if formula := _UNCOMPUTED.search(sheet):
        message = f"the formula in cell {formula[1].decode()} was never calculated"
        raise unreadable(file, message, _RESAVE)


def _width(letters: bytes) -> int:
    return sum((code - ord("A") + 1) * 26**power for power, code in enumerate(letters[::-1]))


def _table(
    book: CalamineWorkbook, about: SheetMetadata, merged: Merged, shown: Shown, file: Path
) -> Table:
    name, is_hidden = about.name, about.visible != SheetVisibleEnum.Visible
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:  # ODS, whose ranges are in `merged` already.
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    height, width = sheet.end or (0, 0)
    check_size(height + 1, width + 1, file)
    values: Any = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [Row(number, list(map(_text, cells))) for number, cells in enumerate(values, 1)]
    for (top, left), text in shown.items():
        rows[top].cells[left] = text
    check_size(sum(max(min(end[0], height) - start[0], 0) for start, end in merged), 1, file)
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
