"""Builds the located tree of one YAML file from the C parser's events."""

import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

import yaml
from yaml import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    StreamEndEvent,
)

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, split_lines
from toolchain.source import limits
from toolchain.source.yaml import traps
from toolchain.source.yaml.tree import FIELD_BITS, MARK_BITS, Cut, YamlList, YamlMap, unpack

_ESCAPED_NUL = re.compile(r"\\[xuU]?0")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_BOOLEANS = {"true": True, "false": False}
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_bytes(file: Path) -> bytes:
    """The bytes of a regular file that is within the size limit."""
    if not file.is_file():
        raise ContentError(Diagnostic("unreadable-file", f'"{file.name}" is no file', Span(file)))
    if file.stat().st_size > limits.FILE_BYTES:
        message = f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MB"
        raise ContentError(Diagnostic("limit", message, Span(file), "split it into several files"))
    return file.read_bytes()


def decode(data: bytes, file: Path) -> str:
    """YAML allows the same encodings as JSON, and tells them apart in the same way."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        span = Span(file, data.count(b"\n", 0, error.start) + 1)
        fix = 'save it again with the encoding "UTF-8"'
        raise ContentError(Diagnostic("encoding", "the file is not UTF-8", span, fix)) from None


def parse_file(file: Path, report: Report, draft: str | None = None) -> Any:
    """The file's value. None if it is empty, or after reporting why it cannot be read."""
    try:
        return parse_text(decode(read_bytes(file), file) if draft is None else draft, file, report)
    except ContentError as error:
        report.add(*error.diagnostics)
    except OSError as error:
        report.error("unreadable-file", f"cannot read the file: {error.strerror}", Span(file))
    return None


def parse_text(text: str, file: Path, report: Report, every_document: bool = False) -> Any:
    """The value of a YAML text. Raises `ContentError` if the parser cannot reach its end.

    With `every_document`, several documents give a list; otherwise they are a fault.
    """
    builder = _Builder(text, file, report)
    try:
        value = builder.stream(every_document)
    except yaml.MarkedYAMLError as error:
        raise ContentError(*builder.traps.syntax(error)) from None
    except yaml.reader.ReaderError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        lines = split_lines(text[: found.end() if found else 1])
        span = Span(file, len(lines), len(lines[-1]))
        message = f"YAML cannot hold the control character U+{ord(lines[-1][-1]):04X}"
        raise ContentError(Diagnostic("wrong-character", message, span, "delete it")) from None
    for event in yaml.parse(text, _Loader) if _ESCAPED_NUL.search(text) else ():
        if type(event) is ScalarEvent and "\0" in event.value:
            fix = "delete it, or write a backslash twice"
            builder.refuse("wrong-character", "text cannot hold the character U+0000", event, fix)
    return value


def events(text: str) -> Callable[[], Any]:
    """A function that gives the next of the parser's events."""
    next_event: Callable[[], Any] = _Loader(text).get_event
    return next_event


@lru_cache(maxsize=1024)  # Counts and costs come again in every entry.
def plain_value(text: str) -> Any:
    """What an unquoted scalar stands for: see `tree`."""
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        return number if repr(number) == text else text
    return _BOOLEANS.get(text, text) if text else None


def as_number(value: Any) -> int | float | None:
    """The number in a text such as `"3"` or `３`, if that is all there is in it."""
    if not isinstance(value, str):
        return None
    number = plain_value(unicodedata.normalize("NFKC", value).strip())
    return number if type(number) in (int, float) else None


def _mark(event: Any) -> int:
    start, end = event.start_mark, event.end_mark
    length: int = end.column - start.column if end.line == start.line else 1
    position: int = (start.line << FIELD_BITS | start.column) << FIELD_BITS
    return position | length


@dataclass(frozen=True)
class _Anchored:
    value: Any
    values: int
    characters: int
    height: int


class _Builder:
    def __init__(self, text: str, file: Path, report: Report) -> None:
        self.next = events(text)
        self.whole = Span(file)
        self.report = report
        self.traps = traps.Traps(file, text)
        self.has_hash = " #" in text
        self.path: list[str | int] = []
        """From the root to the value being read."""
        self.cuts: list[Cut] = []
        self.keys: dict[str, str] = {}
        """Keys already found clean, each kept once."""
        self.anchors: dict[str, Any] = {}
        self.measured: dict[int, _Anchored] = {}
        self.unused_anchors: dict[str, Span] = {}
        self.alias_values = self.alias_characters = 0

    def stream(self, every_document: bool) -> Any:
        documents = YamlList(self.whole)
        while type(event := self.next()) is not StreamEndEvent:
            if type(event) is not DocumentStartEvent:
                continue
            value = self.node(first := self.next(), 0)
            if isinstance(value, str) and (
                fault := self.traps.look_alike(traps.AS_ITEM, value, self.span(first))
            ):
                raise ContentError(fault)
            if value is not None:
                documents.append(value)
                documents.item_spans.append(self.span(event))
        if len(documents) > 1 and not every_document:
            message = '"---" starts a second document, which is not read'
            fix = "delete the line, or move what follows to a file of its own"
            self.report.error("yaml-syntax", message, documents.span_of(1), fix)
        for name, span in self.unused_anchors.items():
            message = f'YAML reads "&{name}" as an anchor, not as text'
            self.report.error("needs-quotes", message, span, f"{traps.QUOTE}, or delete the anchor")
        root = documents if every_document and documents[1:] else next(iter(documents), None)
        if isinstance(root, YamlMap | YamlList):
            root.cuts = self.cuts
        return root

    def span(self, event: Any) -> Span:
        return unpack(self.whole, _mark(event))

    def refuse(self, code: str, message: str, event: Any, fix: str) -> NoReturn:
        raise ContentError(Diagnostic(code, message, self.span(event), fix))

    def flag(self, fault: Diagnostic | None) -> bool:
        if fault:
            self.report.add(fault)
        return fault is not None

    def node(self, event: Any, depth: int, key: Any = None) -> Any:
        """`key` is the event of the key whose value this is."""
        kind = type(event)
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.tag:
            message = f'YAML reads "{event.tag}" as a tag, and games have none'
            self.report.error("needs-quotes", message, self.span(event), traps.QUOTE)
        if kind is ScalarEvent:
            value = self.scalar(event, key)
            if event.anchor and not event.style:
                self.unused_anchors[event.anchor] = self.span(event)
        else:
            self.check_depth(depth + 1, event)
            value = (self.mapping if kind is MappingStartEvent else self.sequence)(event, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def check_depth(self, depth: int, event: Any) -> None:
        if depth > limits.NESTING:
            raise ContentError(traps.too_deep(self.span(event)))

    def scalar(self, event: Any, key: Any) -> Any:
        if event.style:
            if not event.value and event.style in "|>":
                self.report.add(traps.empty_block(event.style, self.span(event)))
            return event.value
        value = plain_value(event.value)
        if self.has_hash:
            self.check_comment(event, key, value)
        return value

    def check_comment(self, event: Any, key: Any, value: Any) -> None:
        start, end = event.start_mark, event.end_mark
        fault = None
        if key and (value is None or start.line > key.end_mark.line):
            fault = self.traps.comment_for_value(key.end_mark.line + 1, key.end_mark.column + 1)
        if value is not None:
            margin = key.start_mark.column if key else start.column - 1
            fault = fault or self.traps.comment_behind(end.line + 1, end.column + 1, margin)
        if fault and self.traps.is_never_a_comment(fault, value):
            self.report.add(fault)
        elif fault:
            self.cuts.append(Cut(tuple(self.path), value, fault))

    def mapping(self, start: Any, depth: int) -> YamlMap:
        next_event, clean_keys = self.next, self.keys
        key_event = next_event()
        result = YamlMap(self.span(start if start.flow_style else key_event))
        marks, path = result.marks, self.path
        path.append("")
        while type(key_event) is not MappingEndEvent:
            if type(key_event) is not ScalarEvent:
                self.refuse("needs-quotes", "a key must be plain text", key_event, traps.QUOTE)
            key = clean_keys.get(key_event.value) or self.new_key(key_event)
            event, path[-1] = next_event(), key_event.value
            if type(event) is ScalarEvent and not (event.tag or event.anchor):  # Most values are.
                value = self.scalar(event, key_event)
            else:
                value = self.node(event, depth, key_event)
            if value is None and start.flow_style and key is not None:
                key = None if self.flag(self.traps.lone_key(key, self.span(key_event))) else key
            if key is not None:
                if key in marks:
                    self.repeated(key, unpack(self.whole, marks[key] >> MARK_BITS), key_event)
                result[key] = value
                if value is None:
                    event = key_event
                marks[key] = _mark(key_event) << MARK_BITS | _mark(event)
            key_event = next_event()
        path.pop()
        if "<<" in result:
            self.merge(result)
        return result

    def new_key(self, event: Any) -> str | None:
        key: str = event.value
        if not event.style and (
            fault := self.traps.look_alike(traps.AS_KEY, key, self.span(event))
        ):
            if key[0].isspace():  # The indentation is wrong, and so is all that follows from it.
                raise ContentError(fault)
            self.report.add(fault)
            return None
        self.keys[key] = key
        return key

    def repeated(self, key: str, first: Span, event: Any) -> None:
        self.report.error(
            "repeated-key",
            f'the key "{key}" is given twice, first on line {first.line}',
            self.span(event),
            'keep one of them, or start a new entry with "- "',
        )

    def merge(self, result: YamlMap) -> None:
        merged = result.pop("<<")
        span = unpack(self.whole, result.marks.pop("<<"))
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, YamlMap):
                self.report.error("wrong-type", '"<<" merges only keys and values', span)
                continue
            for key, value in source.items():
                if key not in result:
                    result[key], result.marks[key] = value, source.marks[key]

    def sequence(self, start: Any, depth: int) -> YamlList:
        result = YamlList(self.span(start))
        suspect = traps.AS_INLINE_ITEM if start.flow_style else traps.AS_ITEM
        self.path.append(0)
        while type(event := self.next()) is not SequenceEndEvent:
            self.path[-1] = len(result)
            value = self.node(event, depth)
            span = value.span if type(event) is MappingStartEvent else self.span(event)
            is_plain = type(event) is ScalarEvent and not event.style
            if not (is_plain and self.flag(self.traps.look_alike(suspect, event.value, span))):
                result.append(value)
                result.item_spans.append(span)
        self.path.pop()
        return result

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            message = f'YAML reads "*{event.anchor}" as an alias, and no anchor has that name'
            self.refuse("needs-quotes", message, event, traps.QUOTE)
        self.unused_anchors.pop(event.anchor, None)
        anchored = self.measure(self.anchors[event.anchor])
        self.check_depth(depth + anchored.height, event)
        self.alias_values += anchored.values
        self.alias_characters += anchored.characters
        for count, limit, unit in (
            (self.alias_values, limits.ALIAS_VALUES, "values"),
            (self.alias_characters, limits.ALIAS_CHARACTERS, "characters"),
        ):
            if count > limit:
                message = f"the file's aliases stand for more than the limit of {limit:,} {unit}"
                self.refuse("limit", message, event, 'share keys through "types" instead')
        return anchored.value

    def measure(self, value: Any) -> _Anchored:
        if not isinstance(value, dict | list):
            return _Anchored(value, 1, len(value) if isinstance(value, str) else 0, 0)
        if id(value) not in self.measured:
            items = [*value, *value.values()] if isinstance(value, dict) else value
            parts = [self.measure(item) for item in items]
            self.measured[id(value)] = _Anchored(
                value,
                1 + sum(part.values for part in parts),
                sum(part.characters for part in parts),
                1 + max((part.height for part in parts), default=0),
            )
        return self.measured[id(value)]
