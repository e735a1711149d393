"""Opens an XLSX, XLS or ODS workbook with the reader for its format."""

import io
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.lists.read.grid import Grid
from toolchain.source.lists.read.media import Media
from toolchain.source.lists.read.table import RESAVE, Table, check_size, unreadable

_XLS = b"\xd0\xcf\x11\xe0"
SIGNATURES = (b"PK\x03\x04", _XLS)
_PICTURE_MARKS = (b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1")


def read_workbook(data: bytes, file: Path, report: Report) -> list[Table]:
    try:
        if data.startswith(_XLS):
            from toolchain.source.lists.read.xls import read_xls

            if any(mark in data for mark in _PICTURE_MARKS):
                message = Message("the pictures of an XLS workbook are not imported")
                report.warn("skipped-picture", message, Span(file), Message("save it as XLSX"))
            return _tables(read_xls(data, file), file)
        with ZipFile(io.BytesIO(data)) as archive:
            return _read_archive(data, archive, file, report)
    except ContentError:
        raise
    except Exception:  # The readers let every kind of error through on a damaged file.
        raise unreadable(file, Message("the file is damaged, or is no workbook"), RESAVE) from None


def _read_archive(data: bytes, archive: ZipFile, file: Path, report: Report) -> list[Table]:
    if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
        limit = limits.WORKBOOK_BYTES >> 20
        message = Message("the workbook unpacks to over the limit of {limit} MB", limit=limit)
        raise ContentError(Diagnostic("limit", message, Span(file), Message("split it")))
    media = Media(archive)
    if "content.xml" in archive.namelist():
        from toolchain.source.lists.read.ods import read_ods

        tables = _tables(read_ods(archive, media, file), file)
    else:
        from toolchain.source.lists.read.xlsx import read_xlsx

        tables = _tables(read_xlsx(data, archive, media, file), file)
    if unused := media.unused():
        message = Message(
            "{count} of the workbook's pictures cannot be given to a card", count=len(unused)
        )
        fix = Message(
            "anchor each to a cell of its card's row, as a PNG or JPEG; or name its file in a cell"
        )
        report.warn("skipped-picture", message, Span(file), fix)
    return tables


def _tables(grids: Iterable[Grid], file: Path) -> list[Table]:
    """The limit on cells holds for all the sheets together."""
    tables, cells = [], 0
    for grid in grids:
        tables.append(table := grid.table())
        cells += sum(len(row.cells) for row in table.rows)
        check_size(cells, 1, file)
    return tables
