"""Reads the sheets of an ODS workbook, which stores each cell's text as it is shown.

A row or a cell says how often it repeats, and nothing is repeated before its size is checked.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from toolchain.source.lists.read.grid import Grid
from toolchain.source.lists.read.media import Media
from toolchain.source.lists.read.runs import Run
from toolchain.source.lists.read.table import Merged, Picture, check_size

_OFFICE, _TABLE, _TEXT, _STYLE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "drawing")
)
_LINK = "{http://www.w3.org/1999/xlink}href"
_MARKS = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}
_SPANS = (f"{_TABLE}number-rows-spanned", f"{_TABLE}number-columns-spanned")
_MOST_SPACES = 100
_FORMAT = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_PROPERTIES = {
    "struck": (f"{_STYLE}text-line-through-style", ("none",)),
    "bold": (f"{_FORMAT}font-weight", ("normal", "100", "200", "300", "400", "500")),
    "italic": (f"{_FORMAT}font-style", ("normal",)),
}
"""For each style of a `Run`, its attribute and the values that turn it off."""
_Styles = Mapping[str | None, Mapping[str, bool]]
"""By name, the styles that turn any of those on or off."""


def read_ods(archive: ZipFile, media: Media, file: Path) -> Iterator[Grid]:
    root = fromstring(archive.read("content.xml"))
    hiding = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    styles = _text_styles(root)
    for sheet in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        grid = Grid(
            file, sheet.get(f"{_TABLE}name", ""), sheet.get(f"{_TABLE}style-name") in hiding
        )
        column, defaults = 0, []
        for element in sheet.iter(f"{_TABLE}table-column"):
            columns = range(column, column := column + _count(element, "columns-repeated"))
            grid.hidden_columns += [columns] if _is_hidden(element) else []
            if (style := element.get(f"{_TABLE}default-cell-style-name")) in styles:
                defaults.append((columns, style))
        number = 1
        for element in sheet.iter(f"{_TABLE}table-row"):
            numbers = range(number, number := number + _count(element, "rows-repeated"))
            _read_row(element, numbers, grid, media)
            if styles:
                _read_styles(element, numbers, grid, styles, defaults)
        yield grid


def _text_styles(root: Element) -> _Styles:
    styles: dict[str | None, dict[str, bool]] = {}
    for style in root.iter(f"{_STYLE}style"):
        for said in style.iterfind(f"{_STYLE}text-properties"):
            given = ((key, said.get(name), off) for key, (name, off) in _PROPERTIES.items())
            if own := {key: value not in off for key, value, off in given if value}:
                styles[style.get(f"{_STYLE}name")] = own
    return styles


def _read_styles(
    row: Element,
    numbers: range,
    grid: Grid,
    styles: _Styles,
    defaults: Sequence[tuple[range, str | None]],
) -> None:
    """`defaults` has the columns that give a style to their cells."""
    end, of_row = 0, row.get(f"{_TABLE}default-cell-style-name")
    for cell in row:
        start, end = end, end + _count(cell, "columns-repeated")
        if not (lines := cell.findall(f"{_TEXT}p")) or not _text(cell):
            continue
        name = cell.get(f"{_TABLE}style-name", of_row)
        name = name or next((style for columns, style in defaults if start in columns), None)
        own = styles.get(name, {})
        runs = [r for line in lines for r in (Run("\n", **own), *_runs(line, own, styles))][1:]
        if len({run[1:] for run in runs}) > 1 or runs[0].struck:
            grid.runs.update(dict.fromkeys(product(numbers, range(start, end)), runs))


def _runs(element: Element, outer: Mapping[str, bool], styles: _Styles) -> Iterator[Run]:
    own = {**outer, **styles.get(element.get(f"{_TEXT}style-name"), {})}
    yield Run((element.text or "") if len(element) else _words(element), **own)
    for part in element:
        yield from _runs(part, own, styles)
        yield Run(part.tail or "", **own)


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
