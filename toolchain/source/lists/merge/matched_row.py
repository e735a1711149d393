"""Compares one row with what it said before: which of its cells were changed, and by whom."""

from functools import cached_property

from toolchain.records import record
from toolchain.source.lists.columns.entry import Entry, Slot, Value
from toolchain.source.lists.export import Stamp, design_cells
from toolchain.source.lists.merge.record import Seen
from toolchain.source.lists.merge.slots import holds, printed, typed
from toolchain.source.model import Design, Game

COPIES = Slot("copies")


@record
class MatchedRow:
    """A row and its design. What it said before is in `last`, else in `stamp`, else unknown."""

    game: Game
    language: str
    design: Design
    entry: Entry
    last: Seen | None
    stamp: Stamp | None

    def edited_cells(self) -> dict[Slot, Value | None]:
        """Those that were changed in the list, to something that the design does not have."""
        return {
            slot: value
            for slot, value in self.entry.cells.items()
            if self._is_edited(slot, value) and not holds(self.design, slot, value, self.language)
        }

    def is_count_edited(self) -> bool:
        last, count = self.last, self.entry.copies
        if self.entry.has_quantity:
            if last:
                return count != self._last_count
            return not self._is_as_exported(COPIES)
        if last is None:
            return count > 1
        if last.rows is None or (count == 1 and last.rows == last.quantity != 0):
            return False  # The column of quantities was dropped.
        return count != last.rows

    def overrules(self, slot: Slot) -> bool:
        """Whether the YAML has a value of the designer's own in an edited slot."""
        mine = typed(self.design, slot, self.language)
        if not mine or slot.key not in self.design.entry:
            return False
        if self.last and self.last.cells.get(slot) is not None:
            return not holds(self.design, slot, self.last.cells[slot], self.language)
        header = self._header(slot)
        if self.stamp and header and self.stamp.language == self.language:
            return not self.stamp.had(header, str(self._as_exported_now.get(header, "")))
        return not (slot.part in self.game.languages[1:] and self._other_language(slot, mine))

    def overrules_count(self, count: int) -> bool:
        """Whether `count`, which the design has in the YAML, is the designer's own."""
        if self.last:
            return count != self._last_count
        if self.stamp:
            return not self.stamp.had(COPIES.key, str(count))
        return "copies" in self.design.entry

    def misplaced_language(self, slot: Slot, value: Value | None) -> str:
        """For a cell that repeats the card's words in another language, that language."""
        is_known = self.last is not None and slot in self.last.cells
        if is_known or slot.part not in self.game.languages or not isinstance(value, str):
            return ""
        mine = printed(self.design, slot, self.language)
        return self._other_language(slot, value) if mine else ""

    def _other_language(self, slot: Slot, words: str) -> str:
        others = (code for code in self.game.languages if code != slot.part)
        found = (c for c in others if printed(self.design, Slot(slot.key, c), c) == words)
        return next(found, "")

    @property
    def _last_count(self) -> int | None:
        if self.last is None:
            return None
        return self.last.rows if self.last.quantity is None else self.last.quantity

    def _is_edited(self, slot: Slot, value: Value | None) -> bool:
        if self.last and slot in self.last.cells:
            return value != self.last.cells[slot]
        if self.stamp and self._header(slot):
            return not self._is_as_exported(slot)
        return value is not None

    def _is_as_exported(self, slot: Slot) -> bool:
        header = self._header(slot)
        return bool(self.stamp and header and self.stamp.had(header, self.entry.written[header]))

    def _header(self, slot: Slot) -> str:
        """The exported column that fills a slot, if the table still has it."""
        is_whole = slot.part in ("", self.language)
        header = slot.key if is_whole else f"{slot.key}_{slot.part}"
        if header not in self.entry.written:  # A picture that was not found goes to `art_file`.
            header = header.removesuffix("_file")
        return header if header in self.entry.written else ""

    @cached_property
    def _as_exported_now(self) -> dict[str, object]:
        return design_cells(self.design, self.game, self.language)
