"""Checks new or changed designs against the whole game without writing, and then saves them."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from toolchain.authoring.advice import waiting_warning, warnings_about
from toolchain.authoring.editor_support.settings import (
    SCHEMA_FILE,
    schema_line,
)
from toolchain.authoring.forms.form import NewDesign
from toolchain.authoring.overflow import blamed_on_text
from toolchain.authoring.own_copy import save_in_own_copy
from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.publish.kit import Kit, make_kit
from toolchain.publish.options import Options, Selection
from toolchain.records import record
from toolchain.render.art.pictures import MAX_BYTES
from toolchain.rules.compiler import Compiled, compile_game
from toolchain.rules.meaning.idle import CANNOT_ACT
from toolchain.source.files.paths import resolve_file
from toolchain.source.files.reading import Parse
from toolchain.source.files.saving import File
from toolchain.source.game.designs import CUSTOM_FOLDER, RULE_KEYS
from toolchain.source.game.ids import IdMaker, id_stem, slug
from toolchain.source.loader import load_game
from toolchain.source.model import Design, Game
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.parser import parse_file, parse_text
from toolchain.source.yaml.tree import YamlList, YamlMap


@record
class Draft:
    """A game as it would be with some new or changed designs."""

    folder: Path
    ids: tuple[str, ...]
    compiled: Compiled | None
    """None if there is an error."""
    diagnostics: tuple[Diagnostic, ...]
    """Those of a new design have no span, since it is in no file yet."""
    keys: Mapping[Diagnostic, str]
    """For each of those, the part of the entry that it is about, or nothing. A part is a key such
    as `cost`, an item such as `do.2`, or a text in one language such as `name.zh`."""
    kits: Mapping[str, Kit]
    """The new designs' faces, by language."""
    files: tuple[YamlFile, ...]
    pictures: Mapping[Path, Path]
    """For each picture that will be copied into the game, where it is now."""

    @property
    def designs(self) -> list[Design]:
        """With their generated text. Empty if there is an error."""
        return [self.compiled.game.designs[id] for id in self.ids] if self.compiled else []

    def save(self) -> list[Path]:
        """Gives the files written. An installed game is copied under ./content first."""
        if self.compiled is None:
            raise ContentError(*self.diagnostics)
        pictures = [File(to, source.read_bytes()) for to, source in self.pictures.items()]
        return save_in_own_copy(self.folder, [*pictures, *self.files], self.compiled.game)


def make_draft(
    game: Game, new: Sequence[NewDesign], custom: bool = True, parse: Parse = parse_file
) -> Draft:
    """`game` has no errors. A custom design gets a file of its own under custom/.

    One that the game has already, key for key, is not added again.
    """
    edit, report = _Edit(game, custom), Report()
    ids = tuple(dict.fromkeys(edit.change(d) if d.changes else edit.add(d, report) for d in new))
    languages: dict[Diagnostic, str] = {}
    compiled, kits = (None, {}) if report.errors else _try(edit, ids, report, parse, languages)
    keys = _unplaced(report.diagnostics, edit, languages, compiled.game if compiled else None)
    is_refused = any(fault.severity == "error" for fault in keys)
    return Draft(
        game.folder,
        ids,
        None if report.errors or is_refused else compiled,
        tuple(keys),
        {fault: key for fault, key in keys.items() if fault.span is None},
        kits,
        tuple(edit.files.values()),
        edit.pictures,
    )


def index_in_file(game: Game, design: Design, file: YamlFile) -> int:
    """Where the design stands in its list. Raises `ContentError` if the file has changed."""
    root = parse_text(file.text, file.path, Report())
    entries = root.get(game.kinds[design.kind].list_key) if isinstance(root, dict) else None
    for index, entry in enumerate(entries if isinstance(entries, list) else ()):
        is_there = isinstance(entry, YamlMap) and entry.span == design.entry.span
        if is_there and str(entry.get("id", design.id)) == design.id:
            return index
    message = Message("nothing was saved: the file was changed meanwhile")
    raise ContentError(Diagnostic("file-changed", message, Span(file.path), Message("try again")))


def picture_name(given: PurePath, content: bytes) -> str:
    """A picture's name in a game. The hash in it keeps it from replacing another picture."""
    return f"{slug(given.stem)}-{hashlib.sha256(content).hexdigest()[:8]}{given.suffix.lower()}"


class _Place(NamedTuple):
    file: Path
    list_key: str
    position: int | None = None
    """None for an entry that is added."""
    must_act: bool = True
    """False if its rules are left as they were, so that their old warnings stop no edit."""


class _Edit:
    def __init__(self, game: Game, custom: bool) -> None:
        self.game, self._custom = game, custom
        self.files: dict[Path, YamlFile] = {}
        self.pictures: dict[Path, Path] = {}
        self.added: dict[str, _Place] = {}
        """Where each new or changed design is."""

    def change(self, design: NewDesign) -> str:
        """Gives its id, which stays even if it came from a name that now changes."""
        old, changes = self.game.designs[design.changes], dict(design.entry)
        path, list_key = old.entry.span.file, self.game.kinds[old.kind].list_key
        file = self.files.setdefault(path, YamlFile(path))
        position = index_in_file(self.game, old, file)
        if "id" not in old.entry and ("name" in changes or ("text" in changes and not old.name)):
            changes["id"] = old.id
        if changes:
            file.update([list_key, position], changes)
        fields = self.game.kinds[old.kind].fields.values()
        ruling = {*RULE_KEYS, "type", "tags", "deck", *(f.id for f in fields if f.type == "effect")}
        self.added[old.id] = _Place(path, list_key, position, bool(changes.keys() & ruling))
        return old.id

    def add(self, design: NewDesign, report: Report) -> str:
        """Gives its id."""
        game, entry, list_key = self.game, dict(design.entry), self.game.kinds[design.kind].list_key
        root = game.folder / CUSTOM_FOLDER if self._custom else game.folder
        for key, to, source in _outside_pictures(game, design, root):
            entry[key], self.pictures[to] = to.relative_to(game.folder).as_posix(), source
        for old in game.own_designs:
            is_alike = (old.kind, old.custom) == (design.kind, self._custom)
            if is_alike and {"id": old.id, **old.entry} == {"id": old.id, **entry}:
                return old.id
        if not entry.get("id") and (namesake := _namesake_in_base(game, design)):
            report.add(namesake)
        taken = {*game.designs, *self.added}
        stem = id_stem(entry.get("name"), entry.get("text"), design.kind)
        id: str = entry.get("id") or IdMaker(taken).make(stem)
        if id in taken:
            report.error(
                "repeated-id",
                Message('the id "{id}" is taken', id=id),
                None,
                Message("choose another, or none"),
            )
        path = (
            root / f"{design.kind}-{slug(id)}.yaml" if self._custom else _usual_file(game, design)
        )
        if path not in self.files:
            has_schema = (game.folder / SCHEMA_FILE).is_file()
            opening = schema_line(path.relative_to(game.folder)) if has_schema else ""
            self.files[path] = YamlFile(path, opening)
        self.files[path].append([list_key], {"id": id, **entry})
        self.added[id] = _Place(path, list_key)
        return id


def _try(
    edit: _Edit, ids: Sequence[str], report: Report, parse: Parse, languages: dict[Diagnostic, str]
) -> tuple[Compiled | None, dict[str, Kit]]:
    """Loads, compiles and draws, for as long as there is no error.

    `languages` gains the language in which each fault of a face was first met.
    """
    drafts = {path: file.draft() for path, file in edit.files.items()}
    loaded = load_game(edit.game.folder, report, drafts, edit.pictures, parse)
    if loaded is None or report.errors:
        return None, {}
    compiled = compile_game(loaded, report)
    if report.errors:
        return None, {}
    # A card may print the text of one that it names.
    naming = (d.id for d in loaded.designs.values() if any(v in ids for v in d.fields.values()))
    options = Options(selection=Selection(ids=frozenset([*ids, *naming])))
    kits: dict[str, Kit] = {}
    for language in loaded.languages:
        assets = next((kit.renderer.assets for kit in kits.values()), None)
        kit = kits[language] = make_kit(compiled.game, met := Report(), language, options, assets)
        designs = [compiled.game.designs[id] for id in ids]
        for fault in (blamed_on_text(each, kit.renderer, designs) for each in met.diagnostics):
            languages.setdefault(fault, language)
            report.add(fault)
    for id in edit.added:
        report.add(*warnings_about(compiled.game, compiled.game.designs[id]))
    return compiled, kits


def _namesake_in_base(game: Game, design: NewDesign) -> Diagnostic | None:
    """The fault if a new design has the name of a base's, which it may be meant to change."""
    if game.base is None or not (name := design.entry.get("name")):
        return None
    names = {str(n).casefold() for n in (name.values() if isinstance(name, Mapping) else [name])}
    for old in (old for old in game.base.designs.values() if old.kind == design.kind):
        for same in (n for n in (old.name or {}).values() if n.casefold() in names):
            message = Message(
                '{base} has a design called "{name}" too', base=game.base.id, name=same
            )
            fix = Message(
                'to change that one, write an entry with "id: {id}"; to keep both, give this one '
                "an id, as with --set id={id}_2",
                id=old.id,
            )
            return Diagnostic("repeated-name", message, None, fix)
    return None


def _usual_file(game: Game, design: NewDesign) -> Path:
    """The file with most designs of its type, else of its kind."""
    own = (d for d in game.designs.values() if game.is_own(d.entry.span))
    alike = [d for d in own if d.kind == design.kind and not d.custom]
    alike = [each for each in alike if each.type == design.entry.get("type")] or alike
    files = Counter(each.entry.span.file for each in alike)
    fresh = game.folder / f"{game.kinds[design.kind].list_key}.yaml"
    return max(files, key=files.__getitem__, default=fresh)


def _outside_pictures(
    game: Game, design: NewDesign, beside: Path
) -> Iterator[tuple[str, Path, Path]]:
    """For each picture given from elsewhere: its key, its place in the game, and its file."""
    for field in game.kinds[design.kind].fields.values():
        written = design.entry.get(field.id) if field.type == "art" else None
        if written is None or resolve_file(game.folder, written, None, Report()):
            continue
        source = Path(os.path.expanduser(written))  # noqa: PTH111 - Path's raises on ~nobody.
        if os.path.isfile(source) and source.stat().st_size <= MAX_BYTES:  # noqa: PTH113
            name = picture_name(source, source.read_bytes())
            yield field.id, beside / "art" / name, source.resolve()


def _unplaced(
    diagnostics: Sequence[Diagnostic],
    edit: _Edit,
    languages: Mapping[Diagnostic, str],
    game: Game | None,
) -> dict[Diagnostic, str]:
    """The new designs' faults, each with its part, and any errors that they cause elsewhere."""
    found: dict[Diagnostic, str] = {}
    roots = {p: parse_text(f.draft(), p, Report()) for p, f in edit.files.items()}
    lines: dict[tuple[Path, int], tuple[str, YamlMap]] = {}
    for id, (path, list_key, position, _) in edit.added.items():
        entries = roots[path][list_key]
        added = (each for each in reversed(entries) if str(each.get("id")) == id)
        entry = next(added) if position is None else entries[position]
        for line in range(entry.span.line, max(_last_line(entry, key) for key in entry) + 1):
            lines[path, line] = (id, entry)
    for fault in diagnostics:
        if fault.span and fault.span[:2] in lines:
            id, entry = lines[fault.span[:2]]
            key, item = _part_at(entry, fault.span)
            key = "" if key == "id" and fault.code != "wrong-type" else key
            label = (
                Message('in "{key}" of {id}', key=key, id=id) if key else Message("in {id}", id=id)
            )
            if game and (advice := waiting_warning(game, id, fault)):
                found[advice] = ""
                continue
            # A card that would be saved as playable must do what it says.
            is_idle = fault.code == CANNOT_ACT and edit.added[id].must_act
            severity = "error" if is_idle else fault.severity
            part = key and ".".join(filter(None, [key, item or languages.get(fault)]))
            found[replace(fault, span=None, label=label, severity=severity)] = part
        elif fault.severity == "error":
            found[fault] = ""
    return found


def _part_at(entry: YamlMap, span: Span) -> tuple[str, str]:
    """The key at this place in an entry and, in a list of steps or rules, the item's number."""
    place = span[1:3]
    if place == entry.span[1:3]:
        return "", ""
    earlier = (key for key in entry if entry.key_span(key)[1:3] <= place)
    key = max(earlier, key=entry.key_span, default="")
    if not isinstance(items := entry.get(key), YamlList):
        return key, ""
    return key, str(sum(items.span_of(n)[1:3] <= place for n in range(len(items))) or "")


def _last_line(parent: Any, key: object) -> int:
    value = parent[key]
    inner = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    return max([parent.span_of(key).line, *(_last_line(value, each) for each in inner)])
