"""Imports lists into a game, and saves the result only if it passes `cards check`."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from toolchain.authoring.editors import refresh_schema, set_up_editors
from toolchain.authoring.home import home_of, make_home
from toolchain.authoring.overflow import is_a_cards_overflow, with_way_out
from toolchain.diagnostics import ContentError, Diagnostic, Report, Span, split_lines
from toolchain.publish.check import check_print
from toolchain.publish.kit import Progress, quietly
from toolchain.rules.compiler import compile_game
from toolchain.source.edit import YamlFile
from toolchain.source.files import File, save
from toolchain.source.importing.access import allow, permitted, unread_sources
from toolchain.source.importing.importer import Edits, Importer, List
from toolchain.source.importing.merging.merger import Answers
from toolchain.source.importing.options import Options
from toolchain.source.importing.questions import Ask, refuse
from toolchain.source.importing.sources import sources_of
from toolchain.source.loader import load_game, without_collector
from toolchain.source.model import Game
from toolchain.source.parser import parse_text
from toolchain.source.paths import settings_file
from toolchain.source.tree import YamlMap


@dataclass(frozen=True)
class Imported:
    """What an import did, or in a dry run would do."""

    listed: List
    edits: Edits
    game: Game
    """As it is afterwards."""
    saved: Sequence[Path]


class Import:
    """One import into the game in `folder`. An installed game is copied under ./content."""

    def __init__(self, folder: Path, report: Report, ask: Ask = refuse) -> None:
        self._home = home_of(folder)
        self.folder = self._home if settings_file(self._home) else folder
        self._report = report
        with without_collector():
            self.importer = Importer(self.folder, self._home, _worded, ask, report)

    def read_source(self, id: str, options: Options) -> List:
        """Reads a list that the game names, if it may."""
        game = self.importer.game
        sources = [source for source in sources_of(game) if source.id == id]
        return self.importer.read(permitted(sources[0], game), sources, options)

    def run(
        self,
        listed: List,
        options: Options,
        answers: Answers,
        dry_run: bool = False,
        progress: Progress = quietly,
    ) -> Imported:
        """Raises `ContentError` on any error, and then has saved nothing."""
        with without_collector():
            edits = self.importer.edits(listed, options, answers)
            files = list(edits.merger.files.values())
            rows = {id: edits.merger.rows.get(id, Span(listed.file)) for id in edits.merger.changed}
            game = checked_edit(self.folder, files, self._report, edits.pictures, rows, progress)
        changed = [*edits.pictures, *files, *edits.records]
        if dry_run:
            paths = [f.path for f in changed if f.content() not in (None, f.original)]
            return Imported(listed, edits, game, [self._at_home(path) for path in paths])
        is_new_copy = self.folder != self._home
        if is_new_copy:
            make_home(self.folder)
        saved = save(self._home, (file.moved(self._at_home(file.path)) for file in changed))
        (set_up_editors if is_new_copy else refresh_schema)(game, self._home)
        if edits.is_remembered:
            allow(edits.plan.source, self._home)
        return Imported(listed, edits, game, saved)

    def _at_home(self, path: Path) -> Path:
        return self._home / path.relative_to(self.folder)


def refresh_changed(folder: Path) -> list[Diagnostic]:
    """Imports again each source that has changed. Gives the warnings and refusals."""
    game, faults = load_game(folder, Report()), []
    for source in unread_sources(game) if game else ():
        report = Report()
        try:
            job = Import(folder, report)
            if source not in sources_of(job.importer.game):
                continue  # The one before has taken its place.
            job.run(job.read_source(source.id, Options()), Options(), Answers())
        except ContentError as error:
            report.add(*error.diagnostics)
        except OSError as error:
            report.error("unreadable-file", f"the list was not imported: {error}", source.span)
        faults += report.diagnostics
    return faults


def _worded(game: Game) -> Game:
    return compile_game(game, Report()).game


def checked_edit(
    folder: Path,
    files: Sequence[YamlFile],
    report: Report,
    pictures: Sequence[File] = (),
    rows: Mapping[str, Span] = {},
    progress: Progress = quietly,
) -> Game:
    """The game as these edits would leave it. Raises `ContentError` if it would fail `check`.

    A fault in a design is reported at its place in `rows`. Text that overflows its card is only a
    warning, since the other cards can be printed without it.
    """
    drafts, faults = {file.path: file.draft() for file in files}, Report()
    with TemporaryDirectory() as scratch:
        stand_ins = {}
        for number, picture in enumerate(pictures):
            stand_ins[picture.path] = Path(scratch, str(number), picture.path.name)
            stand_ins[picture.path].parent.mkdir()
            stand_ins[picture.path].write_bytes(picture.content() or b"")
        game = load_game(folder, faults, drafts, stand_ins)
        if game and not faults.errors:
            compiled = compile_game(game, faults, with_scenarios=True)
            game = compiled.game
            if not faults.errors:
                check_print(compiled, faults, progress)
    report.add(*_placed(with_way_out(faults).diagnostics, files, rows))
    report.raise_errors()
    assert game
    return game


def _placed(
    faults: Sequence[Diagnostic], files: Sequence[YamlFile], rows: Mapping[str, Span]
) -> Iterator[Diagnostic]:
    """The errors, and the warnings about the designs in `rows`, each at a place that exists."""
    faulty = {fault.span.file for fault in faults if fault.span}
    drafts = {file.path: _Draft(file) for file in files if file.path in faulty}
    for fault in faults:
        if is_a_cards_overflow(fault):
            fault = replace(fault, severity="warning")
        draft = drafts.get(fault.span.file) if fault.span else None
        row = rows.get(draft.design_at(fault.span.line)) if draft and fault.span else None
        if row:
            yield replace(fault, span=row)
        elif fault.severity == "error":
            yield replace(fault, span=draft.saved(fault.span)) if draft and fault.span else fault


class _Draft:
    """Tells what the lines of an edited file are, which is in no folder yet."""

    def __init__(self, file: YamlFile) -> None:
        self._lines, self._saved = split_lines(file.draft()), split_lines(file.text)
        root = parse_text(file.draft(), file.path, Report()) or YamlMap(Span(file.path))
        starts = {root.key_span(key).line: "" for key in root}
        for section in (section for section in root.values() if isinstance(section, list)):
            entries = (entry for entry in section if isinstance(entry, YamlMap))
            starts |= {entry.span.line: str(entry.get("id")) for entry in entries}
        self._starts, self._ids = sorted(starts), starts

    def design_at(self, line: int) -> str:
        index = bisect(self._starts, line)
        return self._ids[self._starts[index - 1]] if index else ""

    def saved(self, span: Span) -> Span:
        """The same line in the file as it is now, else the whole file."""
        text = self._lines[span.line - 1]
        same = [number for number, line in enumerate(self._saved, 1) if line == text]
        nearest = min(same, key=lambda number: abs(number - span.line), default=0)
        return span._replace(line=nearest) if span.line else span
