"""What one seat knows of the cards that it cannot see.

A seat follows card backs as they move, and knows for each back which cards it could be. A back has
the number of the card that it really is, so an ordinary move changes nothing here. Sets of backs,
cards and zones are bit masks.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import NamedTuple


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


@lru_cache(maxsize=256)
def numbers_in(mask: int) -> tuple[int, ...]:
    return tuple(compress(count(), bin(mask).encode()[:1:-1].replace(b"0", b"\0")))


@lru_cache(maxsize=256)
def set_of(mask: int) -> frozenset[int]:
    return frozenset(numbers_in(mask))


@lru_cache(maxsize=256)
def zone_mask(cards: tuple[int, ...]) -> int:
    """Like `mask_of`, for the contents of a zone, which seldom change."""
    return mask_of(cards)


class Group(NamedTuple):
    """Backs that the seat cannot tell apart."""

    backs: int
    cards: int
    """What any of them could be."""
    zones: int
    """Where any of them could be."""


class Knowledge(NamedTuple):
    """The seat knows exactly which card a back is, unless it is in a group."""

    groups: tuple[Group, ...] = ()
    unordered: int = 0
    """Backs whose order within their zone is lost. They are mixed once that order matters, so
    that a rule which holds one of them can still put that very card somewhere."""

    @property
    def unknown(self) -> int:
        mask = 0
        for group in self.groups:
            mask |= group.backs
        return mask

    def mixed(self, backs: int, zones: int) -> "Knowledge":
        """After the seat has lost track of which of these backs is which."""
        return self.scattered(backs, zones) if backs & (backs - 1) else self

    def stirred(self, backs: int, zone: int, is_counted: bool) -> "Knowledge":
        """After the seat has lost the order of one zone's backs, but not what the zone holds."""
        if is_counted:
            return self.mixed(backs, zone)
        # Which unknown backs lie in a zone that the seat cannot count is a secret.
        return self.scattered(backs & ~self.unknown, zone)

    def scattered(self, backs: int, zones: int) -> "Knowledge":
        """Like `mixed`, but even a single back may now be in any of the zones."""
        if not backs:
            return self
        cards, others = backs, []
        for group in self.groups:
            if not group.backs & backs:
                others.append(group)
            elif group.backs & backs == backs and group.zones & zones == zones:
                return self
            else:
                cards |= group.cards
                if rest := group.backs & ~backs:
                    others.append(Group(rest, group.cards, group.zones))
        for place, group in enumerate(others):
            if group.cards == cards:
                others[place] = Group(group.backs | backs, cards, group.zones | zones)
                break
        else:
            others.append(Group(backs, cards, zones))
        return Knowledge(tuple(others), self.unordered)

    def settled(self, backs: int, zone: int) -> "Knowledge":
        """After mixing those of one zone's backs whose order is lost."""
        if not (lost := self.unordered & backs):
            return self
        return Knowledge(self.mixed(lost, zone).groups, self.unordered & ~lost)

    def moved(self, backs: int, zone: int) -> "Knowledge":
        groups = self.groups
        for place, group in enumerate(groups):
            if group.backs & backs and not group.zones & zone:
                wider = Group(group.backs, group.cards, group.zones | zone)
                groups = (*groups[:place], wider, *groups[place + 1 :])
        if groups is self.groups and not self.unordered & backs:
            return self
        return Knowledge(groups, self.unordered & ~backs)

    def without_zone(self, zone: int) -> "Knowledge":
        """After the seat has seen all of a zone, which therefore holds no unknown card."""
        groups = [Group(backs, cards, zones & ~zone) for backs, cards, zones in self.groups]
        return Knowledge(tuple(groups), self.unordered)

    def shown(self, backs: int, twins: Sequence[int]) -> "Knowledge":
        """After these backs were turned over. `twins` has the copies that look like each card."""
        if not (backs := backs & self.unknown):
            return self
        cards = [group.cards for group in self.groups]
        for place, group in enumerate(self.groups if len(cards) > 1 else ()):
            turned = group.backs & backs
            while turned:
                bit = turned & -turned
                turned ^= bit
                _turn_over(cards, place, bit, twins[bit.bit_length() - 1])
        groups = [
            Group(rest, possible & ~backs, group.zones)
            for group, possible in zip(self.groups, cards, strict=True)
            if (rest := group.backs & ~backs)
        ]
        return Knowledge(tuple(groups), self.unordered)


def _turn_over(cards: list[int], place: int, card: int, twins: int) -> None:
    """Takes a card out of each group's `cards`, without learning which of its copies it was.

    The seat assumes the copy that could be in the fewest groups, and allows for having been wrong.
    """
    candidates = twins & cards[place]
    narrowest = candidates
    for possible in cards if candidates != card else ():
        narrowest = narrowest & ~possible or narrowest
    assumed = card if narrowest & card else narrowest & -narrowest
    for index, possible in enumerate(cards):
        if possible & assumed:
            possible |= candidates
        elif possible & card:
            possible |= assumed
        cards[index] = possible & ~card
