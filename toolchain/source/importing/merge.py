"""Merges a list's entries into a game, keeping whatever the designer has added since.

`.imported.json` remembers what each list last said. Only a cell that has changed since then
changes a card, so an edit made in the YAML outlives the next import.
"""

import hashlib
import json
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from toolchain.diagnostics import Report, Span
from toolchain.source.edit import Address, YamlFile
from toolchain.source.files import File, TextFile, own_path
from toolchain.source.ids import IdMaker, id_stem
from toolchain.source.importing.entries import Entry, Needs
from toolchain.source.importing.export import design_cells
from toolchain.source.importing.table import unreadable
from toolchain.source.model import Design, Game
from toolchain.source.text import as_typed

MEMORY_FILE = ".imported.json"
BACKUP_FOLDER = ".cards/before-import"
Remembered = dict[str, dict[str, Any]]
"""The values that a list last gave, by the design's id."""


class Merger:
    def __init__(self, game: Game, settings: YamlFile, language: str, report: Report) -> None:
        self._game, self._settings, self._language, self._report = game, settings, language, report
        self.files = {settings.path: settings}
        self.memory = TextFile(own_path(game.folder, game.folder / MEMORY_FILE))
        self.backups: dict[Path, File] = {}
        self.outcomes: Counter[str] = Counter()
        self.rows: dict[str, Span] = {}
        """Where the list has each design."""
        self._addresses: dict[int, Address] = {
            id(entry): (kind.list_key, index)
            for kind in game.kinds.values()
            for root in game.sections(kind.list_key)
            for index, entry in enumerate(root[kind.list_key])
        }

    def merge(self, name: str, entries: Sequence[Entry], keys: set[str]) -> None:
        """`keys` are those that the list has columns for."""
        lists = self._lists()
        before = lists.pop(name, None) or self._renamed(lists, entries)
        others = {key for remembered in lists.values() for key in remembered} - set(before)
        matches = self._match(entries, before, others)
        given = {entry.given_id for entry in entries if entry.given_id} - set(self._game.designs)
        maker = IdMaker({*self._game.designs, *given})
        now: Remembered = {}
        for index, entry in enumerate(entries):
            if design := matches.get(index):
                key = design.id
                self._update(design, entry, before.get(key, {}), keys)
            else:
                is_free = entry.given_id in given and entry.given_id not in now
                key = entry.given_id if is_free else maker.make(self._stem(entry))
                self._add(key, entry)
            now[key], self.rows[key] = entry.values, entry.span
        for key in before:
            if key not in now and key in self._game.designs:
                now[key] = {**before[key], "copies": 0}
                self._retire(self._game.designs[key], before[key], Span(entries[0].span.file))
        self.memory.text = json.dumps({**lists, name: now}, ensure_ascii=False) + "\n"

    def declare(self, needs: Needs) -> None:
        for (kind, key), field in needs.fields.items():
            address = ["fields"] if kind == "card" else ["kinds", kind, "fields"]
            holder = next((r for r in self._game.files if kind in r.get("kinds", ())), None)
            file = self._file(holder.span) if holder and kind != "card" else self._settings
            file.update(address, {key: field if len(field) > 1 else field["type"]})
        for entry in needs.types.values():
            self._settings.append(["types"], entry)
        if needs.decks:  # Once one deck has a name, all need one.
            named = {key for root in self._game.sections("decks") for key in root["decks"]}
            decks = {**self._game.decks, **needs.decks}
            self._settings.update(["decks"], {k: v for k, v in decks.items() if k not in named})

    def _file(self, span: Span) -> YamlFile:
        if span.file not in self.files:
            self.files[span.file] = YamlFile(span.file)
        return self.files[span.file]

    def _lists(self) -> dict[str, Remembered]:
        try:
            return {
                name: {key: {**values} for key, values in remembered.items()}
                for name, remembered in json.loads(self.memory.text or "{}").items()
            }
        except (ValueError, AttributeError, TypeError, RecursionError):
            message = "the record of earlier imports is damaged"
            raise unreadable(self.memory.path, message, "restore it, or delete it") from None

    def _renamed(self, lists: dict[str, Remembered], entries: Sequence[Entry]) -> Remembered:
        """Takes out the list that this one is a new version of, if it has most of its cards."""
        titles = {self._title(entry.values) for entry in entries}
        for name, remembered in lists.items():
            if sum(self._title(v) in titles for v in remembered.values()) > len(remembered) / 2:
                return lists.pop(name)
        return {}

    def _words(self, values: Mapping[str, Any], key: str) -> str:
        value = values.get(key)
        return as_typed(value.get(self._language) if isinstance(value, dict) else value)

    def _title(self, values: Mapping[str, Any]) -> str:
        return self._words(values, "name") or self._words(values, "text")

    def _stem(self, entry: Entry) -> str:
        return id_stem(entry.values.get("name"), entry.values.get("text"), entry.kind)

    def _match(
        self, entries: Sequence[Entry], before: Remembered, others: set[str]
    ) -> dict[int, Design]:
        """Pairs rows with designs: by id, by all their values, by name, and last by text."""
        free = dict(self._game.designs)
        matches = {i: free.pop(e.given_id) for i, e in enumerate(entries) if e.given_id in free}
        likenesses: tuple[Callable[[Mapping[str, Any]], Any], ...] = (
            lambda values: repr([item for item in values.items() if item[0] != "copies"]),
            lambda values: (self._words(values, "name"), self._words(values, "text")),
            lambda values: self._words(values, "name").casefold(),
            lambda values: self._words(values, "text"),
        )
        for likeness in likenesses:
            waiting: dict[Any, deque[Design]] = {}
            for key, design in free.items():
                if key in before or (key not in others and likeness is not likenesses[-1]):
                    values = before.get(key) or {"name": design.name, "text": design.text}
                    waiting.setdefault((design.kind, likeness(values)), deque()).append(design)
            for index, entry in enumerate(entries):
                mark = index not in matches and waiting and likeness(entry.values)
                if mark and (found := waiting.get((entry.kind, mark))):
                    matches[index] = free.pop(found.popleft().id)
        return matches

    def _add(self, key: str, entry: Entry) -> None:
        kind = self._game.kinds[entry.kind]
        values = {
            "id": key,
            **{name: self._over(None, value) for name, value in entry.values.items()},
        }
        inherited = (
            self._game.types[values["type"]].entry if values.get("type") in self._game.types else {}
        )
        if values["copies"] == 1 and not {"copies", "variants"} & {
            *inherited,
            *(kind.defaults or ()),
        }:
            del values["copies"]
        self._file(Span(self._game.folder / f"{kind.list_key}.yaml")).append(
            [kind.list_key], values
        )
        self.outcomes["added"] += 1

    def _update(self, design: Design, entry: Entry, last: dict[str, Any], keys: set[str]) -> None:
        changes: dict[str, Any] = {}
        for key in dict.fromkeys([*entry.values, *last]):
            new, old = entry.values.get(key), design.entry.get(key)
            if (
                new == last.get(key)
                or (new is None and key not in keys)
                or self._has(design, key, new)
            ):
                continue
            if key == "copies" and new == 1 and not last and key not in keys:
                continue  # A list without quantities says nothing of the designer's.
            if key == "copies" and len(design.variants) > 1:
                message = f"{design.title} keeps its {design.copies} copies, which are variants"
                self._report.warn("import-conflict", message, entry.span, "change them in the YAML")
                continue
            changes[key] = self._over(old, new)
            if old is not None and not (key in last and self._has(design, key, last[key])):
                self._overrule(design, key, key in last, entry.span)
        self.outcomes["updated" if changes else "unchanged"] += 1
        if changes and "name" in changes and "id" not in design.entry:
            changes["id"] = design.id  # Rules may name it.
        self._change(design, changes)

    def _overrule(self, design: Design, key: str, was_imported: bool, span: Span) -> None:
        """The list is about to replace a value that the designer typed, so the file is kept."""
        file = self._file(design.entry.span)
        if file.path not in self.backups:
            digest = hashlib.sha256(file.original or b"").hexdigest()[:8]
            copy = (
                self._game.folder / BACKUP_FOLDER / f"{file.path.stem}-{digest}{file.path.suffix}"
            )
            self.backups[file.path] = File(own_path(self._game.folder, copy), file.original)
        how = "was changed in both" if was_imported else "differs between"
        kept = self.backups[file.path].path.relative_to(self._game.folder).as_posix()
        self._report.warn(
            "import-conflict",
            f'"{key}" of {design.title} {how} the list and the YAML',
            span,
            f"the list's value is used; the YAML had: {design.entry[key]}\n"
            f"the file as it was is kept in {kept}",
        )

    def _over(self, old: Any, new: Any) -> Any:
        """`new`, with the languages or numbers that it leaves out taken from `old`."""
        if isinstance(old, dict) and isinstance(new, dict | str):
            return {**old, **(new if isinstance(new, dict) else {self._language: new})}
        if isinstance(new, dict) and set(new) <= set(self._game.languages):
            other = next(iter(new.values())) if old is None else old
            return {language: new.get(language, other) for language in self._game.languages}
        return new

    def _has(self, design: Design, key: str, value: Any) -> bool:
        """Whether the design has this value already: its own, inherited or generated."""
        if key in design.entry and design.entry[key] == value:
            return True
        if isinstance(value, dict):
            held = {"name": design.name, "text": design.text, **design.fields}.get(key)
            return isinstance(held, dict) and all(held.get(k) == v for k, v in value.items())
        cell = design_cells(design, self._game, self._language).get(key)
        written = ", ".join(value) if isinstance(value, list) else as_typed(value)
        return as_typed(cell).strip() == written

    def _retire(self, design: Design, last: dict[str, Any], span: Span) -> None:
        if design.copies and last.get("copies") != 0:
            message = f"{design.title} is no longer in the list, and now has 0 copies"
            self._report.warn(
                "removed-row", message, span, "delete its entry if it is gone for good"
            )
            self._change(design, {"copies": 0})
            self.outcomes["set to 0 copies"] += 1

    def _change(self, design: Design, changes: dict[str, Any]) -> None:
        if not changes:
            return
        file, address = self._file(design.entry.span), self._addresses[id(design.entry)]
        if "copies" in changes and "variants" in design.entry:
            copies = changes.pop("copies")
            for index in range(len(design.variants)):
                file.update([*address, "variants", index], {"copies": copies})
        file.update(address, changes)
