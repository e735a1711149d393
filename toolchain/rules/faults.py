"""Reading YAML values in the compiler: each with its place, and a fault for a wrong shape."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, suggest
from toolchain.source.yaml.tree import YamlList, YamlMap


class Written(NamedTuple):
    value: Any
    span: Span


def fault(code: str, message: str, span: Span, help: str = "") -> ContentError:
    return ContentError(Diagnostic(code, message, span, help))


def already_reported() -> ContentError:
    """Leaves a rule that leans on a faulty one, without a second message."""
    return ContentError()


@contextmanager
def attempt(report: Report, label: str = "") -> Iterator[None]:
    """Reports a fault in the block, and goes on after it."""
    try:
        yield
    except ContentError as error:
        report.add(*(replace(each, label=each.label or label) for each in error.diagnostics))


def at(parent: YamlMap, key: str) -> Written:
    if key not in parent:
        raise fault("missing-field", f'"{key}" is missing', parent.span, f'add "{key}: …"')
    return Written(parent[key], parent.span_of(key))


def items_of(written: Written) -> list[Written]:
    """A list's items. One item may be written without the list."""
    value = written.value
    if isinstance(value, YamlList):
        return [Written(item, value.span_of(index)) for index, item in enumerate(value)]
    return [] if value is None else [written]


def mapping(written: Written, what: str, example: str) -> YamlMap:
    if not isinstance(written.value, YamlMap):
        raise fault("wrong-type", f"{what} must have keys", written.span, f"write {example}")
    return written.value


def word(written: Written, what: str) -> str:
    if not isinstance(written.value, str) or not written.value.isidentifier():
        help = "write lower-case words joined by _"
        raise fault("wrong-type", f"{what} must be a name", written.span, help)
    return written.value


def variable_name(written: Written) -> str:
    name = word(written, "a variable")
    if name != name.lower() or name in ("self", "game", "none", "true", "false"):
        help = "use another lower-case word"
        raise fault("reserved-name", f'a variable cannot be called "{name}"', written.span, help)
    return name


def flag(parent: YamlMap, key: str, default: bool = False) -> bool:
    value = parent.get(key, default)
    if not isinstance(value, bool):
        help = f"write {key}: true"
        raise fault("wrong-type", f'"{key}" must be true or false', parent.span_of(key), help)
    return value


def whole_number(parent: YamlMap, key: str, default: int = 0) -> int:
    value = parent.get(key, default)
    if type(value) is not int:
        help = f"write {key}: 1"
        raise fault("wrong-type", f'"{key}" must be a whole number', parent.span_of(key), help)
    return value


def check_keys(parent: YamlMap, allowed: Collection[str], what: str) -> None:
    for key in parent:
        if key not in allowed:
            help = suggest(key, allowed)
            raise fault("unknown-field", f'{what} has no "{key}"', parent.key_span(key), help)
