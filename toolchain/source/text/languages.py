"""Reads a text value: a scalar for every language, or one a language."""

import re
from collections.abc import Sequence

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.source.model import Text
from toolchain.source.yaml.tree import YamlMap

_LANGUAGE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")


def as_typed(value: object) -> str:
    """A scalar as the designer wrote it."""
    if type(value) is str:
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)


def read_text(
    parent: YamlMap, key: str, languages: Sequence[str], report: Report, label: str = ""
) -> Text | None:
    """The text under `key`, or None if there is none. A missing translation is a fault."""
    value = parent.get(key)
    if type(value) is str:
        return dict.fromkeys(languages, value)
    if value is None:
        return None
    if not isinstance(value, dict):
        return dict.fromkeys(languages, as_typed(value))
    for language in languages:
        if value.get(language) is None:
            report.error(
                "missing-translation",
                Message('"{key}" has no {language} text', key=key, language=language),
                parent.span_of(key),
                Message('add "{language}: …" to it', language=language),
                label,
            )
    if len(value) > len(languages) and isinstance(value, YamlMap):
        for other in (other for other in value if not _LANGUAGE.fullmatch(other)):
            message = Message(
                'YAML reads "{other}" as a key, and leaves it out of the text', other=other
            )
            fix = Message("put the whole text in quotes, or move this key out of it")
            report.error("needs-quotes", message, value.key_span(other), fix, label)
    return {language: as_typed(value.get(language)) for language in languages}
