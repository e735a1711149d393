"""Reads the sheets of an XLS workbook."""

import io
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import xlrd

from toolchain.messages import Message
from toolchain.source.lists.read.grid import Grid
from toolchain.source.lists.read.number_formats import PLAIN, shown_date, shown_number
from toolchain.source.lists.read.runs import Run
from toolchain.source.lists.read.table import Merged, unreadable

# An XLSX with a password is wrapped in the container that XLS uses, under this name.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_BOLD = 700


def read_xls(data: bytes, file: Path) -> Iterator[Grid]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if _ENCRYPTED in data or "encrypted" in str(error):
            fix = Message("save a copy without one")
            raise unreadable(file, Message("the workbook has a password"), fix) from None
        raise
    codes = [book.format_map[style.format_key].format_str or "" for style in book.xf_list]
    for sheet in book.sheets():
        grid = Grid(file, sheet.name, sheet.visibility != 0)
        grid.hidden_rows = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        grid.hidden_columns = [
            range(index, index + 1) for index, column in sheet.colinfo_map.items() if column.hidden
        ]
        grid.merged = [
            Merged(range(top + 1, bottom + 1), range(left, right))
            for top, bottom, left, right in sheet.merged_cells
        ]
        for number, row in enumerate(sheet.get_rows(), 1):
            cells = []
            for column, cell in enumerate(row):
                code = codes[cell.xf_index]
                cells.append(_text(cell, code, book.datemode))
                if cell.ctype == xlrd.XL_CELL_NUMBER and code not in PLAIN:
                    grid.numbers[number, column] = cell.value
                font = book.xf_list[cell.xf_index].font_index
                changes = sheet.rich_text_runlist_map.get((number - 1, column), [])
                if changes or book.font_list[font].struck_out:
                    grid.runs[number, column] = _runs(cells[-1], [(0, font), *changes], book)
            grid.add_row(number, cells)
        yield grid


def _runs(text: str, changes: Sequence[tuple[int, int]], book: xlrd.Book) -> list[Run]:
    """`changes` has each font with the place where it starts, counted in UTF-16."""
    units, runs = text.encode("utf-16-le"), []
    for (start, index), (end, _) in pairwise([*changes, (len(units), 0)]):
        font, words = book.font_list[index], units[2 * start : 2 * end].decode("utf-16-le")
        runs.append(Run(words, bool(font.struck_out), font.weight >= _BOLD, bool(font.italic)))
    return runs


def _text(cell: xlrd.sheet.Cell, code: str, epoch: int) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_DATE if cell.value >= 1 and "[h" not in code.lower():
            return shown_date(xlrd.xldate_as_datetime(cell.value, epoch))
        case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
            return shown_number(cell.value, code)
        case xlrd.XL_CELL_BOOLEAN:
            return "true" if cell.value else "false"
        case xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
    return str(cell.value)
