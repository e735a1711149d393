"""Moves cards and sets attributes, and keeps the index of rules in force up to date."""

from collections.abc import Mapping, Sequence

from toolchain.engine.run.code import Binding, Rule
from toolchain.engine.run.memory import SWITCHED_OFF, TRACE, Attribute, Memory, MemoryMap, Value
from toolchain.engine.schema import AttributeSpec, ZoneSpec

Carried = Mapping[int, tuple[Rule, ...]]
"""The rules that each card or status brings into force in one zone or attribute."""


class Placement:
    def __init__(self, layout: MemoryMap, rules: Mapping[str, Rule]) -> None:
        self._seats = range(layout.seats + 1)
        self._locations = layout.locations
        table = layout.table

        def carried(type_name: str, spec: ZoneSpec | AttributeSpec) -> Carried:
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
            slot: (by_zone[zone.id], owner)
            for slot, (zone, owner) in layout.places.items()
            if by_zone[zone.id]
        }
        self._by_attribute = {
            attribute.base: carried(attribute.spec["per"] or "card", attribute.spec)
            for attribute in layout.attributes.values()
            if attribute.spec["carries"]
        }

    def enforce(self, memory: Memory, binding: Binding) -> None:
        rule, tail = binding
        if rule.name == memory[SWITCHED_OFF]:
            return
        for seat in (tail[1],) if rule.personal else self._seats:
            bound = memory[rule.hook + seat]
            place = len(bound)
            if not place or bound[-1][0].priority <= rule.priority:
                memory[rule.hook + seat] = (*bound, binding)
                continue
            while place and bound[place - 1][0].priority > rule.priority:
                place -= 1
            memory[rule.hook + seat] = (*bound[:place], binding, *bound[place:])

    def lift(self, memory: Memory, binding: Binding) -> None:
        rule, tail = binding
        for seat in (tail[1],) if rule.personal else self._seats:
            bound = memory[rule.hook + seat]
            if binding in bound:
                place = bound.index(binding)
                memory[rule.hook + seat] = bound[:place] + bound[place + 1 :]

    def _enter(self, memory: Memory, entity: int, carried: Carried, owner: int) -> None:
        for rule in carried.get(entity, ()):
            self.enforce(memory, (rule, (entity, owner, *rule.tail)))

    def _leave(self, memory: Memory, entity: int, carried: Carried, owner: int) -> None:
        for rule in carried.get(entity, ()):
            self.lift(memory, (rule, (entity, owner, *rule.tail)))

    def put(self, memory: Memory, card: int, slot: int, bottom: bool = False) -> None:
        """Moves a card to a zone's slot. Slot 0 is aside."""
        location, carrying = self._locations + card, self._by_slot
        source = memory[location]
        if source:
            cards = memory[source]
            place = cards.index(card)
            memory[source] = cards[:place] + cards[place + 1 :] if place else cards[1:]
            if source in carrying and card in carrying[source][0]:
                self._leave(memory, card, *carrying[source])
        memory[location] = slot
        if slot:
            memory[slot] = memory[slot] + (card,) if bottom else (card,) + memory[slot]
            if slot in carrying and card in carrying[slot][0]:
                self._enter(memory, card, *carrying[slot])
        if memory[TRACE] is not None:
            memory[TRACE].append(("moved", card, source, slot))

    def put_all(self, memory: Memory, cards: Sequence[int], slot: int, bottom: bool) -> None:
        """A list keeps its order, whichever end of the zone it goes to."""
        for card in cards if bottom else cards[::-1]:
            if card:
                self.put(memory, +card, slot, bottom)

    def put_top(self, memory: Memory, cards: tuple[int, ...], slot: int, bottom: bool) -> None:
        """Like `put_all`, for the top cards of one zone, which can move in one piece."""
        if not cards:
            return
        locations, carrying = self._locations, self._by_slot
        source = memory[locations + cards[0]]
        if (
            (source in carrying and not carrying[source][0].keys().isdisjoint(cards))
            or (slot in carrying and not carrying[slot][0].keys().isdisjoint(cards))
            or memory[TRACE] is not None
        ):
            self.put_all(memory, cards, slot, bottom)
            return
        memory[source] = memory[source][len(cards) :]
        memory[slot] = memory[slot] + cards if bottom else cards + memory[slot]
        for card in cards:
            memory[locations + card] = slot

    def put_up_to(
        self, memory: Memory, cards: Sequence[int], slot: int, bottom: bool, capacity: int
    ) -> None:
        """Moves the first cards that fit. One that is in the zone already needs no room."""
        cards, held = [+card for card in cards], memory[slot]
        newcomers = [card for card in dict.fromkeys(cards) if card and card not in held]
        refused = newcomers[max(capacity - len(held), 0) :]
        self.put_all(memory, [card for card in cards if card not in refused], slot, bottom)

    def refill(self, memory: Memory, contents: Mapping[int, tuple[int, ...]]) -> None:
        """Replaces what some zones hold. A card that none of them gets is left aside."""
        changed = {slot: cards for slot, cards in contents.items() if cards != memory[slot]}
        for slot in changed:
            for card in memory[slot]:
                memory[self._locations + card] = 0
            if slot in self._by_slot:
                for card in memory[slot]:
                    self._leave(memory, card, *self._by_slot[slot])
        for slot, cards in changed.items():
            memory[slot] = cards
            for card in cards:
                memory[self._locations + card] = slot
            if slot in self._by_slot:
                for card in reversed(cards):
                    self._enter(memory, card, *self._by_slot[slot])

    def assign(
        self, memory: Memory, attribute: Attribute, owner: int, key: int, value: Value
    ) -> None:
        slot = attribute.base + owner * attribute.width + key
        old = memory[slot]
        memory[slot] = value
        carried = self._by_attribute.get(attribute.base)
        if carried is None or isinstance(value, tuple) or (old := +old) == (value := +value):
            return
        you = owner if attribute.owner == "player" else 0
        if not key:
            self._leave(memory, old, carried, you)
            self._enter(memory, value, carried, you)
        elif old <= 0 < value:
            self._enter(memory, key, carried, you)
        elif value <= 0 < old:
            self._leave(memory, key, carried, you)
