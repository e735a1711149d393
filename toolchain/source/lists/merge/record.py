"""`.imported.json`: what each list said when it was last imported.

It is the common ancestor in a three-way merge of a list and the YAML.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import NamedTuple, TypedDict

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.files.saving import TextFile, own_path
from toolchain.source.lists.columns.entry import Slot, Value
from toolchain.source.model import Design, Game

RECORD_FILE = ".imported.json"
FORMAT = 2
Cells = Mapping[Slot, Value | None]


class Shelved(NamedTuple):
    """The copies that a design had when its row was deleted."""

    counts: tuple[int, ...]
    """One for each variant. Empty if they are not known."""
    is_own: bool
    """Its entry gave them, and not its type or the default."""


class Seen(NamedTuple):
    """A design's row. A column that has been dropped keeps the cell that it last had."""

    cells: Cells
    quantity: int | None = None
    rows: int | None = None
    """How often the row stood in a list that has no column of quantities."""
    is_made: bool = False
    """The list added the design, so its words stand in for translations that are missing."""
    gone: Shelved | None = None


@record
class SeenList:
    rows: Mapping[str, Seen] = field(default_factory=dict)
    """By the design's id."""
    export: str = ""
    """For a table that `cards list --csv` wrote from this game, its fingerprint."""
    origin: str = ""
    """For one that it wrote from another game, that game's fingerprint."""


class Record:
    def __init__(self, game: Game, language: str) -> None:
        """`language` is that of the list which is being imported."""
        self.file = TextFile(own_path(game.folder, game.folder / RECORD_FILE))
        try:
            stored = json.loads(self.file.text or "{}")
            if "format" not in stored:
                self.lists = {key: _migrated(v, game, language) for key, v in stored.items()}
            elif stored["format"] == FORMAT:
                self.lists = {key: _read_list(value) for key, value in stored["lists"].items()}
            else:
                raise self._unreadable(
                    Message("the record of earlier imports is from a later version"),
                    Message("upgrade cards"),
                )
        except (ValueError, AttributeError, TypeError, KeyError, RecursionError):
            raise self._unreadable(
                Message("the record of earlier imports is damaged"),
                Message("restore it, or delete it"),
            ) from None

    def store(self, name: str, seen: SeenList) -> None:
        self.lists[name] = seen
        lists = {key: _stored_list(each) for key, each in sorted(self.lists.items())}
        self.file.text = json.dumps({"format": FORMAT, "lists": lists}, ensure_ascii=False) + "\n"

    def _unreadable(self, message: str, fix: str) -> ContentError:
        return ContentError(Diagnostic("unreadable-list", message, Span(self.file.path), fix))


class _StoredRow(TypedDict, total=False):
    cells: dict[str, Value | None]
    quantity: int
    rows: int
    made: bool
    gone: tuple[Sequence[int], bool]


class _StoredList(TypedDict):
    export: str
    origin: str
    rows: dict[str, _StoredRow]


def _stored_list(seen: SeenList) -> _StoredList:
    slots = {slot for row in seen.rows.values() for slot in row.cells}
    names = {slot: f"{slot.key}.{slot.part}" if slot.part else slot.key for slot in slots}
    rows = {}
    for key, row in seen.rows.items():
        stored: _StoredRow = {"cells": {names[s]: v for s, v in row.cells.items()}}
        if row.quantity is not None:
            stored["quantity"] = row.quantity
        if row.rows is not None:
            stored["rows"] = row.rows
        if row.is_made:
            stored["made"] = True
        if row.gone:
            stored["gone"] = row.gone
        rows[key] = stored
    return {"export": seen.export, "origin": seen.origin, "rows": rows}


def _read_list(stored: _StoredList) -> SeenList:
    names = {name for row in stored["rows"].values() for name in row["cells"]}
    slots = {name: Slot(*name.split(".", 1)) for name in names}
    rows = {}
    for key, row in stored["rows"].items():
        gone = row.get("gone")
        rows[key] = Seen(
            {slots[name]: value for name, value in row["cells"].items()},
            int(row["quantity"]) if "quantity" in row else None,
            int(row["rows"]) if "rows" in row else None,
            bool(row.get("made")),
            Shelved(tuple(map(int, gone[0])), bool(gone[1])) if gone else None,
        )
    return SeenList(rows, str(stored["export"]), str(stored["origin"]))


def _migrated(
    stored: Mapping[str, Mapping[str, Value | dict[str, Value]]], game: Game, usual: str
) -> SeenList:
    """Format 1 has each design's values as the YAML would, and does not say their language."""
    votes = Counter([usual])  # It wins a tie.
    for key, values in stored.items():
        design = game.designs.get(key)
        for name, text in (("name", design.name), ("text", design.text)) if design else ():
            votes.update(code for code, words in (text or {}).items() if words == values.get(name))
    language = votes.most_common(1)[0][0]
    fields = (field for kind in game.kinds.values() for field in kind.fields.values())
    texts = {"name", "text", *(field.id for field in fields if field.type == "text")}
    rows = {}
    for key, values in stored.items():
        cells: dict[Slot, Value | None] = {}
        for name, value in values.items():
            if isinstance(value, dict):
                cells |= {Slot(name, part): each for part, each in value.items()}
            elif name != "copies":
                cells[Slot(name, language if name in texts else "")] = value
        # It does not say whether the count came from a column or from repeated rows, either.
        count = int(str(values.get("copies", 1)))
        is_made = _is_untranslated(game.designs.get(key))
        rows[key] = Seen(cells, count, count, is_made, None if count else Shelved((), True))
    return SeenList(rows)


def _is_untranslated(design: Design | None) -> bool:
    words = design and (design.name or design.text)
    return bool(words and len(set(words.values())) == 1)
