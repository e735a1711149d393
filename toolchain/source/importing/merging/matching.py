"""Tells which design each row of a list is. Where the evidence conflicts, it asks."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from toolchain.diagnostics import ContentError, Diagnostic, Span, suggest
from toolchain.source.importing.entry import Entry, Slot
from toolchain.source.importing.merging.record import Cells
from toolchain.source.importing.merging.slots import as_cell
from toolchain.source.importing.questions import Ask, Question

NO_ROW = "none"
_CHOICES = 8
_QUESTIONS = 20


@dataclass(frozen=True)
class Candidate:
    """A design that a row may be."""

    id: str
    kind: str
    title: str
    cells: Cells
    """Its row at the last import. For a design that the list never had, its own values."""
    is_listed: bool
    """The list had it at the last import."""
    has_rules: bool


@dataclass
class Matches:
    designs: dict[int, str] = field(default_factory=dict)
    """The id for each row's index."""
    alike: dict[int, list[str]] = field(default_factory=dict)
    """For a row that stands for several designs, which only a dropped column told apart."""


class Matcher:
    """Each pass looks its rows up in an index, so the time grows in step with the list."""

    def __init__(
        self,
        rows: Mapping[int, Entry],
        candidates: Iterable[Candidate],
        matters: Callable[[str], bool],
    ) -> None:
        """`matters` says of an id whether the design has anything that its row does not."""
        self._rows, self._matters = dict(rows), matters
        self._free = {candidate.id: candidate for candidate in candidates}
        self._labels = _labels(rows)
        self._found = Matches()

    def match(self, answers: Mapping[str, str], ask: Ask) -> Matches:
        """`answers` has the row for some ids, as the designer gave it."""
        self._follow(answers)
        if self._rows and self._free:
            self._pair_unchanged()
            for is_listed in (True, False):
                self._pair_unique(_name_and_text, is_listed)
            self._pair_by_marks(ask)
        return self._found

    def _pair(self, index: int, design_id: str) -> None:
        self._found.designs[index] = design_id
        del self._rows[index], self._free[design_id]

    def _follow(self, answers: Mapping[str, str]) -> None:
        indexes = {label: index for index, label in self._labels.items()}
        for design_id, label in answers.items():
            span = next((Span(row.span.file) for row in self._rows.values()), None)
            if design_id not in self._free:
                message = f'--match: no design that lacks a row has the id "{design_id}"'
                fix = suggest(design_id, self._free)
                raise ContentError(Diagnostic("ambiguous-row", message, span, fix))
            if label == NO_ROW:
                del self._free[design_id]
            elif indexes.get(label) in self._rows:
                self._pair(indexes[label], design_id)
            else:
                message = f"--match: row {label} has no card, or is already another design's"
                fix = f"count rows from 1, as a spreadsheet does, or write {design_id}={NO_ROW}"
                raise ContentError(Diagnostic("ambiguous-row", message, span, fix))

    def _pair_unchanged(self) -> None:
        columns = {slot for row in self._rows.values() for slot in row.cells}
        listed = [each for each in self._free.values() if each.is_listed]
        shared = columns & {slot for each in listed for slot in each.cells}
        for rows, designs in self._groups(lambda cells: _values(cells, shared), True):
            if len(rows) == 1 < len(designs):
                cells = [self._free[each].cells for each in designs]
                if len({_values(each, each.keys() - columns) for each in cells}) == len(designs):
                    self._found.alike[rows[0]] = designs
                    del self._rows[rows[0]]
                    for design_id in designs:
                        del self._free[design_id]
        self._pair_unique(lambda cells: _values(cells, shared), True)
        self._pair_unique(lambda cells: _values(cells, columns), False)

    def _groups(
        self, likeness: Callable[[Cells], Hashable], is_listed: bool
    ) -> list[tuple[list[int], list[str]]]:
        groups: dict[Hashable, tuple[list[int], list[str]]] = {}
        for each in self._free.values():
            if each.is_listed == is_listed and (mark := likeness(each.cells)):
                groups.setdefault((each.kind, mark), ([], []))[1].append(each.id)
        for index, row in self._rows.items() if groups else ():
            if group := groups.get((row.kind, likeness(row.cells))):
                group[0].append(index)
        return list(groups.values())

    def _pair_unique(self, likeness: Callable[[Cells], Hashable], is_listed: bool) -> None:
        for rows, designs in self._groups(likeness, is_listed):
            if len(rows) == len(designs) == 1:
                self._pair(rows[0], designs[0])

    def _pair_by_marks(self, ask: Ask) -> None:
        """Pairs a row and a design that share a name or a text with each other alone."""
        names = {
            mark for each in self._free.values() for mark in _marks(each.kind, each.cells, "name")
        }
        of_design = {each.id: _design_marks(each) for each in self._free.values()}
        of_row = {index: _row_marks(row, names) for index, row in self._rows.items()}
        rows_with: dict[_Mark, deque[int]] = {}
        designs_with: dict[_Mark, list[str]] = {}
        for index, marks in of_row.items():
            for mark in marks:
                rows_with.setdefault(mark, deque()).append(index)
        for design_id, marks in of_design.items():
            for mark in marks:
                designs_with.setdefault(mark, []).append(design_id)
        for design_id, marks in of_design.items():
            rows = {index for mark in marks for index in islice(rows_with.get(mark, ()), 2)}
            if len(rows) == 1 and any(m[0] != "rest" and m in rows_with for m in marks):
                (index,) = rows
                if all(designs_with.get(m, [design_id]) == [design_id] for m in of_row[index]):
                    self._pair(index, design_id)

        def waiting(marks: Iterable[_Mark]) -> list[int]:
            found: list[int] = []
            for queue in (rows_with[mark] for mark in marks if mark in rows_with):
                while queue and queue[0] not in self._rows:
                    queue.popleft()
                found += (index for index in islice(queue, _CHOICES) if index in self._rows)
            return list(dict.fromkeys(found))

        self._settle(lambda design_id: waiting(of_design[design_id]), ask)
        # What is left has nothing of the designer's, so any pairing gives the same cards.
        for key in ("name", "text"):
            for design_id in list(self._free):
                if found := waiting(mark for mark in of_design[design_id] if mark[0] == key):
                    self._pair(found[0], design_id)
        self._settle(self._new_rows, ask)

    def _new_rows(self, design_id: str) -> list[int]:
        """A card with rules that has lost its row may have been renamed and reworded at once."""
        design = self._free[design_id]
        if not (design.is_listed and design.has_rules):
            return []
        rows = (index for index, row in self._rows.items() if row.kind == design.kind)
        return list(islice(rows, _CHOICES))

    def _settle(self, rows_for: Callable[[str], Sequence[int]], ask: Ask) -> None:
        unanswered: list[Diagnostic] = []
        for design in list(self._free.values()):
            if len(unanswered) < _QUESTIONS and (rows := rows_for(design.id)):
                if not self._matters(design.id):
                    continue
                try:
                    answer = ask(self._question(design, rows))
                except ContentError as refusal:
                    unanswered += refusal.diagnostics
                    continue
                if answer == NO_ROW:
                    del self._free[design.id]
                else:
                    self._pair(next(i for i in rows if self._labels[i] == answer), design.id)
        if unanswered:
            raise ContentError(*unanswered)

    def _question(self, design: Candidate, rows: Sequence[int]) -> Question:
        choices = {
            self._labels[index]: f"row {self._labels[index]}: {_shown(self._rows[index].cells)}"
            for index in rows
        }
        choices[NO_ROW] = "none of them"
        message = f"cannot tell which row is {design.title} ({design.id})"
        message += f", which was: {_shown(design.cells)}"
        options = (f"--match {design.id}={label} for {words}" for label, words in choices.items())
        fix = "\n".join(["say which, or give the list a column of ids:", *options])
        return Question(
            Diagnostic("ambiguous-row", message, self._rows[rows[0]].span, fix), choices
        )


_Mark = tuple[str, str, Hashable]
"""What a row and a design may share: `name`, `text` or `rest`, then the kind and the value."""


def _marks(kind: str, cells: Cells, key: str) -> list[_Mark]:
    words = (as_cell(value) for slot, value in cells.items() if slot.key == key and value)
    return [(key, kind, each) for each in dict.fromkeys(each.casefold() for each in words)]


def _body(kind: str, cells: Cells) -> list[_Mark]:
    """Its text. Without one, its other cells, which can raise a doubt and never settle one."""
    rest = _values(cells, (slot for slot in cells if slot.key != "name"))
    return _marks(kind, cells, "text") or ([("rest", kind, rest)] if rest else [])


def _design_marks(design: Candidate) -> list[_Mark]:
    body = _body(design.kind, design.cells) if design.is_listed else []
    return [*_marks(design.kind, design.cells, "name"), *body]


def _row_marks(row: Entry, known_names: set[_Mark]) -> list[_Mark]:
    names = _marks(row.kind, row.cells, "name")
    is_known = not known_names.isdisjoint(names)
    # Costs and stats often take each other's old values, which is no sign of a renaming.
    return [*names, *(m for m in _body(row.kind, row.cells) if m[0] == "text" or not is_known)]


def _values(cells: Cells, slots: Iterable[Slot]) -> frozenset[tuple[Slot, str]]:
    found = ((slot, cells.get(slot)) for slot in slots)
    return frozenset([(slot, as_cell(value)) for slot, value in found if value is not None])


def _name_and_text(cells: Cells) -> Hashable:
    texts = _marks("", cells, "text")
    names = _marks("", cells, "name")
    return frozenset(chain(names, texts)) if names and texts else None


def _labels(rows: Mapping[int, Entry]) -> dict[int, str]:
    """What the designer calls each row: its number, and `7.2` for row 7 of a further sheet."""
    labels, counts = {}, dict[int, int]()
    for index, row in rows.items():
        line = row.span.line
        counts[line] = counts.get(line, 0) + 1
        labels[index] = str(line) if counts[line] == 1 else f"{line}.{counts[line]}"
    return labels


def _shown(cells: Cells) -> str:
    words = " | ".join(" ".join(as_cell(v).split()) for v in cells.values() if v is not None)
    return words if len(words) <= 70 else f"{words[:69]}…"
