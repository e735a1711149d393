"""What can be told of an expression without working it out."""

from collections.abc import Iterator

from toolchain.engine.link.operators import BINARY, UNARY
from toolchain.engine.schema import Code

_MAY_FAULT = {"*", "between", "join"}
_READINGS = {"var", "get", "zone", "known", "row", "option", "every", "from_seat", "holder"}
_HARMLESS = {
    *BINARY,
    *UNARY,
    *_READINGS,
    "list",
    "and",
    "or",
    "if",
    "for",
} - _MAY_FAULT


def operations(code: object) -> Iterator[list[object]]:
    """Every operation in an expression or an instruction, messages and options included."""
    waiting = [code]
    while waiting:
        if isinstance(part := waiting.pop(), dict):
            waiting += part.values()
        elif isinstance(part, list) and part:
            if isinstance(part[0], str):
                yield part
            waiting += part


def is_harmless(code: Code) -> bool:
    """Whether a folded expression may be worked out once more, or once less, than it is written.

    It then uses no rule in force, which a trace would record, and cannot run past a limit.
    """
    return not isinstance(code, list) or (code[0] in _HARMLESS and all(map(is_harmless, code[1:])))


def has_loop(code: Code) -> bool:
    return any(each[0] == "for" for each in operations(code))


def is_atom(code: Code) -> bool:
    return not isinstance(code, list) or code[0] in ("var", "known")


def size(code: object) -> int:
    return 1 + sum(map(size, code)) if isinstance(code, list) else 0
