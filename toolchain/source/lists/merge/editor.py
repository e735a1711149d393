"""Makes the edits of an import in the YAML files, and keeps a copy of what they overrule."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.source.files.saving import File, own_path
from toolchain.source.lists.merge.slots import Written
from toolchain.source.model import Design, Game
from toolchain.source.yaml.edit import Address, YamlFile

BACKUP_FOLDER = ".cards/before-import"


class Editor:
    def __init__(self, game: Game, settings: YamlFile) -> None:
        self._game = game
        self.files = {settings.path: settings}
        self.backups: dict[Path, File] = {}
        self._homes: dict[str, YamlFile] = {}
        """The file that new designs go to, by their kind."""
        self._addresses: dict[int, Address] = {
            id(entry): (kind.list_key, index)
            for kind in game.kinds.values()
            for root in game.own_files
            for index, entry in enumerate(root.get(kind.list_key) or ())
        }

    def owns(self, design: Design) -> bool:
        """False for a design of the game that this one extends."""
        return id(design.entry) in self._addresses

    def add(self, kind: str, values: Mapping[str, Written]) -> None:
        list_key = self._game.kinds[kind].list_key
        if kind not in self._homes:
            self._homes[kind] = self.file(self._game.folder / f"{list_key}.yaml")
        self._homes[kind].append([list_key], values)

    def change(self, design: Design, changes: Mapping[str, Written], row: Span) -> None:
        """Sets keys of the design's entry. A value of None deletes its key."""
        address = self._address(design, row)
        if {"name", "text"} & {*changes} and "id" not in design.entry:
            changes = {**changes, "id": design.id}  # It was made from them, and rules may name it.
        self.file(design.entry.span.file).update(address, changes)

    def set_copies(self, design: Design, counts: Sequence[int] | None, row: Span) -> None:
        """`counts` has one number for each variant. None makes the design inherit its copies."""
        address, file = self._address(design, row), self.file(design.entry.span.file)
        if "variants" not in design.entry:
            file.update(address, {"copies": None if counts is None else sum(counts)})
            return
        for index, count in enumerate(counts or ()):
            file.update([*address, "variants", index], {"copies": count})

    def back_up(self, path: Path) -> str:
        """Keeps a file as it was, and gives the copy's path within the game."""
        file, folder = self.file(path), self._game.folder
        if file.path not in self.backups:
            digest = hashlib.sha256(file.original or b"").hexdigest()[:8]
            copy = folder / BACKUP_FOLDER / f"{file.path.stem}-{digest}{file.path.suffix}"
            self.backups[file.path] = File(own_path(folder, copy), file.original)
        return self.backups[file.path].path.relative_to(folder).as_posix()

    def _address(self, design: Design, row: Span) -> Address:
        if not self.owns(design):
            message = Message(
                "{title} belongs to the base game, which an import never changes",
                title=design.title,
            )
            fix = Message("import the list into the base game, or give the row an id of its own")
            raise ContentError(Diagnostic("import-conflict", message, row, fix))
        return self._addresses[id(design.entry)]

    def file(self, path: Path) -> YamlFile:
        if path not in self.files:
            self.files[path] = YamlFile(path)
        return self.files[path]
