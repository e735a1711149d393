"""Turns a list into edits of a game. It saves nothing: `authoring.importing` checks and does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, suggest
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.files.paths import YAML_SUFFIXES, as_text, settings_file, yaml_files
from toolchain.source.files.saving import File, own_path
from toolchain.source.game.ids import IdMaker, slug
from toolchain.source.lists.columns.declarations import NEW, Declarations
from toolchain.source.lists.columns.find_cards import read_cards
from toolchain.source.lists.columns.make_entries import EntryMaker
from toolchain.source.lists.columns.pictures import Pictures
from toolchain.source.lists.columns.renamed import renamed_columns
from toolchain.source.lists.export import exported_language
from toolchain.source.lists.icons import icon_names, icon_values
from toolchain.source.lists.merge.merger import Answers, Merger
from toolchain.source.lists.merge.unused_fields import drop_unused_fields
from toolchain.source.lists.options import Options
from toolchain.source.lists.questions import Ask
from toolchain.source.lists.read.formats import Read, read_list
from toolchain.source.lists.read.table import unreadable
from toolchain.source.lists.sources.access import path_of, written_path
from toolchain.source.lists.sources.last_read import (
    LastRead,
    content_digest,
    last_reads,
    last_reads_file,
    settings_digest,
)
from toolchain.source.lists.sources.plan import Plan, languages_of, plan_list
from toolchain.source.lists.sources.settings import Source, remember, sources_of
from toolchain.source.lists.warnings import warn_of_columns, warn_of_icons, warn_of_keywords
from toolchain.source.loader import load_game, without_collector
from toolchain.source.model import Game
from toolchain.source.yaml.edit import YamlFile


@record
class ListFile:
    """A list's file and its contents."""

    file: Path
    read: Read
    digest: str
    sources: Sequence[Source]
    """The game's sources that read this file."""


@record
class Edits:
    """What importing a list would do to a game."""

    plan: Plan
    merger: Merger
    pictures: Sequence[File]
    records: Sequence[File]
    """The hidden files: what the list said, and copies of the YAML that it overrules."""
    new_types: Sequence[str]
    is_remembered: bool
    """What `cards list --csv` wrote is read once, and does not become a source."""
    is_new_game: bool


class Importer:
    """Prepares one import into the game in `folder`, which need not exist yet.

    `home` is where the game will be saved. `worded` gives a game its generated text, so that a
    list which only repeats that text does not fix it in place.
    """

    def __init__(
        self, folder: Path, home: Path, worded: Callable[[Game], Game], ask: Ask, report: Report
    ) -> None:
        self._folder, self._home, self._worded = folder, home, worded
        self._ask, self._report = ask, report
        self._settings = YamlFile(own_path(folder, settings_file(folder) or folder / "game.yaml"))
        self._is_new = self._settings.original is None
        self.game = self._load(["en"])

    def _load(self, languages: Sequence[str]) -> Game:
        """Loads the game. If it does not exist yet, it is started with these languages."""
        settings, faults = self._settings, Report()
        if self._is_new:
            name = as_text(self._folder.name)
            settings.update([], {"format": 1, "name": name, "languages": languages})
        game = load_game(self._folder, faults, {settings.path: settings.draft()})
        if game is None or faults.errors:
            raise ContentError(*faults.errors)
        return self._worded(game)

    def sources_at(self, file: Path, options: Options) -> list[Source]:
        """The sources that read this file, as far as the options allow."""
        path = path_of(Source("", written_path(file, self._home)), self._home)
        sheets = {sheet.lower() for sheet in options.sheets}
        return [
            source
            for source in sources_of(self.game)
            if path_of(source, self._home) == path
            and options.kind in ("", source.kind)
            and not (sheets and source.sheets and sheets.isdisjoint(map(str.lower, source.sheets)))
        ]

    def read(self, file: Path, sources: Sequence[Source], options: Options) -> ListFile:
        if file.suffix.lower() in YAML_SUFFIXES and file in yaml_files(self._folder, Report()):
            message = Message(
                "the list is inside the game's folder, where it is read as part of the game"
            )
            raise unreadable(file, message, Message("move it out, or import into another folder"))
        source = sources[0] if sources else Source("", "")
        digest = content_digest(file)  # First, so that a save made meanwhile counts as a change.
        encoding = options.encoding or source.checked_encoding()
        separator = options.separator or source.separator or None
        with without_collector():
            read = read_list(file, self._report, encoding, separator)
        return ListFile(file, read, digest, sources)

    def edits(self, listed: ListFile, options: Options, answers: Answers) -> Edits:
        """Works out what the list changes in the game. Raises `ContentError` on any error."""
        tables, report = listed.read.tables, self._report
        headers = tables[0].rows[0].cells if tables and tables[0].rows else []
        exported = exported_language(headers)
        if exported:
            marks = [header for header in headers if exported_language([header])]
            language = options.language or exported
            options = replace(options, ignored=[*options.ignored, *marks], language=language)
        plan = self._plan(listed, options)
        if plan.last:
            settled = {*options.keys, *self.game.kinds[plan.source.kind].fields}
            span = Span(listed.file)
            if renamed := renamed_columns(
                plan.columns, plan.last.columns, settled, span, self._ask
            ):
                plan = self._plan(listed, replace(options, keys={**options.keys, **renamed}))
        cards = [(sheet, list(read_cards(sheet, report))) for sheet in plan.sheets]
        if not any(found for _, found in cards) and not report.errors:
            fix = Message("name the columns with --name and --text") if plan.sheets else ""
            message = Message("the list has no cards")
            report.error("unreadable-list", message, Span(listed.file), fix)
        report.raise_errors()
        whole = Span(listed.file)
        warn_of_columns(plan, listed.sources, options, whole, report)
        warn_of_keywords(plan, self.game, whole, report)

        game, source = self.game, plan.source
        names = [c.use.language for c in plan.columns if c.use.key in ("name", "text")]
        language = source.language or (names[0] if names and all(names) else game.languages[0])
        placed = {name: p for sheet in plan.sheets for name, p in sheet.pictures.items()}
        pictures = Pictures(listed.file, placed, game.folder)
        declarations = Declarations(game, language, {**source.types, **options.types}, self._ask)
        last_uses = plan.last.columns if plan.last else {}
        missing_icons: set[str] = set()
        entries = EntryMaker(
            game,
            source.kind,
            language,
            last_uses,
            icon_names(game),
            pictures,
            declarations,
            bool(exported),
            missing_icons,
        ).entries(cards)
        pictures.warn_of_missing(report)
        warn_of_icons(
            missing_icons - {*(plan.last.missing_icons if plan.last else ())}, whole, report
        )
        report.add(*declarations.unanswered)
        report.raise_errors()

        merger = Merger(game, self._settings, language, report, self._ask, answers)
        release_name = f"{source.kind} {as_text(listed.file.stem)} {' '.join(options.sheets)}"
        merger.merge(source.id, entries, release_name=release_name.strip())
        report.raise_errors()

        new_types = declarations.write(merger.editor.file, merger.written_keys, merger.written)
        filled = {column.use.key for column in plan.columns}
        given_up = (last_uses[c.title] for c in plan.columns if c.title in last_uses)
        fields = [use.key for use in given_up if use.how != "key" and use.key not in filled]
        drop_unused_fields(fields, source.kind, game, merger.editor)
        types = {cell: id for cell, id in declarations.answers.items() if id != NEW}
        plan = replace(plan, source=replace(source, types=types))
        records: list[File] = [*merger.backups.values(), merger.memory]
        is_remembered = not exported or any(each.id == source.id for each in listed.sources)
        if is_remembered:
            records.append(self._remember(plan, listed, merger.replaced, missing_icons))
        written = {value for _, value in merger.written}
        copies = [copy for path, copy in pictures.copies.items() if path in written]
        return Edits(plan, merger, copies, records, new_types, is_remembered, self._is_new)

    def _plan(self, listed: ListFile, options: Options) -> Plan:
        game, report = self.game, self._report
        id = IdMaker(source.id for source in sources_of(game)).make(_id_stem(listed.file))
        fresh = Source(id, written_path(listed.file, self._home), kind=options.kind or "card")
        for source in (fresh, *listed.sources):
            if source.kind not in game.kinds:
                message, span = Message('no kind is called "{kind}"', kind=source.kind), source.span
                fix = suggest(source.kind, game.kinds)
                raise ContentError(Diagnostic("unknown-kind", message, span, fix))
        icons = icon_names(game) | icon_values(game)
        tables = listed.read.tables
        plan = plan_list(tables, game, listed.sources, fresh, options, icons, self._ask, report)
        if self._is_new:
            self.game = game = self._load(languages_of(plan))
        for language in (plan.source.language, *(column.use.language for column in plan.columns)):
            if language and language not in game.languages:
                message, span = (
                    Message('the game has no language "{language}"', language=language),
                    Span(self._settings.path),
                )
                fix = Message('add it to "languages" first, or leave its columns out with --ignore')
                report.error("unknown-language", message, span, fix)
        report.raise_errors()
        return plan

    def _remember(
        self, plan: Plan, listed: ListFile, replaced: str, missing_icons: set[str]
    ) -> File:
        """Writes the source in game.yaml, in place of any that it replaces.

        Gives the file that records how it was read.
        """
        source, reads = plan.source, last_reads(self._folder)
        uses = {column.title: column.use for column in reversed(plan.columns)}
        reads[source.id] = LastRead(
            listed.digest, settings_digest(source), source.headers, uses, sorted(missing_icons)
        )
        remember(source, self._settings)
        if replaced and replaced != source.id:
            self._settings.update(["sources"], {replaced: None})
            reads.pop(replaced, None)
        return last_reads_file(self._folder, reads)


def _id_stem(file: Path) -> str:
    return slug(as_text(file.stem)) or "list"
