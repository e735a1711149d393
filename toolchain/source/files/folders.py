"""The folders that a game's files are in. An expansion has its base game's as well as its own."""

import os
from pathlib import Path, PureWindowsPath

from toolchain.diagnostics import Span
from toolchain.records import record
from toolchain.source.files.paths import as_text, game_id, is_inside


@record
class Folders:
    paths: tuple[Path, ...]
    """The game's own folder, then its base's, then the base of that."""

    def holding(self, file: Path) -> Path:
        """The folder that `file` belongs to, or the game's own for a file that is in none."""
        if len(self.paths) == 1:
            return self.paths[0]
        around = [path for path in self.paths if file.is_relative_to(path)]
        around = around or [path for path in self.paths if is_inside(path, file)]
        return max(around, key=lambda path: len(path.parts), default=self.paths[0])

    def start_of(self, written: str, span: Span | None) -> Path:
        """The folder that the path `written` at `span` starts from.

        It is that of the YAML which names it, unless only another of the folders has such a file.
        """
        nearest = self.holding(span.file) if span else self.paths[0]
        parts = PureWindowsPath(written).parts
        found = (at for at in (nearest, *self.paths) if os.path.lexists(at.joinpath(*parts)))
        return next(found, nearest)

    def name_of(self, file: Path) -> str:
        """`cards.yaml`, or `../orchard/cards.yaml` for a base's file, wherever the base is."""
        folder = self.holding(file)
        if not file.is_relative_to(folder):
            return as_text(file.name)
        inner = as_text(file.relative_to(folder).as_posix())
        return inner if folder == self.paths[0] else f"../{game_id(folder)}/{inner}"

    def file_named(self, name: str) -> Path:
        """The file that `name_of` calls `name`."""
        for folder in self.paths[1:]:
            if name.startswith(prefix := f"../{game_id(folder)}/"):
                return folder / name.removeprefix(prefix)
        return self.paths[0] / name
