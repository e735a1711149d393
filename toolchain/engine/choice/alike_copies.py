"""Tells which copies of a card are one and the same choice."""

from collections.abc import Callable, Sequence
from operator import itemgetter

from toolchain.engine.choice.traits import Traits, Unfinished
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import LASTING, SNAPSHOT, STACK, Frame, Memory, MemoryMap


def _reader(spans: list[slice]) -> Callable[[Memory], Memory]:
    """Reads all these slots in one call."""
    slots = [slot for span in spans for slot in range(span.start, span.stop)]
    return itemgetter(*slots) if slots else lambda memory: []


class AlikeCopies:
    """Copies are alike unless the chooser knows of a trait in which they differ."""

    def __init__(self, layout: MemoryMap, traits: Traits) -> None:
        ids = [card["id"] for card in layout.table["types"]["card"]]
        first = {name: number for number, name in reversed([*enumerate(ids, 1)])}
        self.has_twins = len(first) < len(ids)
        self.faces = [0, *map(first.__getitem__, ids), *range(-layout.seats, 0)]
        """A number for each value of `player or card`, which cards with one face share."""
        self._traits, self._locations = traits, layout.locations
        listed = layout.table["differences"]
        telling = {*listed["ordered"], *listed["aimed"]}
        self._telling_slots = {slot for slot, (z, _) in layout.places.items() if z.id in telling}
        naming = [layout.attributes[name] for name in listed["attributes"]]
        self._always_look = any(each.spec["per"] == "card" for each in naming)
        self._singles, self._lists = (
            _reader([each.span for each in naming if each.spec["type"] == type_name])
            for type_name in ("card", "card list")
        )
        self._keep_cards = {
            name
            for name, rule in listed["lasting"].items()
            if any(type_name in ("card", "card list") for _, type_name in rule["values"])
        }
        self._watches = any(listed["variables"].values())
        self._periods = list(layout.periods.values()) if listed["limits"] else []

    def alike(
        self, memory: Memory, chooser: int, card: int, twin: int, action: Unfinished | None = None
    ) -> bool:
        """For two cards with the same face."""
        if type(card) is AnyCopy or type(twin) is AnyCopy:
            return type(card) is type(twin)
        traits = self._traits
        here, there = memory[self._locations + card], memory[self._locations + twin]
        if (here != there or traits.marks) and traits.own(memory, chooser, card) != traits.own(
            memory, chooser, twin
        ):
            return False
        if (
            here in self._telling_slots
            or there in self._telling_slots
            or (action and any(action.settled()))
            or self._may_be_named(memory, card, twin)
        ):
            return traits.in_play(memory, chooser, card, action) == traits.in_play(
                memory, chooser, twin, action
            )
        return True

    def _may_be_named(self, memory: Memory, card: int, twin: int) -> bool:
        """A quick test that ignores secrecy. If it fails, nothing refers to just one of the two."""
        for frame in memory[STACK][1:] if self._watches else ():
            for slot in frame[-2].watched:
                if (held := frame[slot]) and (
                    (card in held) != (twin in held)
                    if type(held) is tuple
                    else held in (card, twin)
                ):
                    return True
        for source in (memory,) if memory[SNAPSHOT] is None else (memory, memory[SNAPSHOT]):
            if card in (named := self._singles(source)) or twin in named:
                return True
            for held in filter(None, self._lists(source)):
                if card in held or twin in held:
                    return True
            for lasting in source[LASTING] if self._keep_cards else ():
                if lasting.binding[0].name in self._keep_cards:
                    return True
            for slot in self._periods:
                if source[slot]:
                    return True
        return self._always_look

    def repeats_action(self, memory: Memory, frame: Frame, options: list[Frame]) -> bool:
        """Whether another copy of an action's card is on offer already."""
        procedure, faces = frame[-2], self.faces
        chooser, card, end = frame[0], frame[1], procedure.spec["arguments"]
        for other in options:
            if (
                other[-2] is procedure
                and other[2:end] == frame[2:end]
                and faces[other[1]] == faces[card]
                and self.alike(memory, chooser, card, other[1])
            ):
                return True
        return False

    def repeats_value(
        self, memory: Memory, frame: Frame, slot: int, card: int, twins: Sequence[int]
    ) -> bool:
        """Whether a card, as the value in one slot of an action, is like one of its `twins`."""
        watched = frame[-2].watched
        action = Unfinished(frame, slot) if watched and watched[0] < slot else None
        for twin in twins:  # noqa: SIM110, as a generator costs more than the comparison.
            if self.alike(memory, frame[0], card, twin, action):
                return True
        return False

    def distinct(self, memory: Memory, chooser: int, cards: Sequence[int]) -> list[int]:
        """One of each, sorted, so that choosing from a deck does not show its order."""
        kept: list[int] = []
        faces, face = self.faces, None
        for card in sorted(cards):
            if faces[card] != face:
                face = faces[card]
                kept.append(card)
                continue
            place = len(kept) - 1
            # Copies of one face are numbered in a row.
            while place >= 0 and faces[kept[place]] == face:
                if self.alike(memory, chooser, card, kept[place]):
                    kept[place] = card
                    break
                place -= 1
            else:
                kept.append(card)
        return kept
