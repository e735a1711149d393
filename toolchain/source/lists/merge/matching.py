"""Tells which design each row of a list is. Where the evidence conflicts, it asks."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from toolchain.diagnostics import ContentError, Diagnostic, Span, suggest
from toolchain.messages import Message
from toolchain.source.lists.columns.entry import Entry
from toolchain.source.lists.merge.marks import Candidate, Mark, marks_of, name_and_text, values_in
from toolchain.source.lists.merge.record import Cells
from toolchain.source.lists.merge.slots import as_cell
from toolchain.source.lists.questions import Ask, Question

NO_ROW = "none"
_CHOICES = 8
_QUESTIONS = 20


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
        self._labels = row_labels(rows)
        self._found = Matches()

    def match(self, answers: Mapping[str, str], ask: Ask) -> Matches:
        """`answers` has the row for some ids, as the designer gave it."""
        self._follow(answers)
        if self._rows and self._free:
            self._pair_unchanged()
            for is_listed in (True, False):
                self._pair_unique(name_and_text, is_listed)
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
                message = Message(
                    '--match: no design that lacks a row has the id "{design_id}"',
                    design_id=design_id,
                )
                fix = suggest(design_id, self._free)
                raise ContentError(Diagnostic("ambiguous-row", message, span, fix))
            if label == NO_ROW:
                del self._free[design_id]
            elif indexes.get(label) in self._rows:
                self._pair(indexes[label], design_id)
            else:
                message = Message(
                    "--match: row {label} has no card, or is already another design's", label=label
                )
                fix = Message(
                    "count rows from 1, as a spreadsheet does, or write {design_id}=none",
                    design_id=design_id,
                )
                raise ContentError(Diagnostic("ambiguous-row", message, span, fix))

    def _pair_unchanged(self) -> None:
        columns = {slot for row in self._rows.values() for slot in row.cells}
        listed = [each for each in self._free.values() if each.is_listed]
        shared = columns & {slot for each in listed for slot in each.cells}
        for rows, designs in self._groups(lambda cells: values_in(cells, shared), True):
            if len(rows) == len(designs) == 1:
                self._pair(rows[0], designs[0])
            elif len(rows) == 1 < len(designs):
                cells = [self._free[each].cells for each in designs]
                if len({values_in(each, each.keys() - columns) for each in cells}) == len(designs):
                    self._found.alike[rows[0]] = designs
                    del self._rows[rows[0]]
                    for design_id in designs:
                        del self._free[design_id]
        self._pair_unique(lambda cells: values_in(cells, columns), False)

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
        of_design, of_row = marks_of(self._free.values(), self._rows)
        rows_with: dict[Mark, deque[int]] = {}
        designs_with: dict[Mark, list[str]] = {}
        for index, marks in of_row.items():
            for mark in marks:
                rows_with.setdefault(mark, deque()).append(index)
        for design_id, marks in of_design.items():
            for mark in marks:
                designs_with.setdefault(mark, []).append(design_id)
        for design_id, marks in of_design.items():
            rows = {index for mark in marks for index in islice(rows_with.get(mark, ()), 2)}
            if len(rows) == 1 and any(
                self._is_proof(m, design_id) and m in rows_with for m in marks
            ):
                (index,) = rows
                if all(designs_with.get(m, [design_id]) == [design_id] for m in of_row[index]):
                    self._pair(index, design_id)

        def waiting(marks: Iterable[Mark]) -> list[int]:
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
                marks = [m for m in of_design[design_id] if self._is_proof(m, design_id)]
                if found := waiting(mark for mark in marks if mark.what == key):
                    self._pair(found[0], design_id)
        self._settle(self._new_rows, ask)

    def _is_proof(self, mark: Mark, design_id: str) -> bool:
        """Whether sharing this mark is enough to pair a row with the design unasked."""
        return mark.what == "name" or (mark.what == "text" and self._free[design_id].is_listed)

    def _new_rows(self, design_id: str) -> list[int]:
        """The unpaired rows that a card with rules may be, if it was renamed and reworded."""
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
                # The likely rows come first, and the designer may know better.
                first = islice(self._rows.items(), _CHOICES)
                others = (index for index, row in first if row.kind == design.kind)
                rows = list(dict.fromkeys([*rows, *others]))[:_CHOICES]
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
            self._labels[index]: Message(
                "row {number}: {cells}",
                number=self._labels[index],
                cells=_shown(self._rows[index].cells),
            )
            for index in rows
        }
        choices[NO_ROW] = Message("none of them")
        was = _shown(design.cells)
        message = Message(
            "cannot tell which row is {title} ({id}), which was: {was}",
            title=design.title,
            id=design.id,
            was=was,
        )
        options = (
            Message("--match {id}={label} for {words}", id=design.id, label=label, words=words)
            for label, words in choices.items()
        )
        fix = Message.joined(
            [Message("say which, or give the list a column of ids:"), *options], "\n"
        )
        return Question(
            Diagnostic("ambiguous-row", message, self._rows[rows[0]].span, fix), choices
        )


def row_labels(rows: Mapping[int, Entry]) -> dict[int, str]:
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
