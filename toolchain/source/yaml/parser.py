"""Reads one YAML file or text, and turns every way in which that can fail into a diagnostic."""

import json
import re
from pathlib import Path
from typing import Any

import yaml
from yaml import ScalarEvent

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, split_lines
from toolchain.messages import Message, reason_of
from toolchain.source import limits
from toolchain.source.yaml import events
from toolchain.source.yaml.builder import Builder

_ESCAPED_NUL = re.compile(r"\\[xuU]?0")


def read_bytes(file: Path) -> bytes:
    """The bytes of a regular file that is within the size limit."""
    if not file.is_file():
        message = Message('"{name}" is no file', name=file.name)
        raise ContentError(Diagnostic("unreadable-file", message, Span(file)))
    if file.stat().st_size > limits.FILE_BYTES:
        message = Message(
            "the file is larger than the limit of {limit} MB", limit=limits.FILE_BYTES >> 20
        )
        raise ContentError(
            Diagnostic("limit", message, Span(file), Message("split it into several files"))
        )
    return file.read_bytes()


def decode(data: bytes, file: Path) -> str:
    """YAML allows the same encodings as JSON, and tells them apart in the same way."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        span = Span(file, data.count(b"\n", 0, error.start) + 1)
        fix = Message('save it again with the encoding "UTF-8"')
        message = Message("the file is not UTF-8")
        raise ContentError(Diagnostic("encoding", message, span, fix)) from None


def parse_file(file: Path, report: Report, draft: str | None = None) -> Any:
    """The file's value. None if it is empty, or after reporting why it cannot be read."""
    try:
        return parse_text(decode(read_bytes(file), file) if draft is None else draft, file, report)
    except ContentError as error:
        report.add(*error.diagnostics)
    except OSError as error:
        message = Message("cannot read the file: {reason}", reason=reason_of(error))
        report.error("unreadable-file", message, Span(file))
    return None


def parse_text(text: str, file: Path, report: Report, every_document: bool = False) -> Any:
    """The value of a YAML text. Raises `ContentError` if the parser cannot reach its end.

    With `every_document`, several documents give a list; otherwise they are a fault.
    """
    builder = Builder(text, file, report)
    try:
        value = builder.stream(every_document)
    except yaml.MarkedYAMLError as error:
        raise ContentError(*builder.traps.syntax(error)) from None
    except yaml.reader.ReaderError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        lines = split_lines(text[: found.end() if found else 1])
        span = Span(file, len(lines), len(lines[-1]))
        message = Message(
            "YAML cannot hold the control character U+{code:04X}", code=ord(lines[-1][-1])
        )
        raise ContentError(
            Diagnostic("wrong-character", message, span, Message("delete it"))
        ) from None
    for event in yaml.parse(text, events.Loader) if _ESCAPED_NUL.search(text) else ():
        if type(event) is ScalarEvent and "\0" in event.value:
            fix = Message("delete it, or write a backslash twice")
            builder.refuse(
                "wrong-character", Message("text cannot hold the character U+0000"), event, fix
            )
    return value
