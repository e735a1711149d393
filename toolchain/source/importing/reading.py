"""Reads a list of any supported format into tables."""

import re
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.source.importing.delimited import read_delimited
from toolchain.source.importing.misreading import misread_part
from toolchain.source.importing.records import read_json, read_yaml
from toolchain.source.importing.table import Table, unreadable
from toolchain.source.importing.workbook import SIGNATURES, read_workbook
from toolchain.source.parser import read_bytes
from toolchain.source.paths import YAML_SUFFIXES

# What Excel saves in the languages whose headers are known. With more to choose from, short GBK
# lists are taken for Korean or Big5.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "gb18030", "cp1252"]
_FIX = (
    'save it as XLSX or "CSV UTF-8", or name its encoding: --encoding cp850 (MS-DOS), mac-roman,\n'
    "cp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic), gbk, big5, cp932 or cp949"
)
_DOCUMENT = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf)", re.IGNORECASE
)


@dataclass(frozen=True)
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
        return Read(read_workbook(data, file))
    if _DOCUMENT.match(data):
        message = "the file is a document or a web page, and no list that can be read"
        raise unreadable(file, message, "open it in a spreadsheet program, and save it as XLSX")
    encoding = encoding or _detected(data, file)
    try:
        text = data.decode(encoding).lstrip("\ufeff")
    except UnicodeError as error:
        span = Span(file, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        raise ContentError(
            Diagnostic("encoding", f"the file is not {encoding}", span, _FIX)
        ) from None
    if suffix in YAML_SUFFIXES:
        return Read(read_yaml(text, file, report), encoding)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return Read(read_json(text, file, report), encoding)
    return Read([read_delimited(text, file, separator)], encoding)


def _detected(data: bytes, file: Path) -> str:
    """A reading that is nonsense is not believed."""
    fault = Diagnostic("encoding", "the file's encoding cannot be told", Span(file), _FIX)
    for match in from_bytes(data, cp_isolation=_ENCODINGS):
        text = str(match)
        if not (part := misread_part(text, match.encoding)):
            return match.encoding
        if fault.span == Span(file):
            words = " ".join(text[max(part.start() - 8, 0) : part.end() + 8][:40].split())
            message = f'{fault.message}: as {match.encoding} it reads "{words}"'
            span = Span(file, text.count("\n", 0, part.start()) + 1)
            fault = Diagnostic("encoding", message, span, _FIX)
    raise ContentError(fault)
