"""Takes back the declaration of a field whose column has been given another use."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from toolchain.diagnostics import Report
from toolchain.source.lists.merge.editor import Editor
from toolchain.source.model import Game
from toolchain.source.yaml.parser import parse_text, read_bytes

_PROSE = ("name", "text", "flavor", "subtitle")


def drop_unused_fields(keys: Collection[str], kind: str, game: Game, editor: Editor) -> None:
    """Deletes each of these fields, unless a design, a rule, a layout or a chapter still has it."""
    for key in keys:
        field = game.kinds[kind].fields.get(key)
        if not (field and field.span and game.is_own(field.span)) or _is_used(key, game, editor):
            continue
        root = next(root for root in game.own_files if root.span.file == field.span.file)
        is_top = kind == "card" and key in root.get("fields", ())
        holder, file = [] if is_top else ["kinds", kind], editor.file(field.span.file)
        file.update([*holder, "fields"], {key: None})
        if is_top and not _edited(file.path, editor)["fields"]:
            file.update(holder, {"fields": None})


def _is_used(key: str, game: Game, editor: Editor) -> bool:
    word = re.compile(rf"(?<!\w){re.escape(key)}(?!\w)")
    paths = {*(root.span.file for root in game.own_files), *editor.files}
    roots = [{**_edited(path, editor), "sources": None} for path in paths]
    sections = [list(root.values()) for root in roots]  # A section's own name is no use of a field.
    chapters = (read_bytes(path) for path in game.folder.rglob("*.md") if path.is_file())
    is_cited = any(word.search(chapter.decode(errors="replace")) for chapter in chapters)
    return is_cited or _mentions(word, sections) > 1  # One is its declaration.


def _edited(path: Path, editor: Editor) -> Mapping[str, object]:
    root: Mapping[str, object] = parse_text(editor.file(path).draft(), path, Report()) or {}
    return root


def _mentions(word: re.Pattern[str], node: object, is_prose: bool = False) -> int:
    """How many keys and values have the word. Prose has it only if it has placeholders."""
    if isinstance(node, dict):
        return sum(
            _mentions(word, key) + _mentions(word, value, is_prose or key in _PROSE)
            for key, value in node.items()
        )
    if isinstance(node, list):
        return sum(_mentions(word, item) for item in node)
    return isinstance(node, str) and (not is_prose or "{" in node) and bool(word.search(node))
