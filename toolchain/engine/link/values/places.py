"""The code that finds a slot of the memory.

Python allocates every sum over 256, so a slot further on is looked up in a tuple of slots.
"""

import ast
from functools import lru_cache

from toolchain.engine.link.syntax import Names, expression, number
from toolchain.engine.run.memory import DISCARDED, Attribute

_LARGEST_SHARED_NUMBER = 256
_MOST_LISTED = 4096


def _known(node: ast.expr) -> int | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, int) else None


@lru_cache(maxsize=1024)
def _slots(first: int, count: int, step: int, discards: bool) -> tuple[int, ...]:
    return (DISCARDED if discards else first, *range(first + step, first + count * step, step))


@lru_cache(maxsize=256)
def _grid(first: int, count: int, width: int, discards: bool) -> tuple[tuple[int, ...], ...]:
    rows = [_slots(first + owner * width, width, 1, discards) for owner in range(count)]
    return ((DISCARDED,) * width if discards else rows[0], *rows[1:])


def slot(names: Names, first: int, count: int, offset: ast.expr) -> ast.expr:
    """The index of one of `count` slots in a row."""
    if (known := _known(offset)) is not None:
        return number(first + known)
    if first + count <= _LARGEST_SHARED_NUMBER or count > _MOST_LISTED:
        return expression("FIRST + OFFSET", FIRST=first, OFFSET=offset)
    return expression("ALL[OFFSET]", ALL=names.of(_slots(first, count, 1, False)), OFFSET=offset)


def at(index: ast.expr) -> ast.expr:
    return expression("m[INDEX]", INDEX=index)


def _count(attribute: Attribute) -> int:
    return int(attribute.span.stop) - attribute.base


def can_discard(attribute: Attribute) -> bool:
    return _count(attribute) <= _MOST_LISTED


def of_attribute(
    names: Names, attribute: Attribute, owner: ast.expr, key: ast.expr, discards: bool = False
) -> ast.expr:
    """With `discards`, it is a place to write to, and what is written for `none` is lost."""
    base, width = attribute.base, attribute.width
    owners = _count(attribute) // width
    known_owner, known_key = _known(owner), _known(key) if width > 1 else 0
    if discards and (known_owner == 0 or (known_key == 0 and width > 1)):
        return at(number(DISCARDED))
    if known_owner is not None and known_key is not None:
        return at(number(attribute.slot(known_owner, known_key)))
    if width == 1 and not discards:
        return at(slot(names, base, owners, owner))
    if not can_discard(attribute):
        code = "m[BASE + OWNER * WIDTH + KEY]"
        return expression(code, BASE=base, OWNER=owner, WIDTH=width, KEY=key)
    if known_key is not None:
        slots = names.of(_slots(base + known_key, owners, width, discards))
        return expression("m[ALL[OWNER]]", ALL=slots, OWNER=owner)
    grid = names.of(_grid(base, owners, width, discards))
    return expression("m[ALL[OWNER][KEY]]", ALL=grid, OWNER=owner, KEY=key)
