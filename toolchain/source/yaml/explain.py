"""Words a schema's complaints as located diagnostics. Imported only when there are some."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012, Schema

from toolchain.diagnostics import Diagnostic, Span, closest, suggest
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlList, YamlMap

_TYPES = {
    "string": Message("text"),
    "integer": Message("a whole number"),
    "number": Message("a number"),
    "boolean": Message("true or false"),
    "array": Message("a list"),
    "object": Message("keys with values"),
    "null": Message("empty"),
}
_BOUNDS: dict[object, Callable[[object], Message]] = {
    "minimum": lambda n: Message("be at least {n:,}", n=n),
    "maximum": lambda n: Message("be at most {n:,}", n=n),
    "exclusiveMinimum": lambda n: Message("be more than {n:,}", n=n),
    "exclusiveMaximum": lambda n: Message("be less than {n:,}", n=n),
    "minItems": lambda n: Message("have at least {n:,} in its list", n=n),
    "maxItems": lambda n: Message("have at most {n:,} in its list", n=n),
    "minProperties": lambda n: Message("have at least {n:,} key(s)", n=n),
    "maxProperties": lambda n: Message("have at most {n:,} key(s)", n=n),
    "minLength": lambda n: Message("have at least {n:,} character(s)", n=n),
    "maxLength": lambda n: Message("have at most {n:,} characters", n=n),
    "uniqueItems": lambda _: Message("name each item once"),
}
"""What a value must do to meet each of these keywords, given the keyword's number."""


@record
class Fault:
    diagnostic: Diagnostic
    key: str | None
    """The key of the checked value under which it lies."""
    is_blank: bool = False
    """All that is wrong is that this optional key has no value."""


class Explainer:
    def __init__(
        self, schema: Mapping[str, object], retrieve: Callable[[str], Mapping[str, object]]
    ) -> None:
        @cache
        def resource(uri: str) -> Resource[Schema]:
            return DRAFT202012.create_resource(retrieve(uri))

        registry: Registry[Schema] = Registry(retrieve=resource)  # type: ignore[call-arg]
        self._validator = Draft202012Validator(schema, registry=registry)

    def faults(self, root: YamlMap | YamlList, label: str) -> Iterator[Fault]:
        errors = [leaf for error in self._validator.iter_errors(root) for leaf in _leaves(error)]
        if not errors:  # Python's `$` lets a final line break through, and JSON Schema's does not.
            broken = Message("a name or id here ends in a line break")
            yield Fault(
                Diagnostic("wrong-value", broken, root.span, Message("delete it"), label), None
            )
        for error in errors:
            path = list(error.absolute_path)
            is_blank = len(path) == 1 and error.instance is None
            is_blank = is_blank and path[0] not in self._required(root)
            for key, code, message, span, fix in _word(error, root, path):
                diagnostic = Diagnostic(code, message, span, fix, label)
                yield Fault(diagnostic, str(path[0]) if path else key, is_blank)

    def _required(self, root: object) -> set[str]:
        errors = self._validator.iter_errors({}) if isinstance(root, dict) else ()
        return {key for e in errors if e.validator == "required" for key in _expected(e)}


def _expected(error: ValidationError) -> Any:
    return error.validator_value


def _leaves(error: ValidationError) -> list[ValidationError]:
    """Of several alternatives, blames the one that the value comes closest to."""
    branches: dict[str | int, list[ValidationError]] = {}
    for inner in error.context:
        branches.setdefault(inner.relative_schema_path[0], []).extend(_leaves(inner))
    depth = len(error.absolute_path)
    fitting = [
        branch
        for branch in branches.values()
        if not any(e.validator == "type" and len(e.absolute_path) == depth for e in branch)
    ]
    is_worded = isinstance(error.schema, dict) and "x-expected" in error.schema
    if not fitting or (is_worded and not isinstance(error.instance, dict | list)):
        return [error]
    return min(fitting, key=len)


def _locate(root: YamlMap | YamlList, path: Sequence[str | int]) -> tuple[object, Span, Span]:
    """The value at `path`, its span and the span of its key."""
    node: object = root
    span = key_span = root.span
    for step in path:
        if isinstance(node, YamlMap):
            key = str(step)
            node, span, key_span = node[key], node.span_of(key), node.key_span(key)
        elif isinstance(node, YamlList):
            span = key_span = node.span_of(int(step))
            node = node[int(step)]
        elif isinstance(node, list | dict):
            node = node[step] if isinstance(node, dict) else node[int(step)]
    return node, span, key_span


def _subject(path: Sequence[str | int]) -> Message:
    """What a message calls the value at `path`."""
    names = [step for step in path if isinstance(step, str)]
    if path and isinstance(path[-1], int):
        return Message('each item of "{key}"', key=names[-1]) if names else Message("each item")
    return Message('"{key}"', key=names[-1]) if names else Message("this")


def _hint(schema: Mapping[str, object], key: str) -> str:
    """A text that the schema has for the designer, or "" if it has none."""
    return Message.of(str(schema[key])) if key in schema else ""


def _word(
    error: ValidationError, root: YamlMap | YamlList, path: Sequence[str | int]
) -> Iterator[tuple[str | None, str, str, Span, str]]:
    """For each fault in `error`: the key at fault if it is one, a code, message, span and fix."""
    node, span, key_span = _locate(root, path)
    schema = error.schema if isinstance(error.schema, dict) else {}
    rule, expected = error.validator, _expected(error)
    value: object = error.instance
    subject, own_fix = _subject(path), _hint(schema, "x-help")

    if rule == "additionalProperties" and isinstance(value, dict):
        known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
        for key in value:
            if key not in known and not any(re.search(pattern, key) for pattern in patterns):
                fix = (
                    own_fix
                    if own_fix and known and not closest(key, known)
                    else suggest(key, known)
                )
                place = node.key_span(key) if isinstance(node, YamlMap) else span
                yield key, "unknown-field", Message('unknown field "{key}"', key=key), place, fix
        return
    if rule == "required" and isinstance(value, dict):
        for key in expected:
            if key not in value and not (isinstance(value, YamlMap) and key in value.marks):
                fix = Message('add "{key}: …"', key=key)
                yield None, "missing-field", Message('"{key}" is missing', key=key), key_span, fix
        return
    key = None
    if isinstance(node, YamlMap) and isinstance(value, str):  # `propertyNames` judges a key.
        key, subject, span = value, Message("this key"), node.key_span(value)
    elif isinstance(value, dict | list):
        span = key_span

    code, fix = "wrong-type" if rule in ("type", "anyOf", "oneOf") else "wrong-value", own_fix
    if rule in _BOUNDS:
        demand = _BOUNDS[rule](expected)
    elif rule in ("enum", "const"):
        options = [as_typed(option) for option in (expected if rule == "enum" else [expected])]
        message = Message("{subject} cannot be {value}", subject=subject, value=_describe(value))
        yield key, code, message, span, fix or suggest(as_typed(value), options)
        return
    elif wanted := _hint(schema, "x-expected") or _wanted_types(error):
        demand = Message("be {wanted}", wanted=wanted)
        fix = fix or _type_fix(wanted, value)
    else:
        message = Message(
            "{subject} cannot be {value} here", subject=subject, value=_describe(value)
        )
        yield key, code, message, span, fix or _hint(schema, "description")
        return
    if rule in _BOUNDS and isinstance(value, dict | list):
        message = Message("{subject} must {demand}", subject=subject, demand=demand)
    else:
        message = Message(
            "{subject} must {demand}, not {value}",
            subject=subject,
            demand=demand,
            value=_describe(value),
        )
    yield key, code, message, span, fix


def _wanted_types(error: ValidationError) -> str:
    names: list[str] = []
    for inner in error.context or [error]:
        if inner.validator == "type":
            expected = _expected(inner)
            names += [expected] if isinstance(expected, str) else expected
    return Message.joined(dict.fromkeys(_TYPES[name] for name in names), Message(" or "))


def _type_fix(wanted: str, value: object) -> str:
    if wanted == _TYPES["array"]:
        return Message('start each item with "- ", or write [one, two]')
    if wanted == _TYPES["object"]:
        return Message('write "key: value", with a space after the colon')
    if wanted in (_TYPES["integer"], _TYPES["number"]) and isinstance(value, str):
        return Message("write it in plain digits, without quotes or leading zeros")
    if wanted == _TYPES["string"] and isinstance(value, int | float):
        return Message("put it in quotes")
    return Message("write {wanted}", wanted=wanted)


def _describe(value: object) -> str:
    if isinstance(value, str):
        return f'"{value[:40]}{"…" if len(value) > 40 else ""}"'
    if value is None or isinstance(value, dict | list):
        return _TYPES["null" if value is None else "array" if isinstance(value, list) else "object"]
    return as_typed(value)
