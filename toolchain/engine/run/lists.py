"""The rules' lists, which are tuples, and the limit on their length."""

from functools import lru_cache
from typing import NoReturn, TypeVar

from toolchain.engine.errors import RuleFault
from toolchain.messages import Message

MAX_LIST = 10_000
_Item = TypeVar("_Item")


def too_long() -> NoReturn:
    raise RuleFault(Message("a list grew past the limit of {limit:,} items", limit=MAX_LIST))


def join(left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    if len(joined := left + right) > MAX_LIST:
        too_long()
    return joined


@lru_cache(maxsize=64)
def between(low: int, high: int) -> tuple[int, ...]:
    if high - low > MAX_LIST:
        too_long()
    return tuple(range(low, high + 1))


def without(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    """Leaves out the first that is equal to `item`."""
    if item not in items:
        return items
    rest = [*items]
    rest.remove(item)
    return tuple(rest)
