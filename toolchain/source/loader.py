"""Reads a game folder into a `Game`, reporting every fault that it can in one run."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, Stage, sameness
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.echoes.sieve import Echoes
from toolchain.source.files.folders import Folders
from toolchain.source.files.locate import absolute, locate_base
from toolchain.source.files.paths import settings_file
from toolchain.source.files.reading import Parse, read_files
from toolchain.source.game.designs import DesignReader
from toolchain.source.game.expansions import inherit_settings, lay_over, with_base
from toolchain.source.game.kinds import lists_out_of_settings, read_kinds
from toolchain.source.game.map import read_map
from toolchain.source.game.references import check_references, read_decks
from toolchain.source.game.sections import check_declarations, check_sections
from toolchain.source.game.values import Values, full_color
from toolchain.source.library.parts import over_library
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed
from toolchain.source.translation.fallback import fill_in
from toolchain.source.yaml.comments import cut_printed_texts
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.schema import Checker, load_schema
from toolchain.source.yaml.tree import YamlMap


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
    """A report that stops the loading after very many errors, since each is slow to explain."""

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
                    message = Message(
                        "checking stopped here, at the limit of {limit:,} faults", limit=limit
                    )
                    fix = Message("mend the others, and check again")
                    raise ContentError(Diagnostic("limit", message, diagnostic.span, fix))
            super().add(diagnostic)


@contextmanager
def without_collector() -> Iterator[None]:
    """Pauses the garbage collector, which is slow on the many objects that a game is made of."""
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
        fix = Message('write one with "format: 1", "name" and "languages"')
        report.error("missing-file", Message("the folder has no game.yaml"), Span(folder), fix)
        return None
    roots = read_files(folder, main, report, drafts, parse, echoes.unread)
    echoes.files.extend(roots)
    settings = roots.get(main)
    if settings is None:
        return None
    own, base = (*lists_out_of_settings(settings, roots.values()), *roots.values()), None
    if settings.get("extends") is not None:
        base = _load_base(settings, parse, chain, echoes)
        inherit_settings(settings, base)
    schema = load_schema("game")
    required = [*schema["required"], *schema["else"]["required"]]
    own_keys = {"properties": schema["properties"], "required": required}
    Checker(own_keys, unquotes=True).prune(settings, report)
    if "languages" not in settings:
        return None
    files = _over_base(own, base, parse)
    files, library = over_library(files, settings, base, parse, report)
    fill_in(files, settings, report)
    folders = Folders((folder, *(base.folders.paths if base else ())))
    values = Values(folders, tuple(settings["languages"]), report)
    for place, picture in pictures.items():
        values.files[folder, place.relative_to(folder).as_posix()] = picture
    for key in ("minutes", "age", "tagline", "credits"):
        values.text(settings, key)
    check_declarations(files, report)
    for name, section in values.merged(files, "palette", "colour").items():
        values.palette[name] = full_color(section[name])
    kinds = read_kinds(files, values)
    echoes.lists.update(kind.list_key for kind in kinds.values())
    report.add(*cut_printed_texts(files, kinds, values.languages))
    check_sections(files, settings, kinds, report)
    reader = DesignReader(files, kinds, values)
    reader.read()
    designs = reader.designs
    check_references(designs, kinds, reader.faulty_ids, values)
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
        decks=read_decks(files, designs, kinds, values),
        palette=values.palette,
        map=read_map(files, values),
        faulty_ids=frozenset(reader.faulty_ids),
        library=library,
    )
    return with_base(game, base, report) if base else game


def _load_base(settings: YamlMap, parse: Parse, chain: tuple[Path, ...], echoes: Echoes) -> Game:
    """The extended game. Its errors stop the loading, and its warnings are dropped."""
    name, span = as_typed(settings["extends"]), settings.span_of("extends")
    folder = locate_base(name, chain[-1], span)
    if folder in chain:
        message = Message('"{name}" is itself an expansion of this game', name=name)
        raise ContentError(
            Diagnostic("wrong-value", message, span, Message('delete one "extends"'))
        )
    if len(chain) > limits.BASES:
        message = Message(
            "games extend one another deeper than the limit of {limit}", limit=limits.BASES
        )
        raise ContentError(Diagnostic("limit", message, span, Message("merge some of them")))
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
    roots = read_files(base.folder, base.settings.span.file, Report(), {}, parse, set())
    below = _over_base(tuple(roots.values()), base.base, parse)
    lay_over(own, below, base)
    return (*below, *own)


def _players(settings: YamlMap, report: Report) -> tuple[int, int] | None:
    if "players" not in settings:
        return None
    fewest, most = int(settings["players"]["min"]), int(settings["players"]["max"])
    if fewest > most:
        span = settings["players"].span_of("min")
        report.error("wrong-value", Message('"min" is more than "max"'), span, Message("swap them"))
    return min(fewest, most), max(fewest, most)
