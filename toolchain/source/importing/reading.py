"""Reads a list of any supported format into tables."""

import re
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.source.importing.delimited import read_delimited
from toolchain.source.importing.records import read_json, read_yaml
from toolchain.source.importing.table import Table
from toolchain.source.importing.workbook import SIGNATURES, read_workbook
from toolchain.source.parser import read_bytes
from toolchain.source.paths import YAML_SUFFIXES

# What Excel saves in the languages whose headers are known. With more to choose from, short GBK
# lists are taken for Korean or Big5.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "gb18030", "cp1252"]
# No language has these in a word, so the file is in some other single-byte encoding.
_MISREAD = re.compile("[A-Za-z]{1,12}[‚ƒ„†‡ˆ‰][a-z]+|[À-ÿ]{5,}")
_FIX = "give --encoding cp850 (MS-DOS), mac-roman, big5 or cp1251, say, or save it as UTF-8"


@dataclass(frozen=True)
class Read:
    tables: list[Table]
    encoding: str = ""
    """Empty for a workbook."""


def read_list(file: Path, report: Report, encoding: str | None, separator: str | None) -> Read:
    data = read_bytes(file)
    suffix = file.suffix.lower()
    if data.startswith(SIGNATURES) or suffix in (".xlsx", ".xlsm", ".ods"):
        return Read(read_workbook(data, file))
    if encoding is None:
        best = from_bytes(data, cp_isolation=_ENCODINGS).best()
        if best is None:
            message = "the file is not text in an encoding that can be told"
            raise ContentError(Diagnostic("encoding", message, Span(file), _FIX))
        encoding = best.encoding
        if encoding == "cp1252" and (word := _MISREAD.search(str(best))):
            message = f'the file\'s encoding cannot be told: as cp1252 it reads "{word[0][:30]}"'
            span = Span(file, str(best).count("\n", 0, word.start()) + 1)
            raise ContentError(Diagnostic("encoding", message, span, _FIX))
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
