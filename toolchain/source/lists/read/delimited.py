"""Reads CSV, TSV and Excel's Unicode text."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.lists.columns.headers import role_of
from toolchain.source.lists.read.table import Row, Table, filled_rows, unreadable

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = "\t;,|，"
_ONE_COLUMN = "\x1f"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?=\r|\n)')
_SAMPLE = 200


def read_delimited(text: str, file: Path, separator: str | None = None) -> Table:
    csv.field_size_limit(limits.FILE_BYTES)
    if declared := _DECLARED.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    separator = separator or _separator(text)
    try:
        rows = _rows(text, separator, is_quoted=True)
    except _BadQuoteError as error:
        if separator not in ("\t", _ONE_COLUMN):
            fix = Message('close it, and write each quote inside a quoted cell twice ("")')
            message = Message("a quoted cell in this row does not end where it should")
            raise unreadable(file, message, fix, error.args[0]) from None
        # Plain TSV has no quoting, so a cell may well start with a quotation.
        rows = _rows(text, separator, is_quoted=False)
    return Table(file, filled_rows(rows, file), widths={row.number: len(row.cells) for row in rows})


class _BadQuoteError(Exception):
    """Holds the line on which the row starts."""


def _reader(text: str, separator: str, is_quoted: bool = True, strict: bool = False) -> "Reader":
    return csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        strict=strict,
    )


def _rows(text: str, separator: str, is_quoted: bool) -> list[Row]:
    reader = _reader(text, separator, is_quoted, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(cells):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        # Spaces after a closing quote are harmless, though the strict reader refuses them.
        tidied, count = re.subn(rf'" +(?=[{re.escape(separator)}\r\n]|$)', '"', text)
        if count:
            return _rows(tidied, separator, is_quoted)
        raise _BadQuoteError(line) from None
    return rows


def _separator(text: str) -> str:
    """The one that gives a known header, else the one that gives most rows the same width."""
    start = text[:200_000]
    scores = {}
    for separator in (_ONE_COLUMN, *_SEPARATORS):
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows += islice(filter(any, _reader(start, separator)), _SAMPLE)
        width, count = max(
            Counter(map(len, rows)).items(), key=lambda item: item[::-1], default=(0, 0)
        )
        headers = (row for row in rows[:20] if len(row) > 1)
        known = max((sum(bool(role_of(cell)[0]) for cell in row) for row in headers), default=0)
        # In a list of sentences a comma has a space after it; between cells it rarely has.
        is_prose = separator in ",;" and start.count(separator) == start.count(f"{separator} ")
        is_even = width > 1 and count > len(rows) * (0.9 if is_prose else 0.5)
        is_even = is_even and separator != "，"  # Only a header can show that it is no prose.
        scores[separator] = (known * (known > 1), is_even and count, is_even and separator != ",")
    return max(scores, key=lambda separator: scores[separator])
