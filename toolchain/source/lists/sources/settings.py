"""The lists that a game remembers, under `sources` in its game.yaml."""

import codecs
import re
from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.tree import YamlMap

KEYS = (
    *("name", "text", "copies", "type", "deck", "cost", "color", "art", "icon", "subtitle"),
    *("flavor", "back_art", "back_text", "tags", "id", "kind"),
)
"""The built-in keys that a column can fill. game.schema.json lists the same."""
_USE = re.compile(r"(\w+)(?: ([^\s(]+))?(?: \((.+)\))?")


@record
class Use:
    """What becomes of a column. It is written as `name (fr)`, `field power`, `note` or `ignore`."""

    how: Literal["key", "field", "note", "ignore"]
    key: str = ""
    """The key or the field that it fills. A field without one is named after its header."""
    language: str = ""

    @staticmethod
    def read(written: str) -> "Use":
        if not (match := _USE.fullmatch(written)):
            raise ValueError(written)
        word, key, language = match.groups("")
        if word in ("field", "note"):
            return Use("field" if word == "field" else "note", key, language)
        return IGNORE if word == "ignore" else Use("key", word, language)

    def __str__(self) -> str:
        words = ("" if self.how == "key" else self.how, self.key)
        return " ".join(filter(None, (*words, self.language and f"({self.language})")))


IGNORE = Use("ignore")


@record
class Source:
    id: str
    file: str
    """Its path from the game's folder."""
    sheets: tuple[str, ...] = ()
    headers: Mapping[str, int] = field(default_factory=dict)
    """The header's row, or 0 for none, by sheet. The sheet "" stands for all."""
    columns: Mapping[str, Use] = field(default_factory=dict)
    """By title."""
    types: Mapping[str, str] = field(default_factory=dict)
    """The type that a cell stands for, where it is neither the type's id nor its name."""
    kind: str = "card"
    language: str = ""
    encoding: str = ""
    separator: str = ""
    span: Span | None = field(default=None, compare=False)

    def header(self, sheet: str) -> int | None:
        return self.headers.get(sheet, self.headers.get(""))

    def checked_encoding(self) -> str | None:
        """The encoding's usual name, or None to detect it. Raises `ContentError` if unknown."""
        if not self.encoding:
            return None
        try:
            "a".encode(self.encoding)  # Some codecs, such as zlib, are not for text.
            return codecs.lookup(self.encoding).name
        except (LookupError, ValueError):
            message = Message('no encoding is called "{encoding}"', encoding=self.encoding)
            fault = Diagnostic("encoding", message, self.span, Message("try utf-8, gbk or cp1252"))
            raise ContentError(fault) from None

    def written(self) -> dict[str, object]:
        """Its keys in game.yaml, with None for those that are left out."""
        rows = set(self.headers.values())
        return {
            "file": self.file,
            "kind": None if self.kind == "card" else self.kind,
            "lang": self.language or None,
            "encoding": self.encoding or None,
            "separator": self.separator or None,
            "sheets": list(self.sheets) or None,
            "header": rows.pop() if len(rows) == 1 else dict(self.headers) or None,
            "columns": {title: str(use) for title, use in self.columns.items()} or None,
            "types": dict(self.types) or None,
        }


def sources_of(game: Game) -> list[Source]:
    section = game.settings.get("sources") or {}
    return [_read(id, entry) for id, entry in section.items()]


def _read(id: str, entry: YamlMap) -> Source:
    header = entry.get("header", {})
    rows = header if isinstance(header, dict) else {"": header}
    return Source(
        id,
        entry["file"],
        tuple(map(as_typed, entry.get("sheets", ()))),
        {sheet: int(row) for sheet, row in rows.items()},
        {title: Use.read(use) for title, use in entry.get("columns", {}).items()},
        {cell: as_typed(type) for cell, type in entry.get("types", {}).items()},
        as_typed(entry.get("kind", "card")),
        entry.get("lang", ""),
        as_typed(entry.get("encoding")),
        entry.get("separator", ""),
        entry.span_of("file"),
    )


def remember(source: Source, settings: YamlFile) -> None:
    settings.update(["sources", source.id], source.written())
