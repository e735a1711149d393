"""What `cards import` and `cards check` say about translations."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from toolchain.authoring.translating import Left, import_sheet, left_to_translate
from toolchain.cli.display import counted, printable, shown_path
from toolchain.cli.games import settle
from toolchain.cli.progress import progress
from toolchain.diagnostics import ContentError, Report
from toolchain.source.importing.table import Table
from toolchain.source.locate import absolute


def import_translation(table: Table, folder: Path, report: Report, dry_run: bool) -> None:
    try:
        done = import_sheet(table, absolute(folder), report, dry_run, progress)
    except ContentError as error:
        raise ContentError(*dict.fromkeys([*report.diagnostics, *error.diagnostics])) from None
    settle(report)
    lines = [*done.changes] if dry_run else []
    verb = "would write" if dry_run else "wrote"
    lines += [f"{verb} {shown_path(path)}" for path in done.saved if path.suffix != ".json"]
    outcomes = ", ".join(f"{count:,} {what}" for what, count in done.outcomes.items())
    lines.append(f"translation into {done.language}: {outcomes or 'no cell is filled in'}")
    if not dry_run:
        left = left_to_translate(done.game)
        lines += progress_lines(each for each in left if each.language == done.language)
    click.echo("\n".join(map(printable, lines)))


def progress_lines(languages: Iterable[Left]) -> Iterator[str]:
    for left in languages:
        counts = {"text": left.texts, "built-in phrase": left.phrases, "chapter": left.chapters}
        parts = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        ways = [f"cards list --csv --translate {left.language}"] * bool(left.texts or left.phrases)
        ways += [f"chapters go in rulebook/{left.language}/"] * bool(left.chapters)
        yield f"{parts} not yet translated into {left.language} ({'; '.join(ways)})"
