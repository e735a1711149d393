"""What `cards import` does with a translators' sheet."""

from pathlib import Path

import click

from toolchain.authoring.translating import import_sheet
from toolchain.authoring.untranslated import left_to_translate
from toolchain.cli.commands.making.import_report import counts_of, encoding_lines, file_lines
from toolchain.cli.commands.printing.check import progress_lines
from toolchain.cli.games import settle
from toolchain.cli.terminal.locales import printable
from toolchain.cli.terminal.progress import progress
from toolchain.diagnostics import ContentError, Report
from toolchain.messages import Message
from toolchain.source.files.locate import absolute
from toolchain.source.lists.read.formats import Read
from toolchain.source.lists.read.table import Table


def import_translation(
    read: Read, table: Table, folder: Path, report: Report, dry_run: bool
) -> None:
    """`table` is the translation sheet among the tables of `read`."""
    try:
        done = import_sheet(table, absolute(folder), report, dry_run, progress)
    except ContentError as error:
        raise ContentError(*dict.fromkeys([*report.diagnostics, *error.diagnostics])) from None
    settle(report)
    lines = [*encoding_lines(read), *(done.changes if dry_run else ())]
    lines += file_lines((path for path in done.saved if path.suffix != ".json"), dry_run)
    outcomes = counts_of(done.outcomes) or Message("no cell is filled in")
    lines.append(
        Message(
            "translation into {language}: {outcomes}", language=done.language, outcomes=outcomes
        )
    )
    if not dry_run:
        left = left_to_translate(done.game)
        lines += progress_lines(each for each in left if each.language == done.language)
    click.echo("\n".join(map(printable, lines)))
