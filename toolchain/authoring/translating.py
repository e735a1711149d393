"""Imports a translators' sheet if the game then passes `check`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from toolchain.authoring.overflow import is_a_cards_overflow, with_overflow_hint
from toolchain.authoring.own_copy import own_folder, paths_to_save, save_in_own_copy
from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.publish.check import check_print
from toolchain.publish.kit import Progress, quietly
from toolchain.publish.rulebook.chapters import has_rulebook
from toolchain.records import record
from toolchain.rules.compiler import compile_game
from toolchain.source.files.paths import settings_file
from toolchain.source.lists.read.table import Table
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.source.translation.translator import Translator
from toolchain.source.yaml.parser import parse_text


@record
class Translated:
    """What an import did, or in a dry run would do."""

    language: str
    outcomes: Mapping[str, int]
    changes: Sequence[str]
    saved: Sequence[Path]
    game: Game


def import_sheet(
    table: Table, folder: Path, report: Report, dry_run: bool = False, progress: Progress = quietly
) -> Translated:
    """Raises `ContentError` on any error, and then has saved nothing.

    An installed game is copied under ./content first.
    """
    home = own_folder(folder)
    folder = home if settings_file(home) else folder
    game = load_game(folder, faults := Report())
    if game is None or faults.errors:
        raise ContentError(*faults.errors)
    job = Translator(game, table, has_rulebook(game), report)
    job.translate()
    if not job.written:
        return Translated(
            job.target, job.outcomes, [], [], compile_game(game, Report(), follow_flow=False).game
        )
    game = _checked(folder, job, Span(table.file), report, progress)
    edited = [*job.backups.values(), *job.files.values(), job.memory]
    saved = paths_to_save(folder, edited) if dry_run else save_in_own_copy(folder, edited, game)
    if not dry_run and (reloaded := load_game(home, Report())):
        game = compile_game(reloaded, Report(), follow_flow=False).game
    return Translated(job.target, job.outcomes, job.changes, saved, game)


def _checked(
    folder: Path, job: Translator, sheet: Span, report: Report, progress: Progress
) -> Game:
    """The game as it would be. A card whose text no longer fits is only a warning."""
    drafts = {path: file.draft() for path, file in job.files.items()}
    game = load_game(folder, faults := Report(), drafts)
    if game and not faults.errors:
        compiled = compile_game(game, faults, with_scenarios=True)
        game = compiled.game
        if not faults.errors:
            check_print(compiled, faults, progress)
    rows = dict(_rows_by_line(job, drafts)) if faults.errors else {}
    for fault in with_overflow_hint(faults).errors:
        report.add(_placed(fault, rows, drafts, sheet))
    report.raise_errors()
    assert game
    return game


def _placed(
    fault: Diagnostic,
    rows: Mapping[tuple[Path, int], Span],
    drafts: Mapping[Path, str],
    sheet: Span,
) -> Diagnostic:
    """At the sheet's row, since the lines of an edited file are in no folder yet."""
    if is_a_cards_overflow(fault):
        fault = replace(fault, severity="warning")
    if fault.span and fault.span.file in drafts:
        return replace(fault, span=rows.get(fault.span[:2], sheet))
    return fault


def _rows_by_line(
    job: Translator, drafts: Mapping[Path, str]
) -> Iterator[tuple[tuple[Path, int], Span]]:
    roots = {path: parse_text(text, path, Report()) for path, text in drafts.items()}
    for pair, row in job.written:
        *steps, last = pair.text.addresses[0]
        parent = roots[pair.text.file]
        for step in steps:
            parent = parent[step]
        first = parent.span_of(last).line
        is_mapping = isinstance(parent[last], dict)
        end = parent[last].span_of(job.target).line if is_mapping else first
        yield from (((pair.text.file, line), row) for line in range(first, end + 1))
