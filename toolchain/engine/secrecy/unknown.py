"""Sorts the cards of one state into what a viewer sees, what it knows, and what is to be dealt."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import SET_ASIDE, SNAPSHOT, Memory
from toolchain.engine.secrecy.knowledge import Knowledge, numbers_in, set_of, zone_mask
from toolchain.engine.secrecy.routes import ASIDE
from toolchain.engine.secrecy.visibility import Sight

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
        self.sight = sight = program.visibility.sight(real, viewer)
        public, locations = self.public, program.layout.locations
        hidden = _hidden_zones(program, sight, viewer)
        self.kept: dict[int, Cards] = dict.fromkeys(hidden, ())
        """For each slot that a deal replaces, the cards in it that the viewer sees."""
        placed = 0 if public is real else self._keep_seen(program, real, pinned)
        zones: list[_Zone] = []
        for slot, (is_counted, is_choosy, own, is_rewound) in hidden.items():
            if (cards := public[slot]) and placed:
                cards = without_cards(cards, placed)
            if cards or not is_counted:
                mine = (public if is_rewound else real)[own] if own else ()
                size = None if is_counted else (len(self.kept[slot]), mine)
                zones.append((slot, cards, program.admitted(slot, real) if is_choosy else -1, size))
        if public[SET_ASIDE]:
            aside = [card for card, seats in public[SET_ASIDE] if viewer not in seats]
            if cards := without_cards((*(c for c in aside if not public[locations + c]),), placed):
                zones.append((ASIDE, cards, -1, None))
        knowledge = program.witness.knowledge_of(real, viewer)
        self.unknown = _unknown(program, knowledge, pinned, tuple(zones))

    def _keep_seen(self, program: Program, real: Memory, pinned: int) -> int:
        """During `secretly`, a card stays where the viewer saw it last. Gives all those cards."""
        placed, (_, seen, _, rewound) = 0, self.sight
        for source, zones in (real, seen & ~rewound), (self.public, seen & rewound):
            for slot in program.visibility.slots_in(zones):
                self.kept[slot] = cards = source[slot] and without_cards(source[slot], placed)
                placed |= zone_mask(cards) if cards else 0
        for card in numbers_in(pinned & ~placed):
            if slot := real[program.layout.locations + card]:
                self.kept[slot] += (card,)
        return placed | pinned


class _HiddenZone(NamedTuple):
    is_counted: bool
    is_choosy: bool
    """It `holds` only some cards."""
    own: int
    """The slot of the viewer's own zone of this name, or 0 if they see none."""
    is_own_rewound: bool


@lru_cache(maxsize=256)
def _hidden_zones(program: Program, sight: Sight, viewer: int) -> dict[int, _HiddenZone]:
    bits, hidden = program.visibility.zone_bits, {}
    for slot in program.visibility.slots_in(sight.present & ~sight.seen):
        zone = program.layout.places[slot][0]
        own = bits[zone.base + viewer] & sight.seen if zone.per_player and viewer else 0
        hidden[slot] = _HiddenZone(
            bool(bits[slot] & sight.counted),
            bool(zone.spec["holds"]),
            zone.base + viewer if own else 0,
            bool(own & sight.rewound),
        )
    return hidden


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
        for group in self.groups if cards & (cards - 1) else ():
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
                for kind, of_kind in self.kinds.items():
                    if found := own & of_kind:
                        could_be = group.cards & of_kind & admitted
                        self.gaps.append(Gap(slot, place, kind, found.bit_count(), could_be))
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
        top = middle = bottom = known = cards and without_cards(cards, self.backs)
        if known:
            top = (*takewhile(known.__contains__, cards),)
            bottom = (*takewhile(known.__contains__, reversed(cards[len(top) :])),)[::-1]
            middle = known[len(top) : len(known) - len(bottom)]
        taken, capacity = len(known) + kept, zone.spec["capacity"]
        room = len(program.card_kinds) if capacity is None else max(capacity - taken, 0)
        possible, bit = 0, program.witness.zone_bits[slot]
        for _, could_be, zones in self.groups:
            if zones & bit:
                possible |= could_be
        usual = []
        if len(own) > taken:
            more, masks = zone_mask(own[taken:]), program.kind_masks
            usual = [(kind, n) for kind in self.kinds if (n := (more & masks[kind]).bit_count())]
        return Uncounted(top, middle, bottom, room, possible & admitted, usual)


_unknown = lru_cache(maxsize=32)(Unknown)
"""From one choice of a seat to its next, the hidden cards often lie as they did."""


def without_cards(cards: Cards, mask: int) -> Cards:
    left = zone_mask(cards) & ~mask if cards else 0
    if not left or left.bit_count() == len(cards):
        return cards if left else ()
    return (*filter(set_of(left).__contains__, cards),)
