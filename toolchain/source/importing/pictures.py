"""Brings the pictures that a list names into the game's folder."""

from pathlib import Path

from toolchain.diagnostics import Report, Span
from toolchain.source.files import File, own_path
from toolchain.source.ids import IdMaker
from toolchain.source.importing.columns import PICTURE
from toolchain.source.parser import read_bytes
from toolchain.source.paths import resolve_file


class Pictures:
    def __init__(self, list_file: Path, folder: Path, report: Report) -> None:
        self._source, self._folder, self._report = list_file.parent, folder, report
        self._found: dict[str, str | None] = {}
        self._missing: list[tuple[str, Span]] = []
        self.copies: dict[Path, File] = {}

    def take(self, written: str, span: Span) -> str | None:
        """Its path in the game. Only the list's own folder and the game's are searched."""
        if written not in self._found:
            self._found[written] = self._find(written) if PICTURE.fullmatch(written) else None
        if self._found[written] is None:
            self._missing.append((written, span))
        return self._found[written]

    def warn_of_missing(self) -> None:
        if self._missing:
            (first, span), others = self._missing[0], len(self._missing) - 1
            more = f", nor for {others} more cards" if others else ""
            message = f'there is no SVG, PNG or JPEG picture "{first}" beside the list{more}'
            fix = "the names are kept in a field; add the pictures and import again to use them"
            self._report.warn("missing-file", message, span, fix)

    def _find(self, written: str) -> str | None:
        home = self._folder.resolve()
        beside = resolve_file(self._source, written, None, Report())
        path = beside or resolve_file(self._folder, written, None, Report())
        if path is None or path.is_relative_to(home):
            return path.relative_to(home).as_posix() if path else None
        data, stems = read_bytes(path), IdMaker()
        while True:  # A different picture of the same name is never overwritten.
            to = home / "art" / f"{stems.make(path.stem)}{path.suffix}"
            copy = File(own_path(home, to), data)
            if self.copies.get(copy.path, copy).content() == data and copy.original in (None, data):
                self.copies[copy.path] = copy
                return copy.path.relative_to(home).as_posix()
