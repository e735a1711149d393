"""Keeps one file's anchors, and refuses aliases that stand for more than the limits allow."""

from typing import NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.yaml import traps
from toolchain.source.yaml.tree import YamlValue


class _Size(NamedTuple):
    """Of a value with all its aliases written out."""

    value: YamlValue
    """Kept so that no other value can get its `id`."""
    values: int
    characters: int
    height: int


class Anchors:
    def __init__(self) -> None:
        self.values: dict[str, YamlValue] = {}
        self.unused: dict[str, Span] = {}
        """Those on unquoted text that no alias has named: their `&` is likely part of the text."""
        self._sizes: dict[int, _Size] = {}
        self._value_count = self._character_count = 0

    def resolve(self, name: str, span: Span, depth: int) -> YamlValue:
        """The value of the alias at `span`, which is nested `depth` levels deep."""
        if name not in self.values:
            message = Message(
                'YAML reads "*{name}" as an alias, and no anchor has that name', name=name
            )
            raise ContentError(Diagnostic("needs-quotes", message, span, traps.QUOTE))
        self.unused.pop(name, None)
        size = self._measure(self.values[name])
        if depth + size.height > limits.NESTING:
            raise ContentError(traps.too_deep(span))
        self._value_count += size.values
        self._character_count += size.characters
        for count, limit, unit in (
            (self._value_count, limits.ALIAS_VALUES, Message("values")),
            (self._character_count, limits.ALIAS_CHARACTERS, Message("characters")),
        ):
            if count > limit:
                message = Message(
                    "the file's aliases stand for more than the limit of {limit:,} {unit}",
                    limit=limit,
                    unit=unit,
                )
                fix = Message('share keys through "types" instead')
                raise ContentError(Diagnostic("limit", message, span, fix))
        return size.value

    def unused_faults(self) -> list[Diagnostic]:
        fix = Message("put the whole text in quotes, or delete the anchor")
        return [
            Diagnostic(
                "needs-quotes",
                Message('YAML reads "&{name}" as an anchor, not as text', name=name),
                span,
                fix,
            )
            for name, span in self.unused.items()
        ]

    def _measure(self, value: YamlValue) -> _Size:
        if not isinstance(value, dict | list):
            return _Size(value, 1, len(value) if isinstance(value, str) else 0, 0)
        if id(value) not in self._sizes:
            items = [*value, *value.values()] if isinstance(value, dict) else value
            parts = [self._measure(item) for item in items]
            self._sizes[id(value)] = _Size(
                value,
                1 + sum(part.values for part in parts),
                sum(part.characters for part in parts),
                1 + max((part.height for part in parts), default=0),
            )
        return self._sizes[id(value)]
