"""Reads the sheets of an XLSX workbook.

Calamine reads the values. It does not tell what is hidden or how a number is shown, and it makes
room for a sheet's whole extent before any limit can be checked. So each sheet is surveyed first.
"""

import io
import posixpath
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import ascii_letters, digits
from typing import IO, TYPE_CHECKING
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, CellError

from toolchain.messages import Message
from toolchain.source.lists.read.grid import Grid
from toolchain.source.lists.read.media import Media
from toolchain.source.lists.read.number_formats import (
    shown_date,
    shown_number,
    shown_serial,
    xlsx_formats,
)
from toolchain.source.lists.read.table import RESAVE, Merged, check_size, letter, unreadable
from toolchain.source.lists.read.xlsx_runs import StyledWords

if TYPE_CHECKING:
    from toolchain.source.lists.read.drawings import Drawings

_TRUE = ("1", "true")
_STYLES = "xl/styles.xml"


def read_xlsx(data: bytes, archive: ZipFile, media: Media, file: Path) -> Iterator[Grid]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    contents = fromstring(archive.read("xl/workbook.xml"))
    links = {
        link.get("Id"): link for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    is_1904 = any(each.get("date1904") in _TRUE for each in contents.iterfind("{*}workbookPr"))
    styles = fromstring(archive.read(_STYLES)) if _STYLES in archive.namelist() else None
    codes, words = {} if styles is None else xlsx_formats(styles), StyledWords(archive, styles)
    drawings = None
    if media.names:  # It needs openpyxl, which is slow to load.
        from toolchain.source.lists.read.drawings import Drawings

        drawings = Drawings(archive, media)
    for about in contents.iterfind("{*}sheets/{*}sheet"):
        link = links[next(value for key, value in about.items() if key.endswith("}id"))]
        if not link.attrib["Type"].endswith("/worksheet"):
            continue
        part = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
        grid = Grid(file, about.attrib["name"], about.get("state", "visible") != "visible")
        xml = archive.read(part)
        survey = _Survey(grid, codes, is_1904, drawings, words if words.may_be_in(xml) else None)
        survey.read(io.BytesIO(xml))
        _add_values(book.get_sheet_by_name(grid.name, load_merged_cells=False), survey.shown, grid)
        for placed in drawings.over_cells(part, survey.heights) if drawings else ():
            grid.add_picture(*placed)
        yield grid


def _add_values(sheet: CalamineSheet, shown: Mapping[int, Mapping[int, str]], grid: Grid) -> None:
    top, left = sheet.start or (0, 0)
    rows: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    for number, values in enumerate(rows, top + 1):
        cells = [""] * left + [each if type(each) is str else _text(each) for each in values]
        for column, text in shown.get(number, {}).items():
            cells[column : column + 1] = [text]
        grid.add_row(number, cells)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return shown_number(value, "")
    return value.value if isinstance(value, CellError) else shown_date(value)


class _Survey:
    """Notes what is hidden, merged, formatted or pictured in a sheet, and checks its extent."""

    def __init__(
        self,
        grid: Grid,
        codes: Mapping[str, str],
        is_1904: bool,
        drawings: "Drawings | None",
        words: StyledWords | None,
    ) -> None:
        self._words = words
        self._grid, self._codes, self._is_1904 = grid, codes, is_1904
        self._in_cells = drawings if drawings and drawings.are_in_cells else None
        self.heights: dict[int, float] = {}
        """Of the rows that were given one, in points."""
        self.shown: dict[int, dict[int, str]] = {}
        """By row and column, the cells that show something other than their plain value."""

    def read(self, source: IO[bytes]) -> None:
        number = 0
        filled: list[str] = []
        for _, element in iterparse(source):
            if (tag := element.tag).endswith("}row"):
                number = int(element.get("r", number + 1))
                filled += self._read_row(element, number)
                element.clear()
            elif tag.endswith(("}col", "}mergeCell")):
                self._read_range(element)
        height = max((int(place.lstrip(ascii_letters)) for place in filled), default=0)
        width = max(map(_column, {place.rstrip(digits) for place in filled}), default=0) + 1
        check_size(height, width, self._grid.file)

    def _read_range(self, element: Element) -> None:
        if element.tag.endswith("}col") and element.get("hidden") in _TRUE:
            first, last = int(element.attrib["min"]), int(element.attrib["max"])
            self._grid.hidden_columns.append(range(first - 1, last))
        elif element.tag.endswith("}mergeCell"):
            corners = element.attrib["ref"].split(":")
            rows = [int(corner.lstrip(ascii_letters)) for corner in corners]
            columns = range(_column(corners[0]), _column(corners[-1]) + 1)
            self._grid.merged.append(Merged(range(rows[0], rows[-1] + 1), columns))

    def _read_row(self, row: Element, number: int) -> list[str]:
        """Gives the places of its filled cells, such as `B7`."""
        if row.get("hidden") in _TRUE:
            self._grid.hidden_rows.add(number)
        if height := row.get("ht"):
            self.heights[number] = float(height)
        place, filled = "", []
        for cell in row:
            place = cell.get("r") or f"{letter(_column(place) + 1)}{number}"
            if len(cell):
                filled.append(place)
                if self._words and (runs := self._words.runs(cell)):
                    self._grid.runs[number, _column(place)] = runs
                if (
                    self._in_cells
                    or cell[0].tag.endswith("}f")
                    or cell.get("s", "0") in self._codes
                ):
                    self._read_cell(cell, number, _column(place))
        return filled

    def _read_cell(self, cell: Element, number: int, column: int) -> None:
        value, code = cell.findtext("{*}v"), self._codes.get(cell.get("s", "0"))
        if self._in_cells and (picture := self._in_cells.in_cell(cell)):
            self._grid.add_picture(number, column, picture)
            self.shown.setdefault(number, {})[column] = ""
        elif value and code and cell.get("t", "n") == "n":
            self._grid.numbers[number, column] = float(value)
            text = shown_serial(float(value), code, self._is_1904)
            self.shown.setdefault(number, {})[column] = text
        elif not value and cell.find("{*}f") is not None and cell.get("t") != "str":
            place = f"{letter(column)}{number}"
            message = Message("the formula in cell {cell} was never calculated", cell=place)
            raise unreadable(self._grid.file, message, RESAVE)


def _column(place: str) -> int:
    """The index of the column in `B7` or `B`, and -1 for no place."""
    index = 0
    for each in place.rstrip(digits).upper():
        index = index * 26 + ord(each) - ord("A") + 1
    return index - 1
