"""Checks new designs against the whole game without writing, and then saves them."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from toolchain.authoring.editor_support.settings import (
    SCHEMA_FILE,
    refresh_schema,
    schema_line,
    set_up_editors,
)
from toolchain.authoring.forms.form import NewDesign
from toolchain.authoring.own_copy import make_own_copy, own_folder
from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.publish.kit import Kit, make_kit
from toolchain.publish.options import Options, Selection
from toolchain.render.art.pictures import MAX_BYTES
from toolchain.rules.compiler import Compiled, compile_game
from toolchain.rules.meaning.idle import CANNOT_ACT
from toolchain.source.files.paths import resolve_file, settings_file
from toolchain.source.files.reading import Parse
from toolchain.source.files.saving import File, save
from toolchain.source.game.designs import CUSTOM_FOLDER
from toolchain.source.game.ids import IdMaker, id_stem, slug
from toolchain.source.loader import load_game
from toolchain.source.model import Design, Game
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.parser import parse_file, parse_text


@dataclass(frozen=True)
class Draft:
    """A game as it would be with some new designs."""

    folder: Path
    ids: tuple[str, ...]
    compiled: Compiled | None
    """None if there is an error."""
    diagnostics: tuple[Diagnostic, ...]
    """Those of a new design have no span, since it is in no file yet."""
    keys: Mapping[Diagnostic, str]
    """For each of those, the entry's key that it is about, or nothing."""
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
        is_new_copy = not settings_file(own_folder(self.folder))
        home = make_own_copy(self.folder)
        files = [File(to, source.read_bytes()) for to, source in self.pictures.items()]
        files += self.files
        saved = save(home, (f.moved(home / f.path.relative_to(self.folder)) for f in files))
        (set_up_editors if is_new_copy else refresh_schema)(self.compiled.game, home)
        return saved


def make_draft(
    game: Game, new: Sequence[NewDesign], custom: bool = True, parse: Parse = parse_file
) -> Draft:
    """`game` has no errors. A custom design gets a file of its own under custom/.

    One that the game has already, key for key, is not added again.
    """
    edit, report = _Edit(game, custom), Report()
    ids = tuple(dict.fromkeys(edit.add(design, report) for design in new))
    compiled, kits = (None, {}) if report.errors else _try(edit, ids, report, parse)
    keys = _unplaced(report.diagnostics, edit.added, edit.files)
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


class _Edit:
    def __init__(self, game: Game, custom: bool) -> None:
        self.game, self._custom = game, custom
        self.files: dict[Path, YamlFile] = {}
        self.pictures: dict[Path, Path] = {}
        self.added: dict[str, tuple[Path, str]] = {}
        """The file and the list of each new id."""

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
        self.added[id] = (path, list_key)
        return id


def _try(
    edit: _Edit, ids: Sequence[str], report: Report, parse: Parse
) -> tuple[Compiled | None, dict[str, Kit]]:
    """Loads, compiles and draws, for as long as there is no error."""
    drafts = {path: file.draft() for path, file in edit.files.items()}
    loaded = load_game(edit.game.folder, report, drafts, edit.pictures, parse)
    if loaded is None or report.errors:
        return None, {}
    compiled = compile_game(loaded, report)
    if report.errors:
        return None, {}
    options = Options(selection=Selection(ids=frozenset(ids)))
    kits: dict[str, Kit] = {}
    for language in loaded.languages:
        assets = next((kit.renderer.assets for kit in kits.values()), None)
        kits[language] = make_kit(compiled.game, report, language, options, assets)
    for id in edit.added:
        report.add(*_warnings(compiled.game, compiled.game.designs[id]))
    return compiled, kits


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
            # Named by its content too, so that it never takes another picture's place.
            digest = hashlib.sha256(source.read_bytes()).hexdigest()[:8]
            name = f"{slug(source.stem)}-{digest}{source.suffix.lower()}"
            yield field.id, beside / "art" / name, source.resolve()


def _warnings(game: Game, design: Design) -> Iterator[Diagnostic]:
    others = [d for d in game.designs.values() if d.kind == design.kind and d is not design]
    if design.name and (twin := next((d for d in others if d.name == design.name), None)):
        where = game.folders.name_of(twin.entry.span.file)
        message = Message(
            '"{name}" is also the name of a design in {file}', name=design.title, file=where
        )
        fix = Message("both are kept; delete the other if this one replaces it")
        yield Diagnostic("repeated-name", message, design.entry.span_of("name"), fix, "", "warning")
    for field in game.kinds[design.kind].fields.values():
        named = game.designs.get(design.fields.get(field.id, "")) if field.kind else None
        if named and design.executable and not named.executable:
            message = Message(
                "{card} is playable, and its {field} {other} is print-only",
                card=design.title,
                field=field.id,
                other=named.title,
            )
            fix = Message(
                "give {other} rules, or the computer will play as if it had no {field}",
                other=named.title,
                field=field.id,
            )
            span = design.entry.span_of(field.id)
            yield Diagnostic("print-only-reference", message, span, fix, severity="warning")
        if field.type != "numbers" or field.id not in design.fields:
            continue
        shipped = [each for each in others if not each.custom and field.id in each.fields]
        totals = {each.title: sum(each.fields[field.id].values()) for each in shipped}
        total = sum(design.fields[field.id].values())
        best = max(totals, key=totals.__getitem__, default="")
        if totals and total > totals[best]:
            yield Diagnostic(
                "above-the-rest",
                Message(
                    "the {field} of {card} total {total}, more than those of any {kind} that "
                    "comes with the game",
                    field=field.id,
                    card=design.title,
                    total=total,
                    kind=design.kind,
                ),
                design.entry.span_of(field.id),
                Message("the highest total is {total}, of {card}", total=totals[best], card=best),
                severity="warning",
            )


def _unplaced(
    diagnostics: Sequence[Diagnostic],
    entries: Mapping[str, tuple[Path, str]],
    files: Mapping[Path, YamlFile],
) -> dict[Diagnostic, str]:
    """The new designs' faults, each with its key, and any errors that they cause elsewhere."""
    found: dict[Diagnostic, str] = {}
    roots = {p: parse_text(f.draft(), p, Report()) for p, f in files.items()}
    lines: dict[tuple[Path, int], tuple[str, str]] = {}
    for id, (path, list_key) in entries.items():
        entry = next(each for each in reversed(roots[path][list_key]) if str(each.get("id")) == id)
        for key in entry:
            for line in range(entry.key_span(key).line, _last_line(entry, key) + 1):
                lines[path, line] = (id, key)
    for fault in diagnostics:
        if fault.span and fault.span[:2] in lines:
            id, key = lines[fault.span[:2]]
            key = "" if key == "id" and fault.code != "wrong-type" else key
            label = (
                Message('in "{key}" of {id}', key=key, id=id) if key else Message("in {id}", id=id)
            )
            # A card that would be saved as playable must do what it says.
            severity = "error" if fault.code == CANNOT_ACT else fault.severity
            found[replace(fault, span=None, label=label, severity=severity)] = key
        elif fault.severity == "error":
            found[fault] = ""
    return found


def _last_line(parent: Any, key: object) -> int:
    value = parent[key]
    inner = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    return max([parent.span_of(key).line, *(_last_line(value, each) for each in inner)])
