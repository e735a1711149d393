"""Finds a table's header, and decides what each column holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean

from toolchain.diagnostics import ContentError, Diagnostic, Span, suggest
from toolchain.source.ids import slug
from toolchain.source.importing.headers import rank_of, role_of
from toolchain.source.importing.table import Row, Table, letter

NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
PICTURE = re.compile(r".+\.(?:svg|png|jpe?g)", re.IGNORECASE)
_SENTENCE = re.compile("[，。；！？]|[.!?]$")
_HEADER_WITHIN = 30


@dataclass(frozen=True)
class Options:
    """What the designer says about a list. Whatever is left out is worked out."""

    roles: Mapping[str, str] = field(default_factory=dict)
    """For `name`, `copies`, a field's id and so on: a header, a letter, a number or `none`."""
    header: int | None = None
    """The header's row, or 0 for none."""
    sheets: Sequence[str] = ()
    encoding: str | None = None
    separator: str | None = None
    kind: str = "card"
    language: str | None = None


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    role: str = ""
    """A key of a design, or empty for a column that is kept as a field of its own."""
    language: str = ""
    is_guess: bool = False

    @property
    def title(self) -> str:
        return self.header or f"column {letter(self.index)}"


@dataclass(frozen=True)
class Sheet:
    table: Table
    header: Row | None
    columns: list[Column]
    above: list[Row]
    rows: list[Row]

    def has(self, role: str) -> bool:
        return role in self.indexes

    @cached_property
    def indexes(self) -> dict[str, list[int]]:
        """For each role, its column, or one column a language."""
        found: dict[str, list[int]] = {}
        for column in self.columns:
            found.setdefault(column.role, []).append(column.index)
        return found


def lay_out(table: Table, options: Options) -> Sheet:
    cells_of = dict(table.rows)
    for merged in table.merged:
        for number in filter(cells_of.__contains__, merged.rows[1:]):
            if merged.rows[0] in cells_of:
                cells_of[number][merged.columns[0]] = cells_of[merged.rows[0]][merged.columns[0]]
    at = _header_index(table, options)
    header = None if at is None else table.rows[at]
    rows = table.rows if at is None else table.rows[at + 1 :]
    titles = header.cells if header else [""] * len(table.rows[0].cells)
    cells = [[row.cells[i] for row in rows if row.cells[i]] for i in range(len(titles))]
    columns = [Column(i, " ".join(title.split())) for i, title in enumerate(titles)]
    for role, wanted in options.roles.items():
        if wanted.lower() != "none":
            index = _find(wanted, columns, table)
            columns[index] = replace(columns[index], role=role)
    _recognise(columns, cells, options, table)
    _guess(columns, cells, len(rows), options)
    kept = [column for column in columns if cells[column.index] or column.header]
    return Sheet(table, header, kept, table.rows[: at or 0], rows)


def _header_index(table: Table, options: Options) -> int | None:
    if table.has_keys:
        return 0
    if options.header is not None:
        found = (i for i, row in enumerate(table.rows) if row.number == options.header)
        if (index := next(found, None)) is None and options.header:
            message = f"row {options.header} is empty, so it cannot be the header"
            fix = "count rows from 1, as a spreadsheet does"
            raise ContentError(Diagnostic("unknown-column", message, Span(table.file), fix))
        return index
    rows = [row.cells for row in table.rows[:_HEADER_WITHIN]]
    named = {slug(wanted) for wanted in options.roles.values() if not _is_position(wanted)}
    filled = [sum(map(bool, row)) for row in rows]
    # A title or a note above the header fills few cells.
    first_wide = next(i for i, count in enumerate(filled) if count >= max(filled) * 0.6)
    scores = []
    for index, row in enumerate(rows):
        known = len({role_of(cell) for cell in row} - {("", "")})
        known += 2 * sum(slug(cell) in named for cell in row if cell)
        is_likely = index == first_wide and not any(map(NUMBER.fullmatch, row))
        scores.append(known if known > 1 or is_likely else 0)
    if max(scores):
        return scores.index(max(scores))
    top, below = rows[first_wide], rows[first_wide + 1 :]
    has_numbers = any(
        title and _are_numbers([row[i] for row in below if row[i]]) for i, title in enumerate(top)
    )
    return first_wide if has_numbers and not any(re.search(r"^\W?\d", c) for c in top) else None


def _is_position(wanted: str) -> bool:
    return bool(re.fullmatch("[A-Za-z]{1,2}|[0-9]{1,4}|(?i:none)", wanted))


def _are_numbers(cells: Sequence[str]) -> bool:
    return bool(cells) and all(map(NUMBER.fullmatch, cells))


def _find(wanted: str, columns: Sequence[Column], table: Table) -> int:
    tests = (
        lambda column: column.header == wanted,
        lambda column: slug(wanted) and slug(column.header) == slug(wanted),
        lambda column: wanted.upper() in (letter(column.index), str(column.index + 1)),
    )
    for test in tests:
        if found := next(filter(test, columns), None):
            return found.index
    headers = [column.header or letter(column.index) for column in columns]
    message, fix = f'no column is called "{wanted}"', suggest(wanted, headers)
    raise ContentError(Diagnostic("unknown-column", message, Span(table.file), fix, table.label))


def _recognise(
    columns: list[Column], cells: Sequence[Sequence[str]], options: Options, table: Table
) -> None:
    taken: dict[tuple[str, str], Column] = {}
    for column in sorted(columns, key=lambda c: (not cells[c.index], rank_of(c.header))):
        role, language = role_of(column.header)
        if slug(column.header) == "nombre" and _are_numbers(cells[column.index]):
            role = "copies"  # A name in Spanish, and a number in French.
        if column.role or not role or role in options.roles:
            continue
        first = taken.setdefault((role, language), column)
        if first is column:
            columns[column.index] = replace(column, role=role, language=language)
        elif role == "copies" and cells[column.index] and slug(first.header) != "copies":
            message = f'both "{first.title}" and "{column.title}" could be the quantity'
            fix = f'choose one, as in --copies "{first.title}"'
            raise ContentError(Diagnostic("ambiguous-list", message, Span(table.file), fix))


def _guess(
    columns: list[Column], cells: Sequence[Sequence[str]], height: int, options: Options
) -> None:
    """Finds the name, the text and the pictures by their look. A quantity is never guessed."""
    if "art" not in {*options.roles, *(column.role for column in columns)}:
        for column in (column for column in columns if not (column.role or column.header)):
            if (found := cells[column.index]) and all(map(PICTURE.fullmatch, found)):
                columns[column.index] = replace(column, role="art", is_guess=True)
                break
    open_roles = {"name", "text"} - {column.role for column in columns} - set(options.roles)
    lengths = {
        column.index: fmean(len(cell.encode()) for cell in found)
        for column in columns
        if not column.role
        and (found := cells[column.index])
        and sum(bool(NUMBER.fullmatch(c) or PICTURE.fullmatch(c)) for c in found) < len(found) / 2
    }

    longest_name = 45 if len(lengths) > 1 else 28

    def is_prose(index: int) -> bool:
        sentences = sum(bool(_SENTENCE.search(cell)) for cell in cells[index])
        return lengths[index] > longest_name or sentences >= len(cells[index]) / 3

    def take(index: int, role: str) -> None:
        columns[index] = replace(columns[index], role=role, is_guess=True)
        del lengths[index]

    if "name" in open_roles:
        is_needed = "text" in open_roles
        for index in lengths:
            is_varied = len(set(cells[index])) >= height * (0.3 if is_needed else 0.8)
            if is_varied and len(cells[index]) >= height * 0.8 and not is_prose(index):
                take(index, "name")
                break
    if "text" in open_roles and lengths:
        index = max(lengths, key=lambda index: lengths[index] * len(cells[index]))
        is_nameless = not any(column.role == "name" for column in columns)
        if is_nameless or is_prose(index) or (not columns[index].header and lengths[index] > 10):
            take(index, "text")
