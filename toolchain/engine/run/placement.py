"""Moves cards and sets attributes, and keeps the index of rules in force up to date."""

from collections.abc import Mapping, Sequence

from toolchain.engine.run.code import Binding, Rule
from toolchain.engine.run.lists import without
from toolchain.engine.run.memory import SWITCHED_OFF, TRACE, Attribute, Memory, MemoryMap, Value
from toolchain.engine.schema import AttributeSpec, ZoneSpec

Carried = Mapping[int, tuple[Rule, ...]]
"""The rules that each card or status brings into force in one zone or attribute."""


class Placement:
    def __init__(self, layout: MemoryMap, rules: Mapping[str, Rule]) -> None:
        self._locations, self._hook_slots = layout.locations, layout.hook_slots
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
        self.with_rules = frozenset(card for cards in by_zone.values() for card in cards)
        """The cards that have rules in force in some zone."""
        self._by_attribute = {
            attribute.base: carried(attribute.spec["per"] or "card", attribute.spec)
            for attribute in layout.attributes.values()
            if attribute.spec["carries"]
        }

    def enforce(self, memory: Memory, binding: Binding) -> None:
        rule, tail = binding
        if rule.name == memory[SWITCHED_OFF]:
            return
        old: tuple[Binding, ...] | None = None
        for slot in (rule.hook + tail[1],) if rule.personal else self._hook_slots[rule.hook]:
            if memory[slot] is not old:  # Most seats have the very same rules.
                old = bound = memory[slot]
                place = len(bound)
                while place and bound[place - 1][0].priority > rule.priority:
                    place -= 1
                new = (*bound[:place], binding, *bound[place:]) if bound else (binding,)
            memory[slot] = new

    def lift(self, memory: Memory, binding: Binding) -> None:
        rule, tail = binding
        old: tuple[Binding, ...] | None = None
        for slot in (rule.hook + tail[1],) if rule.personal else self._hook_slots[rule.hook]:
            if memory[slot] is not old:
                old = memory[slot]
                new = without(memory[slot], binding)
            memory[slot] = new

    def _enter(self, memory: Memory, entity: int, carried: Carried, owner: int) -> None:
        for rule in carried.get(entity, ()):
            self.enforce(memory, (rule, (entity, owner, *rule.tail)))

    def _leave(self, memory: Memory, entity: int, carried: Carried, owner: int) -> None:
        for rule in carried.get(entity, ()):
            self.lift(memory, (rule, (entity, owner, *rule.tail)))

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
        if source in carrying and card in carrying[source][0]:
            self._leave(memory, card, *carrying[source])
        if slot in carrying and card in carrying[slot][0]:
            self._enter(memory, card, *carrying[slot])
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
        changed = {slot: cards for slot, cards in contents.items() if cards != memory[slot]}
        for slot in changed:
            for card in memory[slot]:
                memory[self._locations + card] = 0
            if slot in self._by_slot:
                for card in filter(self.with_rules.__contains__, memory[slot]):
                    self._leave(memory, card, *self._by_slot[slot])
        for slot, cards in changed.items():
            memory[slot] = cards
            for card in cards:
                memory[self._locations + card] = slot
            if slot in self._by_slot:
                for card in filter(self.with_rules.__contains__, cards[::-1]):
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
