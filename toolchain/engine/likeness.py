"""Tells which copies of a card are one and the same choice."""

from collections.abc import Sequence
from typing import Any

from toolchain.engine.memory import Layout, Memory
from toolchain.engine.sight import Sight


class Likeness:
    """Copies differ by their zone and attributes, but only where the chooser sees those."""

    def __init__(self, layout: Layout, sight: Sight) -> None:
        self.faces: list[str] = ["", *(card["id"] for card in layout.table["types"]["card"])]
        self._sight, self._locations = sight, layout.locations
        self._marks = [
            attribute
            for attribute in layout.attributes.values()
            if attribute.owner == "card" and not attribute.spec["built_in"]
        ]

    def alike(self, memory: Memory, chooser: int, card: int, twin: int) -> bool:
        """For two cards with the same face."""
        locations = self._locations
        if not self._marks and memory[locations + card] == memory[locations + twin]:
            return True
        return self._look(memory, chooser, card) == self._look(memory, chooser, twin)

    def _look(self, memory: Memory, chooser: int, card: int) -> list[Any]:
        sight = self._sight
        if not sight.sees_card(memory, chooser, card):
            return []
        marks = [
            source and source[mark.slot(card, key)]
            for mark in self._marks
            for key in sight.keys_of(memory, mark)
            for source in [sight.attribute_source(memory, chooser, mark, card, key)]
        ]
        return [memory[self._locations + card], *marks]

    def distinct(self, memory: Memory, chooser: int, cards: Sequence[int]) -> list[int]:
        """One of each, sorted, so that choosing from a deck does not show its order."""
        kept: list[int] = []
        faces = self.faces
        for card in sorted(cards):
            place = len(kept) - 1
            # Copies of one face are numbered in a row.
            while place >= 0 and faces[kept[place]] == faces[card]:
                if self.alike(memory, chooser, card, kept[place]):
                    kept[place] = card
                    break
                place -= 1
            else:
                kept.append(card)
        return kept
