"""`cards diff`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from toolchain.cli.display import counted, printable
from toolchain.cli.games import check_output, compile_games, pick_language, settle
from toolchain.cli.progress import progress
from toolchain.diagnostics import Report
from toolchain.publish.changes import (
    Change,
    Printing,
    changes_between,
    last_printing,
    printing_at,
    printing_of,
)
from toolchain.publish.kit import Kit, make_kit
from toolchain.source.markup import plain_text


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--since", metavar="REVISION", help="A git revision, such as HEAD or v1.")
@click.option("--lang", help="Only this language.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    help="Where the last print was built. Default: build.",
)
@click.option("--json", "as_json", is_flag=True, help="An array, with an object for each change.")
def diff(
    games: tuple[str, ...], since: str | None, lang: str | None, out: Path, as_json: bool
) -> None:
    """Say which cards differ from those last printed, or from those of a git revision.

    `cards build --pdf --changed` prints them.
    """
    report = Report()
    found = [compiled.game for compiled in compile_games(games, report)]
    report.raise_errors()
    for game in found:
        check_output(game.folder, out)
    kits = [
        make_kit(game, report, language, progress=progress)
        for game in found
        for language in ([pick_language(game, lang)] if lang else game.languages)
    ]
    settle(report)
    compared = [
        (kit, changes_between(before, printing_of(kit)))
        for kit in kits
        if (before := _before(kit, since, out)) is not None
    ]
    if not compared:
        raise click.UsageError(
            f"nothing has been printed into {out} yet: run cards build --pdf, or give --since HEAD"
        )
    if as_json:
        rows = [_row(kit, change) for kit, changes in compared for change in changes]
        click.echo(json.dumps(rows, ensure_ascii=False, indent=1))
        return
    for kit, changes in compared:
        count = counted(sum(change.to_print for change in changes), "card")
        summary = f"{counted(len(changes), 'change')}, {count} to print" if changes else "no change"
        click.echo(
            printable(f"{kit.game.id} ({kit.lang}) since {since or 'the last print'}: {summary}")
        )
        for line in (line for change in changes for line in _lines(change)):
            click.echo(printable(line))


def _before(kit: Kit, since: str | None, out: Path) -> Printing | None:
    return printing_at(kit, since) if since else last_printing(out / kit.game.id / kit.lang)


def _row(kit: Kit, change: Change) -> dict[str, Any]:
    return {
        "game": kit.game.id,
        "lang": kit.lang,
        "id": change.id,
        "name": _title(change),
        "change": change.what,
        "copies_before": change.before.copies if change.before else 0,
        "copies": change.after.copies if change.after else 0,
        "to_print": change.to_print,
    }


def _title(change: Change) -> str:
    printed = change.after or change.before
    return plain_text(printed.name) if printed and printed.name else change.id


def _lines(change: Change) -> Iterator[str]:
    old, new = change.before, change.after
    notes, details = [], []
    if old and new:
        for before, after in ((old.name, new.name), (old.text, new.text)):
            if before != after:
                details += [f"- {plain_text(before)}", f"+ {plain_text(after)}"]
        notes += ["its look or a field"] * (change.what == "changed" and not details)
        notes += [f"{old.copies} → {new.copies} copies"] * (old.copies != new.copies)
    notes += [f"print {change.to_print}"] * bool(change.to_print)
    yield f"  {change.what:8} {_title(change)}" + f" ({', '.join(notes)})" * bool(notes)
    yield from (f"{'':13}{detail}" for detail in details)
