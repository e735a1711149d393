"""Sorts the cards of one state into what a viewer sees, what it knows, and what is to be dealt."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import SET_ASIDE, SNAPSHOT, Memory
from toolchain.engine.secrecy.knowledge import Knowledge, numbers_in, set_of, zone_mask
from toolchain.engine.secrecy.routes import ASIDE

Cards = tuple[int, ...]
_Zone = tuple[int, Cards, int, tuple[int, Cards] | None]
"""A hidden zone's slot, its unseen cards, and what it `holds`. If the viewer cannot count it, also
how many seen cards it has, and the cards in the viewer's own zone of that name."""


@dataclass(eq=False, slots=True)
class Gap:
    """The unknown cards of one group and kind, in a zone that the viewer can count."""

    slot: int
    group: int
    kind: str
    count: int
    cards: int
    """What they could be."""


@dataclass(slots=True)
class Uncounted:
    """A zone whose size the viewer does not see. Only the cards at its ends keep their places,
    as the distance between two cards would give the size away."""

    top: Cards
    middle: Cards
    bottom: Cards
    room: int
    cards: int
    """What can be dealt to it."""
    usual: list[tuple[str, int]]
    """How many more of each kind make it as large as the viewer's own zone of that name."""


class Hidden:
    """The cards of one state that a viewer does not see. Sets of cards are bit masks."""

    def __init__(self, program: Program, real: Memory, viewer: int, pinned: int) -> None:
        """`pinned` cards are taken as seen."""
        self.public: Memory = real[SNAPSHOT] or real
        self.sight = sight = program.visibility.zones(real, viewer)
        cards = {slot: self.public[slot] for slot, (seen, _) in sight.items() if seen is None}
        self.kept: dict[int, Cards] = dict.fromkeys(cards, ())
        """For each slot that a deal replaces, the cards in it that the viewer sees."""
        locations = program.layout.locations
        aside = [card for card, seats in self.public[SET_ASIDE] if viewer not in seats]
        cards[ASIDE] = tuple(card for card in aside if not self.public[locations + card])
        if self.public is not real:
            placed = self._keep_seen(real, pinned, locations)
            cards = {slot: _without(own, placed) for slot, own in cards.items()}
        zones: list[_Zone] = []
        for slot, own in cards.items():
            if slot != ASIDE and sight[slot][1] is None:
                zone = program.layout.places[slot][0]
                source = sight[zone.base + viewer][0] if zone.per_player and viewer else None
                size = len(self.kept[slot]), source[zone.base + viewer] if source else ()
                zones.append((slot, own, program.admitted(slot, real), size))
            elif own:
                zones.append((slot, own, program.admitted(slot, real), None))
        knowledge = program.witness.knowledge_of(real, viewer)
        self.unknown = _unknown(program, knowledge, pinned, tuple(zones))

    def _keep_seen(self, real: Memory, pinned: int, locations: int) -> int:
        """During `secretly`, a card stays where the viewer saw it last. Gives all those cards."""
        placed = 0
        for source in (real, self.public):
            for slot, (content, _) in self.sight.items():
                if content is source:
                    self.kept[slot] = cards = source[slot] and _without(source[slot], placed)
                    placed |= zone_mask(cards) if cards else 0
        for card in numbers_in(pinned & ~placed):
            if slot := real[locations + card]:
                self.kept[slot] += (card,)
        return placed | pinned


class Unknown:
    """What a deal needs, which is the same for every seed. Sets of cards are bit masks."""

    def __init__(
        self, program: Program, knowledge: Knowledge, pinned: int, zones: tuple[_Zone, ...]
    ) -> None:
        self._program = program
        masks = {slot: zone_mask(cards) for slot, cards, _, _ in zones if cards}
        self.unseen = sum(masks.values()) & ~pinned
        knowledge = knowledge.shown(~self.unseen, program.witness.twins)
        self.nameless = knowledge.unknown
        """The backs that the viewer could not name, if a rule pointed at them."""
        for slot, backs in masks.items():
            if backs & knowledge.unordered:
                knowledge = knowledge.settled(backs, program.witness.zone_bits[slot])
        self.groups, self.backs = knowledge.groups, knowledge.unknown
        self.kinds = {
            k: own for k, all_ in program.kind_masks.items() if (own := all_ & self.backs)
        }
        self.piles = {kind: self._in_neutral_order(cards) for kind, cards in self.kinds.items()}
        self.gaps: list[Gap] = []
        self.patterns: dict[int, list[int]] = {}
        """For a counted slot with more than one group, or known cards, each card if it is known,
        and else minus the index of its group."""
        self.uncounted: dict[int, Uncounted] = {}
        for slot, cards, admitted, size in zones:
            if size:
                self.uncounted[slot] = self._uncounted(slot, cards, admitted, *size)
            else:
                self._count(slot, cards, admitted)
        self.gaps.sort(key=lambda gap: gap.cards.bit_count())
        self.decks = {
            kind: slot
            for kind, slot in program.decks.items()
            if slot in self.uncounted and kind in self.kinds
        }
        """The uncounted zone that takes what is left of each kind."""
        self.counted_only = self.backs
        """The cards that can only be in a gap."""
        for zone in self.uncounted.values():
            self.counted_only &= ~zone.cards
        self.away_from_deck = 0
        """The cards that are known to have left their uncounted deck."""
        for kind, slot in self.decks.items():
            self.away_from_deck |= self.kinds[kind] & ~self.uncounted[slot].cards

    def group_of(self, card: int) -> int:
        return next((n for n, group in enumerate(self.groups) if group.backs >> card & 1), -1)

    def _in_neutral_order(self, cards: int) -> Cards:
        """An order that does not depend on which copy of a card is which."""
        parts = [cards]
        for group in self.groups:
            if group.cards & cards not in (0, cards):
                halves = ((part & group.cards, part & ~group.cards) for part in parts)
                parts = [half for pair in halves for half in pair if half]
        return sum(map(numbers_in, parts), ())

    def _count(self, slot: int, cards: Cards, admitted: int) -> None:
        backs = zone_mask(cards)
        is_uniform = False
        for place, group in enumerate(self.groups):
            if own := backs & group.backs:
                is_uniform = own == backs
                self.gaps += [
                    Gap(slot, place, kind, found.bit_count(), group.cards & of_kind & admitted)
                    for kind, of_kind in self.kinds.items()
                    if (found := own & of_kind)
                ]
        if not is_uniform:
            places = {
                card: -place
                for place, group in enumerate(self.groups)
                for card in numbers_in(backs & group.backs)
            }
            self.patterns[slot] = [*map(places.get, cards, cards)]

    def _uncounted(
        self, slot: int, cards: Cards, admitted: int, kept: int, own: Cards
    ) -> Uncounted:
        program, zone = self._program, self._program.layout.places[slot][0]
        top = middle = bottom = known = _without(cards, self.backs)
        if known:
            top = (*takewhile(known.__contains__, cards),)
            bottom = (*takewhile(known.__contains__, reversed(cards[len(top) :])),)[::-1]
            middle = known[len(top) : len(known) - len(bottom)]
        taken, capacity = len(known) + kept, zone.spec["capacity"]
        room = len(program.card_kinds) if capacity is None else max(capacity - taken, 0)
        possible, bit = 0, program.witness.zone_bits[slot]
        for group in self.groups:
            possible |= group.cards if group.zones & bit else 0
        more = zone_mask(own[taken:]) if own else 0
        usual = [
            (kind, count)
            for kind in (self.kinds if more else ())
            if (count := (more & program.kind_masks[kind]).bit_count())
        ]
        return Uncounted(top, middle, bottom, room, possible & admitted, usual)


_unknown = lru_cache(maxsize=32)(Unknown)
"""From one choice of a seat to its next, the hidden cards often lie as they did."""


def _without(cards: Cards, mask: int) -> Cards:
    left = zone_mask(cards) & ~mask if cards else 0
    if not left or left.bit_count() == len(cards):
        return cards if left else ()
    return (*filter(set_of(left).__contains__, cards),)
