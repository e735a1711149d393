"""A design as a value in play: "a Fox", where a plain card number is one particular Fox."""

from collections.abc import Callable, Sequence
from itertools import groupby


class AnyCopy(int):
    """The number of a design's first copy, which is equal to that of each of its copies.

    So `==`, `in` and `remove` find any copy, wherever the rules have passed or kept the value, and
    at no cost to plain cards. Whatever moves a card or makes it `self` takes `+card`, the plain
    number.
    """

    copies: tuple[int, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int) and self.copies[0] <= other <= self.copies[-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


def designs_of(ids: Sequence[str]) -> tuple[int, ...]:
    """The design of `none` and of each card, given its id. Copies are numbered in a row."""
    designs = [0]
    for _, run in groupby(range(1, len(ids) + 1), lambda card: ids[card - 1]):
        first, *others = run
        if others:
            first = AnyCopy(first)
            first.copies = (+first, *others)
        designs += [first] * (1 + len(others))
    return tuple(designs)


def is_design(card: int) -> bool:
    return type(card) is AnyCopy


def copies_meant(card: int) -> tuple[int, ...]:
    return card.copies if isinstance(card, AnyCopy) else (card,)


def as_set(designs: Sequence[int], values: Sequence[int]) -> frozenset[int] | None:
    """A set in which `in` finds just what it finds in the list. None if there is no such set.

    A set finds a design only by its first copy, so that must be there if a later copy is.
    """
    found = frozenset(copy for value in values for copy in copies_meant(value))
    is_closed = all(+designs[value] in found for value in found if 0 < value < len(designs))
    return found if is_closed else None


def settled(
    memory: object, tests: Sequence[Callable[..., object]], design: AnyCopy, *others: object
) -> int:
    """A design's first copy that passes the first test that any passes, or else its first copy."""
    passing = (card for test in tests for card in design.copies if test(memory, card, *others))
    return next(passing, +design)


def copy_among(cards: Sequence[int], card: int) -> int:
    """The first of the cards that `card` means, or else `card` itself."""
    return cards[cards.index(card)] if card in cards else card
