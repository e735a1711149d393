"""Reads a game folder into a `Game`, reporting every fault that it can in one run."""

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from toolchain.diagnostics import (
    ContentError,
    Diagnostic,
    Report,
    Span,
    Stage,
    neighbours,
    sameness,
    suggest,
)
from toolchain.source import limits
from toolchain.source.files.folders import Folders
from toolchain.source.files.locate import absolute, locate_base
from toolchain.source.files.paths import is_inside, settings_file, yaml_files
from toolchain.source.game.designs import DesignReader
from toolchain.source.game.echoes import Echoes
from toolchain.source.game.expansions import inherit_settings, lay_over, with_base
from toolchain.source.game.kinds import deck_name, read_kinds
from toolchain.source.game.map import read_map
from toolchain.source.game.values import Values, full_color
from toolchain.source.model import Design, Game, Kind, Text
from toolchain.source.text.languages import as_typed
from toolchain.source.translation.fallback import fill_in
from toolchain.source.yaml.comments import cut_printed_texts
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.schema import Checker, load_schema
from toolchain.source.yaml.tree import YamlMap

Parse = Callable[[Path, Report, str | None], Any]
_DECLARATIONS = ("palette", "decks", "fields", "kinds")


def load_game(
    folder: Path,
    report: Report,
    drafts: Mapping[Path, str] = {},
    pictures: Mapping[Path, Path] = {},
    parse: Parse = parse_file,
    original: Path | None = None,
) -> Game | None:
    """The game without its faulty parts. None if `game.yaml` itself cannot be used.

    `drafts` are texts to read in place of files, old or new, to check an edit before it is saved.
    `pictures` are files to use in place of those that the edit will copy into the game.
    `parse` may come from a cache, which must hand out copies: loading changes what it is given.
    `original` is the folder that this one is a copy of, where an expansion's base is looked for.
    """
    folder, drafts = absolute(folder), {absolute(path): text for path, text in drafts.items()}
    report.sieves[folder] = echoes = Echoes(folder, drafts)
    faults = _LimitedReport()
    try:
        with without_collector():
            chain = (absolute(original or folder),)
            return _load(folder, faults, drafts, pictures, parse, chain, echoes)
    except ContentError as error:
        report.add_from(Stage.SOURCE, error.diagnostics)
        return None
    finally:
        report.add_from(Stage.SOURCE, faults.diagnostics)


class _LimitedReport(Report):
    """Explaining a fault is slow, and nobody reads thousands of them."""

    def __init__(self) -> None:
        super().__init__()
        self._different: set[object] = set()
        self._places = 0

    def add(self, *diagnostics: Diagnostic) -> None:
        for diagnostic in diagnostics:
            if diagnostic.severity == "error" and diagnostic not in self._seen:
                self._different.add(sameness(diagnostic))
                self._places += 1
            for count, limit in (
                (len(self._different), limits.FAULTS),
                (self._places, limits.REPEATED_FAULTS),
            ):
                if count > limit:
                    message = f"checking stopped here, at the limit of {limit:,} faults"
                    fix = "mend the others, and check again"
                    raise ContentError(Diagnostic("limit", message, diagnostic.span, fix))
            super().add(diagnostic)


@contextmanager
def without_collector() -> Iterator[None]:
    """Loading makes many objects and no cycles, so looking for cycles is time lost."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _load(
    folder: Path,
    report: Report,
    drafts: Mapping[Path, str],
    pictures: Mapping[Path, Path],
    parse: Parse,
    chain: tuple[Path, ...],
    echoes: Echoes,
) -> Game | None:
    """`chain` has the expansions that led to this game, and then the game."""
    main = settings_file(folder) or folder / "game.yaml"
    if main not in drafts and not main.is_file():
        fix = 'write one with "format: 1", "name" and "languages"'
        report.error("missing-file", "the folder has no game.yaml", Span(folder), fix)
        return None
    roots = _read_files(folder, main, report, drafts, parse, echoes.unread)
    settings = roots.get(main)
    if settings is None:
        return None
    base = None
    if settings.get("extends") is not None:
        base = _load_base(settings, parse, chain, echoes)
        inherit_settings(settings, base)
    schema = load_schema("game")
    required = [*schema["required"], *schema["else"]["required"]]
    own_keys = {"properties": schema["properties"], "required": required}
    Checker(own_keys, unquotes=True).prune(settings, report)
    if "languages" not in settings:
        return None
    files = _over_base(tuple(roots.values()), base, parse)
    fill_in(files, settings, report)
    folders = Folders((folder, *(base.folders.paths if base else ())))
    values = Values(folders, tuple(settings["languages"]), report)
    for place, picture in pictures.items():
        values.files[folder, place.relative_to(folder).as_posix()] = picture
    for key in ("minutes", "age", "tagline", "credits"):
        values.text(settings, key)
    _check_declarations(files, report)
    for name, section in values.merged(files, "palette", "colour").items():
        values.palette[name] = full_color(section[name])
    kinds = read_kinds(files, values)
    echoes.lists.update(kind.list_key for kind in kinds.values())
    report.add(*cut_printed_texts(files, kinds, values.languages))
    _check_sections(files, settings, kinds, report)
    reader = DesignReader(files, kinds, values)
    reader.read()
    designs = reader.designs
    _check_references(designs, kinds, reader.faulty_ids, values)
    game = Game(
        folder=folder,
        name=values.name(settings, folder.name),
        languages=values.languages,
        kinds=kinds,
        types=reader.types,
        designs=designs,
        settings=settings,
        files=files,
        players=_players(settings, report),
        decks=_decks(files, designs, kinds, values),
        palette=values.palette,
        map=read_map(files, values),
        faulty_ids=frozenset(reader.faulty_ids),
    )
    return with_base(game, base, report) if base else game


def _load_base(settings: YamlMap, parse: Parse, chain: tuple[Path, ...], echoes: Echoes) -> Game:
    """The extended game. Its errors stop the loading, and its warnings are dropped."""
    name, span = as_typed(settings["extends"]), settings.span_of("extends")
    folder = locate_base(name, chain[-1], span)
    if folder in chain:
        message = f'"{name}" is itself an expansion of this game'
        raise ContentError(Diagnostic("wrong-value", message, span, 'delete one "extends"'))
    if len(chain) > limits.BASES:
        message = f"games extend one another deeper than the limit of {limits.BASES}"
        raise ContentError(Diagnostic("limit", message, span, "merge some of them"))
    faults = _LimitedReport()
    echoes.folders.append(folder)
    base = _load(folder, faults, {}, {}, parse, (*chain, folder), echoes)
    if base is None or faults.errors:
        raise ContentError(*faults.errors)
    return base


def _over_base(own: tuple[YamlMap, ...], base: Game | None, parse: Parse) -> tuple[YamlMap, ...]:
    """The base's files and then `own`. The base's are parsed anew, since loading changes them."""
    if base is None:
        return own
    roots = _read_files(base.folder, base.settings.span.file, Report(), {}, parse, set())
    below = _over_base(tuple(roots.values()), base.base, parse)
    lay_over(own, below, base)
    return (*below, *own)


def _read_files(
    folder: Path,
    main: Path,
    report: Report,
    drafts: Mapping[Path, str],
    parse: Parse,
    unread: set[Path],
) -> dict[Path, YamlMap]:
    """The root of each file. Those that have none that can be used are added to `unread`."""
    roots = {}
    size = 0
    saved = yaml_files(folder, report) if folder.is_dir() else []
    if is_inside(folder, main):
        saved.append(main)
    for file in sorted({*saved, *drafts}, key=lambda path: path.parts):
        size += min(file.stat().st_size, limits.FILE_BYTES) if file.is_file() else 0
        if size > limits.GAME_BYTES:
            message = f"the game's YAML is larger than the limit of {limits.GAME_BYTES >> 20} MB"
            report.error("limit", message, Span(file), "split the game")
            return {}
        faults = Report()
        root = parse(file, faults, drafts.get(file))
        report.add(*faults.diagnostics)
        if isinstance(root, YamlMap):
            roots[file] = root
        elif root is not None:
            message = 'a file must start with a section, such as "cards:"'
            fix = 'put "cards:" above the list, or read it with "cards import"'
            if not isinstance(root, list):
                fix = 'write "key: value", with a space after the colon'
            report.error("wrong-type", message, getattr(root, "span", Span(file, 1)), fix)
            unread.add(file)
        elif faults.errors:
            unread.add(file)
        elif file == main:
            roots[file] = YamlMap(Span(file, 1))
    return roots


def _check_declarations(files: Sequence[YamlMap], report: Report) -> None:
    """Drops each faulty colour, deck, field and kind, and keeps those beside it."""
    declared = [(root, key) for root in files for key in _DECLARATIONS if key in root]
    if not declared:
        return
    schema = load_schema("file")
    definitions = schema["$defs"]
    shapes = Checker({"properties": {key: {"type": "object"} for key in _DECLARATIONS}})
    fields = Checker({**definitions["fields"], "$defs": definitions})
    kind = Checker({**definitions["kind"], "$defs": definitions})
    for root, key in declared:
        shapes.prune(root, report)
        if key == "kinds" and key in root:
            for entry in (entry for entry in root[key].values() if isinstance(entry, YamlMap)):
                if isinstance(entry.get("fields"), YamlMap):
                    fields.prune(entry["fields"], report)
                kind.prune(entry, report)
        if key in root:
            section = Checker({**schema["properties"][key], "$defs": definitions})
            if not section.prune(root[key], report):
                del root[key]


def _check_sections(
    files: Sequence[YamlMap], settings: YamlMap, kinds: Mapping[str, Kind], report: Report
) -> None:
    anywhere = {*load_schema("file")["properties"], *(kind.list_key for kind in kinds.values())}
    main_only = set(load_schema("game")["properties"])
    for root in files:
        known = anywhere | main_only if root is settings else anywhere
        for key in (key for key in root if key not in known):
            fix = suggest(key, known)
            if key in main_only:
                fix = 'move it to game.yaml, or put designs in a list under "cards:"'
            elif not fix.startswith("did"):
                fix = 'put cards under "cards:", or declare a kind with this list under "kinds"'
            report.error("unknown-section", f'unknown section "{key}"', root.key_span(key), fix)


def _players(settings: YamlMap, report: Report) -> tuple[int, int] | None:
    if "players" not in settings:
        return None
    fewest, most = int(settings["players"]["min"]), int(settings["players"]["max"])
    if fewest > most:
        span = settings["players"].span_of("min")
        report.error("wrong-value", '"min" is more than "max"', span, "swap them")
    return min(fewest, most), max(fewest, most)


def _check_references(
    designs: Mapping[str, Design], kinds: Mapping[str, Kind], faulty: set[str], values: Values
) -> None:
    references = {
        kind.id: [field for field in kind.fields.values() if field.type == "reference"]
        for kind in kinds.values()
    }
    ids_of = cache(lambda kind: sorted(key for key in designs if designs[key].kind == kind))
    for design in designs.values():
        for field in references[design.kind]:
            parts = [
                part for layer in design.layers for part in (layer, *layer.get("variants", ()))
            ]
            for part in (part for part in parts if field.id in part):
                name = as_typed(part[field.id])
                if name in faulty or (name in designs and designs[name].kind == field.kind):
                    continue
                values.report.error(
                    "unknown-reference",
                    f'no {field.kind} is called "{name}"',
                    part.span_of(field.id),
                    suggest(name, neighbours(name, ids_of(field.kind))),
                    f"in {design.kind} {design.title}" if part is design.entry else "",
                )


def _decks(
    files: Sequence[YamlMap],
    designs: Mapping[str, Design],
    kinds: Mapping[str, Kind],
    values: Values,
) -> dict[str, Text]:
    declared = {
        name: values.text(section, name) or values.name(None, name)
        for name, section in values.merged(files, "decks", "deck").items()
    }
    lists = {kind.list_key: kind for kind in kinds.values()}
    zones: list[Any] = [root["zones"] for root in files if isinstance(root.get("zones"), dict)]
    known = {*declared, *lists, *(name for section in zones for name in section)}
    used: dict[str, Text] = {}
    for design in designs.values():
        if declared and design.deck not in known and (layer := design.layer_with("deck")):
            values.unknown("deck", design.deck, layer.span_of("deck"), declared)
        if design.deck not in used:
            kind = lists.get(design.deck)
            used[design.deck] = deck_name(kind) if kind else values.name(None, design.deck)
    named = {name: title for name, title in declared.items() if name in used}
    return named | {name: title for name, title in used.items() if name not in named}
