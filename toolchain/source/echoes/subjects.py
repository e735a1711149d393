"""The names that a fault is about, taken from the values of its message and of its fix."""

import re
from collections.abc import Iterator

from toolchain.diagnostics import Diagnostic, Meant
from toolchain.messages import Message

_SORTS = frozenset(("what", "sort", "kind", "base", "type"))
"""Values that say what sort of thing is meant, and name no thing of the game's."""


def names_in(fault: Diagnostic) -> set[str]:
    return {word for text in _values(fault.message) for word in re.findall(r"\w+", text)}


def names_meant(fault: Diagnostic) -> set[str]:
    """What its fix suggests in place of a misspelt name."""
    return {text for text in _values(fault.help) if isinstance(text, Meant)}


def value_in(fault: Diagnostic, name: str) -> object:
    """One value of its message, or None."""
    return fault.message.values.get(name) if isinstance(fault.message, Message) else None


def _values(message: str) -> Iterator[str]:
    for name, value in message.values.items() if isinstance(message, Message) else ():
        if isinstance(value, Message):
            yield from _values(value)
        elif isinstance(value, str) and name not in _SORTS:
            yield value
