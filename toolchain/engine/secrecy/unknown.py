"""Sorts the cards of one state into what a viewer sees, what it knows, and what is to be dealt."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import KNOWN, SET_ASIDE, SNAPSHOT, Memory
from toolchain.engine.secrecy.knowledge import Knowledge, mask_of, numbers_in, set_of, zone_mask
from toolchain.engine.secrecy.witness import ASIDE

Cards = tuple[int, ...]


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


class Unknown:
    """What a deal needs, which is the same for every seed. Sets of cards are bit masks."""

    def __init__(self, program: Program, real: Memory, viewer: int, pinned: Iterable[int]) -> None:
        """`pinned` cards are taken as seen."""
        self._program, self._real, self._viewer = program, real, viewer
        self.public: Memory = real[SNAPSHOT] or real
        self.sight = program.visibility.zones(real, viewer)
        self.kept: dict[int, Cards] = {}
        """For each slot that a deal replaces, the cards in it that the viewer sees."""
        held = mask_of(pinned)
        self._hidden = self._hidden_cards(held)
        self.unseen = sum(map(zone_mask, self._hidden.values())) & ~held
        knowledge = self._knowledge()
        self.nameless = knowledge.unknown
        """The backs that the viewer could not name, if a rule pointed at them."""
        for slot, cards in self._hidden.items() if knowledge.unordered else ():
            knowledge = knowledge.settled(zone_mask(cards), program.witness.zone_bits[slot])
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
        for slot, cards in self._hidden.items():
            if slot != ASIDE and self.sight[slot][1] is None:
                self.uncounted[slot] = self._uncounted(slot, cards)
            elif cards:
                self._count(slot, cards)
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

    def _hidden_cards(self, pinned: int) -> dict[int, Cards]:
        """By slot, the cards that the viewer does not see, as they lay before any `secretly`."""
        real, public, locations = self._real, self.public, self._program.layout.locations
        aside = (card for card, seats in public[SET_ASIDE] if self._viewer not in seats)
        hidden = {ASIDE: tuple(card for card in aside if not public[locations + card])}
        for slot, (content, _) in self.sight.items():
            if content is None:
                hidden[slot], self.kept[slot] = public[slot], ()
        if public is real:
            return hidden
        placed = 0
        for source in (real, public):
            for slot, (content, _) in self.sight.items():
                if content is source:
                    self.kept[slot] = _without(source[slot], placed)
                    placed |= zone_mask(source[slot])
        for card in numbers_in(pinned & ~placed):
            if slot := real[locations + card]:
                self.kept[slot] += (card,)
        return {slot: _without(cards, placed | pinned) for slot, cards in hidden.items()}

    def _knowledge(self) -> Knowledge:
        real, witness = self._real, self._program.witness
        known: Knowledge = real[KNOWN].seats[self._viewer]
        if real[SNAPSHOT]:
            known = witness.doubting(real, self._viewer)
        return known.shown(~self.unseen, witness.twins)

    def _in_neutral_order(self, cards: int) -> Cards:
        """An order that does not depend on which copy of a card is which."""
        parts = [cards]
        for group in self.groups:
            if group.cards & cards not in (0, cards):
                halves = ((part & group.cards, part & ~group.cards) for part in parts)
                parts = [half for pair in halves for half in pair if half]
        return sum(map(numbers_in, parts), ())

    def _count(self, slot: int, cards: Cards) -> None:
        backs, admitted = zone_mask(cards), self._program.admitted(slot, self._real)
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

    def _uncounted(self, slot: int, cards: Cards) -> Uncounted:
        program, zone = self._program, self._program.layout.places[slot][0]
        top = middle = bottom = known = _without(cards, self.backs)
        if known:
            top = (*takewhile(known.__contains__, cards),)
            bottom = (*takewhile(known.__contains__, reversed(cards[len(top) :])),)[::-1]
            middle = known[len(top) : len(known) - len(bottom)]
        taken, capacity = len(known) + len(self.kept[slot]), zone.spec["capacity"]
        room = len(program.card_kinds) if capacity is None else max(capacity - taken, 0)
        possible, bit = 0, program.witness.zone_bits[slot]
        for group in self.groups:
            possible |= group.cards if group.zones & bit else 0
        usual = []
        if zone.per_player and self._viewer:
            own_slot = zone.base + self._viewer
            if (source := self.sight[own_slot][0]) and (own := zone_mask(source[own_slot][taken:])):
                usual = [
                    (kind, (own & program.kind_masks[kind]).bit_count()) for kind in self.kinds
                ]
        possible &= program.admitted(slot, self._real)
        return Uncounted(top, middle, bottom, room, possible, [each for each in usual if each[1]])


def _without(cards: Cards, mask: int) -> Cards:
    left = zone_mask(cards) & ~mask
    if not left or left.bit_count() == len(cards):
        return cards if left else ()
    return (*filter(set_of(left).__contains__, cards),)
