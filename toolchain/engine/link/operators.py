"""The operators that are functions of their operands alone: arithmetic, comparisons and lists."""

import operator
from typing import LiteralString, NoReturn

from toolchain.engine.errors import RuleFault
from toolchain.engine.link.syntax import Generated
from toolchain.engine.run.designs import copies_meant, copy_among, is_design
from toolchain.messages import Message

MAX_NUMBER = 10**12
MAX_LIST = 10_000


def _multiply(left: int, right: int) -> int:
    if abs(product := left * right) > MAX_NUMBER:
        raise RuleFault(Message("a number grew past the limit of {limit:,}", limit=MAX_NUMBER))
    return product


def _too_long() -> NoReturn:
    raise RuleFault(Message("a list grew past the limit of {limit:,} items", limit=MAX_LIST))


def join(left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    if len(joined := left + right) > MAX_LIST:
        _too_long()
    return joined


def _between(low: int, high: int) -> tuple[int, ...]:
    if high - low > MAX_LIST:
        _too_long()
    return tuple(range(low, high + 1))


def _without(items: tuple[int, ...], item: int) -> tuple[int, ...]:
    if item not in items:
        return items
    place = items.index(item)
    return items[:place] + items[place + 1 :]


BINARY: dict[str, Generated] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _multiply,
    "//": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "contains": operator.contains,
    "copy_among": copy_among,
    "lower": min,
    "higher": max,
    "join": join,
    "without": _without,
    "between": _between,
    "take": lambda items, count: items[: max(count, 0)],
    "item": lambda items, place: items[place] if -len(items) <= place < len(items) else 0,
}
UNARY: dict[str, Generated] = {
    "not": operator.not_,
    "bool": bool,
    "copies_meant": copies_meant,
    "is_design": is_design,
    "abs": abs,
    "len": len,
    "sum": sum,
    "any": any,
    "all": all,
    "min": lambda items: min(items) if items else 0,
    "max": lambda items: max(items) if items else 0,
    "first": lambda items: items[0] if items else 0,
    "last": lambda items: items[-1] if items else 0,
    "reversed": lambda items: items[::-1],
    "distinct": lambda items: tuple(dict.fromkeys(items)),
}
INLINE: dict[str, LiteralString] = {
    "+": "A + B",
    "-": "A - B",
    "==": "A == B",
    "!=": "A != B",
    "<": "A < B",
    "<=": "A <= B",
    ">": "A > B",
    ">=": "A >= B",
    "contains": "B in A",
    "lower": "X if (X := A) <= (Y := B) else Y",
    "higher": "X if (X := A) >= (Y := B) else Y",
    "take": "A[: X if (X := B) > 0 else 0]",
    "min": "min(X) if (X := A) else 0",
    "max": "max(X) if (X := A) else 0",
    "len": "len(A)",
    "first": "X[0] if (X := A) else 0",
    "last": "X[-1] if (X := A) else 0",
    "reversed": "A[::-1]",
}
"""Quicker forms that save a call. `A` and `B` are the operands, and `X` and `Y` spare variables."""
