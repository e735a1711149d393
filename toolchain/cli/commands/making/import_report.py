"""What `cards import` says: its questions at a terminal, and its account of an import."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import click

from toolchain.authoring.importing import Imported
from toolchain.cli.games import totals
from toolchain.cli.terminal.display import padded, shown_path
from toolchain.cli.terminal.locales import printable, width
from toolchain.messages import Message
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
    place = (
        Message("row {number}", number=fault.span.line)
        if fault.span and fault.span.line and not question.rows
        else ""
    )
    where = ", ".join(map(printable, filter(None, (place, fault.label))))
    message = printable(fault.message)
    message = message[:1].upper() + message[1:] + (f" ({where})" if where else "")
    click.secho(message, bold=True, err=True)
    for number, words in enumerate(question.choices.values(), 1):
        click.echo(f"{number:>4}  {printable(words)}", err=True)
    default = None if question.default is None else answers.index(question.default) + 1
    chosen: int = click.prompt(
        printable(Message("Which")), default, type=click.IntRange(1, len(answers)), err=True
    )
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
        name = read.encoding.replace("_", "-")
        if read.sample:
            yield Message(
                'encoding: {name} (it reads "{sample}"; if that is wrong, give --encoding)',
                name=name,
                sample=" ".join(read.sample),
            )
        else:
            yield Message("encoding: {name}", name=name)


def account(imported: Imported, dry_run: bool) -> Iterator[str]:
    """The lines that say how a list was read, and what it changed."""
    edits, game = imported.edits, imported.game
    yield from encoding_lines(imported.listed.read)
    for sheet in edits.plan.sheets:
        yield from _sheet_lines(sheet)
    if edits.is_new_game and game.languages[0] != "en":
        yield Message(
            "language: {language} (if that is wrong, delete the game and give --lang)",
            language=game.languages[0],
        )
    if edits.new_types:
        yield Message("new types: {types}", types=", ".join(edits.new_types))
    if edits.merger.replaced:
        yield Message(
            'this list takes the place of the source "{source}"', source=edits.merger.replaced
        )
    if dry_run:
        changes = edits.merger.changes
        yield from changes[:_CHANGES_SHOWN]
        if more := changes[_CHANGES_SHOWN:]:
            yield Message("and {count:,} more changes", count=len(more))
    yield from file_lines((p for p in imported.saved if p.suffix in (".yaml", ".yml")), dry_run)
    listed = totals([game.designs[id] for id in edits.merger.rows if id in game.designs])
    outcomes, whole = counts_of(edits.merger.outcomes), totals(game.own_designs)
    yield (
        Message("would import {totals} ({outcomes})", totals=listed, outcomes=outcomes)
        if dry_run
        else Message("imported {totals} ({outcomes})", totals=listed, outcomes=outcomes)
    )
    if whole != listed:
        yield (
            Message("{game} would have {totals}", game=game.id, totals=whole)
            if dry_run
            else Message("{game} now has {totals}", game=game.id, totals=whole)
        )


def file_lines(paths: Iterable[Path], dry_run: bool) -> Iterator[str]:
    for file in map(shown_path, paths):
        yield (
            Message("would write {file}", file=file)
            if dry_run
            else Message("wrote {file}", file=file)
        )


def counts_of(outcomes: Mapping[str, int]) -> Message:
    """Such as "3 added, 1 unchanged"."""
    counts = (
        Message("{count:,} {outcome}", count=count, outcome=what)
        for what, count in outcomes.items()
    )
    return Message.joined(counts, Message(", "))


def _sheet_lines(sheet: Sheet) -> Iterator[str]:
    if sheet.table.sheet:
        yield Message("sheet: {name}", name=sheet.table.sheet)
    if not sheet.table.has_keys:
        yield (
            Message("header: row {number}", number=sheet.header.number)
            if sheet.header
            else Message("header: none")
        )
    yield Message("columns:")
    yield from (
        f"  {printable(column.title)} -> {printable(_use(column))}" for column in sheet.columns
    )
    if not sheet.has("copies"):
        yield Message("  no quantity column: each row is one card")


def _use(column: Column) -> str:
    return (
        Message("{subject} ({notes})", subject=column.use, notes=column.reason)
        if column.reason
        else str(column.use)
    )
