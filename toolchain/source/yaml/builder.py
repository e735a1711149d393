"""Builds the located tree of one YAML text from PyYAML's events."""

from pathlib import Path
from typing import NoReturn

from yaml import (
    AliasEvent,
    DocumentStartEvent,
    Event,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
    StreamEndEvent,
)

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.yaml import events, traps
from toolchain.source.yaml.anchors import Anchors
from toolchain.source.yaml.tree import Cut, Scalar, YamlList, YamlMap, YamlValue, plain_value

_NODE_EVENTS = (ScalarEvent, MappingStartEvent, SequenceStartEvent)


def _lines_near_hash(lines: list[str]) -> set[int]:
    """The lines that have a `#`, and those just above them."""
    return {
        near for number, line in enumerate(lines) if "#" in line for near in (number - 1, number)
    }


class Builder:
    """Reports the faults that it can read past, and raises `ContentError` at any other."""

    def __init__(self, text: str, file: Path, report: Report) -> None:
        self.next = events.events(text)
        self.whole = Span(file)
        self.report = report
        self.traps = traps.Traps(file, text)
        self.near_hash = _lines_near_hash(self.traps.lines) if " #" in text else set()
        """The lines, from 0, on which a value may have lost its end to a comment."""
        self.path: list[str | int] = []
        """From the root to the value being read."""
        self.cuts: list[Cut] = []
        self.keys: dict[str, str] = {}
        """Keys already found clean, each kept once."""
        self.anchors = Anchors()

    def stream(self, every_document: bool) -> YamlValue:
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
            message = Message('"---" starts a second document, which is not read')
            fix = Message("delete the line, or move what follows to a file of its own")
            self.report.error("yaml-syntax", message, documents.span_of(1), fix)
        self.report.add(*self.anchors.unused_faults())
        root: YamlValue = (
            documents if every_document and documents[1:] else next(iter(documents), None)
        )
        if isinstance(root, YamlMap | YamlList):
            root.cuts = self.cuts
        return root

    def span(self, event: Event) -> Span:
        start, end = event.start_mark, event.end_mark
        assert start and end
        length = end.column - start.column if end.line == start.line else 1
        return Span(self.whole.file, start.line + 1, start.column + 1, length or 1)

    def refuse(self, code: str, message: str, event: Event, fix: str) -> NoReturn:
        raise ContentError(Diagnostic(code, message, self.span(event), fix))

    def flag(self, fault: Diagnostic | None) -> bool:
        """Reports `fault`, if there is one, and gives whether there was."""
        if fault:
            self.report.add(fault)
        return fault is not None

    def node(self, event: Event, depth: int, key: ScalarEvent | None = None) -> YamlValue:
        """The value that starts with `event`. `key` is the key whose value it is."""
        if type(event) is AliasEvent:
            return self.anchors.resolve(event.anchor or "", self.span(event), depth)
        assert isinstance(event, _NODE_EVENTS)
        if event.tag:
            message = Message('YAML reads "{tag}" as a tag, and games have none', tag=event.tag)
            self.report.error("needs-quotes", message, self.span(event), traps.QUOTE)
        value: YamlValue
        if isinstance(event, ScalarEvent):
            value = self.scalar(event, key)
            if event.anchor and not event.style:
                self.anchors.unused[event.anchor] = self.span(event)
        elif depth >= limits.NESTING:
            raise ContentError(traps.too_deep(self.span(event)))
        elif isinstance(event, MappingStartEvent):
            value = self.mapping(event, depth + 1)
        else:
            value = self.sequence(event, depth + 1)
        if event.anchor:
            self.anchors.values[event.anchor] = value
        return value

    def scalar(self, event: ScalarEvent, key: ScalarEvent | None) -> Scalar:
        if event.style:
            if not event.value and event.style in "|>":
                self.report.add(traps.empty_block(event.style, self.span(event)))
            return event.value
        value = plain_value(event.value)
        if self.near_hash:
            self.check_comment(event, key, value)
        return value

    def check_comment(self, event: ScalarEvent, key: ScalarEvent | None, value: Scalar) -> None:
        start, end = event.start_mark, event.end_mark
        assert start and end
        fault = None
        if key and key.end_mark and (value is None or start.line > key.end_mark.line):
            fault = self.traps.comment_for_value(key.end_mark.line + 1, key.end_mark.column + 1)
        if value is not None and end.line in self.near_hash:
            margin = key.start_mark.column if key and key.start_mark else start.column - 1
            fault = fault or self.traps.comment_behind(end.line + 1, end.column + 1, margin)
        if fault and self.traps.is_never_a_comment(fault, value):
            self.report.add(fault)
        elif fault:
            self.cuts.append(Cut(tuple(self.path), value, fault))

    def mapping(self, start: MappingStartEvent, depth: int) -> YamlMap:
        next_event, clean_keys = self.next, self.keys
        key_event = next_event()
        result = YamlMap(self.span(start if start.flow_style else key_event))
        marks, path, file = result.marks, self.path, self.whole.file
        path.append("")
        value: YamlValue
        while type(key_event) is not MappingEndEvent:
            if type(key_event) is not ScalarEvent:
                self.refuse(
                    "needs-quotes", Message("a key must be plain text"), key_event, traps.QUOTE
                )
            written = path[-1] = key_event.value
            key, event = clean_keys.get(written) or self.new_key(key_event), next_event()
            if type(event) is ScalarEvent and not (event.tag or event.anchor):  # Most values are.
                value = self.scalar(event, key_event)
            else:
                value = self.node(event, depth, key_event)
            if value is None and start.flow_style and key is not None:
                key = None if self.flag(self.traps.lone_key(key, self.span(key_event))) else key
            if key is not None:
                if key in marks:
                    self.repeated(key, result.key_span(key), key_event)
                result[key] = value
                if value is None:
                    event = key_event
                # This is `span` twice, written out because it runs for every key of a game.
                first, last = key_event.start_mark, key_event.end_mark
                begin, end = event.start_mark, event.end_mark
                assert first and last and begin and end
                marks[key] = (
                    file,
                    first.line + 1,
                    first.column + 1,
                    (last.line == first.line and last.column - first.column) or 1,
                    begin.line + 1,
                    begin.column + 1,
                    (end.line == begin.line and end.column - begin.column) or 1,
                )
            key_event = next_event()
        path.pop()
        if "<<" in result:
            self.merge(result)
        return result

    def new_key(self, event: ScalarEvent) -> str | None:
        key: str = event.value
        is_suspect = not (event.style or key.isascii())
        if is_suspect and (fault := self.traps.look_alike(traps.AS_KEY, key, self.span(event))):
            if key[0].isspace():  # The indentation is wrong, and so is all that follows from it.
                raise ContentError(fault)
            self.report.add(fault)
            return None
        self.keys[key] = key
        return key

    def repeated(self, key: str, first: Span, event: Event) -> None:
        self.report.error(
            "repeated-key",
            Message(
                'the key "{key}" is given twice, first on line {line}', key=key, line=first.line
            ),
            self.span(event),
            Message('keep one of them, or start a new entry with "- "'),
        )

    def merge(self, result: YamlMap) -> None:
        span, merged = result.span_of("<<"), result.pop("<<")
        del result.marks["<<"]
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, YamlMap):
                self.report.error("wrong-type", Message('"<<" merges only keys and values'), span)
                continue
            for key in source:
                if key not in result:
                    result.take_key(key, source)

    def sequence(self, start: SequenceStartEvent, depth: int) -> YamlList:
        result = YamlList(self.span(start))
        suspect = traps.AS_INLINE_ITEM if start.flow_style else traps.AS_ITEM
        self.path.append(0)
        while type(event := self.next()) is not SequenceEndEvent:
            self.path[-1] = len(result)
            if type(event) is ScalarEvent and not (event.tag or event.anchor):
                value: YamlValue = self.scalar(event, None)
            else:
                value = self.node(event, depth)
            is_map = type(event) is MappingStartEvent
            span = value.span if is_map and isinstance(value, YamlMap) else self.span(event)
            is_suspect = type(event) is ScalarEvent and not (event.style or event.value.isascii())
            if not (is_suspect and self.flag(self.traps.look_alike(suspect, event.value, span))):
                result.append(value)
                result.item_spans.append(span)
        self.path.pop()
        return result
