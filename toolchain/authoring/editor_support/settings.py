"""The files that make an editor complete and check a game's YAML."""

import json
import os
from contextlib import suppress
from pathlib import Path

from toolchain.diagnostics import ContentError
from toolchain.source.files.paths import is_inside
from toolchain.source.files.saving import File, TextFile, own_path, save
from toolchain.source.model import Game

SCHEMA_FILE = Path(".cards/schema.json")
_MARK = "# yaml-language-server: $schema="
_VS_CODE = {
    "settings.json": {"yaml.schemas": {f"./{SCHEMA_FILE.as_posix()}": ["**/*.yaml", "**/*.yml"]}},
    "extensions.json": {"recommendations": ["redhat.vscode-yaml"]},
}


def set_up_editors(game: Game, folder: Path | None = None) -> list[Path]:
    """Writes the schema, and names it at the top of each YAML file. `folder` has a copy of it."""
    folder = folder or game.folder
    files = [_schema_file(game, folder)]
    for root in game.own_files:
        path = root.span.file.relative_to(game.folder)
        file = TextFile(folder / path)
        if _MARK not in file.text:
            file.text = schema_line(path, "\r\n" if "\r\n" in file.text else "\n") + file.text
        files.append(file)
    for name, settings in _VS_CODE.items():  # For the files that the designer has yet to make.
        path = folder / ".vscode" / name
        if is_inside(folder, path) and not os.path.lexists(path):
            files.append(File(path, f"{json.dumps(settings, indent=2)}\n".encode()))
    return save(folder, files)


def schema_line(path: Path, newline: str = "\n") -> str:
    """The first line of the file at `path` from the game's folder."""
    return f"{_MARK}{'../' * (len(path.parts) - 1) or './'}{SCHEMA_FILE.as_posix()}{newline}"


def refresh_schema(game: Game, folder: Path | None = None) -> None:
    """Keeps up the schema of a game that has one. It is no reason for a command to fail."""
    folder = folder or game.folder
    if (folder / SCHEMA_FILE).is_file() and not (folder / SCHEMA_FILE).is_symlink():
        with suppress(OSError, ContentError):
            save(folder, [_schema_file(game, folder)])


def _schema_file(game: Game, folder: Path) -> File:
    from toolchain.authoring.editor_support.schema import editor_schema

    text = json.dumps(editor_schema(game), ensure_ascii=False, separators=(",", ":"))
    return File(own_path(folder, folder / SCHEMA_FILE), f"{text}\n".encode())
