"""Makes the edits of an import in the YAML files, and keeps a copy of what they overrule."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from toolchain.source.files.saving import File, own_path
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
        self._overrides: dict[str, dict[str, object]] = {}
        """The keys that change a design of the base game, by its id."""
        self._addresses: dict[int, Address] = {
            id(entry): (kind.list_key, index)
            for kind in game.kinds.values()
            for root in game.own_files
            for index, entry in enumerate(root.get(kind.list_key) or ())
        }

    def owns(self, design: Design) -> bool:
        """False for a design of the game that this one extends."""
        return id(design.entry) in self._addresses

    def add(self, kind: str, values: Mapping[str, object]) -> None:
        list_key = self._game.kinds[kind].list_key
        if kind not in self._homes:
            self._homes[kind] = self.file(self._game.folder / f"{list_key}.yaml")
        self._homes[kind].append([list_key], values)

    def change(self, design: Design, changes: Mapping[str, object]) -> None:
        """Sets keys of the design's entry. A value of None deletes its key."""
        if not self.owns(design):
            self._overrides.setdefault(design.id, {}).update(changes)
            return
        address = self._addresses[id(design.entry)]
        if {"name", "text"} & {*changes} and "id" not in design.entry:
            changes = {**changes, "id": design.id}  # It was made from them, and rules may name it.
        self.file(design.entry.span.file).update(address, changes)

    def set_copies(self, design: Design, counts: Sequence[int] | None) -> None:
        """`counts` has one number for each variant. None makes the design inherit its copies."""
        if "variants" not in design.entry:
            self.change(design, {"copies": None if counts is None else sum(counts)})
        elif self._game.is_own(design.entry.span_of("variants")):
            address, file = self._addresses[id(design.entry)], self.file(design.entry.span.file)
            for index, count in enumerate(counts or ()):
                file.update([*address, "variants", index], {"copies": count})
        elif counts:
            variants = zip(design.entry["variants"], counts, strict=False)
            self.change(design, {"variants": [{**each, "copies": n} for each, n in variants]})

    def write_overrides(self) -> None:
        """Gives an expansion an entry for each design of its base that was changed."""
        for key, changes in self._overrides.items():
            self.add(self._game.designs[key].kind, {"id": key, **changes})
        self._overrides.clear()

    def back_up(self, path: Path) -> str:
        """Keeps a file as it was, and gives the copy's path within the game."""
        file, folder = self.file(path), self._game.folder
        if file.path not in self.backups:
            digest = hashlib.sha256(file.original or b"").hexdigest()[:8]
            copy = folder / BACKUP_FOLDER / f"{file.path.stem}-{digest}{file.path.suffix}"
            self.backups[file.path] = File(own_path(folder, copy), file.original)
        return self.backups[file.path].path.relative_to(folder).as_posix()

    def file(self, path: Path) -> YamlFile:
        if path not in self.files:
            self.files[path] = YamlFile(path)
        return self.files[path]
