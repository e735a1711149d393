"""Compiles a log line, prompt or label, whose placeholders are filled in during play."""

from collections.abc import Mapping

from toolchain.diagnostics import Span
from toolchain.engine.schema import (
    Code,
    MessageSpec,
)
from toolchain.messages import Message
from toolchain.placeholders import Mention, substitute_mentions
from toolchain.rules.expressions.compiler import expression
from toolchain.rules.faults import Written, fault
from toolchain.rules.phrasebook import plain
from toolchain.rules.scope import Scope
from toolchain.rules.tree import Expr
from toolchain.source.model import Text
from toolchain.source.yaml.tree import YamlMap

_FORMS = (None, "object", "possessive", "again")


def message(scope: Scope, text: Text, span: Span) -> MessageSpec:
    values: dict[str, Expr] = {}

    def resolve(mention: Mention) -> str | None:
        is_attribute = mention.form not in _FORMS
        name = f"{mention.name}_{mention.form}" if is_attribute else mention.name
        if name not in values:
            source = f"{mention.name}.{mention.form}" if is_attribute else name
            values[name] = expression(scope, Written(source, span))
            if values[name].type.is_steps:
                problem = Message('"{name}" is steps, which play cannot put into words', name=name)
                help = Message("use a tell step or a label that leaves it out")
                raise fault("wrong-type", problem, span, help)
        return f"{{{name}}}" if is_attribute else None

    resolved = {
        language: plain(substitute_mentions(each, resolve)) for language, each in text.items()
    }
    return message_of(resolved, values)


def message_of(text: Text, values: Mapping[str, Expr]) -> MessageSpec:
    arguments: list[list[Code]] = [
        [name, str(value.type), value.code] for name, value in values.items()
    ]
    return {"text": dict(text), "args": arguments}


def written_message(scope: Scope, parent: YamlMap, key: str) -> MessageSpec | None:
    text = scope.catalogue.text(parent, key)
    return None if text is None else message(scope, text, parent.span_of(key))
