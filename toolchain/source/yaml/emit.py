"""Writes values as YAML that a designer would have typed, and that reads back the same."""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from yaml import ScalarNode
from yaml.resolver import Resolver

_UNSAFE = "\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_PLAIN = re.compile(rf"\w[^:#{_UNSAFE}]*(?<!\s)")
_PLAIN_INLINE = re.compile(r"\w[\w ./'-]*(?<! )")
_NEEDS_ESCAPE = re.compile(f"[{_UNSAFE}]")
_resolve: Callable[[type, str, tuple[bool, bool]], str] = Resolver().resolve
_A_LINE_EACH = ("columns",)
"""Keys whose items a designer edits one by one, so that they never share a line."""


def inline(value: object, in_brackets: bool = False) -> str:
    """`value` on one line."""
    if isinstance(value, str):
        return _string(value, in_brackets)
    if type(value) is int:
        return str(value)
    if isinstance(value, Mapping):
        pairs = (f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    return "" if value is None else json.dumps(value)


@lru_cache(maxsize=256)  # Keys come again in every entry.
def _string(value: str, in_brackets: bool) -> str:
    is_plain = (_PLAIN_INLINE if in_brackets else _PLAIN).fullmatch(value)
    # Editors and other tools would take an unquoted `no` or `010` for something else.
    if is_plain and _resolve(ScalarNode, value, (True, False)).endswith(":str"):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return _NEEDS_ESCAPE.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted)


def block(value: Mapping[str, object] | list[object], indent: int) -> list[str]:
    """The lines of a mapping or a list, a key or an item each."""
    margin, lines = " " * indent, []
    if isinstance(value, list):
        for item in value:
            first, *rest = (
                block(item, indent + 2) if isinstance(item, Mapping) and item else [inline(item)]
            )
            lines += [f"{margin}- {first.lstrip(' ')}", *rest]
        return lines
    for key, item in value.items():
        head = f"{margin}{inline(key, True)}:"
        if type(item) is int or (type(item) is str and "\n" not in item):  # As most values are.
            lines.append(f"{head} {inline(item)}")
        elif isinstance(item, str) and _is_paragraphs(item):
            lines += [f"{head} |-", *(line and f"{margin}  {line}" for line in item.split("\n"))]
        elif (
            isinstance(item, Mapping | list)
            and item
            and (key in _A_LINE_EACH or not _is_short(item))
        ):
            lines += [head, *block(item, indent + 2)]
        else:
            lines.append(f"{head} {inline(item)}".rstrip(" "))
    return lines


def _is_short(value: Mapping[str, object] | list[object]) -> bool:
    items = value.values() if isinstance(value, Mapping) else value
    return not any(isinstance(item, Mapping | list) for item in items) and len(inline(value)) < 70


def _is_paragraphs(value: str) -> bool:
    return (
        "\n" in value
        and value == value.strip()
        and not _NEEDS_ESCAPE.search(value.replace("\n", ""))
    )
