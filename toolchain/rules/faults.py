"""Reading YAML values in the compiler: each with its place, and a fault for a wrong shape."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, suggest
from toolchain.messages import Message
from toolchain.source.game.nouns import inside
from toolchain.source.model import Design
from toolchain.source.yaml.tree import YamlList, YamlMap


class Written(NamedTuple):
    value: object
    span: Span


def inside_design(design: Design) -> Message:
    return inside(design.kind, design.title)


def fault(code: str, message: str, span: Span, help: str = "") -> ContentError:
    return ContentError(Diagnostic(code, message, span, help))


def already_reported() -> ContentError:
    """Leaves a rule that leans on a faulty one, without a second message."""
    return ContentError()


class attempt:
    """A context that reports a fault in its block, and goes on after it."""

    def __init__(self, report: Report, label: str = "") -> None:
        self._report, self._label = report, label

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, ContentError):
            return False
        faults = error.diagnostics
        self._report.add(*(replace(each, label=each.label or self._label) for each in faults))
        return True


def at(parent: YamlMap, key: str) -> Written:
    if key not in parent:
        message = Message('"{key}" is missing', key=key)
        raise fault("missing-field", message, parent.span, Message('add "{key}: …"', key=key))
    return Written(parent[key], parent.span_of(key))


def items_of(written: Written) -> list[Written]:
    """A list's items. One item may be written without the list."""
    value = written.value
    if isinstance(value, YamlList):
        return [Written(item, value.span_of(index)) for index, item in enumerate(value)]
    return [] if value is None else [written]


def mapping(written: Written, what: Message, example: str) -> YamlMap:
    if not isinstance(written.value, YamlMap):
        message = Message("{what} must have keys", what=what)
        help = Message("write {example}", example=example)
        raise fault("wrong-type", message, written.span, help)
    return written.value


def word(written: Written, what: Message) -> str:
    if not isinstance(written.value, str) or not written.value.isidentifier():
        help = Message("write lower-case words joined by _")
        raise fault("wrong-type", Message("{what} must be a name", what=what), written.span, help)
    return written.value


def variable_name(written: Written) -> str:
    name = word(written, Message("a variable"))
    if name != name.lower() or name in ("self", "game", "none", "true", "false"):
        help = Message("use another lower-case word")
        message = Message('a variable cannot be called "{name}"', name=name)
        raise fault("reserved-name", message, written.span, help)
    return name


def flag(parent: YamlMap, key: str, default: bool = False) -> bool:
    if isinstance(value := parent.get(key, default), bool):
        return value
    message = Message('"{key}" must be true or false', key=key)
    raise fault("wrong-type", message, parent.span_of(key), Message("write {key}: true", key=key))


def whole_number(parent: YamlMap, key: str, default: int = 0) -> int:
    if type(value := parent.get(key, default)) is int:
        return value
    message = Message('"{key}" must be a whole number', key=key)
    raise fault("wrong-type", message, parent.span_of(key), Message("write {key}: 1", key=key))


def check_keys(parent: YamlMap, allowed: Collection[str], what: Callable[[], Message]) -> None:
    """`what` names the parent in the fault."""
    for key in parent:
        if key not in allowed:
            help = suggest(key, allowed)
            message = Message('{what} has no "{key}"', what=what(), key=key)
            raise fault("unknown-field", message, parent.key_span(key), help)
