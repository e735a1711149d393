"""Rows that match no design and still may not be new cards.

Such a row's design was deleted from the YAML, or it has the name of a card of the base game.
"""

from collections.abc import Mapping, Sequence

from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.source.lists.columns.entry import Entry
from toolchain.source.lists.merge.ancestry import title_of
from toolchain.source.lists.merge.matching import NO_ROW, row_labels
from toolchain.source.lists.merge.record import Seen
from toolchain.source.lists.questions import Ask, Question
from toolchain.source.model import Game

_MOST_SHOWN = 20


class Strays:
    def __init__(self, entries: Sequence[Entry], answers: Mapping[str, str], ask: Ask) -> None:
        """`answers` has what `--match` gave: for a design's id, its row or `none`."""
        self._entries, self._answers, self._ask = entries, answers, ask
        self._labels = row_labels(dict(enumerate(entries)))
        self.unanswered: list[Diagnostic] = []

    def of_deleted(
        self, rows: Sequence[int], deleted: Mapping[str, Seen], report: Report
    ) -> dict[int, str]:
        """The rows to leave out, each with the id of its deleted design."""
        titled: dict[str, list[str]] = {}
        for key, seen in deleted.items():
            titled.setdefault(title_of(seen.cells), []).append(key)
        found: dict[int, str] = {}
        free = set(deleted)
        for must_be_unchanged in (True, False):
            for index in (index for index in rows if index not in found):
                entry = self._entries[index]
                keys = [entry.given_id] if entry.given_id else titled.get(title_of(entry.cells), [])
                for key in (key for key in keys if key in free):
                    if not must_be_unchanged or _is_unchanged(entry, deleted[key]):
                        found[index] = key
                        free.remove(key)
                        break
        left = {i: key for i, key in found.items() if self._stays_out(i, key, deleted[key])}
        for index, key in list(left.items())[:_MOST_SHOWN]:
            message = Message('"{id}" was deleted from the YAML, so its row is left out', id=key)
            fix = Message(
                "delete the row too; or, to add the card again, give --match {id}={row}",
                id=key,
                row=self._labels[index],
            )
            report.warn("removed-row", message, self._entries[index].span, fix)
        return left

    def _stays_out(self, index: int, key: str, last: Seen) -> bool:
        if key in self._answers:
            return self._answers[key] == NO_ROW
        if _is_unchanged(self._entries[index], last):
            return True
        message = Message('"{id}" was deleted from the YAML, but its row has changed', id=key)
        return not self._is_row_of(
            key, index, message, Message("add the card again"), Message("leave the row out")
        )

    def of_base(self, rows: Sequence[int], game: Game, taken: set[str]) -> dict[int, str]:
        """The rows that change a design of the base game, each with that design's id."""
        if game.base is None:
            return {}
        named = {
            (design.kind, name.casefold()): design
            for design in game.base.designs.values()
            for name in (design.name or {}).values()
        }
        found: dict[int, str] = {}
        for index in (index for index in rows if not self._entries[index].given_id):
            entry = self._entries[index]
            names = (str(v).casefold() for slot, v in entry.cells.items() if slot.key == "name")
            design = next(filter(None, (named.get((entry.kind, name)) for name in names)), None)
            if not design or design.id in {*taken, *self._answers, *found.values()}:
                continue
            message = Message(
                '{base} has a design called "{name}" too',
                base=game.base.id,
                name=title_of(entry.cells),
            )
            choices = Message("change that design"), Message("add another of the same name")
            if self._is_row_of(design.id, index, message, *choices):
                found[index] = design.id
        return found

    def _is_row_of(self, key: str, index: int, doubt: str, yes: str, no: str) -> bool:
        label = self._labels[index]
        fix = Message(
            "give --match {id}={row} to {yes}, or --match {id}=none to {no}",
            id=key,
            row=label,
            yes=yes,
            no=no,
        )
        fault = Diagnostic("ambiguous-row", doubt, self._entries[index].span, fix)
        try:
            return self._ask(Question(fault, {label: yes, NO_ROW: no})) == label
        except ContentError as refusal:
            self.unanswered += refusal.diagnostics[: _MOST_SHOWN - len(self.unanswered)]
            return False


def _is_unchanged(entry: Entry, last: Seen) -> bool:
    count = last.quantity if entry.has_quantity else last.rows
    cells = entry.cells.items()
    return count in (None, entry.copies) and all(last.cells.get(s, v) == v for s, v in cells)
