"""What `cards import` says: its questions at a terminal, and its account of an import."""

import shutil
from collections.abc import Iterator, Sequence

import click

from toolchain.authoring.importing import Imported
from toolchain.cli.display import padded, printable, shown_path, width
from toolchain.cli.games import totals
from toolchain.source.lists.columns.sheet import Column, Sheet
from toolchain.source.lists.questions import Question
from toolchain.source.lists.read.formats import Read
from toolchain.source.lists.read.table import Row, letter

_ROWS_SHOWN = 5
_WIDEST_CELL = 28
_CHANGES_SHOWN = 200


def ask_at_terminal(question: Question) -> str:
    click.echo(err=True)
    if question.rows:
        for line in _grid(question.rows[:_ROWS_SHOWN]):
            click.echo(line, err=True)
        click.echo(err=True)
    fault, answers = question.fault, list(question.choices)
    place = f"row {fault.span.line}" if fault.span and fault.span.line and not question.rows else ""
    where = ", ".join(filter(None, (place, fault.label)))
    message = fault.message[:1].upper() + fault.message[1:] + (f" ({where})" if where else "")
    click.secho(printable(message), bold=True, err=True)
    for number, words in enumerate(question.choices.values(), 1):
        click.echo(f"{number:>4}  {printable(words)}", err=True)
    default = None if question.default is None else answers.index(question.default) + 1
    chosen: int = click.prompt("Which", default, type=click.IntRange(1, len(answers)), err=True)
    return answers[chosen - 1]


def _grid(rows: Sequence[Row]) -> Iterator[str]:
    """The rows as a spreadsheet shows them, cut to the terminal's width."""
    filled = [i for i in range(len(rows[0].cells)) if any(row.cells[i] for row in rows)]
    lines = [["", *map(letter, filled)]]
    lines += [[str(row.number or ""), *(row.cells[i] for i in filled)] for row in rows]
    room = shutil.get_terminal_size().columns - 1
    for widest in range(_WIDEST_CELL, 5, -1):
        cut = [[_cut(printable(cell[:100]), widest) for cell in line] for line in lines]
        widths = [max(map(width, column)) + 2 for column in zip(*cut, strict=True)]
        if sum(widths) <= room:
            break
    for line in cut:
        yield _cut("".join(map(padded, line, widths)).rstrip(), room)


def _cut(text: str, columns: int) -> str:
    if width(text) <= columns:
        return text
    text = text[:columns]
    while width(text) >= columns:
        text = text[:-1]
    return f"{text}…"


def encoding_lines(read: Read) -> Iterator[str]:
    if read.encoding:
        words = f' (it reads "{" ".join(read.sample)}"; if that is wrong, give --encoding)'
        yield f"encoding: {read.encoding.replace('_', '-')}{words if read.sample else ''}"


def account(imported: Imported, dry_run: bool) -> Iterator[str]:
    edits, game = imported.edits, imported.game
    yield from encoding_lines(imported.listed.read)
    for sheet in edits.plan.sheets:
        yield from _sheet_lines(sheet)
    if edits.new_types:
        yield f"new types: {', '.join(edits.new_types)}"
    if edits.merger.replaced:
        yield f'this list takes the place of the source "{edits.merger.replaced}"'
    if dry_run:
        changes = edits.merger.changes
        yield from changes[:_CHANGES_SHOWN]
        if more := changes[_CHANGES_SHOWN:]:
            yield f"and {len(more):,} more changes"
    for path in (path for path in imported.saved if path.suffix in (".yaml", ".yml")):
        yield f"{'would write' if dry_run else 'wrote'} {shown_path(path)}"
    listed = [game.designs[id] for id in edits.merger.rows if id in game.designs]
    outcomes = ", ".join(f"{count:,} {what}" for what, count in edits.merger.outcomes.items())
    yield f"{'would import' if dry_run else 'imported'} {totals(listed)} ({outcomes})"
    if totals(game.own_designs) != totals(listed):
        yield f"{game.id} {'would have' if dry_run else 'now has'} {totals(game.own_designs)}"


def _sheet_lines(sheet: Sheet) -> Iterator[str]:
    if sheet.table.sheet:
        yield f"sheet: {sheet.table.sheet}"
    if not sheet.table.has_keys:
        yield f"header: row {sheet.header.number}" if sheet.header else "header: none"
    yield "columns:"
    yield from (f"  {column.title} -> {_use(column)}" for column in sheet.columns)
    if not sheet.has("copies"):
        yield "  no quantity column: each row is one card"


def _use(column: Column) -> str:
    return f"{column.use} ({column.reason})" if column.reason else str(column.use)
