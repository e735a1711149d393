"""Turns the values that a schema has accepted into those of the model."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from toolchain.diagnostics import Report, Span, closest, suggest
from toolchain.messages import Message
from toolchain.source.files.folders import Folders
from toolchain.source.files.paths import resolve_file
from toolchain.source.game.nouns import noun, unknown
from toolchain.source.model import Field, Text
from toolchain.source.text.languages import as_typed, read_text
from toolchain.source.yaml.tree import YamlList, YamlMap, as_number

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


def full_color(written: str) -> str:
    """`#rrggbb` for `#rgb` or `#RRGGBB`."""
    return (written if len(written) == 7 else "#" + "".join(2 * c for c in written[1:])).lower()


@lru_cache(maxsize=256)
def _hex_color(written: str) -> str | None:
    return full_color(written) if _HEX.fullmatch(written) else None


def _as_hex_or_in_palette(name: str) -> Message:
    """The fix for a colour that the palette lacks, which may be one that layouts know."""
    from PIL.ImageColor import colormap, getrgb

    if name.lower() not in colormap:
        return Message('write "#rrggbb" in quotes, or add the name to "palette" in game.yaml')
    return Message(
        'only layouts and markup know that name; write "{hex}" in quotes, or add the name to '
        '"palette" in game.yaml',
        hex=f"#{bytes(getrgb(name)[:3]).hex()}",
    )


def name_from_id(id: str) -> str:
    return id.replace("_", " ").capitalize()


def tags_of(layers: Iterable[YamlMap]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(as_typed(tag) for layer in layers for tag in layer.get("tags", ())))


def is_in_words(value: object) -> bool:
    """Whether a condition or an effect is `{text: …}`, which is printed and never run."""
    return isinstance(value, YamlMap) and list(value) == ["text"]


@dataclass
class Values:
    """Reads texts, colours, files and fields, with one game's languages, palette and folders."""

    folders: Folders
    languages: tuple[str, ...]
    report: Report
    palette: dict[str, str] = field(default_factory=dict)
    files: dict[tuple[Path, str], Path] = field(default_factory=dict)
    """By the folder of the YAML that names each, and the path that it writes."""

    def place(self, span: Span) -> str:
        """`cards.yaml:14`, for a message that names a second place."""
        return f"{self.folders.name_of(span.file)}:{span.line}"

    def text(self, parent: YamlMap, key: str, label: str = "") -> Text | None:
        return read_text(parent, key, self.languages, self.report, label)

    def name(self, parent: YamlMap | None, default: str, label: str = "") -> Text:
        """The `name` of `parent`, else the id `default` as words."""
        written = self.text(parent, "name", label) if parent else None
        return written or dict.fromkeys(self.languages, name_from_id(default))

    def color(self, parent: YamlMap, key: str, label: str = "") -> str | None:
        written: str | None = parent.get(key)
        if written is None:
            return None
        if color := _hex_color(written):
            return color
        if written not in self.palette:
            fix = suggest(written, self.palette)
            if not closest(written, self.palette):
                fix = _as_hex_or_in_palette(written)
            message = Message('no colour is called "{written}"', written=written)
            self.report.error("unknown-color", message, parent.span_of(key), fix, label)
        return self.palette.get(written)

    def file(self, parent: YamlMap, key: str, label: str = "") -> Path | None:
        written, span = parent[key], parent.span_of(key)
        if (path := self.files.get(named := (self.folders.holding(span.file), written))) is None:
            start = self.folders.start_of(written, span)
            if path := resolve_file(start, written, span, self.report, label):
                self.files[named] = path
        return path

    def fields(self, layer: YamlMap, fields: Mapping[str, Field], label: str) -> dict[str, object]:
        """The values of the `fields` that `layer` has, without the faulty ones."""
        found = {}
        for key in layer:
            if key in fields and (value := self._field(layer, fields[key], label)) is not None:
                found[key] = value
        return found

    def _field(self, layer: YamlMap, declared: Field, label: str) -> object:
        key, value = declared.id, layer[declared.id]
        match declared.type:
            case "number" if type(value) in (int, float):
                return value
            case "number" if (number := as_number(value)) is not None and str(number) == value:
                return number
            case "text" | "number":
                return self.text(layer, key, label)
            case "color":
                return self.color(layer, key, label)
            case "art":
                return self.file(layer, key, label)
            case "choice" | "reference":
                return as_typed(value)
            case "numbers":
                return {choice: int(value.get(choice, 0)) for choice in declared.choices}
            case "boolean":
                return value
            case "condition" | "effect" if is_in_words(value):
                return self.text(value, "text", label)
        return None

    def entries(self, parent: YamlMap, key: str) -> Iterator[YamlMap]:
        """The entries of the list under `key`. Anything else there is a fault."""
        items = parent.get(key)
        if isinstance(items, YamlList):
            for index, item in enumerate(items):
                if isinstance(item, YamlMap):
                    yield item
                elif item is not None:
                    message = Message('each item of "{key}" must be keys with values', key=key)
                    fix = Message('write "- name: …", with a space after the colon')
                    self.report.error("wrong-type", message, items.span_of(index), fix)
        elif items is not None:
            fix = Message('start each entry with "- "')
            message = Message('"{key}" must be a list', key=key)
            self.report.error("wrong-type", message, parent.key_span(key), fix)

    def repeated(self, what: str, name: str, span: Span, first: Span) -> None:
        message = Message(
            'the {what} "{name}" is already defined at {place}',
            what=noun(what),
            name=name,
            place=self.place(first),
        )
        self.report.error("repeated-id", message, span, Message("rename or delete one of them"))

    def unknown(
        self, what: str, name: str, span: Span, known: Iterable[str], label: str = ""
    ) -> None:
        self.report.add(unknown(what, name, span, known, label))

    def merged(self, parents: Iterable[YamlMap], key: str, what: str) -> dict[str, YamlMap]:
        """For each name in the `key` sections of `parents`, the section that defines it."""
        found: dict[str, YamlMap] = {}
        for parent in parents:
            section: YamlMap = parent.get(key) or YamlMap(parent.span)
            for name in section:
                if name in found:
                    self.repeated(what, name, section.key_span(name), found[name].key_span(name))
                else:
                    found[name] = section
        return found
