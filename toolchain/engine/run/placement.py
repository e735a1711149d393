"""Moves cards and sets attributes, and keeps the index of rules in force up to date."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from toolchain.engine.run.code import Binding, Rule
from toolchain.engine.run.memory import SWITCHED_OFF, TRACE, Attribute, Memory, MemoryMap, Value
from toolchain.engine.schema import AttributeSpec, ZoneSpec

_joined = chain.from_iterable
_Rules = Mapping[int, tuple[Rule, ...]]


class _Carried(dict[int, tuple[Binding, ...]]):
    """The rules that each card or status brings into force in one owner's zone or attribute."""

    def __init__(self, rules: _Rules, owner: int) -> None:
        self._rules, self._owner = rules, owner

    def __missing__(self, entity: int) -> tuple[Binding, ...]:
        rules = self._rules.get(entity, ())
        self[entity] = bound = tuple((rule, (entity, self._owner, *rule.tail)) for rule in rules)
        return bound


class Placement:
    def __init__(self, layout: MemoryMap, rules: Mapping[str, Rule]) -> None:
        self._locations, self._hook_slots = layout.locations, layout.hook_slots
        self._all_locations = slice(layout.locations, layout.locations + layout.sizes["card"] + 1)
        table = layout.table

        def carried(type_name: str, spec: ZoneSpec | AttributeSpec) -> _Rules:
            by_design = {
                design: tuple(rules[name] for name in names)
                for design, names in spec["carries"].items()
            }
            return {
                entity: by_design[value["design"]]
                for entity, value in enumerate(table["types"][type_name], 1)
                if value["design"] in by_design
            }

        by_zone = {name: carried("card", zone.spec) for name, zone in layout.zones.items()}
        self._by_slot = {
            slot: _Carried(by_zone[zone.id], owner)
            for slot, (zone, owner) in layout.places.items()
            if by_zone[zone.id]
        }
        self.with_rules = frozenset(card for cards in by_zone.values() for card in cards)
        """The cards that have rules in force in some zone."""
        self._by_attribute: dict[int, list[_Carried]] = {}
        """By an attribute's first slot, and then by seat."""
        for attribute in layout.attributes.values():
            if attribute.spec["carries"]:
                own, seats = carried(attribute.spec["per"] or "card", attribute.spec), layout.seats
                self._by_attribute[attribute.base] = [_Carried(own, n) for n in range(seats + 1)]

    def enforce(self, memory: Memory, bindings: Iterable[Binding]) -> None:
        for binding in bindings:
            rule, old = binding[0], None
            if rule.name == memory[SWITCHED_OFF]:
                continue
            base = rule.hook
            for slot in (base + binding[1][1],) if rule.personal else self._hook_slots[base]:
                if memory[slot] is not old:  # Most seats have the very same rules.
                    old = bound = memory[slot]
                    if not bound or bound[-1][0].priority <= rule.priority:
                        new = bound + (binding,)  # noqa: RUF005, as unpacking is slower.
                    else:
                        place = bisect(bound, rule.priority, key=lambda each: each[0].priority)
                        new = (*bound[:place], binding, *bound[place:])
                memory[slot] = new

    def lift(self, memory: Memory, bindings: Iterable[Binding]) -> None:
        for binding in bindings:
            rule, old = binding[0], None
            base = rule.hook
            for slot in (base + binding[1][1],) if rule.personal else self._hook_slots[base]:
                if memory[slot] is not old:
                    old = new = memory[slot]
                    rest = [*new]
                    try:
                        rest.remove(binding)
                    except ValueError:  # It is switched off, or has ended.
                        continue
                    new = tuple(rest)
                memory[slot] = new

    def put(self, memory: Memory, card: int, slot: int, bottom: bool = False) -> None:
        """Moves a card to a zone's slot. Slot 0 is aside."""
        location = self._locations + card
        if source := memory[location]:
            cards = [*memory[source]]
            cards.remove(card)
            memory[source] = tuple(cards)
        memory[location] = slot
        if slot:
            memory[slot] = memory[slot] + (card,) if bottom else (card,) + memory[slot]
        if card in self.with_rules or memory[TRACE] is not None:
            self.moved(memory, card, source, slot)

    def moved_together(
        self, memory: Memory, cards: Sequence[int], source: int, slot: int, bottom: bool
    ) -> None:
        for card in cards if bottom else cards[::-1]:
            self.moved(memory, card, source, slot)

    def moved(self, memory: Memory, card: int, source: int, slot: int) -> None:
        """After a move: changes the rules in force, and adds to the trace."""
        carrying = self._by_slot
        if source in carrying and (bindings := carrying[source][card]):
            self.lift(memory, bindings)
        if slot in carrying and (bindings := carrying[slot][card]):
            self.enforce(memory, bindings)
        if memory[TRACE] is not None:
            memory[TRACE].append(("moved", card, source, slot))

    def put_all(self, memory: Memory, cards: Sequence[int], slot: int, bottom: bool) -> None:
        """A list keeps its order, whichever end of the zone it goes to."""
        for card in cards if bottom else cards[::-1]:
            if card:
                self.put(memory, +card, slot, bottom)

    def put_up_to(
        self, memory: Memory, cards: Sequence[int], slot: int, bottom: bool, capacity: int
    ) -> None:
        """Moves the first cards that fit. One that is in the zone already needs no room."""
        if len(cards) > (room := capacity - len(memory[slot])):
            cards, held = [+card for card in cards], memory[slot]
            newcomers = [card for card in dict.fromkeys(cards) if card and card not in held]
            refused = newcomers[max(room, 0) :]
            cards = [card for card in cards if card not in refused]
        self.put_all(memory, cards, slot, bottom)

    def refill(self, memory: Memory, contents: Mapping[int, tuple[int, ...]]) -> None:
        """Replaces what some zones hold. A card that none of them gets is left aside."""
        # Indexing a slice of the memory saves an addition for each of many cards.
        locations, carrying = memory[self._all_locations], self._by_slot
        changed = [slot for slot, cards in contents.items() if cards != memory[slot]]
        for slot in changed:
            for card in memory[slot]:
                locations[card] = 0
            if slot in carrying:
                self.lift(memory, _joined(map(carrying[slot].__getitem__, memory[slot])))
        for slot in changed:
            memory[slot] = cards = contents[slot]
            for card in cards:
                locations[card] = slot
            if slot in carrying:
                self.enforce(memory, _joined(map(carrying[slot].__getitem__, cards[::-1])))
        memory[self._all_locations] = locations

    def assign(
        self, memory: Memory, attribute: Attribute, owner: int, key: int, value: Value
    ) -> None:
        slot = attribute.base + owner * attribute.width + key
        old = memory[slot]
        memory[slot] = value
        by_seat = self._by_attribute.get(attribute.base)
        if by_seat is None or isinstance(value, tuple) or (old := +old) == (value := +value):
            return
        carried = by_seat[owner if attribute.owner == "player" else 0]
        if key:
            if old <= 0 < value:
                self.enforce(memory, carried[+key])
            elif value <= 0 < old:
                self.lift(memory, carried[+key])
            return
        if bindings := carried[old]:
            self.lift(memory, bindings)
        if bindings := carried[value]:
            self.enforce(memory, bindings)
