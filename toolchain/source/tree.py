"""Parsed YAML that remembers where each key and value was written.

A plain scalar becomes a number or a boolean only when printing it gives back what was typed, so
`3`, `-1`, `1.5` and `true` do, while `no`, `010`, `1:30` and `1.10` stay text. An empty value is
`None`. Keys are always text.
"""

from typing import Any

from toolchain.diagnostics import Span


class YamlMap(dict[str, Any]):
    __slots__ = ("key_spans", "span", "value_spans")

    def __init__(self, span: Span) -> None:
        self.span = span
        self.key_spans: dict[str, Span] = {}
        self.value_spans: dict[str, Span] = {}

    def key_span(self, key: str) -> Span:
        return self.key_spans.get(key, self.span)

    def span_of(self, key: str) -> Span:
        return self.value_spans.get(key, self.span)


class YamlList(list[Any]):
    __slots__ = ("item_spans", "span")

    def __init__(self, span: Span) -> None:
        self.span = span
        self.item_spans: list[Span] = []

    def span_of(self, index: int) -> Span:
        return self.item_spans[index]
