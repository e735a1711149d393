"""Keeps each seat's knowledge up to date, while a game is replayed for a resample."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import (
    KNOWN,
    PENDING,
    PLAYERS,
    SECRET_DEPTH,
    SNAPSHOT,
    Attribute,
    Memory,
    MemoryMap,
    Value,
)
from toolchain.engine.secrecy.doubt import Doubt
from toolchain.engine.secrecy.knowledge import Knowledge, mask_of, numbers_in, zone_mask
from toolchain.engine.secrecy.routes import ASIDE, Routes
from toolchain.engine.secrecy.visibility import Visibility


class Known(NamedTuple):
    """What the memory's `KNOWN` slot holds. Copies of a memory share it."""

    seats: list[Knowledge]
    """By seat, with 0 for an onlooker."""
    routes: Routes = Routes()
    """Where the current `secretly` step could move cards."""
    announced: tuple[int, ...] = ()
    """The cards that all will be told of when that step ends."""
    outlook: object = None
    """What decided who saw which zone, when all last looked at the table."""


def _to_change(memory: Memory) -> list[Knowledge]:
    """Each seat's knowledge, in a new list that only this memory has."""
    seats, *rest = memory[KNOWN]
    memory[KNOWN] = known = Known(seats[:], *rest)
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
        self.zone_bits = visibility.zone_bits
        self._doubt = Doubt(visibility, layout.locations)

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
        outlook = self._visibility.outlook(memory)
        if outlook is None or outlook != memory[KNOWN].outlook:
            self._glance(memory, self._visibility.changeable_slots)
            memory[KNOWN] = memory[KNOWN]._replace(outlook=outlook)
        if memory[PENDING]:
            chooser, question, options = memory[PENDING]
            if memory[KNOWN].seats[chooser].groups:
                self._show(memory, question.cards_shown(memory, options), (chooser,))

    def select(
        self, memory: Memory, among: Value, how: Selection, whole: bool, chooser: int = 0
    ) -> None:
        """A step takes some of `among`. With `whole`, it could be any card of their zones."""
        if memory[SECRET_DEPTH]:
            return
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
        if memory[slot] and not memory[SECRET_DEPTH]:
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
                seats[seat] = knowledge if memory[SECRET_DEPTH] else knowledge.moved(backs, zone)

    def emptied(self, memory: Memory, slot: int) -> None:
        """A step has moved a whole zone. Even those who cannot count it see that none is left."""
        if slot in self._layout.places and not memory[slot] and not memory[SECRET_DEPTH]:
            seats = _to_change(memory)
            seats[:] = [knowledge.without_zone(self.zone_bits[slot]) for knowledge in seats]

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

    def begin_secrecy(self, memory: Memory, routes: Routes) -> None:
        """Until it ends, seats only note the cards that they see. `Doubt` allows for the rest."""
        if not memory[SECRET_DEPTH]:
            unordered = reduce(or_, (knowledge.unordered for knowledge in memory[KNOWN].seats))
            self.select(memory, numbers_in(unordered), Selection.BY_PLACE, False)
            memory[KNOWN] = Known(memory[KNOWN].seats, routes)

    def end_secrecy(self, memory: Memory) -> None:
        """Before a `secretly` step ends. All forget whatever it could have changed."""
        if memory[SECRET_DEPTH] == 1:
            self._show(memory, memory[KNOWN].announced, (0, *memory[PLAYERS]))
            seats, routes, *_ = memory[KNOWN]
            memory[KNOWN] = Known(self._doubt.after(memory, seats, routes))

    def after_secrecy(self, memory: Memory) -> None:
        if not memory[SECRET_DEPTH]:
            self._glance(memory, self._layout.places)

    def knowledge_of(self, memory: Memory, seat: int) -> Knowledge:
        """What a seat knows, allowing for all that a running `secretly` step could have done."""
        known: Known = memory[KNOWN]
        if memory[SNAPSHOT] is None:
            return known.seats[seat]
        return self._doubt.during(memory, seat, known.seats[seat], known.routes)

    def _glance(self, memory: Memory, slots: Iterable[int]) -> None:
        for slot in slots:
            if memory[slot] and (watchers := self._watching(memory, slot)):
                self._learn(memory, zone_mask(memory[slot]), watchers)

    def _show(self, memory: Memory, cards: Sequence[int], seats: Iterable[int]) -> None:
        """A design names no particular copy, so it says nothing of where one is."""
        last, backs = self._layout.sizes["card"], 0
        for card in cards:
            if 0 < card <= last and type(card) is not AnyCopy:
                backs |= 1 << card
        if backs:
            self._learn(memory, backs, seats)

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
        return [] if slot == ASIDE else self._visibility.watchers(memory, slot)
