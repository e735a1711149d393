"""Brings the pictures that a list names or holds into the game's folder."""

from collections.abc import Mapping
from pathlib import Path

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.source.files.names import folded, safe_stem
from toolchain.source.files.paths import resolve_file
from toolchain.source.files.saving import File, own_path
from toolchain.source.game.ids import IdMaker
from toolchain.source.lists.columns.sheet import PICTURE
from toolchain.source.lists.read.table import Picture
from toolchain.source.yaml.parser import read_bytes


class Pictures:
    def __init__(self, list_file: Path, placed: Mapping[str, Picture], folder: Path) -> None:
        self._source, self._placed, self._folder = list_file.parent, placed, folder
        self._found: dict[str, str | None] = {}
        self._missing: list[tuple[str, Span]] = []
        names = (f"art/{file.name}" for file in folder.glob("art/*"))
        self._spellings = {folded(name): name for name in names}
        self.copies: dict[str, File] = {}
        """By their paths in the game."""

    def take(self, written: str, span: Span) -> str | None:
        """The path in the game of a picture from the workbook, its folder or the game's."""
        if written not in self._found:
            self._found[written] = self._find(written)
        if self._found[written] is None:
            self._missing.append((written, span))
        return self._found[written]

    def has(self, written: str) -> bool:
        """Whether `take` found it."""
        return self._found.get(written) is not None

    def warn_of_missing(self, report: Report) -> None:
        if self._missing:
            (first, span), others = self._missing[0], len(self._missing) - 1
            message = Message(
                'there is no SVG, PNG, JPEG or WebP picture "{first}" beside the list', first=first
            )
            if others:
                message = Message(
                    'there is no SVG, PNG, JPEG or WebP picture "{first}" beside the list, nor '
                    "for {others} more cards",
                    first=first,
                    others=others,
                )
            fix = Message(
                "the names are kept in a note; add the pictures and import again to use them"
            )
            report.warn("missing-file", message, span, fix)

    def _find(self, written: str) -> str | None:
        if written in self._placed:
            return self._copy(Path(written), self._placed[written].data)
        if not PICTURE.fullmatch(written):
            return None
        home = self._folder.resolve()
        beside = resolve_file(self._source, written, None, Report())
        path = beside or resolve_file(self._folder, written, None, Report())
        if path is None or path.is_relative_to(home):
            return path.relative_to(home).as_posix() if path else None
        return self._copy(path, read_bytes(path))

    def _copy(self, path: Path, data: bytes) -> str:
        stems = IdMaker()
        while True:  # A different picture of the same name, in any case, is never overwritten.
            name = f"art/{stems.make(safe_stem(path.stem))}{path.suffix}"
            name = self._spellings.setdefault(folded(name), name)
            copy = File(own_path(self._folder, self._folder / name), data)
            if self.copies.get(name, copy).content() == data and copy.original in (None, data):
                self.copies[name] = copy
                return name
