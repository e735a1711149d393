"""The values that an expression might have, as far as can be told without playing."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple


class Possible(NamedTuple):
    """A superset of the real values, so that what it rules out cannot happen in any game."""

    items: frozenset[int] | None
    """Numbers, or entities by number with 0 for `none`. None stands for anything."""
    many: bool = False
    """It is a list of those, which may always be empty."""

    @property
    def can_hold(self) -> bool:
        return self.items is None or (bool(self.items) if self.many else any(self.items))

    @property
    def can_fail(self) -> bool:
        return self.items is None or self.many or 0 in self.items

    @property
    def item(self) -> "Possible":
        return Possible(self.items)

    def __or__(self, other: "Possible") -> "Possible":
        if self.items is None or other.items is None:
            return ANY
        if self.many >= other.many and self.items >= other.items:
            return self
        return Possible(self.items | other.items, self.many or other.many)


def one_of(items: Iterable[int]) -> Possible:
    return Possible(frozenset(items))


@cache
def truth_value(can_hold: bool, can_fail: bool) -> Possible:
    return one_of([1] * can_hold + [0] * can_fail)


ANY = Possible(None)
IMPOSSIBLE = one_of([])
"""No value at all, as in a branch that is never taken."""
NOTHING = one_of([0])
"""`none`, 0 or false."""
EMPTY = Possible(frozenset(), many=True)

Variables = dict[int, Possible]
"""By slot. One that is missing might be anything."""
Running = frozenset[str]
"""The verbs that have begun and not finished, of those that `during` or `until` names."""
