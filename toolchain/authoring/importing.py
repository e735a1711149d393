"""Imports lists into a game, and saves the result only if it passes `cards check`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from toolchain.authoring.edit_check import checked_edit
from toolchain.authoring.own_copy import own_folder, paths_to_save, save_in_own_copy
from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message, reason_of
from toolchain.publish.kit import Progress, quietly
from toolchain.records import record
from toolchain.rules.compiler import compile_game
from toolchain.source.files.paths import settings_file
from toolchain.source.lists.importer import Edits, Importer, ListFile
from toolchain.source.lists.merge.merger import Answers
from toolchain.source.lists.options import Options
from toolchain.source.lists.questions import Ask, refuse
from toolchain.source.lists.sources.access import allow, permitted, unread_sources
from toolchain.source.lists.sources.settings import sources_of
from toolchain.source.loader import load_game, without_collector
from toolchain.source.model import Game


@record
class Imported:
    """What an import did, or in a dry run would do."""

    listed: ListFile
    edits: Edits
    game: Game
    """As it is afterwards."""
    saved: Sequence[Path]


class Import:
    """One import into the game in `folder`. An installed game is copied under ./content."""

    def __init__(self, folder: Path, report: Report, ask: Ask = refuse) -> None:
        self._home = own_folder(folder)
        self.folder = self._home if settings_file(self._home) else folder
        self._report = report
        with without_collector():
            self.importer = Importer(self.folder, self._home, _worded, ask, report)

    def read_source(self, id: str, options: Options) -> ListFile:
        """Reads a list that the game names, if it may."""
        game = self.importer.game
        sources = [source for source in sources_of(game) if source.id == id]
        return self.importer.read(permitted(sources[0], game), sources, options)

    def run(
        self,
        listed: ListFile,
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
            game, pictures = self.importer.game, edits.pictures
            if paths_to_save(self.folder, [*pictures, *files]):
                game = checked_edit(self.folder, files, self._report, pictures, rows, progress)
        changed = [*edits.pictures, *files, *edits.records]
        if dry_run:
            return Imported(listed, edits, game, paths_to_save(self.folder, changed))
        saved = save_in_own_copy(self.folder, changed, game)
        if edits.is_remembered:
            allow(edits.plan.source, self._home)
        return Imported(listed, edits, game, saved)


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
            for fault in error.diagnostics:  # A game is often passed on without its list.
                is_absent = (
                    fault.code in ("missing-file", "outside-game") and fault.span == source.span
                )
                report.add(replace(fault, severity="warning") if is_absent else fault)
        except OSError as error:
            report.error(
                "unreadable-file",
                Message("the list was not imported: {reason}", reason=reason_of(error)),
                source.span,
            )
        faults += report.diagnostics
    return faults


def _worded(game: Game) -> Game:
    return compile_game(game, Report(), follow_flow=False).game
