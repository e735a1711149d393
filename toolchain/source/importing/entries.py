"""Turns a list's cards into a game's entries, with the fields, types and decks that they need."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toolchain.diagnostics import Report, Span
from toolchain.source.ids import IdMaker, slug
from toolchain.source.importing.columns import Column, Options, Sheet
from toolchain.source.importing.export import design_cells
from toolchain.source.importing.pictures import Pictures
from toolchain.source.importing.rows import Card
from toolchain.source.importing.table import letter
from toolchain.source.kinds import BUILT_IN_FIELDS, reserved_keys
from toolchain.source.model import Field, Game, Text
from toolchain.source.parser import plain_value

_HEX = re.compile(r"#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?")
_WHOLE = re.compile(r"(-?\d+)[.,]0{1,2}")
_ICON = re.compile(r"(?<![A-Za-z\\]):([a-z][a-z0-9_]*):")
_TAG_BREAK = re.compile("[,;，、\n]")


@dataclass
class Entry:
    kind: str
    values: dict[str, Any]
    """Without its `id`."""
    given_id: str
    span: Span


@dataclass
class Needs:
    """What the game must declare before the entries are valid."""

    fields: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    """By kind and id."""
    types: dict[str, dict[str, str]] = field(default_factory=dict)
    decks: dict[str, str] = field(default_factory=dict)


class EntryMaker:
    def __init__(
        self, game: Game, file: Path, options: Options, icons: Collection[str], report: Report
    ) -> None:
        self._game, self._options, self._icons = game, options, icons
        self._language = options.language or game.languages[0]
        self.needs = Needs()
        self.pictures = Pictures(file, game.folder, report)
        self.keys: dict[Column, str] = {}
        """For each column, the key that it went to."""
        self._declared = {k: f for kind in game.kinds.values() for k, f in kind.fields.items()}
        self._parts = {
            f"{key}_{choice}": (key, choice)
            for key, declared in self._declared.items()
            for choice in (declared.choices if declared.type == "numbers" else ())
        }
        self._types = _by_name({(t.kind, t.id): t.name for t in game.types.values()})
        self._decks = _by_name({("", deck): name for deck, name in game.decks.items()})
        self._type_ids = IdMaker(game.types)

    def entries(self, cards: Sequence[Card], has_sheets: bool) -> list[Entry]:
        """An entry for each design: rows that are alike add up to its copies."""
        by_sheet: dict[int, list[Card]] = {}
        for card in cards:
            by_sheet.setdefault(id(card.sheet), []).append(card)
        designs: dict[str, Entry] = {}
        for group in by_sheet.values():
            keys = self._keys(group[0].sheet, group)
            for card in group:
                entry = self._entry(card, keys, has_sheets)
                likeness = repr((entry.kind, entry.given_id, entry.values))
                entry = designs.setdefault(likeness, entry)
                entry.values["copies"] = entry.values.get("copies", 0) + card.copies
        return list(designs.values())

    def _keys(self, sheet: Sheet, cards: Sequence[Card]) -> list[tuple[Column, str]]:
        maker = IdMaker({*reserved_keys(), *BUILT_IN_FIELDS, *sheet.indexes})
        keys = []
        for column in sorted(sheet.columns, key=lambda c: (c.role != "name", c.role != "text")):
            cells = [cell for card in cards if (cell := card.row.cells[column.index])]
            key = column.role
            if not self._suits(column, cells):
                stem = slug(column.header, 40) or f"column_{letter(column.index).lower()}"
                stem = "serial" if key == "id" else f"column_{stem}" if stem[0].isdigit() else stem
                is_reserved = stem in reserved_keys() or stem in BUILT_IN_FIELDS
                key = stem if stem == "icon" and self._are_icons(cells) else ""
                key = key or maker.make(f"{stem}_text" if is_reserved else stem)
            self.keys[column] = key
            keys.append((column, key))
        return keys

    def _are_icons(self, cells: Sequence[str]) -> bool:
        designs = self._game.designs.values()
        in_use = {design_cells(d, self._game, self._language).get("icon") for d in designs}
        return all(cell in self._icons or cell in in_use for cell in cells)

    def _suits(self, column: Column, cells: Sequence[str]) -> bool:
        """Whether the cells can be what their header suggests."""
        if column.role in self._options.roles:
            return True
        match column.role:
            case "id":
                is_new = (cell for cell in cells if cell not in self._game.designs)
                are_words = all(cell == slug(cell) and not cell[0].isdigit() for cell in is_new)
                return are_words and len(set(cells)) == len(cells)
            case "kind":
                return all(cell in self._game.kinds for cell in cells)
            case "color":
                return all(_HEX.fullmatch(cell) or cell in self._game.palette for cell in cells)
            case "type" | "deck":
                return all(map(slug, cells))
        return bool(column.role)

    def _entry(self, card: Card, keys: Sequence[tuple[Column, str]], has_sheets: bool) -> Entry:
        cells = [(column, key, card.row.cells[column.index]) for column, key in keys]
        kind = next((cell for _, key, cell in cells if key == "kind" and cell), self._options.kind)
        entry = Entry(kind if kind in self._game.kinds else self._options.kind, {}, "", card.span)
        for column, key, cell in cells:
            if cell and key not in ("kind", "copies"):
                self._put(entry, column, key, cell)
        if has_sheets:
            self._put(entry, Column(0, "Sheet"), "sheet", card.sheet.table.sheet)
        return entry

    def _put(self, entry: Entry, column: Column, key: str, cell: str) -> None:
        values = entry.values
        declared = self._game.kinds[entry.kind].fields.get(key)
        if key == "id":
            entry.given_id = slug(cell)
        elif key == "type":
            values[key] = self._type(entry.kind, cell)
        elif key == "deck":
            values[key] = self._decks.get(("", slug(cell))) or slug(cell)
            if values[key] not in self._game.decks:
                self.needs.decks.setdefault(values[key], cell)
        elif key == "tags":
            values[key] = list(filter(None, map(slug, _TAG_BREAK.split(cell))))
        elif key in self._parts and not declared:
            whole, choice = self._parts[key]
            values.setdefault(whole, {})[choice] = _number(cell)
        elif declared and declared.type == "art":
            if picture := self.pictures.take(cell, entry.span):
                values[key] = picture
            else:
                self._put(entry, column, f"{key}_file", cell)
        elif key in ("name", "text") or (declared and declared.type == "text"):
            self._put_text(values, column, key, self._markup(cell))
        elif declared:
            values[key] = _typed(cell, declared)
        else:
            values[key] = self._new_field(entry.kind, column, key, cell)

    def _put_text(self, values: dict[str, Any], column: Column, key: str, text: str) -> None:
        if column.language or isinstance(values.get(key), dict):
            known = values.get(key, {})
            known = known if isinstance(known, dict) else {self._language: known}
            values[key] = {**known, column.language or self._language: text}
        else:
            values[key] = text

    def _markup(self, cell: str) -> str:
        """Keeps `:word:` as it is typed unless there is such an icon."""
        return _ICON.sub(lambda m: m[0] if m[1] in self._icons else f"\\:{m[1]}\\:", cell)

    def _type(self, kind: str, cell: str) -> str:
        if (kind, slug(cell)) not in self._types:
            self._types[kind, slug(cell)] = made = self._type_ids.make(slug(cell))
            own_kind = {} if kind == "card" else {"kind": kind}
            self.needs.types[made] = {"id": made, **own_kind, "name": cell}
        return self._types[kind, slug(cell)]

    def _new_field(self, kind: str, column: Column, key: str, cell: str) -> Any:
        """Its type is the narrowest that all its values have."""
        value = _number(cell)
        found = "text" if isinstance(value, str) else "boolean" if type(value) is bool else "number"
        name = {"name": column.header} if column.header not in ("", key) else {}
        declared = self.needs.fields.setdefault((kind, key), {"type": found, **name})
        if declared["type"] != found:
            declared["type"] = "text"
        return self._markup(cell) if found == "text" else value


def _by_name(named: dict[tuple[str, str], Text]) -> dict[tuple[str, str], str]:
    """Finds an id by itself or by its name in any language."""
    found = {(kind, slug(n)): key for (kind, key), name in named.items() for n in name.values()}
    return found | {(kind, key): key for kind, key in named}


def _number(cell: str) -> Any:
    whole = _WHOLE.fullmatch(cell)
    is_boolean = cell.lower() in ("true", "false")
    return plain_value(whole[1] if whole else cell.lower() if is_boolean else cell)


def _typed(cell: str, declared: Field) -> Any:
    if declared.type == "choice" and cell not in declared.choices:
        names = _by_name({("", choice): name for choice, name in declared.choices.items()})
        return names.get(("", slug(cell)), cell)
    return _number(cell) if declared.type in ("number", "boolean") else cell
