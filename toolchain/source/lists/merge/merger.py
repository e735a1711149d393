"""A three-way merge of a list and a game's YAML, cell by cell and language by language.

Only a cell that has changed since the last import, or since it was exported, changes a card. So an
edit made in the YAML outlives the next import.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import field

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.game.ids import IdMaker, id_stem
from toolchain.source.lists.columns.entry import Entry, Slot
from toolchain.source.lists.export import Stamp
from toolchain.source.lists.merge import ancestry, slots
from toolchain.source.lists.merge.editor import Editor
from toolchain.source.lists.merge.matched_row import MatchedRow
from toolchain.source.lists.merge.matching import Matcher, Matches
from toolchain.source.lists.merge.record import Cells, Record, Seen, SeenList, Shelved
from toolchain.source.lists.merge.strays import Strays
from toolchain.source.lists.merge.updates import Updater
from toolchain.source.lists.questions import Ask
from toolchain.source.model import Game
from toolchain.source.yaml.edit import YamlFile

ADDED, UPDATED, UNCHANGED = Message("added"), Message("updated"), Message("unchanged")
_MADE = Seen({}, is_made=True)


@record
class Answers:
    """What the designer has said in advance, so that it need not be asked."""

    matches: Mapping[str, str] = field(default_factory=dict)
    """For a design's id, its row's number or `none`."""
    reword: str | None = None
    """Whose words a card with rules gets when its text changes in the list: `list` or `rules`."""


class Merger:
    def __init__(
        self,
        game: Game,
        settings: YamlFile,
        language: str,
        report: Report,
        ask: Ask,
        answers: Answers,
    ) -> None:
        """`game` has its generated text."""
        self._game, self._language, self._report = game, language, report
        self._ask, self._answers = ask, answers
        self._record = Record(game, language)
        self.editor = Editor(game, settings)
        self._updater = Updater(game, language, self.editor, report, ask, answers.reword)
        self.files, self.backups = self.editor.files, self.editor.backups
        self.memory = self._record.file
        self.outcomes: Counter[str] = Counter()
        self.rows: dict[str, Span] = {}
        """Where the list has each design."""
        self.changed: set[str] = set()
        """The ids of the designs that were added or updated."""
        self.changes = self._updater.changes
        """A line for each change, for the designer to read."""
        self.written = self._updater.written
        """Each key that was set, with each text that it was set to."""
        self.written_keys = self._updater.written_keys
        self.replaced = ""
        """The earlier list that this one turned out to be under a new name."""

    def merge(self, name: str, entries: Sequence[Entry], release_name: str = "") -> None:
        """`release_name` is what a record of format 1 calls the list."""
        stamps, origin = ancestry.read_stamps(entries, self._record.lists, self._game)
        export = next((stamp.export for stamp in stamps.values()), "")
        if export:  # It must not take the place of the designer's own list of that name.
            name = f"{name} (exported)"
        last_rows = self._before(name, release_name, entries, export)
        others = ancestry.taken_by_others(self._record.lists, entries)
        before, deleted = ancestry.under_current_ids(last_rows, self._game, others)
        answers = {id: row for id, row in self._answers.matches.items() if id not in deleted}
        matches = self._match(entries, before, stamps, others, answers)
        left_out = self._settle_strays(entries, matches, stamps, deleted)
        given = {entry.given_id for entry in entries if entry.given_id} - set(self._game.designs)
        maker = IdMaker({*self._game.designs, *given, *left_out.values()})
        now: dict[str, Seen] = {}
        for index, entry in enumerate(entries):
            if key := matches.designs.get(index):
                design, last = self._game.designs[key], before.get(key)
                row = MatchedRow(self._game, self._language, design, entry, last, stamps.get(index))
                self._count(key, entry, UPDATED if self._updater.update(row) else UNCHANGED)
                now[key] = _seen(entry, last or Seen({}))
            elif index in matches.alike:
                now |= self._keep_alike(entry, {key: before[key] for key in matches.alike[index]})
            elif index in stamps:
                self._leave_out(entry, stamps[index])
            elif key := left_out.get(index):
                self.outcomes[Message("left out")] += 1
                now[key] = _seen(entry, deleted[key])
            else:
                is_free = entry.given_id in given and entry.given_id not in now
                key = entry.given_id if is_free else maker.make(_stem(entry))
                self._updater.add(key, entry)
                self._count(key, entry, ADDED)
                now[key] = _seen(entry, _MADE)
        if self._updater.unanswered:
            raise ContentError(*self._updater.unanswered)
        self.editor.write_overrides()
        whole = Span(entries[0].span.file if entries else self.memory.path)
        now |= {
            key: self._retire(key, seen, whole) for key, seen in before.items() if key not in now
        }
        is_untouched = len(stamps) == len(entries) and all(
            _is_untouched(entries[index], stamp) for index, stamp in stamps.items()
        )
        if before or self.changes or not is_untouched:  # Otherwise its stamps say it all.
            self._record.store(name, SeenList(now, export, origin))
        self._updater.outdated.record(self._record, self._report, whole)

    def _before(
        self, name: str, release_name: str, entries: Sequence[Entry], export: str
    ) -> Mapping[str, Seen]:
        """Takes this list's rows out of the record."""
        lists = self._record.lists
        if lists and name not in lists and not export:
            if release_name in lists:
                name = release_name
            else:
                name = self.replaced = ancestry.earlier_name(lists, entries)
        seen = lists.pop(name, SeenList())
        return seen.rows if seen.export == export else {}

    def _settle_strays(
        self,
        entries: Sequence[Entry],
        matches: Matches,
        stamps: Mapping[int, Stamp],
        deleted: Mapping[str, Seen],
    ) -> dict[int, str]:
        """Adds to `matches` the rows that change a base game. Gives those of deleted designs."""
        if not (deleted or self._game.base):
            return {}
        strays = Strays(entries, self._answers.matches, self._ask)
        known = {*matches.designs, *matches.alike, *stamps}
        rows = [index for index in range(len(entries)) if index not in known]
        left_out = strays.of_deleted(rows, deleted, self._report)
        rows = [index for index in rows if index not in left_out]
        matches.designs |= strays.of_base(rows, self._game, set(matches.designs.values()))
        if strays.unanswered:
            raise ContentError(*strays.unanswered)
        return left_out

    def _match(
        self,
        entries: Sequence[Entry],
        before: Mapping[str, Seen],
        stamps: Mapping[int, Stamp],
        others: set[str],
        answers: Mapping[str, str],
    ) -> Matches:
        """`others` are the designs of other lists."""
        game, free, by_id = self._game, dict(self._game.designs), {}
        if not (free or answers):
            return Matches()
        rows: dict[int, Entry] = {}
        for index, entry in enumerate(entries):
            key = stamps[index].id if index in stamps else entry.given_id
            if key in free:
                by_id[index] = free.pop(key).id
            elif index not in stamps or not _is_untouched(entry, stamps[index]):
                rows[index] = entry
        columns = dict.fromkeys(slot for entry in rows.values() for slot in entry.cells)
        known = {*before, *answers}
        designs = (
            d
            for d in free.values()
            if d.id in known or (d.id not in others and self.editor.owns(d))
        )
        fields = [field for kind in game.kinds.values() for field in kind.fields.values()]
        are_named = any(field.type == "reference" for field in fields) or any(
            design.executable for design in game.designs.values()
        )

        def matters(key: str) -> bool:
            return are_named or key not in before or self._has_more(key, before[key], columns)

        candidates = ancestry.candidates(designs, before, columns, game, self._language)
        matches = Matcher(rows, candidates, matters).match(answers, self._ask)
        matches.designs |= by_id
        return matches

    def _has_more(self, key: str, last: Seen, columns: Mapping[Slot, None]) -> bool:
        """Whether a design has anything that the list's columns did not give it."""
        design = self._game.designs[key]
        cells = {slot: value for slot, value in last.cells.items() if slot in columns}
        if not last.gone and design.copies != (last.rows or last.quantity):
            return True
        if not all(slots.holds(design, *cell, self._language) for cell in cells.items()):
            return True
        said = {(slot.key, slots.as_cell(value)) for slot, value in cells.items()}
        for name in design.entry.keys() - {"id", "copies"}:
            value = slots.written(design, name)
            parts = value.values() if isinstance(value, Mapping) else [value]
            if any((name, slots.as_cell(part)) not in said for part in parts):
                return True
        return False

    def _count(self, key: str, entry: Entry, outcome: str) -> None:
        self.rows[key] = entry.span
        self.outcomes[outcome] += 1
        if outcome != UNCHANGED:
            self.changed.add(key)

    def _keep_alike(self, entry: Entry, rows: dict[str, Seen]) -> dict[str, Seen]:
        counted = sum(seen.quantity or 0 for seen in rows.values())
        if entry.has_quantity and entry.copies != counted:
            names = Message.joined(rows, Message(" and "))
            message = Message(
                "this row stands for {names}, so its quantity is not used", names=names
            )
            fix = Message("bring back the column that tells them apart, or add a column of ids")
            self._report.warn("import-conflict", message, entry.span, fix)
        for key in rows:
            self._count(key, entry, UNCHANGED)
        return rows

    def _leave_out(self, entry: Entry, stamp: Stamp) -> None:
        message = Message(
            '"{id}" has left the game since this was exported, so its row is left out', id=stamp.id
        )
        fix = Message('to add it again, empty the row\'s "exported" cell')
        self._report.add(Diagnostic("removed-row", message, entry.span, fix, severity="warning"))

    def _retire(self, key: str, last: Seen, whole: Span) -> Seen:
        design = self._game.designs[key]
        if last.gone or not self.editor.owns(design):
            return last
        if self._game.base and key in self._game.base.designs:
            message = Message(
                "{title} is no longer in the list, and the expansion still changes it",
                title=design.title,
            )
            fix = Message("delete its entry to have the base game's card again")
            self._report.warn("removed-row", message, whole, fix)
            return last._replace(gone=Shelved((), True))
        if design.copies:
            self.outcomes[Message("set to 0 copies")] += 1
        return last._replace(gone=self._updater.shelve(design, whole))


def _seen(entry: Entry, last: Seen) -> Seen:
    cells: Cells = {**last.cells, **entry.cells} if last.cells else entry.cells
    if entry.has_quantity:
        return Seen(cells, entry.copies, None, last.is_made)
    return Seen(cells, last.quantity, entry.copies, last.is_made)


def _is_untouched(entry: Entry, stamp: Stamp) -> bool:
    return all(stamp.had(key, cell) for key, cell in entry.written.items() if key in stamp.cells)


def _stem(entry: Entry) -> str:
    words: dict[str, dict[str, str]] = {"name": {}, "text": {}}
    for (key, language), value in entry.cells.items():
        if key in words and value is not None:
            words[key][language] = str(value)
    return id_stem(words["name"], words["text"], entry.kind)
