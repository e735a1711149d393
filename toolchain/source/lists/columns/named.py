"""Finds the columns that the designer names on the command line."""

from collections.abc import Sequence

from toolchain.diagnostics import ContentError, Diagnostic, Span, suggest
from toolchain.messages import Message
from toolchain.source.game.ids import slug
from toolchain.source.lists.columns.sheet import Column, Sheet
from toolchain.source.lists.options import Options
from toolchain.source.lists.read.table import letter


def find_column(wanted: str, sheet: Sheet) -> Column | None:
    """By its title, else by its header whatever the case, else by its letter or number."""
    tests = (
        lambda column: column.title == wanted,
        lambda column: slug(wanted) and slug(column.header) == slug(wanted),
        lambda column: wanted.upper() in (letter(column.index), str(column.index + 1)),
    )
    return next((column for test in tests for column in filter(test, sheet.columns)), None)


def check_named(options: Options, sheets: Sequence[Sheet]) -> None:
    """Raises `ContentError` if an option names a column that no sheet has."""
    for wanted in options.columns:
        if not any(find_column(wanted, sheet) for sheet in sheets):
            titles = (c.header or letter(c.index) for sheet in sheets for c in sheet.columns)
            message, fix = (
                Message('no column is called "{wanted}"', wanted=wanted),
                suggest(wanted, titles),
            )
            span = Span(sheets[0].table.file)
            raise ContentError(Diagnostic("unknown-column", message, span, fix))
