"""Reads the sheets of an XLSX workbook with openpyxl's parsers, a row at a time.

`load_workbook` will not do. Read-only, it does not tell what is hidden or merged; otherwise it
makes an object for each cell of a merged range, however large, before any limit can be checked.
"""

import datetime
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TypedDict
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

from toolchain.source.lists.read.drawings import Drawings
from toolchain.source.lists.read.grid import Grid
from toolchain.source.lists.read.media import Media
from toolchain.source.lists.read.number_formats import PLAIN, shown_date, shown_number
from toolchain.source.lists.read.table import RESAVE, Merged, letter, unreadable

_ROW, _COLUMN, _MERGED, _FORMULA = (
    f"{{{SHEET_MAIN_NS}}}{name}" for name in ("row", "col", "mergeCell", "f")
)
_TRUE = ("1", "true")
_LAST_DAY = 2_957_000
_ASIAN_DATES = (*range(27, 32), 36, *range(50, 55), 57, 58)
"""Built-in formats, such as 3月3日, that openpyxl does not list."""


class _Cell(TypedDict):
    """As openpyxl's parser gives it, with rows and columns from 1."""

    row: int
    column: int
    value: str | float | datetime.date
    style_id: int


def read_xlsx(source: IO[bytes], media: Media, file: Path) -> Iterator[Grid]:
    book = ExcelReader(source, keep_links=False)
    with warnings.catch_warnings(action="ignore"):  # Of parts that saving again would lose.
        book.read_manifest()
        book.read_strings()
        book.read_workbook()
        sheets = list(book.parser.find_sheets())
    codes = _formats(book.archive)
    drawings = Drawings(book.archive, media)
    for about, link in sheets:
        if link.Type.endswith("/worksheet"):
            grid = Grid(file, about.name, about.state != "visible")
            parser = WorkSheetParser(None, book.shared_strings, data_only=True, epoch=book.wb.epoch)
            sheet = _SheetReader(grid, parser, codes, drawings)
            sheet.read(book.archive.open(link.target))
            for number, column, picture in drawings.over_cells(link.target, sheet.heights):
                grid.add_picture(number, column, picture)
            yield grid


def _formats(archive: ZipFile) -> dict[int, str]:
    """The number format of each style that has one."""
    if ARC_STYLE not in archive.namelist():
        return {}
    root = fromstring(archive.read(ARC_STYLE))
    # Fonts and fills are left unread: openpyxl refuses some that other programs write.
    root[:] = [part for part in root if part.tag.endswith(("}numFmts", "}cellXfs"))]
    styles = Stylesheet.from_tree(root)
    known = {**dict.fromkeys(_ASIAN_DATES, "yyyy-mm-dd"), **BUILTIN_FORMATS}
    known |= styles.custom_formats
    codes = (known.get(style.numFmtId, "") for style in styles.cellXfs.xf)
    return {index: code for index, code in enumerate(codes) if code not in PLAIN}


class _SheetReader:
    def __init__(
        self, grid: Grid, parser: WorkSheetParser, codes: dict[int, str], drawings: Drawings
    ) -> None:
        self._grid, self._parser, self._codes, self._drawings = grid, parser, codes, drawings
        self.heights: dict[int, float] = {}
        """Of the rows that were given one, in points."""

    def read(self, source: IO[bytes]) -> None:
        for _, element in iterparse(source):
            if element.tag == _ROW:
                self._read_row(element)
                element.clear()
            elif element.tag == _COLUMN and element.get("hidden") in _TRUE:
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                self._grid.hidden_columns.append(range(first - 1, last))
            elif element.tag == _MERGED:
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                self._grid.merged.append(Merged(range(top, bottom + 1), range(left - 1, right)))

    def _read_row(self, row: Element) -> None:
        number, parsed = self._parser.parse_row(row)
        if row.get("hidden") in _TRUE:
            self._grid.hidden_rows.add(number)
        if height := row.get("ht"):
            self.heights[number] = float(height)
        cells: list[str] = []
        for element, cell in zip(row, parsed, strict=True):
            column = cell["column"] - 1
            if self._drawings.are_in_cells and (picture := self._drawings.in_cell(element)):
                self._grid.add_picture(number, column, picture)
            elif cell["value"] is not None:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = self._text(cell)
            elif element.find(_FORMULA) is not None and element.get("t") != "str":
                message = f"the formula in cell {letter(column)}{number} was never calculated"
                raise unreadable(self._grid.file, message, RESAVE)
        self._grid.add_row(number, cells)

    def _text(self, cell: _Cell) -> str:
        value = cell["value"]
        if isinstance(value, str):
            return str(unescape(value)) if "_x" in value else value
        if isinstance(value, bool):
            return str(value).lower()
        if not isinstance(value, int | float):
            return shown_date(value)
        if (code := self._codes.get(cell["style_id"])) is None:
            return shown_number(value, "")
        if 1 <= value < _LAST_DAY and is_date_format(code) and not is_timedelta_format(code):
            return shown_date(from_excel(value, self._parser.epoch))
        self._grid.numbers[cell["row"], cell["column"] - 1] = value
        return shown_number(value, code)
