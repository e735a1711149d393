"""A game's designs as the rows of a table that `cards import` reads back."""

from pathlib import Path
from typing import Any

from toolchain.source.cells import guarded
from toolchain.source.model import Design, Game
from toolchain.source.text import as_typed

_ALWAYS = ("id", "kind", "name", "text", "copies")


def list_rows(game: Game, language: str) -> list[list[Any]]:
    """The header, then a row for each design."""
    records = [design_cells(design, game, language) for design in game.designs.values()]
    header = list(dict.fromkeys([*_ALWAYS, *(key for record in records for key in record)]))
    rows = [[record.get(key, "") for key in header] for record in records]
    return [[guarded(c) if isinstance(c, str) else c for c in row] for row in [header, *rows]]


def design_cells(design: Design, game: Game, language: str) -> dict[str, Any]:
    """A design's values by column. A `numbers` field has a column for each choice."""
    cells: dict[str, Any] = {"id": design.id, "kind": design.kind, "copies": design.copies}
    cells |= {key: text[language] for key in ("name", "text") if (text := getattr(design, key))}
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
            cells[key] = value.relative_to(game.folder.resolve()).as_posix()
        elif isinstance(value, dict):
            cells[key] = value[language]
        else:
            cells[key] = as_typed(value) if isinstance(value, bool) else value
    return cells
