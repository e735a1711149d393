"""Reads the sheets of an ODS workbook, which stores each cell's text as it is shown.

A row or a cell says how often it repeats, and nothing is repeated before its size is checked.
"""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from toolchain.source.lists.read.grid import Grid
from toolchain.source.lists.read.media import Media
from toolchain.source.lists.read.table import Merged, Picture, check_size

_OFFICE, _TABLE, _TEXT, _STYLE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "drawing")
)
_LINK = "{http://www.w3.org/1999/xlink}href"
_MARKS = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}
_SPANS = (f"{_TABLE}number-rows-spanned", f"{_TABLE}number-columns-spanned")
_MOST_SPACES = 100


def read_ods(archive: ZipFile, media: Media, file: Path) -> Iterator[Grid]:
    root = fromstring(archive.read("content.xml"))
    hiding = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    for sheet in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        grid = Grid(
            file, sheet.get(f"{_TABLE}name", ""), sheet.get(f"{_TABLE}style-name") in hiding
        )
        column = 0
        for element in sheet.iter(f"{_TABLE}table-column"):
            columns = range(column, column := column + _count(element, "columns-repeated"))
            grid.hidden_columns += [columns] if _is_hidden(element) else []
        number = 1
        for element in sheet.iter(f"{_TABLE}table-row"):
            numbers = range(number, number := number + _count(element, "rows-repeated"))
            _read_row(element, numbers, grid, media)
        yield grid


def _read_row(row: Element, numbers: range, grid: Grid, media: Media) -> None:
    cells: list[str] = []
    values: dict[int, float] = {}
    pictures: dict[int, Picture] = {}
    end = 0
    for cell in row:
        start, end = end, end + _count(cell, "columns-repeated")
        if not cell.attrib.keys().isdisjoint(_SPANS):
            rows = range(numbers.start, numbers.start + _count(cell, "rows-spanned"))
            grid.merged.append(Merged(rows, range(start, start + _count(cell, "columns-spanned"))))
        for image in cell.iter(f"{_DRAW}image"):
            if picture := media.picture(image.get(_LINK, "")):
                check_size(len(numbers), start + 1, grid.file)
                pictures[start] = picture
        if text := _text(cell):
            check_size(len(numbers), end, grid.file)
            cells += [""] * (start - len(cells)) + [text] * (end - start)
            if (value := cell.get(f"{_OFFICE}value", text)) != text:
                values |= dict.fromkeys(range(start, end), float(value))
    for number in numbers if cells or pictures else ():
        grid.add_row(number, cells)
        for column, value_of_cell in values.items():
            grid.numbers[number, column] = value_of_cell
        for column, picture in pictures.items():
            grid.add_picture(number, column, picture)
        if _is_hidden(row):
            grid.hidden_rows.add(number)


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _text(cell: Element) -> str:
    """Dates and truth values are written as in the other formats, whatever the sheet's language."""
    if date := cell.get(f"{_OFFICE}date-value"):
        return date.removesuffix("T00:00:00").replace("T", " ")
    if truth := cell.get(f"{_OFFICE}boolean-value"):
        return truth
    lines = [_words(part) for part in cell if part.tag == f"{_TEXT}p"]
    return "\n".join(lines) if lines else cell.get(f"{_OFFICE}value", "")


def _words(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), _MOST_SPACES)
    inner = "".join([_words(part) + (part.tail or "") for part in element])
    return _MARKS.get(element.tag, element.text or "") + inner
