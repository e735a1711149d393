"""Finds a table's header, and arranges what is under it in columns."""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.game.ids import slug
from toolchain.source.lists.columns.headers import role_of
from toolchain.source.lists.read.table import Picture, Row, Table, letter
from toolchain.source.lists.sources.settings import IGNORE, Use

NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
PICTURE = re.compile(r".+\.(?:svg|png|jpe?g|webp)", re.IGNORECASE)
LINK = re.compile(r"(?:https?://|www\.)\S+(?:\s+(?:https?://|www\.)\S+)*", re.IGNORECASE)
SENTENCE = re.compile(r"[，。；！]|[.!]$|\s.*[?？]$")
HEADER_WITHIN = 30


@record
class Column:
    index: int
    header: str
    title: str
    """What the source calls it: its header, with its letter if that is empty or used twice."""
    cells: Sequence[str]
    """Those that are not empty."""
    use: Use = IGNORE
    reason: str = ""
    """Why it has that use, if neither its header nor the designer says so."""

    def is_mostly(self, pattern: re.Pattern[str]) -> bool:
        sample = self.cells[:200]
        return 2 * sum(bool(pattern.fullmatch(cell)) for cell in sample) > len(sample)


@record
class Sheet:
    table: Table
    header: Row | None
    columns: Sequence[Column]
    above: Sequence[Row]
    rows: Sequence[Row]
    """Those under the header that are not hidden."""
    pictures: Mapping[str, Picture]
    """Those placed in the workbook, by the file name that stands for each in its cell."""

    def has(self, key: str) -> bool:
        return key in self.indexes

    def cell(self, row: Row, key: str) -> str:
        """The row's cell for a built-in key. Of several languages, it is the first filled."""
        for index in self.indexes.get(key, ()):
            if row.cells[index]:
                return row.cells[index]
        return ""

    @cached_property
    def name_translations(self) -> list[Column]:
        """Columns such as `Type (fr)`."""
        return [c for c in self.columns if c.use.language and c.use.key in ("type", "deck")]

    @cached_property
    def indexes(self) -> dict[str, list[int]]:
        """For each built-in key, its column, or one column a language."""
        found: dict[str, list[int]] = {}
        for column in self.columns:
            if column.use.how == "key":
                found.setdefault(column.use.key, []).append(column.index)
        return found


def find_header(table: Table, named: Collection[str]) -> int | None:
    """The header's row, 0 if there is none, or None if it cannot be told.

    `named` are headers that the designer has mentioned.
    """
    rows = table.rows[:HEADER_WITHIN]
    wanted = {slug(title) for title in named} - {""}
    filled = [sum(map(bool, row.cells)) for row in rows]
    # A title above the header fills few cells.
    first = next(i for i, count in enumerate(filled) if count >= max(filled) * 0.6)
    scores = []
    for index, row in enumerate(rows):
        known = len({role_of(cell) for cell in row.cells} - {("", "")})
        known += 2 * sum(slug(cell) in wanted for cell in row.cells if cell)
        is_likely = index == first and not any(map(NUMBER.fullmatch, row.cells))
        scores.append(known if known > 1 or is_likely else 0)
    if max(scores):
        return rows[scores.index(max(scores))].number
    top, below = rows[first], rows[first + 1 :]
    if not below or any(re.match(r"\W?\d", cell) for cell in top.cells):
        return 0
    for index, title in enumerate(top.cells):
        cells = [row.cells[index] for row in below if row.cells[index]]
        if title and cells and all(map(NUMBER.fullmatch, cells)):
            return top.number
    is_card = any(SENTENCE.search(c) or PICTURE.fullmatch(c) or LINK.match(c) for c in top.cells)
    return 0 if is_card else None


def arrange(table: Table, header_row: int) -> Sheet:
    """Splits a table at its header, into columns that have not been given a use yet."""
    rows = _filled_down(table)
    tall = [m.rows for m in table.merged if header_row in m.rows]
    top = min((each[0] for each in tall), default=header_row)
    bottom = max((each[-1] for each in tall), default=header_row)
    if table.has_keys:
        heading, above, body = rows[:1], [], rows[1:]
    else:
        heading = [row for row in rows if header_row and top <= row.number <= bottom]
        above = [row for row in rows if row.number < top]
        body = [r for r in rows if r.number > bottom and r.number not in table.hidden_rows]
    if header_row and not heading:
        message = Message(
            "row {header_row} is empty, so it cannot be the header", header_row=header_row
        )
        fix = Message("count rows from 1, as a spreadsheet does")
        raise ContentError(Diagnostic("unknown-column", message, Span(table.file), fix))
    headers = [
        " ".join(next((row.cells[i] for row in reversed(heading) if row.cells[i]), "").split())
        for i in range(len(rows[0].cells))
    ]
    headers, body, pictures = _with_pictures(table, headers, body)
    columns: dict[str, Column] = {}
    for index, header in enumerate(headers):
        cells = [row.cells[index] for row in body if row.cells[index]]
        place = f"column {letter(index)}"
        title = f"{header} ({place})" if header in columns else header or place
        if header or cells:
            columns[title] = Column(index, header, title, cells)
    return Sheet(
        table, heading[-1] if heading else None, [*columns.values()], above, body, pictures
    )


def _filled_down(table: Table) -> list[Row]:
    """A cell that is merged downwards counts for each of its rows."""
    if not table.merged or table.has_keys:
        return table.rows
    rows = {row.number: Row(row.number, list(row.cells)) for row in table.rows}
    for merged in table.merged:
        if first := rows.get(merged.rows[0]):
            for number in filter(rows.__contains__, merged.rows):
                rows[number].cells[merged.columns[0]] = first.cells[merged.columns[0]]
    return list(rows.values())


def _with_pictures(
    table: Table, headers: list[str], body: list[Row]
) -> tuple[list[str], list[Row], dict[str, Picture]]:
    """Writes a file name in each cell that has a picture placed on it.

    Pictures outside a column of pictures go to an empty one, or else to a column of their own.
    """
    if not table.pictures:
        return headers, body, {}
    rows = {row.number: Row(row.number, list(row.cells)) for row in body}
    placed = {at: picture for at, picture in table.pictures.items() if at[0] in rows}
    headers, homes, pictures = list(headers), {}, {}
    covered = sorted({index for _, index in placed})
    keys = [role_of(header)[0] for header in headers]
    unused = (i for i, key in enumerate(keys) if key == "art" and i not in covered)
    spare = [index for index in unused if not any(row.cells[index] for row in body)]
    for index in covered:
        cells = (row.cells[index] for row in body if row.cells[index])
        if keys[index] in ("art", "back"):
            homes[index] = index
        elif spare:
            homes[index] = spare.pop()
        elif not keys[index] and all(map(PICTURE.fullmatch, cells)):
            homes[index] = index
        else:
            homes[index] = len(headers)
            headers.append(f"pictures in column {letter(index)}")
            for row in rows.values():
                row.cells.append("")
    for (number, index), picture in placed.items():
        name = f"picture-{hashlib.sha256(picture.data).hexdigest()[:8]}{picture.suffix}"
        rows[number].cells[homes[index]], pictures[name] = name, picture
    return headers, list(rows.values()), pictures
