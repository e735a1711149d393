"""Lists what singles out one copy of a card, as far as the player who is choosing knows."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from toolchain.engine.link.expressions import Expressions
from toolchain.engine.run.code import Lasting
from toolchain.engine.run.memory import (
    SECRET_DEPTH,
    SNAPSHOT,
    STACK,
    TOGETHER_DEPTH,
    Attribute,
    Frame,
    Memory,
    MemoryMap,
    Value,
)
from toolchain.engine.secrecy.visibility import Visibility, known_lasting


class Trait(NamedTuple):
    sort: Literal["zone", "value", "place", "named", "lasting", "used", "variable", "same"]
    about: Any
    """A zone's slot, an attribute's or a rule's name, or which variable it is."""
    value: Any = None


class Unfinished(NamedTuple):
    """An action that is on offer, whose `with` values are settled up to a slot."""

    frame: Frame
    slot: int

    def settled(self) -> list[int]:
        """The action's own card and the cards chosen for it so far, where its steps use them."""
        frame, limit = self
        return [frame[slot] for slot in frame[-2].watched if slot < limit]


class Traits:
    """The table's `differences` say what to look at. Nothing that the chooser cannot see counts."""

    def __init__(self, layout: MemoryMap, visibility: Visibility, expressions: Expressions) -> None:
        self._layout, self._visibility, self._expressions = layout, visibility, expressions
        listed = layout.table["differences"]
        self._ordered, self._limits = set(listed["ordered"]), set(listed["limits"])
        self._aimed, self._lasting = set(listed["aimed"]), listed["lasting"]
        own = [each for each in layout.attributes.values() if each.owner == "card"]
        self.marks = [each for each in own if not each.spec["built_in"]]
        self._aims = [each for each in own if each.spec["built_in"] and each.id != "aimed_by"]
        self._naming = [layout.attributes[name] for name in listed["attributes"]]
        self._periods = list(layout.periods.values()) if self._limits else []

    def own(self, memory: Memory, chooser: int, card: int) -> list[Trait]:
        """The card's zone and attributes."""
        if not self._visibility.sees_card(memory, chooser, card):
            return []
        zone = Trait("zone", memory[self._layout.locations + card])
        return [zone, *self._values(memory, chooser, card, self.marks)]

    def in_play(
        self, memory: Memory, chooser: int, card: int, action: Unfinished | None
    ) -> list[Trait]:
        """Its place and target, and all else that refers to it."""
        if not self._visibility.sees_card(memory, chooser, card):
            return []
        traits = list(self._named(memory, chooser, card))
        traits += sorted(self._affected(memory, chooser, card))
        traits += self._used(memory, chooser, card)
        traits += self._in_variables(memory, chooser, card, action)
        if slot := memory[self._layout.locations + card]:
            zone, _ = self._layout.places[slot]
            if zone.id in self._aimed:
                traits += (t for t in self._values(memory, chooser, card, self._aims) if t.value)
            if zone.id in self._ordered and (
                seen := self._visibility.zone(memory, chooser, slot)[0]
            ):
                traits.append(Trait("place", slot, seen[slot].index(card) + 1))
        return traits

    def _values(
        self, memory: Memory, chooser: int, card: int, attributes: list[Attribute]
    ) -> Iterator[Trait]:
        for attribute in attributes:
            for key in self._visibility.keys_of(memory, attribute):
                if source := self._visibility.attribute_source(
                    memory, chooser, attribute, card, key
                ):
                    about = (attribute.name, key)
                    yield Trait("value", about, source[attribute.slot(card, key)])

    def _named(self, memory: Memory, chooser: int, card: int) -> Iterator[Trait]:
        public = memory[SNAPSHOT] or memory
        for attribute in self._naming:
            span = attribute.span
            name, by_card = attribute.name, attribute.spec["per"] == "card"
            for place, values in enumerate(zip(memory[span], public[span], strict=True)):
                if not (values[0] or values[1]):
                    continue
                owner, key = divmod(place, attribute.width)
                if not (source := self._source(memory, chooser, attribute, owner, key)):
                    continue
                value = source[span.start + place]
                if by_card and key == card and value:
                    yield Trait("named", (name, owner, 0), ("is", value))
                elif attribute.spec["type"] == "card" and value == card:
                    yield Trait("named", (name, owner, key))
                elif attribute.spec["type"] == "card list":
                    for number in (n for n, item in enumerate(value, 1) if item == card):
                        at = ("at", number) if name in self._ordered else None
                        yield Trait("named", (name, owner, key), at)

    def _source(
        self, memory: Memory, chooser: int, attribute: Attribute, owner: int, key: int
    ) -> Memory | None:
        if attribute.owner == "card":
            place = self._layout.places.get(memory[self._layout.locations + owner])
            is_old_aim = attribute.spec["built_in"] and not (place and place[0].id in self._aimed)
            if is_old_aim or not self._visibility.sees_card(memory, chooser, owner):
                return None
        return self._visibility.attribute_source(memory, chooser, attribute, owner, key)

    def kept(self, memory: Memory, chooser: int, lasting: Lasting) -> list[tuple[str, Value]]:
        """The type and value of each thing that an `until` rule keeps and the chooser knows of."""
        rule, tail = lasting.binding
        sees_card, kept = self._visibility.sees_card, []
        for slot, type_name in (
            self._lasting[rule.name]["values"] if rule.name in self._lasting else ()
        ):
            value = tail[int(slot) - rule.arguments]
            if type_name == "card list":
                value = tuple(card for card in value if sees_card(memory, chooser, card))
            if type_name != "card" or (value and sees_card(memory, chooser, value)):
                kept.append((str(type_name), value))
        return kept

    def _affected(self, memory: Memory, chooser: int, card: int) -> Iterator[Trait]:
        for lasting in known_lasting(memory, chooser):
            kept = self.kept(memory, chooser, lasting)
            for place, (type_name, value) in enumerate(kept):
                if type_name in ("card", "card list") and _holds(value, card):
                    rule, tail = lasting.binding
                    others = (*kept[:place], *kept[place + 1 :])
                    yield Trait("lasting", (rule.name, place, tail[1] * rule.personal), others)

    def _used(self, memory: Memory, chooser: int, card: int) -> list[Trait]:
        public = memory[SNAPSHOT] or memory
        uses: set[tuple[str, int, int, int]] = set()
        for slot in self._periods:
            uses.update(public[slot + 1], (use for use in memory[slot] if use[2] == chooser))
        known = sorted(use for use in uses if use[1] == card and use[0] in self._limits)
        return [Trait("used", rule, player) for rule, _, player, _ in known]

    def _in_variables(
        self, memory: Memory, chooser: int, card: int, action: Unfinished | None
    ) -> Iterator[Trait]:
        # While players choose in secret, each knows only what follows from their own play.
        in_secret = memory[SECRET_DEPTH] or memory[TOGETHER_DEPTH]
        known = not in_secret
        for depth, frame in enumerate(memory[STACK][1:]):
            procedure = frame[-2]
            if in_secret and (player := procedure.player) is not None:
                known = frame[player] == chooser
            at = frame[-1]
            for variable in procedure.variables:
                held, by = frame[variable["slot"]], variable["by"]
                is_own = by is not None and self._expressions.evaluate(by, memory, frame) == chooser
                if in_secret and held and by is not None and not is_own:
                    known = False
                first, last = variable["live"]
                counts = is_own or (known and variable["open"])
                if counts and (at < 0 or first <= at <= last) and _holds(held, card):
                    yield Trait("variable", (depth, variable["slot"]), is_own)
        if action:
            yield from (
                Trait("same", n) for n, held in enumerate(action.settled()) if _holds(held, card)
            )


def _holds(value: int | tuple[int, ...], card: int) -> bool:
    return card in value if isinstance(value, tuple) else card == value
