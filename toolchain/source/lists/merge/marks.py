"""What a row and a design may have in common, as values that can be looked up in an index."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Literal, NamedTuple

from toolchain.records import record
from toolchain.source.lists.columns.entry import Entry, Slot
from toolchain.source.lists.merge.record import Cells
from toolchain.source.lists.merge.slots import as_cell

_TELLING = 3
"""Fewer cells than this, such as a type and a cost, often take another card's old values."""


@record
class Candidate:
    """A design that a row may be."""

    id: str
    kind: str
    title: str
    cells: Cells
    """Its row at the last import. For a design that the list never had, its own values."""
    is_listed: bool
    """The list had it at the last import."""
    is_gone: bool
    """The list had it once, and its row was deleted."""
    has_rules: bool


class Mark(NamedTuple):
    what: Literal["name", "text", "rest"]
    """`rest` is all its other cells together."""
    kind: str
    value: Hashable


def values_in(cells: Cells, slots: Iterable[Slot]) -> frozenset[tuple[Slot, str]]:
    """The filled cells in these slots, as text, so that `3` and `"3"` are the same."""
    return frozenset(
        [
            (slot, str(value) if type(value) in (str, int) else as_cell(value))
            for slot in slots
            if (value := cells.get(slot)) is not None
        ]
    )


def name_and_text(cells: Cells) -> Hashable:
    names, texts = _words("name", "", cells), _words("text", "", cells)
    return frozenset([*names, *texts]) if names and texts else None


def marks_of(
    designs: Collection[Candidate], rows: Mapping[int, Entry]
) -> tuple[dict[str, list[Mark]], dict[int, list[Mark]]]:
    """The marks of each design and each row. A design that is new to the list has only a name."""
    known = [design for design in designs if design.is_listed or design.is_gone]
    columns = {slot for row in rows.values() for slot in row.cells}
    columns &= {slot for design in known for slot in design.cells}
    others = [slot for slot in columns if slot.key not in ("name", "text")]
    of_design = {design.id: _words("name", design.kind, design.cells) for design in designs}
    names = {mark for marks in of_design.values() for mark in marks}
    of_row: dict[int, list[Mark]] = {}
    kept: set[tuple[Mark, Hashable]] = set()
    for index, row in rows.items():
        own, rest = _words("name", row.kind, row.cells), values_in(row.cells, others)
        kept.update((name, rest) for name in own)
        of_row[index] = [*own, *_words("text", row.kind, row.cells)]
        if rest and (names.isdisjoint(own) or len(rest) >= _TELLING):
            of_row[index].append(Mark("rest", row.kind, rest))
    for design in known:
        marks, rest = of_design[design.id], values_in(design.cells, others)
        # While a row still has its name and the rest, others with that rest mean nothing.
        is_telling = design.is_listed or len(rest) >= _TELLING
        is_kept = any((name, rest) in kept for name in marks)
        marks += _words("text", design.kind, design.cells)
        if rest and is_telling and not is_kept:
            marks.append(Mark("rest", design.kind, rest))
    return of_design, of_row


def _words(key: Literal["name", "text"], kind: str, cells: Cells) -> list[Mark]:
    words = (
        as_cell(value).casefold() for slot, value in cells.items() if slot.key == key and value
    )
    return [Mark(key, kind, each) for each in dict.fromkeys(words)]
