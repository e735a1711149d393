"""Words a schema's complaints as located diagnostics. Imported only when there are some."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012

from toolchain.diagnostics import Diagnostic, Span, suggest
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlList, YamlMap

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
    "null": "empty",
}
_BOUNDS = {
    "minimum": "be at least {:,}",
    "maximum": "be at most {:,}",
    "exclusiveMinimum": "be more than {:,}",
    "exclusiveMaximum": "be less than {:,}",
    "minItems": "have at least {:,} in its list",
    "maxItems": "have at most {:,} in its list",
    "minProperties": "have at least {:,} key(s)",
    "maxProperties": "have at most {:,} key(s)",
    "minLength": "have at least {:,} character(s)",
    "maxLength": "have at most {:,} characters",
    "uniqueItems": "name each item once",
}


@dataclass(frozen=True)
class Fault:
    diagnostic: Diagnostic
    key: str | None
    """The key of the checked value under which it lies."""
    is_blank: bool = False
    """All that is wrong is that this optional key has no value."""


class Explainer:
    def __init__(self, schema: dict[str, Any], retrieve: Callable[[str], dict[str, Any]]) -> None:
        @cache
        def resource(uri: str) -> Resource[Any]:
            return DRAFT202012.create_resource(retrieve(uri))

        registry: Registry[Any] = Registry(retrieve=resource)  # type: ignore[call-arg]
        self._validator = Draft202012Validator(schema, registry=registry)

    def faults(self, root: YamlMap | YamlList, label: str) -> Iterator[Fault]:
        errors = [leaf for error in self._validator.iter_errors(root) for leaf in _leaves(error)]
        if not errors:  # Python's `$` lets a final line break through, and JSON Schema's does not.
            message = "a name or id here ends in a line break"
            yield Fault(Diagnostic("wrong-value", message, root.span, "delete it", label), None)
        for error in errors:
            path = list(error.absolute_path)
            is_blank = len(path) == 1 and error.instance is None
            is_blank = is_blank and path[0] not in self._required(root)
            for key, code, message, span, fix in _word(error, root, path):
                diagnostic = Diagnostic(code, message, span, fix, label)
                yield Fault(diagnostic, str(path[0]) if path else key, is_blank)

    def _required(self, root: Any) -> set[str]:
        errors = self._validator.iter_errors({}) if isinstance(root, dict) else ()
        return {key for e in errors if e.validator == "required" for key in _expected(e)}


def _expected(error: ValidationError) -> Any:
    return error.validator_value


def _leaves(error: ValidationError) -> list[ValidationError]:
    """Of several alternatives, blames the one that the value comes closest to."""
    branches: dict[Any, list[ValidationError]] = {}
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


def _word(
    error: ValidationError, root: Any, path: Sequence[str | int]
) -> Iterator[tuple[str | None, str, str, Span, str]]:
    node, span, key_span = root, root.span, root.span
    for step in path:
        if isinstance(node, YamlMap | YamlList):
            span = node.span_of(step)  # type: ignore[arg-type]
            key_span = node.key_span(str(step)) if isinstance(node, YamlMap) else span
        node = node[step]
    schema = error.schema if isinstance(error.schema, dict) else {}
    rule, expected = error.validator, _expected(error)
    value: Any = error.instance
    names = [step for step in path if isinstance(step, str)]
    subject = f'"{names[-1]}"' if names else "this"
    if path and isinstance(path[-1], int):
        subject = f"each item of {subject}" if names else "each item"
    own_fix = schema.get("x-help", "")

    if rule == "additionalProperties":
        known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
        for key in value:
            if key not in known and not any(re.search(pattern, key) for pattern in patterns):
                fix = suggest(key, known)
                fix = own_fix if own_fix and fix.startswith("use one") else fix
                yield key, "unknown-field", f'unknown field "{key}"', node.key_span(key), fix
        return
    if rule == "required":
        for key in expected:
            if key not in value and key not in getattr(value, "marks", ()):
                fix = f'add "{key}: …"'
                yield None, "missing-field", f'"{key}" is missing', key_span, fix
        return
    key = None
    if isinstance(node, YamlMap) and isinstance(value, str):  # `propertyNames` judges a key.
        key, subject, span = value, "this key", node.key_span(value)
    elif isinstance(value, dict | list):
        span = key_span

    code, fix = "wrong-type" if rule in ("type", "anyOf", "oneOf") else "wrong-value", own_fix
    if rule in _BOUNDS:
        demand = _BOUNDS[str(rule)].format(expected)
    elif rule in ("enum", "const"):
        options = [as_typed(option) for option in (expected if rule == "enum" else [expected])]
        message = f"{subject} cannot be {_describe(value)}"
        yield key, code, message, span, fix or suggest(as_typed(value), options)
        return
    elif wanted := schema.get("x-expected") or _wanted_types(error):
        demand = f"be {wanted}"
        fix = fix or _type_fix(wanted, value)
    else:
        message = f"{subject} cannot be {_describe(value)} here"
        yield key, code, message, span, fix or schema.get("description", "")
        return
    found = (
        "" if rule in _BOUNDS and isinstance(value, dict | list) else f", not {_describe(value)}"
    )
    yield key, code, f"{subject} must {demand}{found}", span, fix


def _wanted_types(error: ValidationError) -> str:
    names: list[str] = []
    for inner in error.context or [error]:
        if inner.validator == "type":
            expected = _expected(inner)
            names += [expected] if isinstance(expected, str) else expected
    return " or ".join(dict.fromkeys(_TYPES[name] for name in names))


def _type_fix(wanted: str, value: Any) -> str:
    if wanted == _TYPES["array"]:
        return 'start each item with "- ", or write [one, two]'
    if wanted == _TYPES["object"]:
        return 'write "key: value", with a space after the colon'
    if wanted in (_TYPES["integer"], _TYPES["number"]) and isinstance(value, str):
        return "write it in plain digits, without quotes or leading zeros"
    if wanted == _TYPES["string"] and isinstance(value, int | float):
        return "put it in quotes"
    return f"write {wanted}"


def _describe(value: Any) -> str:
    if isinstance(value, str):
        return f'"{value[:40]}{"…" if len(value) > 40 else ""}"'
    if value is None or isinstance(value, dict | list):
        return _TYPES["null" if value is None else "array" if isinstance(value, list) else "object"]
    return as_typed(value)
