"""Parsed YAML that remembers where each key and value was written.

A plain scalar becomes a number or a boolean only when printing it gives back what was typed, so
`3`, `-1`, `1.5` and `true` do, while `no`, `010`, `1:30` and `1.10` stay text. An empty value is
`None`. Keys are always text.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from toolchain.diagnostics import Diagnostic, Span

# Few positions are ever asked for, so the parser packs each line, column and length into one int.
FIELD_BITS = 26
MARK_BITS = 3 * FIELD_BITS
_FIELD = (1 << FIELD_BITS) - 1
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_BOOLEANS = {"true": True, "false": False}


def unpack(near: Span, mark: int) -> Span:
    """The span in the file of `near` that the low bits of `mark` stand for."""
    line, column = mark >> 2 * FIELD_BITS & _FIELD, mark >> FIELD_BITS & _FIELD
    return Span(near.file, line + 1, column + 1, max(mark & _FIELD, 1))


class Cut(NamedTuple):
    """An unquoted value with a comment so close behind it that it may be the rest of the value."""

    path: tuple[str | int, ...]
    """The keys and indexes that lead to it from the file's root."""
    value: object
    fault: Diagnostic
    """What to report if the value turns out to be printed."""


class YamlMap(dict[str, Any]):
    __slots__ = ("_spans", "cuts", "marks", "span")

    def __init__(self, span: Span) -> None:
        self.span = span
        self.cuts: Sequence[Cut] = ()
        """On a file's root, those of the whole file."""
        self.marks: dict[str, int] = {}
        """For each key as parsed, its packed position above that of its value."""
        self._spans: tuple[dict[str, Span], dict[str, Span]] | None = None

    @property
    def key_spans(self) -> dict[str, Span]:
        return self._unpacked()[0]

    @property
    def value_spans(self) -> dict[str, Span]:
        return self._unpacked()[1]

    def key_span(self, key: str) -> Span:
        return self.key_spans.get(key, self.span)

    def span_of(self, key: str) -> Span:
        if self._spans is None and key in self.marks:
            return unpack(self.span, self.marks[key])
        return self.value_spans.get(key, self.span)

    def take_key(self, key: str, source: "YamlMap") -> None:
        """Sets a key as `source` has it, with the place where it was written."""
        self[key] = source[key]
        self.key_spans[key], self.value_spans[key] = source.key_span(key), source.span_of(key)

    def _unpacked(self) -> tuple[dict[str, Span], dict[str, Span]]:
        if self._spans is None:
            self._spans = (
                {key: unpack(self.span, mark >> MARK_BITS) for key, mark in self.marks.items()},
                {key: unpack(self.span, mark) for key, mark in self.marks.items()},
            )
        return self._spans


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
