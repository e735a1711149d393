"""The operators that are functions of their operands alone: arithmetic, comparisons and lists."""

import operator
from typing import LiteralString

from toolchain.engine.errors import RuleFault
from toolchain.engine.link.syntax import Generated
from toolchain.engine.run import lists
from toolchain.engine.run.designs import copies_meant, copy_among, is_design
from toolchain.messages import Message

MAX_NUMBER = 10**12


def _multiply(left: int, right: int) -> int:
    if abs(product := left * right) > MAX_NUMBER:
        raise RuleFault(Message("a number grew past the limit of {limit:,}", limit=MAX_NUMBER))
    return product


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
    "join": lists.join,
    "without": lists.without,
    "between": lists.between,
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
    "cards_once": lambda cards: tuple(dict.fromkeys(filter(None, cards))),
    "distinct": lambda items: tuple(dict.fromkeys(items)),
}
INLINE: dict[str, LiteralString] = {
    "+": "A + B",
    "-": "A - B",
    "//": "A // Y if B else 0",
    "%": "A % Y if B else 0",
    "==": "A == B",
    "!=": "A != B",
    "<": "A < B",
    "<=": "A <= B",
    ">": "A > B",
    ">=": "A >= B",
    "contains": "B in A",
    "lower": "X if A <= B else Y",
    "higher": "X if A >= B else Y",
    "take": "A[: Y if B > 0 else 0]",
    "not": "not A",
    "bool": "True if A else False",
    "min": "min(X) if A else 0",
    "max": "max(X) if A else 0",
    "len": "len(A)",
    "first": "X[0] if A else 0",
    "last": "X[-1] if A else 0",
    "reversed": "A[::-1]",
}
"""Quicker forms that save a call. `A` and `B` are the operands, and `X` and `Y` reread them."""
