"""Changes one design as its row says: adds it, updates it, or takes it out of the deck."""

from collections.abc import Collection, Mapping

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.source.lists.columns.entry import Entry, Slot, Value
from toolchain.source.lists.merge import slots
from toolchain.source.lists.merge.counts import count_keys
from toolchain.source.lists.merge.editor import Editor
from toolchain.source.lists.merge.matched_row import MatchedRow
from toolchain.source.lists.merge.outdated import Outdated
from toolchain.source.lists.merge.record import Cells, Shelved
from toolchain.source.lists.merge.slots import Written
from toolchain.source.lists.questions import Ask, Question
from toolchain.source.model import Design, Game
from toolchain.source.text.cells import SAVE_AS_UNICODE, has_lost_letters
from toolchain.source.translation.words import has_words, is_east_asian

Parts = Mapping[str, Value | None]
"""The cells of one key, by language or by choice."""
_QUESTIONS = 20


class Updater:
    def __init__(
        self,
        game: Game,
        language: str,
        editor: Editor,
        report: Report,
        ask: Ask,
        reword: str | None,
    ) -> None:
        self._game, self._language, self._editor, self._report = game, language, editor, report
        self._ask, self._reword = ask, reword
        types = {field.type for kind in game.kinds.values() for field in kind.fields.values()}
        self._has_parts = len(game.languages) > 1 or "numbers" in types
        """Whether several cells can make up one value."""
        self._numbers = {
            (kind.id, field.id)
            for kind in game.kinds.values()
            for field in kind.fields.values()
            if field.type == "number" and not field.or_text
        }
        self.outdated = Outdated(game)
        self.changes: list[str] = []
        self.written: set[tuple[str, str]] = set()
        self.written_keys: set[str] = set()
        self.unanswered: list[Diagnostic] = []
        """The questions that nobody was there to answer, so that one run shows them all."""

    def add(self, key: str, entry: Entry) -> None:
        game = self._game
        cells = {slot: value for slot, value in entry.cells.items() if value is not None}
        values: dict[str, object] = {"id": key}
        self._note_written(cells, entry)
        if self._has_parts:
            for name, parts in _by_key(cells).items():
                values[name] = self._value(entry.kind, name, None, parts, game.languages)
        else:
            values |= {slot.key: value for slot, value in cells.items()}
        self._editor.add(entry.kind, values | count_keys(entry, game, self._report))
        self.changes.append(Message("{key}: added", key=key))

    def update(self, row: MatchedRow) -> bool:
        """Writes the row's edited cells into its design. True if that changed anything."""
        design, changes = row.design, {}
        cells = {s: v for s, v in row.edited_cells().items() if self._is_wanted(row, s, v)}
        self._note_written(cells, row.entry)
        for name, parts in _by_key(cells).items():
            old = slots.written(design, name)
            followers = self._followers(row, name, old, [part or self._language for part in parts])
            new = self._value(design.kind, name, old, parts, followers)
            if new != old and (new is not None or name in design.entry):
                changes[name] = new
                self.outdated.note(design, name, old, new)
        for slot, value in cells.items():
            if slot.key in changes:
                self._note(row, slot, value)
        if changes:
            self._editor.change(design, changes)
        return self._update_copies(row) or bool(changes)

    def shelve(self, design: Design, whole: Span) -> Shelved:
        """Gives the design 0 copies, and says what it had."""
        if design.copies:
            message = Message(
                "{title} is no longer in the list, and now has 0 copies", title=design.title
            )
            self._report.warn(
                "removed-row", message, whole, Message("delete its entry if it is gone for good")
            )
            self._editor.set_copies(design, [0] * len(design.variants))
            self.changes.append(
                Message("{title}: copies {copies} -> 0", title=design.title, copies=design.copies)
            )
        is_own = "copies" in design.entry or "variants" in design.entry
        return Shelved(tuple(variant.copies for variant in design.variants), is_own)

    def _note_written(self, cells: Cells, entry: Entry) -> None:
        for (key, _), value in cells.items():
            self.written_keys.add(key)
            if isinstance(value, str):
                self.written.add((key, value))
                if (entry.kind, key) in self._numbers:
                    self._refuse_words(key, value, entry)

    def _refuse_words(self, key: str, cell: str, entry: Entry) -> None:
        message = Message('"{key}" holds numbers, and "{cell}" is not one', key=key, cell=cell[:40])
        fix = Message(
            'mend the cell; or, to allow any words, declare the field "{key}" with "type: text"',
            key=key,
        )
        self._report.error("wrong-value", message, entry.span, fix)

    def _value(
        self, kind: str, key: str, old: Written, parts: Parts, followers: Collection[str]
    ) -> Written:
        """`old` with the cells of its key put in."""
        declared = self._game.kinds[kind].fields.get(key)
        if declared and declared.type == "numbers":
            return slots.with_numbers(old, parts)
        part, new = next(iter(parts.items()))
        if not isinstance(old, Mapping) and len(parts) == 1:
            is_cost = bool(declared and declared.or_text) and has_words(old)
            is_text = (part or is_cost) and key != "icon" and len(self._game.languages) > 1
            if not (is_text and (has_words(old) or has_words(new))):
                return new
        words = {part or self._language: value for part, value in parts.items()}
        return slots.with_words(old, words, followers, self._game)

    def _followers(
        self, row: MatchedRow, key: str, old: Written, edited: Collection[str]
    ) -> list[str]:
        """The languages that have no words of their own under `key`, as far as the list knows."""
        if key == "text" and old is None and slots.has_rules(row.design, self._game):
            return []  # They keep their generated text.
        languages, cells = self._game.languages, row.entry.cells
        # One string for every language is the first language's, until it is translated.
        is_shared = not isinstance(old, Mapping) and languages[0] in edited
        new = cells.get(Slot(key, languages[0]))
        if old and new and is_east_asian(str(old)) != is_east_asian(str(new)):
            is_shared = False  # This is its translation.
        if not (is_shared or (row.last and row.last.is_made)):
            return []
        return [code for code in languages if cells.get(Slot(key, code)) is None]

    def _is_wanted(self, row: MatchedRow, slot: Slot, value: Value | None) -> bool:
        design = row.design
        if isinstance(value, str) and "?" in value:
            old = slots.printed(design, slot, self._language)
            if has_lost_letters(old, value):
                message = Message(
                    '"{old}" has become "{value}", since the file\'s encoding lacks its letters',
                    old=old,
                    value=value,
                )
                raise ContentError(Diagnostic("encoding", message, row.entry.span, SAVE_AS_UNICODE))
        if other := row.misplaced_language(slot, value):
            message = Message(
                "some cells repeat the game's {other} words, and are not used for {part}",
                other=other,
                part=slot.part,
            )
            fix = Message("if the list is in {other}, give --lang {other}", other=other)
            self._report.warn("import-conflict", message, Span(row.entry.span.file), fix)
            return False
        if slot.key != "text" or not slots.has_rules(design, self._game):
            return True
        if value is None and not slots.typed(design, slot, self._language):
            return False
        if self._reword:
            return self._reword == "list"
        now, new = slots.printed(design, slot, self._language), slots.as_cell(value)
        message = Message(
            "{title} has rules, and the list would change its words but not what it does",
            title=design.title,
        )
        fix = Message(
            'it says "{now}"\n'
            'the list says "{new}"\n'
            "give --words list to print the list's words, or --words rules to keep the "
            "card's",
            now=now,
            new=new,
        )
        choices = {
            "rules": Message('keep "{now}"', now=now),
            "list": Message('print "{new}"', new=new) if new else Message("word it from its rules"),
        }
        try:
            fault = Diagnostic("changed-words", message, row.entry.span, fix)
            return self._ask(Question(fault, choices)) == "list"
        except ContentError as refusal:
            self.unanswered += refusal.diagnostics[: _QUESTIONS - len(self.unanswered)]
            return False

    def _note(self, row: MatchedRow, slot: Slot, value: Value | None) -> None:
        design = row.design
        is_plain = len(self._game.languages) == 1 and slot.part == self._language
        name = slot.key if is_plain or not slot.part else f"{slot.key} ({slot.part})"
        old = slots.printed(design, slot, self._language)
        self.changes.append(f'{design.title}: {name} "{old}" -> "{slots.as_cell(value)}"')
        if row.overrules(slot):
            self._overrule(row, name, slots.typed(design, slot, self._language))

    def _overrule(self, row: MatchedRow, name: str, old: str) -> None:
        if not self._editor.owns(row.design):
            return  # The base game keeps its own value.
        title, copy = row.design.title, self._editor.back_up(row.design.entry.span.file)
        message = Message(
            '"{name}" of {title} differs between the list and the YAML', name=name, title=title
        )
        if row.last or row.stamp:
            message = Message(
                '"{name}" of {title} was changed in both the list and the YAML',
                name=name,
                title=title,
            )
        fix = Message(
            "the list's value is used; the YAML had: {old}\nthe file as it was is kept in {copy}",
            old=old,
            copy=copy,
        )
        self._report.warn("import-conflict", message, row.entry.span, fix)

    def _update_copies(self, row: MatchedRow) -> bool:
        design, entry = row.design, row.entry
        gone = row.last.gone if row.last and not design.copies else None
        had = sum(gone.counts) if gone else design.copies
        count = had
        if row.is_count_edited() and entry.copies != had:
            if len(gone.counts if gone else design.variants) > 1:
                message = Message(
                    "{title} keeps its {had} copies, which are variants",
                    title=design.title,
                    had=had,
                )
                self._report.warn(
                    "import-conflict", message, entry.span, Message("change them in the YAML")
                )
            else:
                if row.overrules_count(had):
                    self._overrule(row, "copies", str(had))
                count = entry.copies
        if count == design.copies:
            return False
        counts: tuple[int, ...] | None = (count,)
        if gone and count == had:
            counts = (
                gone.counts[: len(design.variants)] if "variants" in design.entry else gone.counts
            )
            counts = counts if gone.is_own else None
        self._editor.set_copies(design, counts)
        self.changes.append(
            Message(
                "{title}: copies {copies} -> {count}",
                title=design.title,
                copies=design.copies,
                count=count,
            )
        )
        return True


def _by_key(cells: Cells) -> dict[str, dict[str, Value | None]]:
    keys: dict[str, dict[str, Value | None]] = {}
    for (key, part), value in cells.items():
        keys.setdefault(key, {})[part] = value
    return keys
