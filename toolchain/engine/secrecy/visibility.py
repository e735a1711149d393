"""Decides what a player may see. Views and resampling both rest on this alone."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeVar

from toolchain.engine.link.expressions import Expressions
from toolchain.engine.link.simplify import reads_no_state
from toolchain.engine.run.code import Binding, Lasting
from toolchain.engine.run.memory import (
    LASTING,
    PLAYERS,
    SET_ASIDE,
    SNAPSHOT,
    STACK,
    WORK,
    Attribute,
    Memory,
    MemoryMap,
)
from toolchain.engine.schema import Code, SightSpec
from toolchain.engine.secrecy.knowledge import numbers_in
from toolchain.engine.secrecy.routes import ASIDE

Test = Callable[[Memory, int, int, int], bool]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_MOST_REMEMBERED = 4096


class Sight(NamedTuple):
    """What one viewer sees of the zones, as masks of `Visibility.zone_bits`."""

    present: int
    """The zones that are in this game."""
    seen: int
    counted: int
    rewound: int
    """The zones whose cards, or else whose size, the viewer reads in the snapshot."""


def _remember(cache: dict[_Key, _Value], key: _Key, value: _Value) -> None:
    if len(cache) >= _MOST_REMEMBERED:
        cache.clear()
    cache[key] = value


class Visibility:
    def __init__(self, layout: MemoryMap, expressions: Expressions) -> None:
        self._layout = layout
        self._expressions = expressions
        self._tests: dict[tuple[str, str], Test] = {}
        for name, zone in layout.zones.items():
            self._tests["content", name] = self._test(zone.spec["seen_by"])
            self._tests["size", name] = self._test(zone.spec["size_seen_by"])
        self._carriers: dict[str | None, list[Attribute]] = {}
        """By design, the attributes that can bring its rules into force."""
        for name, attribute in layout.attributes.items():
            self._tests["content", name] = self._test(attribute.spec["seen_by"])
            for design in attribute.spec["carries"]:
                self._carriers.setdefault(design, []).append(attribute)
        self._watchers: dict[tuple[int, object], list[int]] = {}
        self._sights: dict[tuple[int, object], Sight] = {}
        self._steady_sight: dict[tuple[int, int, bool], tuple[int, int, int]] = {}
        self.zone_bits = {slot: 1 << place for place, slot in enumerate((ASIDE, *layout.places))}
        self.slots_in = lru_cache(maxsize=256)(self._slots_in)
        self._zone_tests = {
            slot: (self._tests["content", zone.id], self._tests["size", zone.id], owner)
            for slot, (zone, owner) in layout.places.items()
        }

    def is_steady(self, spec: SightSpec) -> bool:
        """Whether those who see something stay the same all through a game."""
        return reads_no_state(self._expressions.simplifier.simplified(spec["is"]))

    @cached_property
    def changeable_slots(self) -> tuple[int, ...]:
        """The slots of the zones that a player may come to see, or cease to see, during play."""
        places = self._layout.places.items()
        return tuple(slot for slot, (zone, _) in places if not self.is_steady(zone.spec["seen_by"]))

    @cached_property
    def _steady_slots(self) -> set[int]:
        """The zones whose cards and size are seen by the same seats all through a game."""
        zones = self._layout.places.items()
        counted = {slot for slot, (zone, _) in zones if self.is_steady(zone.spec["size_seen_by"])}
        return counted.difference(self.changeable_slots)

    @cached_property
    def _deciding_values(self) -> Callable[[Memory], object] | None:
        """Reads the attributes that decide who sees the zones. None if anything else has a say."""
        slots: set[int] = set()

        def without_attributes(code: Code) -> Code:
            match code:
                case ["get", str(name), owner, key]:
                    span = self._layout.attributes[name].span
                    slots.update(range(span.start, span.stop))
                    return ["list", without_attributes(owner), without_attributes(key)]
            return [*map(without_attributes, code)] if isinstance(code, list) else code

        specs = [zone.spec for zone in self._layout.zones.values()]
        tests = [each["is"] for spec in specs for each in (spec["seen_by"], spec["size_seen_by"])]
        rest = without_attributes(self._expressions.simplifier.simplified(["list", *tests]))
        return itemgetter(PLAYERS, *slots) if reads_no_state(rest) else None

    def outlook(self, memory: Memory) -> object:
        """States with equal outlooks show each seat the same zones. None if that is not known."""
        if (read := self._deciding_values) is None:
            return None
        return read(memory), memory[SNAPSHOT] and read(memory[SNAPSHOT])

    def watchers(self, memory: Memory, slot: int) -> list[int]:
        """The seats that see a zone's cards as they are now, with 0 for an onlooker."""
        if slot in self.changeable_slots:
            outlook = self.outlook(memory)
        else:
            outlook = len(memory[PLAYERS]), memory[SNAPSHOT] is None
        if outlook is None or (seats := self._watchers.get((slot, outlook))) is None:
            test, _, owner = self._zone_tests[slot]
            seats = [seat for seat in (0, *memory[PLAYERS]) if test(memory, seat, owner, 0)]
            seats = [] if memory[SNAPSHOT] is not None and 0 in seats else seats
            _remember(self._watchers, (slot, outlook), seats)
        return seats

    def _test(self, spec: SightSpec) -> Test:
        return self._expressions.of_arguments(spec["is"], range(3))

    def source(
        self, memory: Memory, viewer: int, aspect: str, place: str, owner: int, key: int = 0
    ) -> Memory | None:
        """The memory in which the viewer reads a place, or None if it is hidden from them.

        During `secretly` that is the snapshot, unless the place is a secret of theirs.
        """
        test, snapshot = self._tests[aspect, place], memory[SNAPSHOT]
        is_seen = test(memory, viewer, owner, key)
        if is_seen and (snapshot is None or not test(memory, 0, owner, key)):
            return memory
        return snapshot if snapshot is not None and test(snapshot, viewer, owner, key) else None

    def sees(
        self, memory: Memory, viewer: int, aspect: str, place: str, owner: int, key: int
    ) -> bool:
        if aspect == "card":
            return self.sees_card(memory, viewer, owner)
        if self.source(memory, viewer, "content", place, owner, key) is not None:
            return True
        return aspect == "size" and self.source(memory, viewer, aspect, place, owner) is not None

    def sees_card(self, memory: Memory, viewer: int, card: int) -> bool:
        if not (slot := memory[self._layout.locations + card]):
            return all(viewer in seats for other, seats in memory[SET_ASIDE] if other == card)
        if memory[SNAPSHOT] is None:
            test, _, owner = self._zone_tests[slot]
            return bool(test(memory, viewer, owner, 0))
        zone, owner = self._layout.places[slot]
        source = self.source(memory, viewer, "content", zone.id, owner)
        return source is not None and +card in source[slot]

    def knows_of(self, memory: Memory, viewer: int, binding: Binding) -> bool:
        """Whether the viewer knows that a rule is in force."""
        lasting = [entry for entry in memory[LASTING] if entry.binding == binding]
        if lasting:
            return any(viewer in entry.witnesses for entry in lasting)
        return self.sees_carrier(memory, viewer, binding)

    def runs_hidden_rule(self, memory: Memory) -> bool:
        for frame in memory[STACK][1:]:
            if (rule := frame[-2].rule) is not None:
                made = tuple(frame[rule.arguments : frame[-2].spec["arguments"]])
                lasting = (entry.binding for entry in memory[LASTING] if entry.binding[0] is rule)
                binding = next((b for b in lasting if b[1][: len(made)] == made), (rule, made))
                if not self.knows_of(memory, 0, binding):
                    return True
        return False

    def sees_carrier(self, memory: Memory, viewer: int, binding: Binding) -> bool:
        """Whether the viewer sees the card or status whose rule this is."""
        rule, (entity, owner, *_) = binding
        for attribute in self._carriers.get(rule.spec["design"], ()):
            holder = owner if attribute.owner == "player" else 1
            key = 0 if rule.of_card else entity
            if key or memory[attribute.slot(holder)] == entity:
                return self.attribute_source(memory, viewer, attribute, holder, key) is not None
        return not rule.of_card or self.sees_card(memory, viewer, entity)

    def attribute_source(
        self, memory: Memory, viewer: int, attribute: Attribute, owner: int, key: int
    ) -> Memory | None:
        return self.source(memory, viewer, "content", attribute.name, owner, key)

    def keys_of(self, memory: Memory, attribute: Attribute) -> tuple[int, ...]:
        per = attribute.spec["per"]
        return self._layout.entities(memory, per) if per else (0,)

    def zone_slots(self, memory: Memory) -> list[int]:
        # Every view and resampling starts here.
        memory[WORK][0] = 0
        seats = len(self._layout.entities(memory, "player"))
        return [slot for slot, (_, owner) in self._layout.places.items() if owner <= seats]

    def _slots_in(self, zones: int) -> tuple[int, ...]:
        return tuple(map([*self.zone_bits].__getitem__, numbers_in(zones)))

    def sight(self, memory: Memory, viewer: int) -> Sight:
        """`zone` for every slot in the game."""
        outlook = self.outlook(memory)
        if outlook is None or (sight := self._sights.get((viewer, outlook))) is None:
            slots = self.zone_slots(memory)
            masks = zip((0, 0, 0), *(self._sight_of(memory, viewer, s) for s in slots), strict=True)
            sight = Sight(sum(map(self.zone_bits.__getitem__, slots)), *map(sum, masks))
            _remember(self._sights, (viewer, outlook), sight)
        return sight

    def _sight_of(self, memory: Memory, viewer: int, slot: int) -> tuple[int, int, int]:
        """One zone's part of a sight's `seen`, `counted` and `rewound`."""
        key = (viewer, slot, memory[SNAPSHOT] is None)
        if (sight := self._steady_sight.get(key)) is None:
            (content, size), bit = self.zone(memory, viewer, slot), self.zone_bits[slot]
            is_rewound = size is not None and size is not memory
            sight = bit * bool(content), bit * bool(size), bit * is_rewound
            if slot in self._steady_slots:
                self._steady_sight[key] = sight
        return sight

    def zone(self, memory: Memory, viewer: int, slot: int) -> tuple[Memory | None, Memory | None]:
        """Where the viewer reads a zone's cards, and where its size."""
        if memory[SNAPSHOT] is None:
            sees_cards, sees_size, owner = self._zone_tests[slot]
            if sees_cards(memory, viewer, owner, 0):
                return memory, memory
            return None, memory if sees_size(memory, viewer, owner, 0) else None
        zone, owner = self._layout.places[slot]
        content = self.source(memory, viewer, "content", zone.id, owner)
        return content, content or self.source(memory, viewer, "size", zone.id, owner)


def known_lasting(memory: Memory, viewer: int) -> tuple[Lasting, ...]:
    """The `until` rules that the viewer knows of. One that has ended in secret seems to go on."""
    entries, before = memory[LASTING], (memory[SNAPSHOT] or memory)[LASTING]
    if entries is not before:
        entries = (*before, *(entry for entry in entries if entry not in before))
    return tuple([entry for entry in entries if viewer in entry.witnesses])
