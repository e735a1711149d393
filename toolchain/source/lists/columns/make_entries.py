"""Turns a list's cards into entries: each cell becomes the value that the YAML would hold."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache

from toolchain.diagnostics import Span
from toolchain.records import record
from toolchain.source.game.ids import slug
from toolchain.source.lists.columns.declarations import Declarations, by_name
from toolchain.source.lists.columns.entry import Entry, Slot, Value
from toolchain.source.lists.columns.find_cards import Card
from toolchain.source.lists.columns.headers import split_language
from toolchain.source.lists.columns.keywords import keyword_ids, tags_in
from toolchain.source.lists.columns.pictures import Pictures
from toolchain.source.lists.columns.sheet import PICTURE, Column, Sheet
from toolchain.source.lists.sources.settings import Use
from toolchain.source.model import Field, FieldType, Game
from toolchain.source.yaml.tree import plain_value

_WHOLE = re.compile(r"(-?\d+)[.,]0{1,2}")
_ICON = re.compile(r"(?<![A-Za-z\\]):([A-Za-z][A-Za-z0-9_]*):")
_NO_SLOT = ("", "id", "kind", "copies")
Cells = dict[Slot, Value | None]


@record
class _Filler:
    """Puts the cells of one column in their slot."""

    index: int
    slot: Slot
    value: Callable[[str, Span], Value | None]
    keeps_styles: bool = False
    """Whether bold and italic words in the cell are to be so on the card."""


@record
class EntryMaker:
    game: Game
    kind: str
    language: str
    last_uses: Mapping[str, Use]
    """What each column was used for at the last import, by its title."""
    icons: Collection[str]
    pictures: Pictures
    declarations: Declarations
    is_export: bool
    missing_icons: set[str]
    """Gathers each `:word:` that is no icon of the game."""

    def entries(self, sheets: Sequence[tuple[Sheet, Sequence[Card]]]) -> list[Entry]:
        """An entry for each design: rows that are alike add up to its copies."""
        designs: dict[tuple[object, ...], Entry] = {}
        types = _field_types(sheets)
        for sheet, cards in sheets:
            plans: dict[str, tuple[list[_Filler], Cells]] = {}
            for card in cards:
                kind = sheet.cell(card.row, "kind") or self.kind
                kind = kind if kind in self.game.kinds else self.kind
                if kind not in plans:
                    plans[kind] = self._plan(sheet, kind, types, len(sheets) > 1)
                entry = self._entry(card, kind, *plans[kind])
                filled = (tuple(v) if type(v) is list else v for v in entry.cells.values())
                likeness = (kind, entry.given_id, *entry.cells, *filled)
                if first := designs.get(likeness):
                    entry = replace(first, copies=first.copies + entry.copies)
                designs[likeness] = entry
        return list(designs.values())

    def _entry(self, card: Card, kind: str, fillers: Sequence[_Filler], fixed: Cells) -> Entry:
        sheet, row, span = card.sheet, card.row, card.span
        cells: Cells = {}
        for filler in fillers:
            cell = row.cells[filler.index]
            if sheet.table.marked and filler.keeps_styles and cell:
                cell = sheet.table.marked.get((row.number, filler.index), cell)
            cells[filler.slot] = filler.value(cell, span) if cell else None
        for column in sheet.name_translations:
            key, cell = column.use.key, row.cells[column.index]
            if cell and (id := cells.get(Slot(key))):
                self.declarations.translate(key, str(id), column.use.language, cell)
        written = {c.header: row.cells[c.index] for c in sheet.columns} if self.is_export else {}
        given_id = slug(sheet.cell(row, "id")) if sheet.has("id") else ""
        return Entry(kind, given_id, cells | fixed, card.copies, sheet.has("copies"), span, written)

    def _plan(
        self, sheet: Sheet, kind: str, types: Mapping[str, FieldType], has_sheets: bool
    ) -> tuple[list[_Filler], Cells]:
        """How a sheet's columns fill designs of one kind, and the cells that all of them get."""
        fillers: list[_Filler] = []
        for column in sorted(
            sheet.columns, key=lambda c: (c.use.key != "name", c.use.key != "text")
        ):
            if column.use.key not in _NO_SLOT and not self._only_translates(column, sheet):
                self._declare(column, kind, types)
                fillers += self._fillers(column, sheet, kind, types)
        fixed: Cells = {}
        fields = self.game.kinds[kind].fields
        for column in sheet.columns:  # What a column filled before it got another use is emptied.
            last = self.last_uses.get(column.title)
            if last and last.key not in _NO_SLOT and last != column.use:
                fixed[self._slot(last, fields.get(last.key), kind)] = None
        if has_sheets:
            if "sheet" not in fields:
                self.declarations.field(kind, "sheet", "text", "", printed=True)
            fixed[Slot("sheet", self.language)] = sheet.table.sheet
        filled = {filler.slot for filler in fillers}
        keys = {slot.key for slot in filled if not slot.part}
        return fillers, {s: v for s, v in fixed.items() if s not in filled and s.key not in keys}

    def _only_translates(self, column: Column, sheet: Sheet) -> bool:
        """A column such as `Type (fr)` names the card's type in French, and does not choose it."""
        key, language = column.use.key, column.use.language
        if key not in ("type", "deck") or not language:
            return False
        has_plain = any(other.use == Use("key", key) for other in sheet.columns)
        return has_plain or language != self.game.languages[0]

    def _declare(self, column: Column, kind: str, types: Mapping[str, FieldType]) -> None:
        use, declared = column.use, self.game.kinds[kind].fields.get(column.use.key)
        if use.how == "key" or self._number_part(use.key, kind):
            return
        printed, last = use.how == "field", self.last_uses.get(column.title)
        if declared is None:
            name = (
                split_language(column.header, [use.language])[0] if use.language else column.header
            )
            self.declarations.field(kind, use.key, types[use.key], name, printed)
        elif declared.printed != printed and not (last and last.how == use.how):
            self.declarations.print_field(kind, use.key, printed)
        elif last is None and not use.language:
            titles = (title for title, was in self.last_uses.items() if was == use)
            if declared.name and declared.name[self.language] in titles:
                self.declarations.rename_field(kind, use.key, column.header)

    def _number_part(self, key: str, kind: str) -> Slot | None:
        """The slot of a key such as `edges_wit`, which is one choice of a `numbers` field."""
        fields = self.game.kinds[kind].fields
        parts = (Slot(f.id, c) for f in fields.values() if f.type == "numbers" for c in f.choices)
        return None if key in fields else next((p for p in parts if "_".join(p) == key), None)

    def _slot(self, use: Use, field: Field | None, kind: str) -> Slot:
        is_text = use.key in ("name", "text") or (field and field.type == "text")
        if is_text or (field and field.or_text and use.language):
            return Slot(use.key, use.language or self.language)
        return self._number_part(use.key, kind) or Slot(use.key)

    def _fillers(
        self, column: Column, sheet: Sheet, kind: str, types: Mapping[str, FieldType]
    ) -> list[_Filler]:
        use, key, declarations = column.use, column.use.key, self.declarations
        declared = self.game.kinds[kind].fields.get(key)
        is_new = not declared and use.how != "key" and not self._number_part(key, kind)
        field = Field(key, types[key]) if is_new else declared
        if any(other.use.key == key and other.use.language for other in sheet.columns):
            use = replace(use, language=use.language or self.language)
        slot = self._slot(use, field, kind)

        def filler(value: Callable[[str], Value]) -> list[_Filler]:
            once = cache(value)
            return [_Filler(column.index, slot, lambda cell, _: once(cell))]

        if key == "type":
            return [_Filler(column.index, slot, lambda cell, at: declarations.type(kind, cell, at))]
        if key == "deck":
            return filler(declarations.deck)
        if key == "tags":
            ids = keyword_ids(self.game)
            return filler(lambda cell: [ids.get(tag, tag) for tag in tags_in([cell])])
        if field and field.type == "art":
            return self._picture_fillers(column, sheet, kind, slot)
        if key in ("name", "text") or (field and field.type == "text"):
            return [replace(filler(self._markup)[0], keeps_styles=key != "name")]
        if field and field.type == "choice":
            choices = by_name({("", choice): name for choice, name in field.choices.items()})
            return filler(lambda c: c if c in field.choices else choices.get(("", slug(c)), c))
        return filler(_number if not field or field.type in ("number", "boolean") else str)

    def _picture_fillers(
        self, column: Column, sheet: Sheet, kind: str, slot: Slot
    ) -> list[_Filler]:
        """A cell that names no picture to be found is kept in a note, such as `art_file`."""
        fillers, note = [_Filler(column.index, slot, self.pictures.take)], f"{slot.key}_file"
        if any(other.use.key == note for other in sheet.columns):
            return fillers
        if note not in self.game.kinds[kind].fields:
            self.declarations.field(kind, note, "text", "", printed=False)

        def unfound(cell: str, _: Span) -> Value | None:
            return None if self.pictures.has(cell) else self._markup(cell)

        return [*fillers, _Filler(column.index, Slot(note, self.language), unfound)]

    def _markup(self, cell: str) -> str:
        """Keeps `:word:` as it is typed unless there is such an icon."""
        if ":" not in cell:
            return cell
        return _ICON.sub(self._icon, cell)

    def _icon(self, match: re.Match[str]) -> str:
        name = match[1].lower()
        if name in self.icons:
            return f":{name}:"
        self.missing_icons.add(name)
        return f"\\:{name}\\:" if name == match[1] else match[0]


def _field_types(sheets: Sequence[tuple[Sheet, Sequence[Card]]]) -> dict[str, FieldType]:
    """For each field that the list fills, the narrowest type that all its cells have."""
    found: dict[str, set[FieldType]] = {}
    for sheet, cards in sheets:
        for column in (column for column in sheet.columns if column.use.how in ("field", "note")):
            types = found.setdefault(column.use.key, set())
            if column.use.how == "field" and column.is_mostly(PICTURE):
                types.add("art")
            elif column.use.language:
                types.add("text")
            else:
                cells = {card.row.cells[column.index] for card in cards} - {""}
                types.update(_type_of(_number(cell)) for cell in cells)
    return {key: types.pop() if len(types) == 1 else "text" for key, types in found.items()}


def _type_of(value: Value) -> FieldType:
    return "text" if isinstance(value, str) else "boolean" if type(value) is bool else "number"


def _number(cell: str) -> Value:
    whole = _WHOLE.fullmatch(cell)
    is_boolean = cell.lower() in ("true", "false")
    value = plain_value(whole[1] if whole else cell.lower() if is_boolean else cell)
    return value if isinstance(value, int | float) else cell
