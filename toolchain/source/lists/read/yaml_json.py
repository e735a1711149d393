"""Reads other tools' YAML and JSON lists, in which each card is a set of keys."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, split_lines
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.lists.columns.headers import role_of
from toolchain.source.lists.read.table import Row, Table, check_size, filled_rows, unreadable
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.comments import cut_texts
from toolchain.source.yaml.parser import parse_text
from toolchain.source.yaml.traps import too_deep
from toolchain.source.yaml.tree import YamlList, YamlMap

_NULLS = ("~", "null", "Null", "NULL")


def read_yaml(text: str, file: Path, report: Report) -> list[Table]:
    faults = Report()
    root = parse_text(text, file, faults, every_document=True)
    for fault in faults.diagnostics:
        if fault.code == "repeated-key":
            report.add(
                replace(fault, severity="warning", help=Message("the later value is imported"))
            )
        elif not _is_about_an_anchor(fault, text):
            report.add(fault)
    report.add(*cut_texts(root))
    return _tables(root, file)


def _is_about_an_anchor(fault: Diagnostic, text: str) -> bool:
    """An anchor that nothing uses is a slip in a game, and harmless in another tool's file."""
    if fault.code != "needs-quotes" or fault.span is None:
        return False
    return split_lines(text)[fault.span.line - 1].startswith("&", fault.span.column - 1)


def read_json(text: str, file: Path, report: Report) -> list[Table]:
    def keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(found := dict(pairs)) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            start = pairs[0][1]
            message = Message(
                'the key "{key}" is given twice in the entry that starts "{start}"',
                key=key,
                start=start,
            )
            report.warn("repeated-key", message, Span(file), Message("the later value is imported"))
        return found

    decoder = json.JSONDecoder(
        object_pairs_hook=keys,
        parse_float=str,
        parse_int=str,
        parse_constant=lambda word: "" if word == "NaN" else word,  # An empty cell, from pandas.
    )
    values, position, end = [], 0, len(text.rstrip())
    try:
        while position < end:  # JSON Lines has a value on each line.
            while text[position].isspace():
                position += 1
            value, position = decoder.raw_decode(text, position)
            values.append(value)
    except json.JSONDecodeError as error:
        message = Message("this is not valid JSON: {msg}", msg=error.msg)
        raise unreadable(
            file, message, Message("mend it, or export it again"), error.lineno
        ) from None
    except RecursionError:
        raise _too_deep(file) from None
    return _tables(values[0] if len(values) == 1 else values, file)


def _too_deep(file: Path) -> ContentError:
    return ContentError(too_deep(Span(file)))


def _tables(root: object, file: Path) -> list[Table]:
    lists = dict(_lists(root, "", 0))
    if not lists:
        raise unreadable(
            file,
            Message("the file has no list of cards"),
            Message("give each card an entry in a list"),
        )
    return [
        _table(entries, file, name if len(lists) > 1 else "") for name, entries in lists.items()
    ]


def _lists(node: object, name: str, depth: int) -> Iterator[tuple[str, list[tuple[int, object]]]]:
    """Each list of cards under `node`, with the line or the place of each card."""
    if isinstance(node, list):
        spans = node.item_spans if isinstance(node, YamlList) else []
        lines = [span.line for span in spans] or range(1, len(node) + 1)
        yield name, list(zip(lines, node, strict=True))
    elif isinstance(node, dict) and node and depth < 4:
        holders = {key: value for key, value in node.items() if _holds_cards(value, depth)}
        if holders:
            for key, value in holders.items():
                yield from _lists(value, f"{name}.{key}" if name else key, depth + 1)
        elif all(isinstance(value, dict) for value in node.values()):
            yield name, [_keyed(node, key, place) for place, key in enumerate(node, 1)]
        elif any(role_of(key)[0] in ("name", "text") for key in node):
            yield name, [(1, node)]
        elif all(isinstance(value, list) for value in node.values()):
            for key, value in node.items():
                yield from _lists(value, key, depth + 1)


def _holds_cards(value: object, depth: int) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict) for item in value)
    if not isinstance(value, dict) or not value or depth >= 4:
        return False
    if any(role_of(key)[0] for key in value):
        return False
    return all(isinstance(item, dict) for item in value.values()) or any(
        _holds_cards(item, depth + 1) for item in value.values()
    )


def _keyed(node: Mapping[str, Mapping[str, object]], key: str, place: int) -> tuple[int, object]:
    """A card that is written under its name or its id."""
    has_name = any(role_of(inner)[0] == "name" for inner in node[key])
    line = node.key_span(key).line if isinstance(node, YamlMap) else place
    return line, {"id" if has_name else "name": key, **node[key]}


def _table(entries: list[tuple[int, object]], file: Path, sheet: str) -> Table:
    if not any(isinstance(entry, dict) for _, entry in entries):
        rows = [
            Row(
                line,
                [_cell(item, file, 0) for item in (entry if isinstance(entry, list) else [entry])],
            )
            for line, entry in entries
        ]
        return Table(file, filled_rows(rows, file), sheet)
    records = [
        (line, dict(_flat(entry if isinstance(entry, dict) else {"name": entry}, "", file, 0)))
        for line, entry in entries
    ]
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    check_size(len(records), len(keys), file)
    rows = [Row(line, [record.get(key, "") for key in keys]) for line, record in records]
    return Table(file, filled_rows([Row(0, keys), *rows], file), sheet, has_keys=True)


def _flat(
    entry: dict[str, object], prefix: str, file: Path, depth: int
) -> Iterator[tuple[str, str]]:
    """`{name: {zh: …}}` gives the column `name zh`."""
    if depth > limits.NESTING:
        raise _too_deep(file)
    for key, value in entry.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key} ", file, depth + 1)
        elif isinstance(entry, YamlMap) and value in _NULLS:
            is_quoted = entry.span_of(key).length > len(value)
            yield prefix + key, value if is_quoted else ""
        else:
            yield prefix + key, _cell(value, file, depth)


def _cell(value: object, file: Path, depth: int) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {text}" for key, text in _flat(value, "", file, depth + 1))
    if isinstance(value, list):
        if depth > limits.NESTING:
            raise _too_deep(file)
        return "\n".join(_cell(item, file, depth + 1) for item in value)
    return as_typed(value)
