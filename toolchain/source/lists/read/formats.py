"""Reads a list of any supported format into tables."""

import re
from itertools import islice
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.files.paths import YAML_SUFFIXES
from toolchain.source.lists.read.delimited import read_delimited
from toolchain.source.lists.read.table import Table, unreadable
from toolchain.source.lists.read.workbook import SIGNATURES, read_workbook
from toolchain.source.lists.read.yaml_json import read_json, read_yaml
from toolchain.source.yaml.parser import read_bytes

# What spreadsheets and editors save in the scripts that can be printed.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "cp850", "cp866", "mac-roman"),
    *("gb18030", "big5", "cp932", "euc-jp", "cp949"),
)
_WORD = re.compile(r'[^\s,;|"]{1,16}')
_FIX = Message(
    'save it as XLSX or "CSV UTF-8", or name its encoding: --encoding cp850 '
    "(MS-DOS), mac-roman,\n"
    "cp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic), gbk, big5, "
    "cp932 or cp949"
)
_DOCUMENT = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf)", re.IGNORECASE
)


@record
class Read:
    tables: list[Table]
    encoding: str = ""
    """Empty for a workbook."""
    sample: tuple[str, ...] = ()
    """A few words beyond ASCII as they were read, by which the designer can check the encoding."""


def read_list(file: Path, report: Report, encoding: str | None, separator: str | None) -> Read:
    data = read_bytes(file)
    suffix = file.suffix.lower()
    if data.startswith(SIGNATURES) or suffix in (".xlsx", ".xlsm", ".ods"):
        return Read(read_workbook(data, file, report))
    if _DOCUMENT.match(data):
        message = Message("the file is a document or a web page, and no list that can be read")
        raise unreadable(
            file, message, Message("open it in a spreadsheet program, and save it as XLSX")
        )
    encoding = encoding or _detected(data, file)
    try:
        text = data.decode(encoding).lstrip("\ufeff")
    except UnicodeError as error:
        span = Span(file, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        message = Message("the file is not {encoding}", encoding=encoding)
        raise ContentError(Diagnostic("encoding", message, span, _FIX)) from None
    if suffix in YAML_SUFFIXES:
        tables = read_yaml(text, file, report)
    elif suffix in (".json", ".jsonl", ".ndjson"):
        tables = read_json(text, file, report)
    else:
        tables = [read_delimited(text, file, separator)]
    return Read(tables, encoding, _sample(text))


def _detected(data: bytes, file: Path) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS, compat_names=False
    )
    if found["encoding"] is None:
        message = Message("the file is not text")
        raise ContentError(Diagnostic("encoding", message, Span(file), _FIX))
    return found["encoding"]


def _sample(text: str) -> tuple[str, ...]:
    words = (match[0] for match in _WORD.finditer(text) if not match[0].isascii())
    return () if text.isascii() else tuple(dict.fromkeys(islice(words, 100)))[:3]
