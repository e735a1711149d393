"""Closures for arithmetic, logic and lists. None of these reads the game's state by itself.

In the closures of the engine, `m` is the memory and `f` the frame. A call costs more than anything
that these do, so the common shapes (a constant or a variable as an operand) have their own.
"""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from toolchain.engine.errors import RuleFault
from toolchain.engine.link.simplify import is_constant, is_variable
from toolchain.engine.run.designs import copies_meant, copy_among, is_design
from toolchain.engine.run.memory import WORK, Code, Evaluate, Frame, Memory

MAX_NUMBER = 10**12
MAX_LIST = 10_000
MAX_WORK = 5_000_000

Link = Callable[[Code], Evaluate]


def _multiply(left: int, right: int) -> int:
    if abs(product := left * right) > MAX_NUMBER:
        raise RuleFault(f"a number grew past the limit of {MAX_NUMBER:,}")
    return product


def _checked_length(length: int) -> None:
    if length > MAX_LIST:
        raise RuleFault(f"a list grew past the limit of {MAX_LIST:,} items")


def _join(left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    _checked_length(len(left) + len(right))
    return left + right


def _between(low: int, high: int) -> tuple[int, ...]:
    _checked_length(high - low)
    return tuple(range(low, high + 1))


def _without(items: tuple[int, ...], item: int) -> tuple[int, ...]:
    if item not in items:
        return items
    place = items.index(item)
    return items[:place] + items[place + 1 :]


BINARY: dict[str, Callable[[Any, Any], Any]] = {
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
    "join": _join,
    "without": _without,
    "between": _between,
    "take": lambda items, count: items[: max(count, 0)],
}
LIMITED = frozenset(("*", "between"))
"""These can run past a limit, so they are not worked out ahead of need."""
UNARY: dict[str, Callable[[Any], Any]] = {
    "not": operator.not_,
    "bool": bool,
    "copies_meant": copies_meant,
    "is_design": is_design,
    "abs": abs,
    "len": len,
    "sum": sum,
    "any": any,
    "all": all,
    "min": lambda items: min(items, default=0),
    "max": lambda items: max(items, default=0),
    "first": lambda items: items[0] if items else 0,
    "last": lambda items: items[-1] if items else 0,
    "reversed": lambda items: items[::-1],
}


def unary(link: Link, name: str, operand: Code) -> Evaluate:
    apply, value = UNARY[name], link(operand)
    if name == "not":
        return lambda m, f: not value(m, f)
    if is_variable(operand):
        slot = operand[1]
        return lambda m, f: apply(f[slot])
    return lambda m, f: apply(value(m, f))


def binary(link: Link, name: str, left: Code, right: Code) -> Evaluate:
    apply, first, second = BINARY[name], link(left), link(right)
    if name in ("==", "!=") and is_variable(left) and is_variable(right):
        i, j = left[1], right[1]
        return (lambda m, f: f[i] == f[j]) if name == "==" else (lambda m, f: f[i] != f[j])
    if is_variable(left):
        slot = left[1]
        if is_constant(right):
            return lambda m, f: apply(f[slot], right)
        if is_variable(right):
            other = right[1]
            return lambda m, f: apply(f[slot], f[other])
        return lambda m, f: apply(f[slot], second(m, f))
    if is_constant(right):
        return lambda m, f: apply(first(m, f), right)
    if is_variable(right):
        other = right[1]
        return lambda m, f: apply(first(m, f), f[other])
    return lambda m, f: apply(first(m, f), second(m, f))


def conjunction(tests: Sequence[Evaluate]) -> Evaluate:
    a, b, *rest = tests
    if not rest:
        return lambda m, f: a(m, f) and b(m, f)
    c = conjunction(rest) if len(rest) > 1 else rest[0]
    return lambda m, f: a(m, f) and b(m, f) and c(m, f)


def disjunction(tests: Sequence[Evaluate]) -> Evaluate:
    a, b, *rest = tests
    if not rest:
        return lambda m, f: a(m, f) or b(m, f)
    c = disjunction(rest) if len(rest) > 1 else rest[0]
    return lambda m, f: a(m, f) or b(m, f) or c(m, f)


def gather(link: Link, items: Sequence[Code], tail: Sequence[Any] = ()) -> Evaluate:
    """Builds a new list of the items' values and then `tail`, which is read at each call."""
    if all(is_variable(item) for item in items):
        match [item[1] for item in items]:
            case []:
                return lambda m, f: [*tail]
            case [i]:
                return lambda m, f: [f[i], *tail]
            case [i, j]:
                return lambda m, f: [f[i], f[j], *tail]
            case [i, j, k]:
                return lambda m, f: [f[i], f[j], f[k], *tail]
    if len(items) > 1 and all(is_variable(item) or is_constant(item) for item in items):
        # Each constant is read from a list that is put after the frame.
        constants = list(items)
        places = (item[1] if is_variable(item) else n - len(items) for n, item in enumerate(items))
        pick = operator.itemgetter(*places)
        return lambda m, f: [*pick(f + constants), *tail]
    values = [link(item) for item in items]
    match values:
        case [a]:
            return lambda m, f: [a(m, f), *tail]
        case [a, b]:
            return lambda m, f: [a(m, f), b(m, f), *tail]
        case [a, b, c]:
            return lambda m, f: [a(m, f), b(m, f), c(m, f), *tail]
        case [a, b, c, d]:
            return lambda m, f: [a(m, f), b(m, f), c(m, f), d(m, f), *tail]
    return lambda m, f: [*[value(m, f) for value in values], *tail]


def _too_much_work() -> NoReturn:
    raise RuleFault(f"the rules read past the limit of {MAX_WORK:,} list items at once")


def comprehension(
    link: Link, mode: str, slot: int, source: Code, test: Code, item: Code
) -> Evaluate:
    """`mode` is what to make of the items: a `list`, one list of lists `joined`, or the `first`."""
    unmetered, passes, make = link(source), link(test), link(item)

    def values(m: Memory, f: Frame) -> Any:
        items, work = unmetered(m, f), m[WORK]
        work[0] += len(items)
        return items if work[0] <= MAX_WORK else _too_much_work()

    def first(m: Memory, f: Frame) -> Any:
        for f[slot] in values(m, f):
            if passes(m, f):
                return make(m, f)
        return 0

    def filtered(m: Memory, f: Frame) -> tuple[int, ...]:
        # The commonest, so it meters its own work.
        found, items, work = [], unmetered(m, f), m[WORK]
        work[0] += len(items)
        for each in items if work[0] <= MAX_WORK else _too_much_work():
            f[slot] = each
            if passes(m, f):
                found.append(each)
        return tuple(found)

    def compared(m: Memory, f: Frame) -> tuple[int, ...]:
        return tuple(filter(partial(BINARY[test[0]], f[other]), values(m, f)))

    def mapped(m: Memory, f: Frame) -> tuple[int, ...]:
        found = []
        for f[slot] in values(m, f):
            if test is True or passes(m, f):
                found.append(make(m, f))
        return tuple(found)

    def joined(m: Memory, f: Frame) -> tuple[int, ...]:
        found: tuple[int, ...] = ()
        for f[slot] in values(m, f):
            if passes(m, f):
                found = _join(found, make(m, f))
        return found

    if mode == "list" and item == ["var", slot]:
        match test:
            case ["==" | "!=" | "contains", ["var", other], ["var", own]] if own == slot != other:
                return compared
            case ["==" | "!=", ["var", own], ["var", other]] if own == slot != other:
                return compared
        return unmetered if test is True else filtered
    return {"first": first, "list": mapped, "joined": joined}[mode]
