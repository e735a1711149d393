"""Compiles a log line, prompt or label, whose placeholders are filled in during play."""

import re
from collections.abc import Mapping

from toolchain.diagnostics import Span
from toolchain.engine.phrases import PLACEHOLDER
from toolchain.engine.run.memory import Table
from toolchain.rules.expressions.compiler import expression
from toolchain.rules.faults import Written
from toolchain.rules.parse.scope import Scope
from toolchain.rules.prose.phrasebook import plain
from toolchain.rules.tree import Expr
from toolchain.source.model import Text
from toolchain.source.yaml.tree import YamlMap

_FORMS = (None, "object", "possessive", "again")


def message(scope: Scope, text: Text, span: Span) -> Table:
    values: dict[str, Expr] = {}

    def resolve(match: re.Match[str]) -> str:
        is_attribute = match[2] not in _FORMS
        name = f"{match[1]}_{match[2]}" if is_attribute else match[1]
        if name not in values:
            source = f"{match[1]}.{match[2]}" if is_attribute else name
            values[name] = expression(scope, Written(source, span))
        return f"{{{name}}}" if is_attribute else match[0]

    resolved = {language: plain(PLACEHOLDER.sub(resolve, each)) for language, each in text.items()}
    return message_of(resolved, values)


def message_of(text: Text, values: Mapping[str, Expr]) -> Table:
    arguments = [[name, str(value.type), value.code] for name, value in values.items()]
    return {"text": dict(text), "args": arguments}


def written_message(scope: Scope, parent: YamlMap, key: str) -> Table | None:
    text = scope.catalogue.text(parent, key)
    return None if text is None else message(scope, text, parent.span_of(key))
