"""Tells which copies of a card are one and the same choice."""

from collections.abc import Sequence

from toolchain.engine.designs import AnyCopy
from toolchain.engine.memory import Layout, Memory
from toolchain.engine.traits import Traits, Unfinished


class Likeness:
    """Copies are alike unless the chooser knows of a trait in which they differ."""

    def __init__(self, layout: Layout, traits: Traits) -> None:
        self.faces: list[str] = ["", *(card["id"] for card in layout.table["types"]["card"])]
        self._traits, self._locations = traits, layout.locations

    def alike(
        self, memory: Memory, chooser: int, card: int, twin: int, action: Unfinished | None = None
    ) -> bool:
        """For two cards with the same face."""
        if type(card) is AnyCopy or type(twin) is AnyCopy:
            return type(card) is type(twin)
        traits, locations = self._traits, self._locations
        may_look_different = traits.marks or memory[locations + card] != memory[locations + twin]
        if may_look_different and traits.own(memory, chooser, card) != traits.own(
            memory, chooser, twin
        ):
            return False
        if not traits.may_differ(memory, card, twin, action):
            return True
        return traits.in_play(memory, chooser, card, action) == traits.in_play(
            memory, chooser, twin, action
        )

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
