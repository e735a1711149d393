"""Filters a short, fixed list by looking the result up among all its subsets."""

from collections.abc import Sequence
from functools import reduce
from typing import TypeVar

from toolchain.engine.schema import Code

MOST_IN_SUBSETS = 5
_Item = TypeVar("_Item")


def subsets(items: Sequence[_Item]) -> tuple[tuple[_Item, ...], ...]:
    """Each subset is at the index that `bits` gives for it."""
    found: list[tuple[_Item, ...]] = [()]
    for item in items:
        found += [(*each, item) for each in found]
    return tuple(found)


def bits(tests: Sequence[Code]) -> Code:
    """A number with a bit for each test that passes. The first test has the lowest."""
    return total([["if", test, 1 << place, 0] for place, test in enumerate(tests)])


def total(numbers: Sequence[Code]) -> Code:
    return reduce(lambda left, right: ["+", left, right], numbers)
