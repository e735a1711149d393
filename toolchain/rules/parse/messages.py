"""Compiles a log line, prompt or label, whose placeholders are filled in during play."""

import re
from collections.abc import Mapping

from toolchain.diagnostics import ContentError, Span
from toolchain.engine.schema import Code, MessageSpec
from toolchain.messages import Message
from toolchain.placeholders import mentions, substitute
from toolchain.rules.expressions.compiler import expression
from toolchain.rules.faults import Written, fault
from toolchain.rules.phrasebook import plain
from toolchain.rules.scope import Scope
from toolchain.rules.tree import Expr
from toolchain.source.model import Text
from toolchain.source.yaml.tree import YamlMap

_PLACEHOLDER = re.compile(
    r"(?P<value>.*?)(?P<form>\.(?:object|possessive|again)|\|[^|]*\|[^|]*)?", re.DOTALL
)
_NAME_OR_ATTRIBUTE = re.compile(r"\w+(\.\w+)?")


def message(scope: Scope, text: Text, span: Span) -> MessageSpec:
    values: dict[str, Expr] = {}
    names: dict[str, str | None] = {}

    def resolve(source: str) -> str | None:
        parts = _PLACEHOLDER.fullmatch(source)
        assert parts is not None
        written = parts["value"]
        if written not in names:
            is_plain = bool(_NAME_OR_ATTRIBUTE.fullmatch(written))
            value = _value(
                scope, Written(written, span), is_required=bool(mentions(f"{{{source}}}"))
            )
            name = written.replace(".", "_") if is_plain else f"_{len(values)}"
            names[written] = name if value else None
            values.update({name: value} if value else {})
        return f"{{{names[written]}{parts['form'] or ''}}}" if names[written] else None

    resolved = {
        language: plain(substitute(each, resolve, doubling=False))
        for language, each in text.items()
    }
    return message_of(resolved, values)


def _value(scope: Scope, written: Written, is_required: bool) -> Expr | None:
    """None, with a warning, for braces that hold no expression and may be meant as text."""
    try:
        value = expression(scope, written)
        if value.type.is_steps:
            problem = Message(
                '"{name}" is steps, which play cannot put into words', name=written.value
            )
            help = Message("use a tell step or a label that leaves it out")
            raise fault("wrong-type", problem, written.span, help)
    except ContentError as error:
        if is_required:
            raise
        for cause in error.diagnostics:
            problem = Message(
                "players will see {{{source}}} as it is written: {cause}",
                source=written.value,
                cause=cause.message,
            )
            scope.gathered.report.warn("unworded", problem, written.span, cause.help, scope.label)
        return None
    return value


def message_of(text: Text, values: Mapping[str, Expr]) -> MessageSpec:
    arguments: list[list[Code]] = [
        [name, str(value.type), value.code] for name, value in values.items()
    ]
    return {"text": dict(text), "args": arguments}


def written_message(scope: Scope, parent: YamlMap, key: str) -> MessageSpec | None:
    text = scope.catalogue.text(parent, key)
    return None if text is None else message(scope, text, parent.span_of(key))
