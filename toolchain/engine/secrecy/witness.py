"""Keeps each seat's knowledge up to date, while a game is replayed for a resample."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import (
    KNOWN,
    PENDING,
    PLAYERS,
    SECRET_DEPTH,
    SET_ASIDE,
    SNAPSHOT,
    Attribute,
    Memory,
    MemoryMap,
    Value,
)
from toolchain.engine.secrecy.knowledge import Knowledge, mask_of, zone_mask
from toolchain.engine.secrecy.visibility import Visibility

ASIDE = 0
"""Stands for a slot, where a card is in no zone."""


class Known(NamedTuple):
    """What the memory's `KNOWN` slot holds. Copies of a memory share it."""

    seats: list[Knowledge]
    """By seat, with 0 for an onlooker."""
    at_risk: tuple[int, ...] = ()
    """The slots whose cards the current `secretly` step could move."""
    announced: tuple[int, ...] = ()
    """The cards that all will be told of when that step ends."""


def _to_change(memory: Memory) -> list[Knowledge]:
    """Each seat's knowledge, in a new list that only this memory has."""
    seats, at_risk, announced = memory[KNOWN]
    memory[KNOWN] = known = Known(seats[:], at_risk, announced)
    return known.seats


class Selection(Enum):
    """How a step singles out some of a list of cards."""

    BY_PLACE = auto()
    BY_FACE = auto()
    """Whoever knows the whole list can tell which it takes."""
    BLIND = auto()


class Witness:
    def __init__(self, layout: MemoryMap, visibility: Visibility) -> None:
        self._layout, self._visibility = layout, visibility
        self.zone_bits = {slot: 1 << place for place, slot in enumerate((ASIDE, *layout.places))}
        self._watchers: dict[tuple[int, int], list[int]] = {}

    @cached_property
    def twins(self) -> list[int]:
        """For each card, the copies with the same face."""
        faces = [card["id"] for card in self._layout.table["types"]["card"]]
        alike: dict[str, int] = defaultdict(int)
        for card, face in enumerate(faces, 1):
            alike[face] |= 1 << card
        return [0, *map(alike.__getitem__, faces)]

    def begin(self, memory: Memory) -> None:
        """Before the flow starts, everyone knows what each zone holds, but not in which order."""
        in_zones = mask_of(card for slot in self._layout.places for card in memory[slot])
        memory[KNOWN] = Known([Knowledge((), in_zones)] * (len(memory[PLAYERS]) + 1))

    def pause(self, memory: Memory) -> None:
        """While a choice is awaited, all look at the table, and the chooser at the question."""
        self._glance(memory, self._visibility.changeable_slots)
        if memory[PENDING]:
            chooser, question, options = memory[PENDING]
            if memory[KNOWN].seats[chooser].groups:
                self._show(memory, (*question.cards_shown(memory, options),), (chooser,))

    def select(
        self, memory: Memory, among: Value, how: Selection, whole: bool, chooser: int = 0
    ) -> None:
        """A step takes some of `among`. With `whole`, it could be any card of their zones."""
        seats = _to_change(memory)
        for slot, backs in self._by_slot(memory, among).items():
            if slot == ASIDE:
                continue
            in_zone, zone = zone_mask(memory[slot]), self.zone_bits[slot]
            watchers = self._watching(memory, slot)
            backs = in_zone if whole else backs
            for seat, knowledge in enumerate(seats):
                if seat in watchers:
                    continue
                knowledge, lost = knowledge.settled(in_zone, zone), backs
                if how is Selection.BY_PLACE:
                    lost = 0
                elif chooser and seat == chooser:
                    lost &= knowledge.unknown
                elif how is Selection.BY_FACE and not backs & knowledge.unknown:
                    lost = 0
                if lost:
                    mixed = knowledge.mixed(lost, zone)
                    knowledge = Knowledge(mixed.groups, mixed.unordered | lost)
                seats[seat] = knowledge

    def shuffle(self, memory: Memory, slot: int) -> None:
        if memory[slot]:
            seats, backs = _to_change(memory), zone_mask(memory[slot])
            for seat, (groups, unordered) in enumerate(seats):
                seats[seat] = Knowledge(groups, unordered | backs)

    def leaving(self, memory: Memory, cards: Value) -> list[tuple[int, int]]:
        """Before a move. Gives each card with the slot that it is in, for `arrived`."""
        locations = self._layout.locations
        plain = [+card for card in (cards if isinstance(cards, tuple) else (cards,)) if card]
        for slot, backs in self._by_slot(memory, tuple(plain)).items():
            if slot in self._visibility.changeable_slots:
                self._learn(memory, backs, self._watching(memory, slot))
        return [(card, memory[locations + card]) for card in plain]

    def arrived(self, memory: Memory, moves: Sequence[tuple[int, int]], is_refusable: bool) -> None:
        """After a move. A zone with a capacity may have refused some of the cards."""
        seats, locations = _to_change(memory), self._layout.locations
        moved = [card for card, old in moves if not is_refusable or memory[locations + card] != old]
        for slot, backs in self._by_slot(memory, tuple(moved)).items():
            zone, watchers = self.zone_bits[slot], self._watching(memory, slot)
            for seat, knowledge in enumerate(seats):
                if seat in watchers:
                    knowledge = knowledge.shown(backs, self.twins)
                seats[seat] = knowledge.moved(backs, zone)

    def tell(
        self, memory: Memory, cards: Value, listeners: Iterable[int] | None, slot: int
    ) -> None:
        """Some cards are named or shown. If they are all of a zone, `slot` is that zone's."""
        known = memory[KNOWN]
        named = cards if isinstance(cards, tuple) else (cards,)
        if listeners is None and memory[SECRET_DEPTH]:
            memory[KNOWN] = known._replace(announced=known.announced + named)
            return
        everyone = range(len(known.seats))
        seats = everyone if listeners is None else [s for s in listeners if s and s in everyone]
        self._show(memory, named, seats)
        knowledge = _to_change(memory)
        for seat in seats if slot in self._layout.places else ():
            knowledge[seat] = knowledge[seat].without_zone(self.zone_bits[slot])

    def noted(self, memory: Memory, attribute: Attribute, owner: int, key: int) -> None:
        """An attribute has been set to some cards, which those who see it can now read."""
        if not owner or not (cards := memory[attribute.slot(owner, key)]):
            return
        sight = self._visibility
        seats = [
            seat
            for seat in (0, *memory[PLAYERS])
            if sight.attribute_source(memory, seat, attribute, owner, key) is memory
            and (attribute.owner != "card" or sight.sees_card(memory, seat, owner))
        ]
        self._show(memory, cards if isinstance(cards, tuple) else (cards,), seats)

    def begin_secrecy(self, memory: Memory, at_risk: Container[str | None]) -> None:
        """`at_risk` has the zones that the step could touch, with None for `aside`."""
        if not memory[SECRET_DEPTH]:
            places = self._layout.places
            slots = [s for s in self._visibility.zone_slots(memory) if places[s][0].id in at_risk]
            memory[KNOWN] = Known(memory[KNOWN].seats, (*slots, *[ASIDE] * (None in at_risk)))

    def end_secrecy(self, memory: Memory) -> None:
        """Before a `secretly` step ends. All forget whatever it could have changed."""
        if memory[SECRET_DEPTH] == 1:
            self._show(memory, memory[KNOWN].announced, (0, *memory[PLAYERS]))
            seats = _to_change(memory)
            seats[:] = [self.doubting(memory, seat) for seat in range(len(seats))]

    def after_secrecy(self, memory: Memory) -> None:
        if not memory[SECRET_DEPTH]:
            self._glance(memory, memory[KNOWN].at_risk)

    def doubting(self, memory: Memory, seat: int) -> Knowledge:
        """What a seat knows, allowing for all that the current `secretly` step could have done."""
        seats, at_risk, _ = memory[KNOWN]
        before, locations = memory[SNAPSHOT], self._layout.locations
        backs, zones, sight = 0, 0, self._visibility.zones(memory, seat)
        for slot in at_risk:
            if slot == ASIDE:
                unseen = (card for card, witnesses in memory[SET_ASIDE] if seat not in witnesses)
                backs |= mask_of(card for card in unseen if not memory[locations + card])
            elif sight[slot][0] is None:
                backs |= zone_mask(memory[slot])
            elif memory[slot] != before[slot]:
                backs |= zone_mask(memory[slot]) ^ zone_mask(before[slot])
            zones |= self.zone_bits[slot]
        mixed = seats[seat].mixed(backs, zones)
        return Knowledge(mixed.groups, mixed.unordered & ~backs)

    def _glance(self, memory: Memory, slots: Iterable[int]) -> None:
        for slot in slots:
            if slot != ASIDE and memory[slot] and (watchers := self._watching(memory, slot)):
                self._learn(memory, zone_mask(memory[slot]), watchers)

    def _show(self, memory: Memory, cards: Sequence[int], seats: Iterable[int]) -> None:
        """A design names no particular copy, so it says nothing of where one is."""
        last = self._layout.sizes["card"]
        copies = (card for card in cards if type(card) is not AnyCopy and 0 < card <= last)
        self._learn(memory, mask_of(copies), seats)

    def _learn(self, memory: Memory, backs: int, seats: Iterable[int]) -> None:
        for seat in seats:
            if backs & (known := memory[KNOWN].seats[seat]).unknown:
                _to_change(memory)[seat] = known.shown(backs, self.twins)

    def _by_slot(self, memory: Memory, cards: Value) -> dict[int, int]:
        found: dict[int, int] = defaultdict(int)
        locations, last = self._layout.locations, self._layout.sizes["card"]
        for card in cards if isinstance(cards, tuple) else (cards,):
            if 0 < card <= last:
                found[memory[locations + card]] |= 1 << card
        return found

    def _watching(self, memory: Memory, slot: int) -> list[int]:
        """The seats that see a zone's cards as they are now."""
        if slot == ASIDE:
            return []
        sight, players = self._visibility, len(memory[PLAYERS])
        is_steady = slot not in sight.changeable_slots
        key = (slot, players if memory[SNAPSHOT] is None else -players)
        if is_steady and key in self._watchers:
            return self._watchers[key]
        self._watchers[key] = seats = sight.watchers(memory, slot)
        return seats
