"""Reads the sheets of an XLSX workbook."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import cast
from zipfile import ZipFile

from python_calamine_plus import (
    CalamineCell,
    CalamineSheetStream,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from toolchain.source.importing.formats import PLAIN, shown_number, shown_time
from toolchain.source.importing.grid import Grid
from toolchain.source.importing.media import Media
from toolchain.source.importing.table import RESAVE, Merged, check_size, letter, unreadable

_ROW_POINTS = 15
_EMPTY_ROOM = 2
"""Cells that are only coloured or ruled are read too, up to this many times the limit."""


def read_xlsx(data: bytes, archive: ZipFile, media: Media, file: Path) -> Iterator[Grid]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    drawings = None
    if media.names:  # Only then is openpyxl worth its import.
        from toolchain.source.importing.drawings import Drawings

        drawings = Drawings(archive, media)
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        grid = Grid(file, about.name, about.visible != SheetVisibleEnum.Visible)
        sheet = book.stream_sheet_by_name(about.name, rich=True)
        heights = _read_shape(sheet, grid)
        within = drawings.in_cells(about.name) if drawings else {}
        over = drawings.over_cells(about.name, heights, _ROW_POINTS) if drawings else {}
        codes = [style["number_format"] or "" for style in sheet.styles or ()]
        for number, row in enumerate(cast(Iterator[list[CalamineCell]], sheet), 1):
            check_size(number, len(row) // _EMPTY_ROOM, file)
            cells = [_text(cell, codes, grid) for cell in row]
            if within:  # Such a cell's own value is an error, for programs that show no picture.
                cells = ["" if (number, at) in within else cell for at, cell in enumerate(cells)]
            grid.add_row(number, cells)
        for (number, column), picture in (within | over).items():
            grid.add_picture(number, column, picture)
        yield grid


def _read_shape(sheet: CalamineSheetStream, grid: Grid) -> dict[int, float]:
    """Notes what is hidden or merged, and returns the heights that rows were given, in points."""
    rows = {index + 1: row for index, row in (sheet.row_dimensions or {}).items()}
    grid.hidden_rows = {number for number, row in rows.items() if row["hidden"]}
    grid.hidden_columns = [
        range(span["min"], span["max"] + 1)
        for span in sheet.column_dimensions or ()
        if span["hidden"]
    ]
    grid.merged = [
        Merged(range(top + 1, bottom + 2), range(left, right + 1))
        for (top, left), (bottom, right) in sheet.merged_cell_ranges or ()
    ]
    return {number: row["height"] for number, row in rows.items() if row["height"]}


def _text(cell: CalamineCell, codes: list[str], grid: Grid) -> str:
    value = cell.value
    if isinstance(value, str):
        if not value and cell.formula and cell.data_type != "s":
            message = (
                f"the formula in cell {letter(cell.column)}{cell.row + 1} was never calculated"
            )
            raise unreadable(grid.file, message, RESAVE)
        return value
    if isinstance(value, bool):
        return str(value).lower()
    code = codes[cell.style_id] if cell.style_id < len(codes) else ""
    if not isinstance(value, int | float):
        return shown_time(value, code)
    if code not in PLAIN:
        grid.numbers[cell.row + 1, cell.column] = value
    return shown_number(value, code)
