"""A game's designs as the rows of a table that `cards import` reads back.

The last column holds a fingerprint of each cell as it was exported. By it an import tells the cells
that were edited in the spreadsheet from those that the YAML has merely moved on from.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from toolchain.records import record
from toolchain.source.model import Design, Game
from toolchain.source.text.cells import fingerprint, guarded
from toolchain.source.text.languages import as_typed

_ALWAYS = ("id", "kind", "name", "text", "copies")
_STAMP_HEADER = re.compile(r"exported \((\S+)\)")


@record
class Stamp:
    """What a row's last cell says of the row as it was exported."""

    game: str
    """The fingerprint of the game's id."""
    export: str
    """The fingerprint of the whole table."""
    id: str
    language: str
    cells: Mapping[str, str]
    """By header, the fingerprints of the cells. An empty cell may have none."""

    def had(self, header: str, cell: str) -> bool:
        return self.cells.get(header, fingerprint("")) == fingerprint(cell)


def list_rows(game: Game, language: str) -> list[list[str]]:
    """The header, then a row for each design."""
    records = [design_cells(design, game, language) for design in game.own_designs]
    header = list(dict.fromkeys([*_ALWAYS, *(key for cells in records for key in cells)]))
    opening = f"{fingerprint(game.id)} {fingerprint(repr((language, records)))}"
    rows = [[*header, f"exported ({language})"]]
    for design in records:
        marks = " ".join(f"{key}:{fingerprint(str(cell))}" for key, cell in design.items())
        values = (design.get(key, "") for key in header)
        cells = [guarded(value) if isinstance(value, str) else str(value) for value in values]
        rows.append([*cells, f"{opening} {design['id']} {marks}"])
    return rows


def exported_language(headers: Iterable[str]) -> str | None:
    """The language of a table that `list_rows` wrote, and None for any other table."""
    return next((match[1] for match in map(_STAMP_HEADER.fullmatch, headers) if match), None)


def read_stamp(row: Mapping[str, str]) -> Stamp | None:
    """`row` has its cells by header. None for a row that was added, or copied under a new id."""
    language = exported_language(row)
    words = row.get(f"exported ({language})", "").split()
    if language is None or len(words) < 4:
        return None
    game, export, design_id, *marks = words
    stamp = Stamp(game, export, design_id, language, dict(m.partition(":")[::2] for m in marks))
    return stamp if stamp.had("id", row.get("id", design_id)) else None


def design_cells(design: Design, game: Game, language: str) -> dict[str, object]:
    """A design's values by column. A `numbers` field has a column for each choice."""
    cells: dict[str, object] = {"id": design.id, "kind": design.kind, "copies": design.copies}
    cells |= {
        key: text[language] for key, text in (("name", design.name), ("text", design.text)) if text
    }
    if design.type:
        cells["type"] = design.type
    if design.layer_with("deck"):
        cells["deck"] = design.deck
    if design.tags:
        cells["tags"] = ", ".join(design.tags)
    declared = game.kinds[design.kind].fields
    for key, value in design.fields.items():
        if key not in declared or declared[key].type in ("condition", "effect"):
            continue
        if declared[key].type == "numbers":
            cells |= {f"{key}_{choice}": number for choice, number in value.items()}
        elif isinstance(value, Path):
            cells[key] = as_typed(layer[key]) if (layer := design.layer_with(key)) else ""
        elif isinstance(value, dict):
            cells[key] = value[language]
        else:
            cells[key] = as_typed(value) if isinstance(value, bool) else value
    return cells
