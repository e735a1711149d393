"""Parsed YAML that remembers where each key and value was written.

A plain scalar becomes a number or a boolean only when printing it gives back what was typed, so
`3`, `-1`, `1.5` and `true` do, while `no`, `010`, `1:30` and `1.10` stay text. An empty value is
`None`. Keys are always text.
"""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from toolchain.diagnostics import Diagnostic, Span

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_BOOLEANS = {"true": True, "false": False}


Mark = tuple[Path, int, int, int, int, int, int]
"""A file, and the line, column and length of a key and then of its value. Few become a `Span`."""


class Cut(NamedTuple):
    """An unquoted value with a comment so close behind it that it may be the rest of the value."""

    path: tuple[str | int, ...]
    """The keys and indexes that lead to it from the file's root."""
    value: object
    fault: Diagnostic
    """What to report if the value turns out to be printed."""


class YamlMap(dict[str, Any]):
    """A mapping that knows where it, its keys and their values were written."""

    __slots__ = ("cuts", "marks", "span")

    def __init__(self, span: Span) -> None:
        self.span = span
        self.cuts: Sequence[Cut] = ()
        """On a file's root, those of the whole file."""
        self.marks: dict[str, Mark] = {}
        """Where each key was written. A key that is deleted for a fault keeps its mark."""

    @property
    def value_spans(self) -> dict[str, Span]:
        return {key: self.span_of(key) for key in self.marks}

    def key_span(self, key: str) -> Span:
        mark = self.marks.get(key)
        return Span(*mark[:4]) if mark else self.span

    def span_of(self, key: str) -> Span:
        mark = self.marks.get(key)
        return Span(mark[0], mark[4], mark[5], mark[6]) if mark else self.span

    def take_key(self, key: str, source: "YamlMap") -> None:
        """Sets a key as `source` has it, with the place where it was written."""
        self[key] = source[key]
        self.marks[key] = source.marks.get(key) or mark_of(source.span)

    def copy(self) -> "YamlMap":
        copy = YamlMap(self.span)
        copy.update(self)
        copy.marks.update(self.marks)
        return copy


def mark_of(span: Span) -> Mark:
    """For a key that is made up, and stands with its value for what is written at `span`."""
    return (*span, span.line, span.column, span.length)


class YamlList(list[Any]):
    __slots__ = ("cuts", "item_spans", "span")

    def __init__(self, span: Span) -> None:
        self.span = span
        self.cuts: Sequence[Cut] = ()
        self.item_spans: list[Span] = []

    def span_of(self, index: int) -> Span:
        return self.item_spans[index]


Scalar = str | int | float | bool | None
YamlValue = Scalar | YamlMap | YamlList
"""What the parser gives. The items of a map or a list are untyped: a schema vouches for them."""


def plain_value(text: str) -> Scalar:
    """What an unquoted scalar stands for, by the rule at the top of this module."""
    if text < ":" and (match := _NUMBER.fullmatch(text)):  # Digits and "-" sort before ":".
        number = float(text) if match[1] else int(text)
        return number if repr(number) == text else text
    return _BOOLEANS.get(text, text) if text else None


def as_number(value: object) -> int | float | None:
    """The number in a text such as `"3"` or `３`, if that is all there is in it."""
    if not isinstance(value, str):
        return None
    number = plain_value(unicodedata.normalize("NFKC", value).strip())
    return number if isinstance(number, int | float) and not isinstance(number, bool) else None
